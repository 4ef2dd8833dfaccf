/* Large games for the benchmarks. */
#pragma once

#include "maze/play/step.h"

/* A gem maze with a player who cannot lose. A tenth of the enemies hunt the player by `path`, and the others
 * have the remaining presets in turn; every second patroller has a short route of its own. */
SpoorMazeLevel *spoor_test_crowd (int side, guint n_enemies);

/* Moves that keep the player walking on, so that the hunters' target is new every turn. */
GArray *spoor_test_stroll (const SpoorMazeLevel *level, guint count);
