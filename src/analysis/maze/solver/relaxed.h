/* A relaxed game: there are no dots and no dice, the players choose whatever those would settle, and some
 * enemies may be left out. Whatever can be done in the real game can be done in this one, which may be small
 * enough to map whole. So if it cannot be won the level cannot, with any seed; and its distance to a win is a
 * bound that knows about doors and enemies. */
#pragma once

#include "analysis/maze/solver/context.h"

typedef struct SpoorRelaxed SpoorRelaxed;

typedef enum
{
  SPOOR_RELAXED_GROWING,
  SPOOR_RELAXED_MAPPED,
  SPOOR_RELAXED_TOO_LARGE,
} SpoorRelaxedProgress;

/* Whether the enemies outside a range can only ever hinder, so that a relaxed game may leave them out. */
bool spoor_relaxed_may_keep_only (const SpoorSearchContext *context, guint first_enemy, guint end_enemy);

SpoorRelaxed *spoor_relaxed_new (SpoorSearchContext *context, guint first_enemy, guint end_enemy);
void spoor_relaxed_free (SpoorRelaxed *relaxed);

/* Maps about so many more states. Call it again only while it is growing. */
SpoorRelaxedProgress spoor_relaxed_grow (SpoorRelaxed *relaxed, guint64 allowance);

/* Once mapped: the fewest turns to a win from a state of the real game, or SPOOR_TOO_FAR; but at least
 * `bound`. */
guint32 spoor_relaxed_raise_bound (const SpoorRelaxed *relaxed, const SpoorMazeState *state, guint32 bound);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorRelaxed, spoor_relaxed_free)
