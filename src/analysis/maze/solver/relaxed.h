/* The relaxed game: there are no dots, and the player chooses the result of every `scent` rule. Whatever can
 * be done in the real game can be done in this one, which is small enough to map whole. So if it cannot be
 * won the level cannot, and its distance to a win is a bound that knows about the enemies. */
#pragma once

#include "analysis/maze/solver/context.h"

typedef struct SpoorRelaxed SpoorRelaxed;

typedef enum
{
  SPOOR_RELAXED_GROWING,
  SPOOR_RELAXED_MAPPED,
  SPOOR_RELAXED_TOO_LARGE,
} SpoorRelaxedProgress;

SpoorRelaxed *spoor_relaxed_new (SpoorHunt *hunt);
void spoor_relaxed_free (SpoorRelaxed *relaxed);

/* Maps about so many more states. Call it again only while it is growing. */
SpoorRelaxedProgress spoor_relaxed_grow (SpoorRelaxed *relaxed, guint64 allowance);

/* Once mapped: the fewest turns to a win from a state of the real game, or SPOOR_TOO_FAR. */
guint32 spoor_relaxed_get_bound (const SpoorRelaxed *relaxed, const SpoorMazeState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorRelaxed, spoor_relaxed_free)
