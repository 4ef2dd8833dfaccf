/* Whole files in and out: limited reads, decoding, and atomic writes. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Reads a file or a pipe of at most SPOOR_MAX_FILE_BYTES. The error names the file. */
GBytes *spoor_file_read (const char *path, GError **error);

/* Replaces a file all at once, through any symbolic link, keeping its permissions. On failure the old
 * file is whole and the error names it. */
bool spoor_file_write (const char *path, const void *data, gsize length, GError **error);
bool spoor_file_write_cancellably (const char *path,
                                   const void *data,
                                   gsize length,
                                   GCancellable *cancellable,
                                   GError **error);

/* Returns UTF-8 text with no byte order mark, from UTF-8 or UTF-16. The error gives the line and column. */
GBytes *spoor_text_decode (GBytes *bytes, GError **error);

/* Sets a SPOOR_ERROR whose message starts with the line and column of a place in some text. */
void
spoor_text_set_error (GError **error, int code, const char *text, const char *place, const char *message);

/* Reads a number as people type it, with a dot or a comma for decimals, in any locale. */
bool spoor_text_to_number (const char *text, double *number);
