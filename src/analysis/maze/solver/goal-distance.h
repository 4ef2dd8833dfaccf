/* Which way, and how far, a player would walk to win if there were no enemies. A compass serves one thread.
 */
#pragma once

#include "analysis/maze/solver/player-graph.h"

typedef struct SpoorCompass SpoorCompass;

typedef struct
{
  guint32 steps;        /* or SPOOR_TOO_FAR */
  SpoorDirections ways; /* the first steps that are as good as any */
} SpoorBearing;

SpoorCompass *spoor_compass_new (const SpoorMazeLevel *level);
void spoor_compass_free (SpoorCompass *compass);

const SpoorWalks *spoor_compass_get_walks (const SpoorCompass *compass);

static inline bool
spoor_goal_is_points (SpoorGoal goal)
{
  return goal == SPOOR_GOAL_COLLECT || goal == SPOOR_GOAL_SCORE;
}

/* For the other goals: by tile, the steps to a win for a player who holds an item or does not. */
const guint32 *spoor_compass_get_field (SpoorCompass *compass, guint player, bool holds_item);

/* To the nearest point, or else to a win, by one of the `allowed` first steps. */
SpoorBearing spoor_compass_read (SpoorCompass *compass,
                                 const SpoorMazeState *state,
                                 guint player,
                                 SpoorDirections allowed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorCompass, spoor_compass_free)
