/* Playtests side by side: across the values of one number, across the numbers, and across a pack. All use the
 * same seeds, and count their games in the plan's `played`. Each returns NULL if it is cancelled. */
#pragma once

#include "analysis/numbers.h"
#include "analysis/playtest.h"
#include "core/pack.h"

#define SPOOR_SWEEP_STEPS 8

typedef struct
{
  int value; /* of the number; or a level's place in its pack, from 1 */
  const SpoorBot *bot;
  guint games; /* 0 if the level cannot run so */
  guint wins;
  guint median_length;
} SpoorSample;

/* What one number does to the win rate, over its lowest, present and highest values. */
typedef struct
{
  const SpoorNumber *number;
  SpoorSample ends[2]; /* the two that differ most, by ascending value */
} SpoorInfluence;

static inline SpoorRate
spoor_sample_get_rate (const SpoorSample *sample)
{
  return spoor_rate_of (sample->wins, sample->games);
}

/* Returns a SpoorSample for each of some ints. */
GArray *spoor_sweep_number (SpoorLevel *level,
                            const SpoorNumber *number,
                            const GArray *values,
                            const SpoorPlaytestPlan *plan,
                            GCancellable *cancellable);

/* Returns a SpoorInfluence for each of some SpoorNumbers, which it borrows, the greatest first. */
GArray *spoor_rank_numbers (SpoorLevel *level,
                            const GPtrArray *numbers,
                            const SpoorPlaytestPlan *plan,
                            GCancellable *cancellable);

/* How many playtests that takes. */
static inline guint
spoor_count_rank_playtests (const GPtrArray *numbers)
{
  return 1 + 2 * numbers->len;
}

bool spoor_influence_is_beyond_chance (const SpoorInfluence *influence);

/* Translated, such as "97% won at 50, 31% at 200". */
char *spoor_influence_describe (const SpoorInfluence *influence);

/* Returns a SpoorSample for each level, with its own seed. Where its kind lacks the plan's bot, which may be
 * NULL, the one that suits it plays, with its usual slips. */
GArray *spoor_sweep_pack (const SpoorPack *pack, const SpoorPlaytestPlan *plan, GCancellable *cancellable);
