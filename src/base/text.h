/* Text as people save and type it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Returns UTF-8 text with no byte order mark, from UTF-8 or UTF-16. The error gives the line and column. */
GBytes *spoor_text_decode (GBytes *bytes, GError **error);

/* Sets a SPOOR_ERROR whose message starts with the line and column of a place in some text. */
void
spoor_text_set_error (GError **error, int code, const char *text, const char *place, const char *message);

/* Reads a number as people type it, with a dot or a comma for decimals, in any locale. */
bool spoor_text_to_number (const char *text, double *number);
