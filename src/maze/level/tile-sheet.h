/* The layout of the tileset that goes with an exported map, for the layer that draws it and the one that
 * writes the map: one row of squares, first the built-in types, then each type of actor, then the level's own
 * types. */
#pragma once

#include "maze/level/level.h"

#define SPOOR_SHEET_SIDE 32
#define SPOOR_SHEET_LENGTH (SPOOR_N_TERRAINS + SPOOR_N_ACTOR_TYPES)

static inline int
spoor_sheet_place_of_actor (SpoorActorType type)
{
  return SPOOR_N_TERRAINS + (int) type;
}

static inline int
spoor_sheet_place_of_terrain (SpoorTerrain terrain)
{
  return (int) terrain + (terrain < SPOOR_N_TERRAINS ? 0 : SPOOR_N_ACTOR_TYPES);
}

static inline int
spoor_sheet_get_length (const SpoorMazeLevel *level)
{
  return (int) level->n_types + SPOOR_N_ACTOR_TYPES;
}
