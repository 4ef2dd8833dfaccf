/* Going down a brain's rules until one decides. */
#include "base/dice.h"
#include "maze/brain/rules.h"
#include "maze/play/turn-private.h"

guint64
spoor_decision_roll (const SpoorDecision *decision, guint n_choices)
{
  const SpoorState *state = &decision->turn->state->base;
  guint64 roll = spoor_dice_mix (spoor_dice_mix (state->seed, state->turn), decision->index);

  roll = spoor_dice_mix (spoor_dice_mix (roll, decision->number), decision->rule_index);
  if (decision->notes != NULL)
    {
      decision->notes->roll = roll;
      decision->notes->n_choices = n_choices;
    }
  return roll % n_choices;
}

bool
spoor_decision_choose (SpoorDecision *decision, SpoorDirections best)
{
  bool is_tie = spoor_directions_are_several (best);

  decision->move =
      is_tie ? spoor_directions_first (best, decision->brain->order) : (SpoorDirection) __builtin_ctz (best);
  if (decision->notes != NULL && is_tie)
    {
      decision->notes->tie_break = SPOOR_TIE_ORDER;
      decision->notes->tied = best;
    }
  return true;
}

void
spoor_decision_note_ways (const SpoorDecision *decision, SpoorDirections weighed)
{
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      SpoorOption *option = &decision->notes->options[direction];

      if (!spoor_directions_have (decision->exits, direction))
        option->verdict = SPOOR_OPTION_BLOCKED;
      else
        option->verdict =
            spoor_directions_have (weighed, direction) ? SPOOR_OPTION_SCORED : SPOOR_OPTION_BACKWARDS;
    }
}

static bool
conditions_hold (const SpoorDecision *decision)
{
  bool all_hold = true;

  /* A trace has every condition, so that the designer need not mend them one at a time. */
  for (guint when = decision->rule->when; when != 0 && (all_hold || decision->notes != NULL);
       when &= when - 1)
    {
      SpoorConditionType type = __builtin_ctz (when);
      SpoorConditionTrace result = spoor_conditions[type].test (decision, &decision->rule->conditions[type]);

      all_hold &= result.holds;
      if (decision->notes != NULL)
        decision->notes->conditions[type] = result;
    }
  return all_hold;
}

static inline SpoorRuleResult
try_rule (SpoorDecision *decision)
{
  if (decision->rule->when != 0 && !conditions_hold (decision))
    return SPOOR_RULE_FAILED;
  return spoor_actions[decision->rule->action].act (decision) ? SPOOR_RULE_CHOSEN : SPOOR_RULE_NO_MOVE;
}

static SpoorRuleResult
trace_rule (SpoorDecision *decision, SpoorRuleTrace *notes)
{
  *notes = (SpoorRuleTrace){
    .target = SPOOR_NO_TILE, .pivot = SPOOR_NO_TILE, .partner = SPOOR_NO_TILE, .checkpoint = -1
  };
  decision->notes = notes;
  notes->result = try_rule (decision);
  decision->notes = NULL;
  if (decision->turn->is_full)
    g_array_append_vals (decision->turn->trace->rules, notes, 1);
  return notes->result;
}

int
spoor_decide (SpoorDecision *decision, SpoorRuleTrace *chosen)
{
  const SpoorTurn *turn = decision->turn;
  SpoorEnemyState *enemy = decision->enemy;

  decision->exits = spoor_ways_get_exits (turn->workspace->ways, turn->state, enemy->at);
  decision->onward = decision->exits & ~(1 << spoor_direction_reverse (enemy->facing));
  decision->move = SPOOR_DIRECTION_NONE;

  for (guint i = 0; i < decision->brain->rules->len; i++)
    {
      decision->rule_index = i;
      decision->rule = spoor_brain_get_rule (decision->brain, i);
      if ((turn->trace != NULL ? trace_rule (decision, chosen) : try_rule (decision)) != SPOOR_RULE_CHOSEN)
        continue;
      if (decision->rule->action != SPOOR_DO_PATROL)
        enemy->post = SPOOR_NO_POST;
      return (int) i;
    }
  return SPOOR_NO_RULE;
}
