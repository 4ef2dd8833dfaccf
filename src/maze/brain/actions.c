#include <glib/gi18n-lib.h>

#include "maze/explain/sentences.h"
#include "maze/play/turn-private.h"

static SpoorTile
locate_target (const SpoorDecision *decision)
{
  return spoor_targets[decision->rule->target].locate (decision);
}

static void
note_distances (const SpoorDecision *decision, SpoorField *field)
{
  spoor_decision_note_ways (decision, decision->exits);
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    if (spoor_directions_have (decision->exits, direction))
      decision->notes->options[direction].score =
          1 + spoor_field_measure (
                  field, spoor_maze_next_tile (decision->turn->level, decision->enemy->at, direction));
}

bool
spoor_decision_walk_to (SpoorDecision *decision, SpoorTile target)
{
  const SpoorTurn *turn = decision->turn;
  SpoorDirections descents;
  SpoorField *field;

  if (!spoor_tile_exists (target))
    return spoor_decision_refuse (decision, SPOOR_REFUSAL_NO_TARGET);
  if (decision->notes != NULL)
    {
      decision->notes->target = target;
      decision->notes->target_terrain = spoor_maze_terrain_at (turn->level, turn->state, target);
    }
  if (spoor_tile_equal (target, decision->enemy->at))
    return spoor_decision_refuse (decision, SPOOR_REFUSAL_ARRIVED);
  field = spoor_ways_get_field (turn->workspace->ways, turn->state, target);
  if (field == NULL)
    return spoor_decision_refuse (decision, SPOOR_REFUSAL_TARGET_CLOSED);
  descents = spoor_field_find_descents (field, decision->enemy->at);
  if (descents == 0)
    return spoor_decision_refuse (decision, SPOOR_REFUSAL_UNREACHABLE);
  if (decision->notes != NULL && turn->is_full)
    note_distances (decision, field);
  return spoor_decision_choose (decision, descents);
}

static bool
act_path (SpoorDecision *decision)
{
  return spoor_decision_walk_to (decision, locate_target (decision));
}

/* Takes the way whose tile has the least d² to the target times `sign`. */
static inline bool
steer (SpoorDecision *decision, int sign)
{
  SpoorDirections ways = decision->onward != 0 ? decision->onward : decision->exits;
  SpoorDirections best = 0;
  gint64 least = G_MAXINT64;
  SpoorTile target;

  /* In a corridor, only a trace needs to know where the target is. */
  if (decision->notes == NULL && ways != 0 && !spoor_directions_are_several (ways) &&
      spoor_targets[decision->rule->target].always_exists)
    return spoor_decision_choose (decision, ways);

  target = locate_target (decision);
  if (!spoor_tile_exists (target))
    return spoor_decision_refuse (decision, SPOOR_REFUSAL_NO_TARGET);
  if (decision->notes != NULL)
    {
      decision->notes->target = target;
      spoor_decision_note_ways (decision, ways);
    }
  if (ways == 0)
    return spoor_decision_refuse (decision, SPOOR_REFUSAL_NO_EXIT);
  for (; ways != 0; ways &= ways - 1)
    {
      SpoorDirection direction = __builtin_ctz (ways);
      gint64 distance2 = spoor_tile_distance2 (
          spoor_maze_next_tile (decision->turn->level, decision->enemy->at, direction), target);
      gint64 score = sign * distance2;

      if (decision->notes != NULL)
        decision->notes->options[direction].score = distance2;
      best = (score < least ? 0 : best) | (score <= least) << direction;
      least = MIN (least, score);
    }
  return spoor_decision_choose (decision, best);
}

static bool
act_beeline (SpoorDecision *decision)
{
  return steer (decision, 1);
}

static bool
act_flee (SpoorDecision *decision)
{
  return steer (decision, -1);
}

static bool
act_wait (SpoorDecision *decision)
{
  return true;
}

static bool
act_onward (SpoorDecision *decision)
{
  if (decision->notes != NULL)
    spoor_decision_note_ways (decision, decision->onward);
  if (spoor_directions_count (decision->onward) != 1)
    return spoor_decision_refuse (decision, SPOOR_REFUSAL_NOT_ONE_WAY);
  return spoor_decision_choose (decision, decision->onward);
}

static bool
act_roam (SpoorDecision *decision)
{
  const SpoorTurn *turn = decision->turn;
  SpoorDirections live;
  SpoorDirections ways;

  if (decision->exits == 0)
    return spoor_decision_refuse (decision, SPOOR_REFUSAL_NO_EXIT);
  live =
      decision->exits & ~spoor_ways_get_dead_ends (turn->workspace->ways, turn->state, decision->enemy->at);

  /* It turns back rather than enter a dead end. */
  ways = live != 0 ? live : decision->exits;
  if ((ways & decision->onward) != 0)
    ways &= decision->onward;
  if (decision->notes != NULL)
    {
      spoor_decision_note_ways (decision, ways);
      for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
        if (spoor_directions_have (decision->exits & ~live, direction))
          decision->notes->options[direction].verdict = SPOOR_OPTION_DEAD_END;
    }
  return spoor_decision_choose (decision, ways);
}

static bool
act_wander (SpoorDecision *decision)
{
  SpoorDirections ways = decision->onward;

  if (decision->notes != NULL)
    spoor_decision_note_ways (decision, ways);
  if (ways == 0)
    {
      decision->enemy->facing = spoor_direction_reverse (decision->enemy->facing);
      return true;
    }
  for (guint64 passed = spoor_decision_roll (decision, spoor_directions_count (ways)); passed > 0; passed--)
    ways &= ~(1 << spoor_directions_first (ways, decision->brain->order));
  decision->move = spoor_directions_first (ways, decision->brain->order);
  return true;
}

const SpoorActionInfo spoor_actions[SPOOR_N_ACTIONS] = {
  [SPOOR_DO_PATH] = { "path", N_ ("Take the shortest way"),
                      N_ ("Walks round walls to the target, and may turn back"), SPOOR_USES_TARGET, false,
                      act_path, spoor_explain_path, spoor_explain_steps_option },
  [SPOOR_DO_BEELINE] = { "beeline", N_ ("Make a beeline"),
                         N_ ("Takes the onward exit nearest the target as the crow flies"), SPOOR_USES_TARGET,
                         false, act_beeline, spoor_explain_beeline, spoor_explain_distance_option },
  [SPOOR_DO_FLEE] = { "flee", N_ ("Flee"), N_ ("Takes the onward exit farthest from the target"),
                      SPOOR_USES_TARGET, false, act_flee, spoor_explain_flee, spoor_explain_distance_option },
  [SPOOR_DO_WAIT] = { "wait", N_ ("Wait"), N_ ("Stays where it is"), 0, true, act_wait, spoor_explain_wait,
                      spoor_explain_open_option },
  [SPOOR_DO_ONWARD] = { "onward", N_ ("Keep going"),
                        N_ ("Follows a corridor, but offers no move at a junction"), 0, false, act_onward,
                        spoor_explain_onward, spoor_explain_open_option },
  [SPOOR_DO_SCENT] = { "scent", N_ ("Follow the scent"),
                       N_ ("Takes the exit with the nearest dot, then the most dots"), 0, false,
                       spoor_action_scent, spoor_explain_scent, spoor_explain_scent_option },
  [SPOOR_DO_ROAM] = { "roam", N_ ("Roam"), N_ ("Takes the first exit that is not a dead end"), 0, false,
                      act_roam, spoor_explain_roam, spoor_explain_open_option },
  [SPOOR_DO_WANDER] = { "wander", N_ ("Wander"), N_ ("Takes a random onward exit"), 0, true, act_wander,
                        spoor_explain_wander, spoor_explain_dice_option },
  [SPOOR_DO_PATROL] = { "patrol", N_ ("Patrol"), N_ ("Walks its route, and looks round at each checkpoint"),
                        SPOOR_USES_POSTS, false, spoor_action_patrol, spoor_explain_patrol,
                        spoor_explain_steps_option },
};
