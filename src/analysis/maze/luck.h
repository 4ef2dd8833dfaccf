/* A stream of random numbers for bots and generators, the same on every machine. */
#pragma once

#include "base/dice.h"
#include "maze/level/geometry.h"

typedef struct
{
  guint64 roll;
} SpoorLuck;

static inline int
spoor_luck_below (SpoorLuck *luck, int limit)
{
  luck->roll = spoor_dice_mix (luck->roll, 0);
  return (int) ((luck->roll >> 32) * limit >> 32);
}

/* Both ends are included. */
static inline int
spoor_luck_between (SpoorLuck *luck, int low, int high)
{
  return low + spoor_luck_below (luck, high - low + 1);
}

static inline bool
spoor_luck_has (SpoorLuck *luck, int percent)
{
  return spoor_luck_below (luck, 100) < percent;
}

/* One of some directions, or SPOOR_DIRECTION_NONE of none. */
static inline SpoorDirection
spoor_luck_pick (SpoorLuck *luck, SpoorDirections ways)
{
  if (ways == 0)
    return SPOOR_DIRECTION_NONE;
  for (int passed = spoor_luck_below (luck, spoor_directions_count (ways)); passed > 0; passed--)
    ways &= ways - 1;
  return __builtin_ctz (ways);
}
