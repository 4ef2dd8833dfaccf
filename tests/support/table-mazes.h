/* Random mazes that are made from the tables of conditions, effects, actions and targets, so that a new row
 * turns up in them by itself. */
#pragma once

#include "maze/play/step.h"

/* A level of at most 7 × 5 that can run. Each uses only a few of the rules, since what a level leaves out is
 * what lets the solver cut corners. */
SpoorMazeLevel *spoor_test_table_maze (guint32 seed);
