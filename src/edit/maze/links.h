/* What a piece has to do with the rest of its level: the doors of a key, the gates of a switch, a portal's
 * other end. */
#pragma once

#include "edit/mark.h"
#include "maze/level/level.h"

/* Appends an arrow from a tile to all that it affects, and a dashed line from all that affects it. */
void spoor_maze_mark_links (const SpoorMazeLevel *level, SpoorTile tile, GArray *marks);
