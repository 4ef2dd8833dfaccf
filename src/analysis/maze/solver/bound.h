/* The fewest turns in which the players could win, by walking distance alone. It never says too many,
 * which is what makes a shortest win and an impossible level provable. A bound serves one thread. */
#pragma once

#include "analysis/maze/goal-distance.h"
#include "analysis/maze/usage.h"

typedef struct SpoorBound SpoorBound;

/* For the states that follow `start`. It borrows `distance`. `movers` has a bit for each player who may move.
 */
SpoorBound *spoor_bound_new (SpoorGoalDistance *distance,
                             const SpoorMazeState *start,
                             const SpoorUsage *usage,
                             guint movers);
void spoor_bound_free (SpoorBound *bound);

/* For a game that is still on: at least 1, or SPOOR_TOO_FAR. */
guint32 spoor_bound_get (SpoorBound *bound, const SpoorMazeState *state);

/* Whether it merely counts the points, of which there are too many to tour. */
bool spoor_bound_is_weak (const SpoorBound *bound);
