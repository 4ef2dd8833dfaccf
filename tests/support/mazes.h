/* Mazes for tests and benchmarks. */
#pragma once

#include "maze/play/step.h"

/* Builds a maze from rows split by spaces, and more JSON members written with single quotes. In the rows,
 * P is a player and E an enemy with the brain "it", both on floor; `players` or `enemies` in the JSON
 * replace them. */
SpoorMazeLevel *spoor_test_maze (const char *rows, const char *json);

/* A small level of format 1, using all that it has at random. support/table-mazes.h has the rest. */
SpoorMazeLevel *spoor_test_random_maze (guint32 seed);

/* SpoorMoves for all the players of a level. */
GArray *spoor_test_random_moves (const SpoorMazeLevel *level, guint32 seed, guint count);

/* Corridors one tile wide on the odd coordinates, all joined, with `loops` percent of the walls between them
 * knocked through. They are filled with `fill`, and there are no actors. */
SpoorMazeLevel *spoor_test_corridors (int width, int height, guint32 seed, int loops, SpoorTerrain fill);

/* The benchmarks' 40 × 40 gem maze: a player who never runs out of lives, and four eyes that swap roles. */
SpoorMazeLevel *spoor_test_arcade (guint32 seed);

/* Gives a level a type of the kit, or finds a built-in one. */
SpoorTerrain spoor_test_kit_type (SpoorMazeLevel *level, const char *name);

/* Returns a level of tests/cases by name. */
SpoorMazeLevel *spoor_test_case (const char *name);
