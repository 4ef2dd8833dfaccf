/* Changing a maze's size from any edge. */
#pragma once

#include "maze/level/level.h"

/* Makes the level this area of the old one, which may reach outside it; new tiles are wall. Actors that the
 * area cuts off are removed, and brains' fixed targets move with the tiles. */
void spoor_maze_resize (SpoorMazeLevel *level, SpoorArea area);

/* Returns a sentence on the actors that resizing would remove, or NULL if there are none. */
char *spoor_maze_describe_cut_off (const SpoorMazeLevel *level, SpoorArea area);
