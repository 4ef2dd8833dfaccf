/* The layout of the tileset that goes with an exported map, for the layer that draws it and the one that
 * writes the map: one row of squares, first each terrain and then each type of actor. */
#pragma once

#include "maze/level/level.h"

#define SPOOR_SHEET_SIDE 32
#define SPOOR_SHEET_LENGTH (SPOOR_N_TERRAINS + SPOOR_N_ACTOR_TYPES)

static inline int
spoor_sheet_place_of_actor (SpoorActorType type)
{
  return SPOOR_N_TERRAINS + (int) type;
}
