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
          1 + spoor_field_measure (field, spoor_decision_get_arrival (decision, direction));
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
  field =
      spoor_pathfinder_get_field (turn->workspace->pathfinder, turn->state, decision->mode->ignores, target);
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
head_for (SpoorDecision *decision, int sign)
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
      gint64 distance2 = spoor_tile_distance2 (spoor_decision_get_arrival (decision, direction), target);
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
  return head_for (decision, 1);
}

static bool
act_flee (SpoorDecision *decision)
{
  return head_for (decision, -1);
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
  live = decision->exits & ~spoor_pathfinder_get_dead_ends (turn->workspace->pathfinder, turn->state,
                                                            decision->mode->ignores, decision->enemy->at);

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
    ways &= ~(1 << spoor_directions_first (ways, decision->mode->conduct.order));
  decision->move = spoor_directions_first (ways, decision->mode->conduct.order);
  return true;
}

/* Notes the target, or that there is none. */
static bool
aim (const SpoorDecision *decision, SpoorTile *target)
{
  *target = locate_target (decision);
  if (decision->notes != NULL)
    decision->notes->target = *target;
  return spoor_tile_exists (*target) || spoor_decision_refuse (decision, SPOOR_REFUSAL_NO_TARGET);
}

static bool
act_approach (SpoorDecision *decision)
{
  SpoorDirections nearer = 0;
  SpoorTile target;

  if (!aim (decision, &target))
    return false;
  if (decision->notes != NULL)
    spoor_decision_note_ways (decision, decision->exits);
  for (SpoorDirections ways = decision->exits; ways != 0; ways &= ways - 1)
    {
      SpoorDirection direction = __builtin_ctz (ways);
      gint64 distance2 = spoor_tile_distance2 (spoor_decision_get_arrival (decision, direction), target);

      if (decision->notes != NULL)
        decision->notes->options[direction].score = distance2;
      nearer |= (distance2 < spoor_tile_distance2 (decision->enemy->at, target)) << direction;
    }
  if (nearer == 0)
    return spoor_decision_refuse (decision, spoor_tile_equal (target, decision->enemy->at)
                                                ? SPOOR_REFUSAL_ARRIVED
                                                : SPOOR_REFUSAL_NO_NEARER);
  return spoor_decision_choose (decision, nearer);
}

SpoorDirection
spoor_veer (SpoorDirection facing, SpoorVeer veer)
{
  static const SpoorDirection lefts[] = { SPOOR_LEFT, SPOOR_RIGHT, SPOOR_DOWN, SPOOR_UP,
                                          SPOOR_DIRECTION_NONE };
  SpoorDirection direction = veer == SPOOR_VEER_LEFT || veer == SPOOR_VEER_RIGHT ? lefts[facing] : facing;

  return veer == SPOOR_VEER_RIGHT || veer == SPOOR_VEER_BACK ? spoor_direction_reverse (direction)
                                                             : direction;
}

static SpoorDirection
veer (const SpoorDecision *decision, SpoorVeer way)
{
  SpoorDirection facing = decision->enemy->facing;

  return spoor_veer (facing != SPOOR_DIRECTION_NONE ? facing : decision->mode->conduct.order[0], way);
}

static bool
act_steer (SpoorDecision *decision)
{
  if (decision->notes != NULL)
    spoor_decision_note_ways (decision, decision->exits);
  for (guint i = decision->rule->n_turns; i-- > 0;)
    {
      SpoorDirection direction = veer (decision, decision->rule->turns[i]);

      if (!spoor_directions_have (decision->exits, direction))
        continue;
      decision->move = direction;
      if (decision->notes != NULL)
        decision->notes->options[direction].score = i + 1;
    }
  return decision->move != SPOOR_DIRECTION_NONE ||
         spoor_decision_refuse (decision, SPOOR_REFUSAL_NO_LISTED_EXIT);
}

static bool
turn_to (SpoorDecision *decision, SpoorDirection facing)
{
  decision->enemy->facing = facing;
  if (decision->notes != NULL)
    decision->notes->facing = facing;
  return true;
}

static bool
act_rotate (SpoorDecision *decision)
{
  return turn_to (
      decision, veer (decision, decision->rule->n_turns > 0 ? decision->rule->turns[0] : SPOOR_VEER_FORWARD));
}

static bool
act_face (SpoorDecision *decision)
{
  const SpoorDirection *order = decision->mode->conduct.order;
  SpoorTile at = decision->enemy->at;
  SpoorDirection best = order[0];
  SpoorTile target;

  if (!aim (decision, &target))
    return false;
  if (spoor_tile_equal (target, at) && decision->rule->target == SPOOR_TARGET_HOME)
    return turn_to (decision,
                    spoor_maze_get_actor (decision->turn->level, SPOOR_ENEMY, decision->index)->facing);
  if (spoor_tile_equal (target, at))
    return spoor_decision_refuse (decision, SPOOR_REFUSAL_ARRIVED);
  for (int i = 1; i < SPOOR_N_DIRECTIONS; i++)
    if (spoor_tile_distance2 (spoor_tile_ahead (at, order[i], 1), target) <
        spoor_tile_distance2 (spoor_tile_ahead (at, best, 1), target))
      best = order[i];
  return turn_to (decision, best);
}

#define SOMETIMES SPOOR_OFFERS_SOMETIMES
#define USUALLY SPOOR_OFFERS_UNLESS_WALLED_IN
#define ALWAYS SPOOR_OFFERS_ALWAYS

const SpoorActionInfo spoor_actions[SPOOR_N_ACTIONS] = {
  [SPOOR_DO_PATH] = { "path", 1, N_ ("Take the shortest way"),
                      N_ ("Walks round walls to the target, and may turn back"), SPOOR_USES_TARGET,
                      SPOOR_FACT_ACTORS, SOMETIMES, true, act_path, spoor_explain_path,
                      spoor_explain_steps_option },
  [SPOOR_DO_BEELINE] = { "beeline", 1, N_ ("Make a beeline"),
                         N_ ("Takes the onward exit nearest the target as the crow flies"), SPOOR_USES_TARGET,
                         SPOOR_FACT_FACING, USUALLY, true, act_beeline, spoor_explain_beeline,
                         spoor_explain_distance_option },
  [SPOOR_DO_FLEE] = { "flee", 1, N_ ("Flee"), N_ ("Takes the onward exit farthest from the target"),
                      SPOOR_USES_TARGET, SPOOR_FACT_FACING, USUALLY, false, act_flee, spoor_explain_flee,
                      spoor_explain_distance_option },
  [SPOOR_DO_WAIT] = { "wait", 1, N_ ("Wait"), N_ ("Stays where it is"), 0, SPOOR_FACT_ACTORS, ALWAYS, false,
                      act_wait, spoor_explain_wait, spoor_explain_open_option },
  [SPOOR_DO_ONWARD] = { "onward", 1, N_ ("Keep going"),
                        N_ ("Follows a corridor, but offers no move at a junction"), 0, SPOOR_FACT_FACING,
                        SOMETIMES, false, act_onward, spoor_explain_onward, spoor_explain_open_option },
  [SPOOR_DO_SCENT] = { "scent", 1, N_ ("Follow the scent"),
                       N_ ("Takes the exit with the nearest dot, then the most dots"), 0,
                       SPOOR_FACT_FACING | SPOOR_FACT_DOTS, SOMETIMES, true, spoor_action_scent,
                       spoor_explain_scent, spoor_explain_scent_option },
  [SPOOR_DO_ROAM] = { "roam", 1, N_ ("Roam"), N_ ("Takes the first exit that is not a dead end"), 0,
                      SPOOR_FACT_FACING, USUALLY, false, act_roam, spoor_explain_roam,
                      spoor_explain_open_option },
  [SPOOR_DO_WANDER] = { "wander", 1, N_ ("Wander"), N_ ("Takes a random onward exit"), 0,
                        SPOOR_FACT_FACING | SPOOR_FACT_DICE, ALWAYS, false, act_wander, spoor_explain_wander,
                        spoor_explain_dice_option },
  [SPOOR_DO_PATROL] = { "patrol", 1, N_ ("Patrol"),
                        N_ ("Walks its route, and looks round at each checkpoint"), SPOOR_USES_POSTS,
                        SPOOR_FACT_ACTORS, SOMETIMES, false, spoor_action_patrol, spoor_explain_patrol,
                        spoor_explain_steps_option },
  [SPOOR_DO_APPROACH] = { "approach", 2, N_ ("Step nearer"),
                          N_ ("Takes the first exit that brings it nearer the target as the crow flies"),
                          SPOOR_USES_TARGET, SPOOR_FACT_ACTORS, SOMETIMES, true, act_approach,
                          spoor_explain_approach, spoor_explain_approach_option },
  [SPOOR_DO_STEER] = { "steer", 2, N_ ("Steer"), N_ ("Takes the first of some turns that is open"),
                       SPOOR_USES_TURNS, SPOOR_FACT_FACING, SOMETIMES, false, act_steer, spoor_explain_steer,
                       spoor_explain_steer_option },
  [SPOOR_DO_ROTATE] = { "rotate", 2, N_ ("Turn on the spot"), N_ ("Stays, and faces another way"),
                        SPOOR_USES_TURNS, SPOOR_FACT_FACING, ALWAYS, false, act_rotate, spoor_explain_rotate,
                        spoor_explain_open_option },
  [SPOOR_DO_FACE] = { "face", 2, N_ ("Face the target"), N_ ("Stays, and turns towards the target"),
                      SPOOR_USES_TARGET, SPOOR_FACT_ACTORS, SOMETIMES, false, act_face, spoor_explain_face,
                      spoor_explain_open_option },
};

SpoorFacts
spoor_rule_get_reads (const SpoorRule *rule)
{
  SpoorFacts reads = spoor_facts_declared (spoor_actions[rule->action].reads);
  SpoorUses uses = spoor_rule_get_uses (rule);

  if (uses & SPOOR_USES_TARGET)
    reads |= spoor_facts_declared (spoor_targets[rule->target].reads);
  if ((uses & SPOOR_USES_AHEAD) && rule->ahead != 0)
    reads |= SPOOR_FACT_PLAYER_FACING;
  if ((uses & SPOOR_USES_POSTS) && rule->pick == SPOOR_PICK_RANDOM)
    reads |= SPOOR_FACT_DICE;
  return reads;
}
