/* What spoor-cli shows: text that cannot command the terminal, and a line of progress. */
#pragma once

#include <glib.h>

/* From here on g_print() and g_printerr() spell out control characters, but for the ends of lines. If
 * standard error is a terminal, a command that has been silent for a second shows there how far it has come.
 */
void spoor_terminal_open (void);
void spoor_terminal_close (void);

/* These also spell out the ends of lines that stand in an argument. */
void spoor_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void spoor_printerr (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Prints JSON as UTF-8 in any locale. */
void spoor_print_json_text (const char *json);

/* Names the work in hand, translated. Returns its count of parts done, to be changed atomically from any
 * thread. With a total of 0 only the time is shown. */
gint *spoor_progress_begin (const char *title, guint total);
