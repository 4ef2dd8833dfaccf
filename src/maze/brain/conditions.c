#include <glib/gi18n-lib.h>

#include "maze/explain/sentences.h"
#include "maze/play/turn-private.h"

static gint64
square (gint64 n)
{
  return n * n;
}

static SpoorConditionTrace
compare_flag (bool actual, const SpoorCondition *condition)
{
  return (SpoorConditionTrace){ actual == (condition->value != 0), actual };
}

static SpoorConditionTrace
test_within (const SpoorDecision *decision, const SpoorCondition *condition)
{
  gint64 distance2 = spoor_tile_distance2 (decision->enemy->at, spoor_decision_find_quarry (decision)->at);

  return (SpoorConditionTrace){ distance2 <= square (condition->value), distance2 };
}

static SpoorConditionTrace
test_beyond (const SpoorDecision *decision, const SpoorCondition *condition)
{
  SpoorConditionTrace within = test_within (decision, condition);

  return (SpoorConditionTrace){ !within.holds, within.measured };
}

static SpoorConditionTrace
test_after (const SpoorDecision *decision, const SpoorCondition *condition)
{
  guint turn = decision->turn->state->base.turn;

  return (SpoorConditionTrace){ turn > (guint) condition->value, turn };
}

static SpoorConditionTrace
test_cycle (const SpoorDecision *decision, const SpoorCondition *condition)
{
  guint place = (decision->turn->state->base.turn - 1) % (guint) (condition->value + condition->off);

  return (SpoorConditionTrace){ place < (guint) condition->value, place };
}

static SpoorConditionTrace
test_watched (const SpoorDecision *decision, const SpoorCondition *condition)
{
  const SpoorPlayerState *quarry = spoor_decision_find_quarry (decision);
  const SpoorTurn *turn = decision->turn;
  SpoorTile at = decision->enemy->at;
  int distance = ABS (at.x - quarry->at.x) + ABS (at.y - quarry->at.y);
  SpoorView view = { SPOOR_VIEW_OFF_LINES, at, SPOOR_NO_TILE, SPOOR_FLOOR };

  if (spoor_tile_equal (spoor_tile_ahead (quarry->at, quarry->facing, distance), at))
    {
      view.blocker = spoor_maze_find_blocker (turn->level, turn->state, quarry->at, at);
      view.blocked_by = spoor_grid_get (&turn->level->grid, view.blocker);
      view.verdict = spoor_tile_exists (view.blocker) ? SPOOR_VIEW_BLOCKED : SPOOR_VIEW_CLEAR;
    }
  if (decision->notes != NULL)
    decision->notes->watching = view;
  return compare_flag (view.verdict == SPOOR_VIEW_CLEAR, condition);
}

static SpoorConditionTrace
test_awake (const SpoorDecision *decision, const SpoorCondition *condition)
{
  return compare_flag (decision->enemy->awake, condition);
}

static SpoorConditionTrace
test_sees_player (const SpoorDecision *decision, const SpoorCondition *condition)
{
  return compare_flag (decision->enemy->sees != SPOOR_NOBODY, condition);
}

static SpoorConditionTrace
test_item_taken (const SpoorDecision *decision, const SpoorCondition *condition)
{
  const SpoorMazeState *state = decision->turn->state;
  bool is_held = false;

  for (guint i = 0; i < state->n_players; i++)
    is_held |= state->players[i].n_items > 0;
  return compare_flag (is_held, condition);
}

static char *
explain_within (const SpoorReasoning *reasoning,
                const SpoorCondition *condition,
                const SpoorConditionTrace *result)
{
  g_autofree char *who = spoor_phrase_player (reasoning->level, reasoning->step->quarry);
  g_autofree char *distance = spoor_phrase_tiles (result->measured, square (condition->value));

  return g_strdup_printf (result->holds ? _ ("%s is %s away, within %d")
                                        : _ ("%s is %s away, needs %d or less"),
                          who, distance, condition->value);
}

static char *
explain_beyond (const SpoorReasoning *reasoning,
                const SpoorCondition *condition,
                const SpoorConditionTrace *result)
{
  g_autofree char *who = spoor_phrase_player (reasoning->level, reasoning->step->quarry);
  g_autofree char *distance = spoor_phrase_tiles (result->measured, square (condition->value));

  return g_strdup_printf (result->holds ? _ ("%s is %s away, beyond %d")
                                        : _ ("%s is %s away, needs more than %d"),
                          who, distance, condition->value);
}

static char *
explain_after (const SpoorReasoning *reasoning,
               const SpoorCondition *condition,
               const SpoorConditionTrace *result)
{
  return g_strdup_printf (result->holds ? _ ("turn %d is after %d")
                                        : _ ("it is turn %d, needs to be after %d"),
                          (int) result->measured, condition->value);
}

static char *
explain_cycle (const SpoorReasoning *reasoning,
               const SpoorCondition *condition,
               const SpoorConditionTrace *result)
{
  return g_strdup_printf (result->holds ? _ ("turn %d of a cycle of %d, within the first %d")
                                        : _ ("turn %d of a cycle of %d, needs one of the first %d"),
                          (int) result->measured + 1, condition->value + condition->off, condition->value);
}

static char *
explain_watched (const SpoorReasoning *reasoning,
                 const SpoorCondition *condition,
                 const SpoorConditionTrace *result)
{
  const SpoorView *view = &reasoning->notes->watching;
  g_autofree char *who = spoor_phrase_player (reasoning->level, reasoning->step->quarry);

  if (view->verdict == SPOOR_VIEW_CLEAR)
    return g_strdup_printf (_ ("%s is looking straight at it"), who);
  if (view->verdict == SPOOR_VIEW_BLOCKED)
    return g_strdup_printf (_ ("%s faces it, but the %s at %d, %d is in the way"), who,
                            _ (spoor_terrains[view->blocked_by].noun), view->blocker.x, view->blocker.y);
  return g_strdup_printf (_ ("%s faces %s, not at it"), who,
                          spoor_direction_describe (reasoning->step->quarry_state.facing));
}

static char *
explain_awake (const SpoorReasoning *reasoning,
               const SpoorCondition *condition,
               const SpoorConditionTrace *result)
{
  return g_strdup (result->measured ? _ ("it is awake") : _ ("nothing has woken it"));
}

static char *
explain_sees_player (const SpoorReasoning *reasoning,
                     const SpoorCondition *condition,
                     const SpoorConditionTrace *result)
{
  return spoor_phrase_look (reasoning);
}

static char *
explain_item_taken (const SpoorReasoning *reasoning,
                    const SpoorCondition *condition,
                    const SpoorConditionTrace *result)
{
  return g_strdup (result->measured ? _ ("a player holds the item") : _ ("nobody holds the item"));
}

const SpoorConditionInfo spoor_conditions[SPOOR_N_CONDITIONS] = {
  [SPOOR_WHEN_WITHIN] = { "within", N_ ("Player is within"),
                          N_ ("The nearest player is at most this many tiles away, as the crow flies"),
                          SPOOR_PARAMETER_TILES, test_within, explain_within },
  [SPOOR_WHEN_BEYOND] = { "beyond", N_ ("Player is beyond"),
                          N_ ("The nearest player is more than this many tiles away, as the crow flies"),
                          SPOOR_PARAMETER_TILES, test_beyond, explain_beyond },
  [SPOOR_WHEN_AFTER] = { "after", N_ ("After turn"), N_ ("This turn has passed"), SPOOR_PARAMETER_TURN,
                         test_after, explain_after },
  [SPOOR_WHEN_CYCLE] = { "cycle", N_ ("In a cycle, on for"),
                         N_ ("It holds for so many turns, then not for so many, over and over"),
                         SPOOR_PARAMETER_CYCLE, test_cycle, explain_cycle },
  [SPOOR_WHEN_WATCHED] = { "watched", N_ ("It is watched"),
                           N_ ("The nearest player faces it along a clear line"), SPOOR_PARAMETER_FLAG,
                           test_watched, explain_watched },
  [SPOOR_WHEN_AWAKE] = { "awake", N_ ("It is awake"),
                         N_ ("It has seen a player, heard a noise or had the alarm"), SPOOR_PARAMETER_FLAG,
                         test_awake, explain_awake },
  [SPOOR_WHEN_SEES_PLAYER] = { "sees_player", N_ ("It sees a player"), N_ ("Its latest look found someone"),
                               SPOOR_PARAMETER_FLAG, test_sees_player, explain_sees_player },
  [SPOOR_WHEN_ITEM_TAKEN] = { "item_taken", N_ ("The item is taken"), N_ ("A player holds the item"),
                              SPOOR_PARAMETER_FLAG, test_item_taken, explain_item_taken },
};
