/* Going down a brain's rules until one decides. */
#include "base/dice.h"
#include "maze/brain/rules.h"
#include "maze/play/turn-private.h"

guint64
spoor_decision_get_roll (const SpoorDecision *decision)
{
  const SpoorState *state = &decision->turn->state->base;
  guint64 roll = spoor_dice_mix (spoor_dice_mix (state->seed, state->turn), decision->index);

  return spoor_dice_mix (spoor_dice_mix (roll, decision->number), decision->rule_index);
}

guint64
spoor_decision_roll (const SpoorDecision *decision, guint n_choices)
{
  guint64 roll = spoor_decision_get_roll (decision);

  if (G_UNLIKELY (spoor_decision_has_oracle (decision, SPOOR_FACT_DICE)))
    return decision->turn->oracle->choose (n_choices, decision->turn->oracle->data);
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

  decision->move = is_tie ? spoor_directions_first (best, decision->mode->conduct.order)
                          : (SpoorDirection) __builtin_ctz (best);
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

bool
spoor_decision_trace_clauses (const SpoorDecision *decision, SpoorClauses clauses)
{
  GArray *results;
  bool all_hold = true;

  g_assert (decision->turn->trace != NULL);
  results = decision->turn->trace->conditions;

  decision->notes->first_condition = results->len;
  for (guint i = 0; i < clauses.len; i++)
    {
      SpoorConditionTrace result = clauses.list[i].test (decision, &clauses.list[i]);

      all_hold &= result.holds;
      g_array_append_val (results, result);
    }
  return all_hold;
}

static inline SpoorRuleResult
try_rule (SpoorDecision *decision)
{
  SpoorClauses when = decision->bound->when;

  if (when.len > 0 &&
      !(decision->notes != NULL && decision->turn->is_full ? spoor_decision_trace_clauses (decision, when)
                                                           : spoor_decision_test (decision, when)))
    return SPOOR_RULE_FAILED;
  return decision->bound->act (decision) ? SPOOR_RULE_CHOSEN : SPOOR_RULE_NO_MOVE;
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

  decision->exits = spoor_pathfinder_get_exits (turn->workspace->pathfinder, turn->state,
                                                decision->mode->ignores, enemy->at);
  decision->onward = decision->exits & ~(1 << spoor_direction_reverse (enemy->facing));
  decision->move = SPOOR_DIRECTION_NONE;

  for (guint i = 0; i < decision->mode->n_rules; i++)
    {
      decision->rule_index = i;
      decision->bound = &decision->mode->rules[i];
      decision->rule = decision->bound->rule;
      if ((turn->trace != NULL ? trace_rule (decision, chosen) : try_rule (decision)) != SPOOR_RULE_CHOSEN)
        continue;
      if (enemy->post != SPOOR_NO_POST && decision->rule->action != SPOOR_DO_PATROL)
        {
          enemy->post = SPOOR_NO_POST;
          enemy->dwell = 0;
        }
      return (int) i;
    }
  return SPOOR_NO_RULE;
}
