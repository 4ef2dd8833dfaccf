/* Levels that cannot be won, and the plain way to mend them. */
#pragma once

#include "analysis/solver.h"
#include "maze/level/level.h"

/* Corridors with a wall too many, an enemy or two, or a key behind its door. It is proved impossible; NULL if
 * this seed gives no such level. */
SpoorMazeLevel *spoor_test_impossible_maze (guint32 seed, int width, int height);

/* Tries each single edit that a mend may make, with so many states for each. Returns how many make it
 * winnable. */
guint spoor_test_count_single_mends (const SpoorMazeLevel *level, guint64 max_states);
