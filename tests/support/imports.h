/* Importing maps in tests. */
#pragma once

#include "formats/format.h"
#include "formats/guess/guess.h"
#include "formats/import/import.h"

/* The path of a file in the source tree's tests folder. */
char *spoor_test_path (const char *name);

/* Reads text as if it were a file of this name in tests/maps. */
SpoorSource *spoor_test_parse_map (const char *name, const char *text, GError **error);

/* With the first guess; NULL `text` reads the file. */
SpoorMapping *spoor_test_guess (const char *name, const char *text);
SpoorMazeLevel *spoor_test_import (const char *name, const char *text);
SpoorMazeLevel *spoor_test_import_mapped (const SpoorMapping *mapping, guint map);

/* Checks the rows, split by spaces, with P for a player, E for an enemy and + for a checkpoint with nobody on
 * it. */
void spoor_assert_maze (const SpoorMazeLevel *level, const char *rows);

/* Checks that a map is refused with a message that starts with its name and holds `part`. */
void spoor_assert_refused (const char *name, const char *text, int code, const char *part);

/* Runs one of Tiled's programs. Without it, the test is skipped and this returns false. */
bool spoor_test_run_tiled (const char *const *argv);
