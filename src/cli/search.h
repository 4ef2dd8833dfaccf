/* What the commands that search share. */
#pragma once

#include "analysis/solver.h"
#include "cli/command.h"

/* `text` is that of --seconds, or NULL for the default. */
bool spoor_cli_read_seconds (const char *text, double *seconds, GError **error);

/* Under `key`, or with NULL the kind's own. With NULL for the SpoorMoves the key is still there, and empty.
 */
void
spoor_cli_write_moves (SpoorWriter *writer, const char *key, const SpoorLevel *level, const GArray *moves);

/* A line a player. */
void spoor_cli_print_moves (const char *indent, const SpoorLevel *level, const GArray *moves);
