/* Keeping the tiles that rules aim at in step with edits that move tiles. */
#pragma once

#include "maze/level/level.h"

/* Where the tiles of an area have gone: its corner, and a step to the right and a step down within it. */
typedef struct
{
  SpoorArea from;
  SpoorTile corner;
  SpoorTile right;
  SpoorTile down;
} SpoorTileMotion;

/* Moves the fixed targets of a brain that lie in the area. If there are any, the level gets its own copy. */
void spoor_maze_move_targets (SpoorMazeLevel *level, const char *brain, const SpoorTileMotion *motion);

/* The same for the places that its intents name. */
void spoor_maze_move_intents (SpoorMazeLevel *level, const SpoorTileMotion *motion);

/* The names of the brains that only some enemies have. `chosen` says for each enemy whether it is among them.
 */
GPtrArray *spoor_maze_list_brains_only_of (const SpoorMazeLevel *level, const bool *chosen);

/* Returns the SpoorTiles that the rules of any of its modes aim at. */
GArray *spoor_brain_list_fixed_targets (const SpoorBrain *brain);
bool spoor_brain_has_fixed_target (const SpoorBrain *brain);
