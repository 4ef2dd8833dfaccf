/* A run of dice rolls that follows from its seed alone, on every machine. C leaves open the order of a call's
 * arguments, so take one roll a statement. */
#pragma once

#include "base/dice.h"

typedef struct
{
  guint64 seed;
  guint64 count;
} SpoorRolls;

/* A whole number from `low` to `high`, both included. */
static inline int
spoor_roll (SpoorRolls *rolls, int low, int high)
{
  return low + (int) (spoor_dice_mix (spoor_dice_mix (rolls->seed, rolls->count++), 0) %
                      (guint64) (high - low + 1));
}
