/* Which way, and how far, a player would walk to win with no enemies and every door open. It serves one
 * thread.
 */
#pragma once

#include "analysis/maze/reach-graph.h"

typedef struct SpoorGoalDistance SpoorGoalDistance;

typedef struct
{
  guint32 steps;        /* or SPOOR_TOO_FAR */
  SpoorDirections ways; /* the first steps that are as good as any */
} SpoorBearing;

/* `taboos` may be NULL. */
SpoorGoalDistance *spoor_goal_distance_new (const SpoorMazeLevel *level, const SpoorTaboos *taboos);
void spoor_goal_distance_free (SpoorGoalDistance *distance);

const SpoorReachGraph *spoor_goal_distance_get_graph (const SpoorGoalDistance *distance);

/* For `retrieve` and `escape`: by tile, the steps to a win for a player who holds an item or does not. */
const guint32 *spoor_goal_distance_get_field (SpoorGoalDistance *distance, guint player, bool holds_item);

/* To the nearest point, or else to a win, by one of the `allowed` first steps. */
SpoorBearing spoor_goal_distance_read (SpoorGoalDistance *distance,
                                       const SpoorMazeState *state,
                                       guint player,
                                       SpoorDirections allowed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorGoalDistance, spoor_goal_distance_free)
