/* The parts of a level between which no enemy could ever walk, in either direction. */
#pragma once

#include "maze/level/level.h"

/* Only those with an actor in them have a number. */
typedef guint16 SpoorRegion;

#define SPOOR_NO_REGION 0

/* Returns the region of each tile. With `by_players`, what a player can walk joins regions too. */
SpoorRegion *spoor_maze_find_regions (const SpoorMazeLevel *level, bool by_players);

static inline SpoorRegion
spoor_regions_get (const SpoorRegion *regions, const SpoorGrid *grid, SpoorTile tile)
{
  return spoor_grid_contains (grid, tile) ? regions[spoor_grid_index (grid, tile)] : SPOOR_NO_REGION;
}
