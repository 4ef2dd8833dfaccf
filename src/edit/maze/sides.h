/* Thin walls and one-way sides. A tile's sides are part of its type, so changing them means finding, or
 * making, the type that is the same but for those. Each function may add types to the level. */
#pragma once

#include "maze/level/legend.h"

typedef enum
{
  SPOOR_FLIP_X,
  SPOOR_FLIP_Y,
  SPOOR_ROTATE, /* a quarter turn clockwise */
} SpoorTransform;

SpoorDirection spoor_direction_transform (SpoorDirection direction, SpoorTransform transform);

/* Whether it is floor with nothing to it but perhaps sides. */
bool spoor_maze_is_bare (const SpoorMazeLevel *level, SpoorTerrain terrain);

/* The type as it looks after a flip or a turn, or SPOOR_NO_TERRAIN if there is no room for that. With
 * `is_all`, every tile of the type is turning; one that is known by its name or letter then turns itself, and
 * stays what it is. */
SpoorTerrain spoor_maze_transform_type (SpoorMazeLevel *level,
                                        SpoorTerrain terrain,
                                        SpoorTransform transform,
                                        bool is_all);

typedef enum
{
  SPOOR_EDGE_DRAWN,
  SPOOR_EDGE_NOT_BARE, /* neither tile beside it can have sides */
  SPOOR_EDGE_NO_ROOM,
} SpoorEdgeResult;

/* Sets the edge on one side of a tile, as that tile has it. It is stored in whichever of the two tiles is
 * bare. */
SpoorEdgeResult
spoor_maze_set_edge (SpoorMazeLevel *level, SpoorTile tile, SpoorDirection direction, SpoorSide side);
