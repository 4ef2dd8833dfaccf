#include "maze/explain/explain.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "maze/explain/sentences.h"

const char *const spoor_rule_result_words[] = { "failed", "no_move", "chosen", "not_reached" };

/* Joins the conditions that failed, or those that held. */
static char *
explain_conditions (const SpoorReasoning *reasoning, const SpoorConditions *when, bool held)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < when->len; i++)
    {
      const SpoorConditionTrace *result = &g_array_index (reasoning->trace->conditions, SpoorConditionTrace,
                                                          reasoning->notes->first_condition + i);
      g_autofree char *phrase = NULL;

      if (result->holds != held)
        continue;
      phrase = spoor_conditions[when->list[i].type].explain (reasoning, &when->list[i], result);
      g_string_append_printf (text, text->len > 0 ? "; %s" : "%s", phrase);
    }
  return g_string_free (text, FALSE);
}

static char *
explain_refusal (const SpoorReasoning *reasoning)
{
  const SpoorRuleTrace *notes = reasoning->notes;
  int n_onward = 0;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    n_onward += notes->options[direction].verdict == SPOOR_OPTION_SCORED;
  switch (notes->refusal)
    {
    case SPOOR_REFUSAL_NO_TARGET:
      return spoor_targets[reasoning->rule->target].explain (reasoning);
    case SPOOR_REFUSAL_ARRIVED:
      return g_strdup (_ ("it is on the target already"));
    case SPOOR_REFUSAL_TARGET_CLOSED:
      if (!spoor_grid_contains (&reasoning->level->grid, notes->target))
        return g_strdup_printf (_ ("the target at %d, %d is off the grid"), notes->target.x, notes->target.y);
      return g_strdup_printf (_ ("the target at %d, %d is in the %s"), notes->target.x, notes->target.y,
                              spoor_tile_type_get_noun (reasoning->level->types[notes->target_terrain]));
    case SPOOR_REFUSAL_UNREACHABLE:
      return g_strdup_printf (_ ("no open way leads to the target at %d, %d"), notes->target.x,
                              notes->target.y);
    case SPOOR_REFUSAL_NO_EXIT:
      return g_strdup (_ ("it is walled in"));
    case SPOOR_REFUSAL_NOT_ONE_WAY:
      return n_onward == 0 ? g_strdup (_ ("no way onward: a dead end"))
                           : g_strdup_printf (_ ("%d ways onward: a junction"), n_onward);
    case SPOOR_REFUSAL_NO_DOT:
      return g_strdup (_ ("no dot in view along any way onward"));
    case SPOOR_REFUSAL_NO_NEARER:
      return g_strdup_printf (_ ("no exit brings it nearer to the target at %d, %d"), notes->target.x,
                              notes->target.y);
    case SPOOR_REFUSAL_NO_LISTED_EXIT:
      return g_strdup (_ ("none of its turns is open"));
    case SPOOR_REFUSAL_NO_ROUTE:
    default:
      return g_strdup (_ ("its route has no checkpoints"));
    }
}

static void
add_tile (GArray *tiles, SpoorTile tile)
{
  if (spoor_tile_exists (tile))
    g_array_append_val (tiles, tile);
}

static void
list_tiles (const SpoorReasoning *reasoning, GArray *tiles)
{
  const SpoorStepTrace *step = reasoning->step;
  const SpoorRuleTrace *notes = reasoning->notes;
  const SpoorRule *rule = reasoning->rule;
  bool is_about_sight = spoor_rule_has (rule, SPOOR_WHEN_SEES_PLAYER) ||
                        (rule->target == SPOOR_TARGET_LAST_SEEN && !spoor_tile_exists (notes->target));

  if (is_about_sight || spoor_rule_has (rule, SPOOR_WHEN_WITHIN) ||
      spoor_rule_has (rule, SPOOR_WHEN_BEYOND) || spoor_rule_has (rule, SPOOR_WHEN_WATCHED))
    add_tile (tiles, step->quarry_state.at);
  if (is_about_sight && step->look.happened)
    add_tile (tiles, step->look.players[step->quarry].blocker);
  if (spoor_rule_has (rule, SPOOR_WHEN_WATCHED))
    add_tile (tiles, notes->watching.blocker);
  add_tile (tiles, notes->target);
  add_tile (tiles, notes->partner);
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      if (notes->options[direction].verdict == SPOOR_OPTION_SCORED)
        add_tile (tiles, step->strides[direction].to);
      for (int distance = 2; distance <= notes->options[direction].reach; distance++)
        add_tile (tiles, spoor_tile_ahead (step->before.at, direction, distance));
    }
  if (tiles->len == 0)
    add_tile (tiles, step->before.at);
}

static void
explain_choice (const SpoorReasoning *reasoning, SpoorExplanation *explanation, SpoorRuleExplanation *rule)
{
  const SpoorRuleTrace *notes = reasoning->notes;
  const SpoorDirection *order = reasoning->step->conduct.order;
  g_autofree char *conditions =
      spoor_phrase_capitalize (explain_conditions (reasoning, &reasoning->rule->when, true));
  g_autofree char *tied = spoor_phrase_directions (notes->tied, order);
  g_autofree char *brief = NULL;
  g_autofree char *sentence = spoor_actions[reasoning->rule->action].explain (reasoning, &brief);

  explanation->sentence =
      *conditions != '\0' ? g_strdup_printf ("%s. %s", conditions, sentence) : g_steal_pointer (&sentence);
  rule->reason =
      *conditions != '\0' ? g_strdup_printf ("%s. %s", conditions, brief) : g_steal_pointer (&brief);

  if (notes->tie_break == SPOOR_TIE_ORDER)
    explanation->tie_break =
        g_strdup_printf (_ ("A tie between %s, settled by its order: %s, %s, %s, %s."), tied,
                         spoor_direction_describe (order[0]), spoor_direction_describe (order[1]),
                         spoor_direction_describe (order[2]), spoor_direction_describe (order[3]));
  else if (notes->tie_break == SPOOR_TIE_MOST_DOTS)
    explanation->tie_break = g_strdup_printf (_ ("A tie between %s, settled by the most dots."), tied);
  if (notes->n_choices > 1)
    explanation->roll = g_strdup_printf (_ ("The roll was %llu, which picks choice %u of %u."),
                                         (unsigned long long) notes->roll,
                                         (guint) (notes->roll % notes->n_choices) + 1, notes->n_choices);
}

static void
explain_rule (const SpoorReasoning *reasoning, SpoorExplanation *explanation, SpoorRuleExplanation *rule)
{
  rule->name = reasoning->rule->name;
  rule->result = reasoning->notes != NULL ? reasoning->notes->result : SPOOR_RULE_NOT_REACHED;
  rule->tiles = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  if (reasoning->notes == NULL)
    {
      rule->reason = g_strdup (_ ("Not reached"));
      return;
    }
  list_tiles (reasoning, rule->tiles);
  if (rule->result == SPOOR_RULE_CHOSEN)
    explain_choice (reasoning, explanation, rule);
  else
    rule->reason = spoor_phrase_capitalize (
        rule->result == SPOOR_RULE_FAILED ? explain_conditions (reasoning, &reasoning->rule->when, false)
                                          : explain_refusal (reasoning));
}

/* The reasoning is that of the chosen rule, and has no rule if none was. */
static char *
explain_option (const SpoorReasoning *reasoning, SpoorDirection direction)
{
  const SpoorStride *stride = &reasoning->step->strides[direction];

  if (stride->bar == SPOOR_BAR_OWN_SIDE)
    return g_strdup (_ ("no way out on this side"));
  if (stride->bar == SPOOR_BAR_NEXT_SIDE)
    return g_strdup (_ ("no way in from this side"));
  if (stride->bar != SPOOR_BAR_NONE)
    return g_strdup (spoor_tile_type_get_noun (reasoning->level->types[stride->terrain]));
  if (reasoning->notes == NULL)
    return g_strdup (_ ("open, but no rule moved it"));
  switch (reasoning->notes->options[direction].verdict)
    {
    case SPOOR_OPTION_BACKWARDS:
      return g_strdup (_ ("backwards"));
    case SPOOR_OPTION_DEAD_END:
      return g_strdup (_ ("dead end"));
    case SPOOR_OPTION_SCORED:
      return spoor_actions[reasoning->rule->action].explain_option (reasoning, direction);
    case SPOOR_OPTION_BLOCKED:
    case SPOOR_OPTION_UNWEIGHED:
    default:
      return g_strdup (_ ("open, but it stays"));
    }
}

static char *
make_headline (const SpoorMazeLevel *level, const SpoorStepTrace *step)
{
  const char *name = spoor_maze_get_actor (level, SPOOR_ENEMY, step->enemy)->name;
  const char *who = name != NULL && *name != '\0' ? name : spoor_brain_get_title (step->brain);

  if (step->move == SPOOR_DIRECTION_NONE)
    return g_strdup_printf (_ ("%s stayed"), who);
  return g_strdup_printf (_ ("%s went %s"), who, spoor_direction_describe (step->move));
}

SpoorExplanation *
spoor_explain_step (const SpoorMazeLevel *level, const SpoorMazeTrace *trace, guint index)
{
  const SpoorStepTrace *step = spoor_maze_trace_get_step (trace, index);
  guint n_rules = step->conduct.rules->len;
  SpoorExplanation *explanation =
      g_malloc0 (sizeof (SpoorExplanation) + n_rules * sizeof (SpoorRuleExplanation));
  SpoorReasoning chosen = { .level = level, .step = step };

  explanation->headline = make_headline (level, step);
  explanation->n_rules = n_rules;
  for (guint i = 0; i < n_rules; i++)
    {
      const SpoorReasoning reasoning = { level, step, spoor_rules_get (step->conduct.rules, i),
                                         spoor_maze_trace_get_rule (trace, step, (int) i), trace };

      explain_rule (&reasoning, explanation, &explanation->rules[i]);
      if ((int) i == step->rule)
        chosen = reasoning;
    }
  if (step->rule == SPOOR_NO_RULE)
    explanation->sentence =
        g_strdup (n_rules > 0                  ? _ ("None of its rules offered a move, so it stays.")
                  : step->conduct.name != NULL ? _ ("This mode has no rules, so it stays.")
                                               : _ ("Its brain has no rules, so it stays."));
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    explanation->options[direction] =
        (SpoorOptionExplanation){ direction == step->move, explain_option (&chosen, direction),
                                  spoor_maze_next_tile (level, step->before.at, direction) };
  return explanation;
}

void
spoor_explanation_free (SpoorExplanation *explanation)
{
  for (guint i = 0; i < explanation->n_rules; i++)
    {
      g_free (explanation->rules[i].reason);
      g_array_unref (explanation->rules[i].tiles);
    }
  for (int i = 0; i < SPOOR_N_DIRECTIONS; i++)
    g_free (explanation->options[i].reason);
  g_free (explanation->headline);
  g_free (explanation->sentence);
  g_free (explanation->tie_break);
  g_free (explanation->roll);
  g_free (explanation);
}

char *
spoor_explain_rest (const SpoorMazeState *state, const SpoorMazeTrace *trace, guint enemy)
{
  const SpoorEnemyTrace *turn = spoor_maze_trace_get_enemy (trace, enemy);

  if (!turn->acted)
    return g_strdup (_ ("The game ended before its turn."));
  if (turn->is_stalled)
    return g_strdup (_ ("It is stalled, and gains no energy this turn."));
  if (state->base.status != SPOOR_STATUS_PLAYING && turn->check.rule != SPOOR_NO_RULE &&
      state->enemies[enemy].energy == turn->check.before.energy && turn->speed > 0)
    return g_strdup (_ ("The game ended before it could move."));
  return g_strdup_printf (_ ("At speed %d it has %d energy, and a step costs %d."), turn->speed,
                          state->enemies[enemy].energy, SPOOR_ENERGY_PER_STEP);
}

static void
clear_transition (gpointer data)
{
  g_free (((SpoorTransitionExplanation *) data)->reason);
  g_free (((SpoorTransitionExplanation *) data)->brief);
}

/* Something that a condition asks for, and that was only too far off. */
typedef struct
{
  gint64 distance2; /* 0 if that was not the cause */
  int range;
} Shortfall;

static Shortfall
find_shortfall (const SpoorStepTrace *check, const SpoorCondition *condition)
{
  const SpoorView *view = &check->look.players[check->quarry];
  const SpoorSignal *signal = condition->type == SPOOR_WHEN_HAS_NOISE   ? &check->noise
                              : condition->type == SPOOR_WHEN_HAS_ALARM ? &check->alarm
                                                                        : NULL;

  if (condition->type == SPOOR_WHEN_SEES_PLAYER && condition->value && check->look.happened &&
      view->verdict == SPOOR_VIEW_TOO_FAR && !spoor_tile_exists (view->blocker))
    return (Shortfall){ spoor_tile_distance2 (check->look.from, view->tile), check->look.sight->range };
  if (signal != NULL && condition->value && signal->fate == SPOOR_SIGNAL_TOO_FAR)
    return (Shortfall){ signal->distance2, signal->range };
  return (Shortfall){ 0 };
}

static double
measure_nearness (const SpoorStepTrace *check, const SpoorCondition *condition, SpoorConditionTrace result)
{
  Shortfall shortfall = find_shortfall (check, condition);

  if (result.holds)
    return 1;
  if (shortfall.distance2 > 0)
    return shortfall.range / sqrt ((double) shortfall.distance2);
  if (condition->type == SPOOR_WHEN_WITHIN)
    return condition->value / sqrt ((double) result.measured);
  if (condition->type == SPOOR_WHEN_FOR || condition->type == SPOOR_WHEN_AT_LEAST)
    return (double) result.measured / condition->value;
  return condition->type == SPOOR_WHEN_AFTER ? (double) result.measured / (condition->value + 1) : 0;
}

static char *
explain_briefly (const SpoorReasoning *reasoning, const SpoorCondition *condition, SpoorConditionTrace result)
{
  const SpoorStepTrace *check = reasoning->step;
  Shortfall shortfall = result.holds ? (Shortfall){ 0 } : find_shortfall (check, condition);
  g_autofree char *who = spoor_phrase_player (reasoning->level, check->quarry);
  g_autofree char *distance =
      spoor_phrase_distance (shortfall.distance2, (gint64) shortfall.range * shortfall.range);

  if (shortfall.distance2 > 0 && condition->type == SPOOR_WHEN_SEES_PLAYER)
    return g_strdup_printf (_ ("%s is %s away, sees %d"), who, distance, shortfall.range);
  if (shortfall.distance2 > 0)
    return g_strdup_printf (condition->type == SPOOR_WHEN_HAS_NOISE ? _ ("it was %s away, hears %d")
                                                                    : _ ("it was %s away, carries %d"),
                            distance, shortfall.range);
  if (condition->type == SPOOR_WHEN_SEES_PLAYER && check->look.happened &&
      check->look.sight->shape != SPOOR_SIGHT_NONE)
    return spoor_phrase_view (
        &check->look.players[check->before.sees != SPOOR_NOBODY ? check->before.sees : check->quarry],
        check->look.sight, check->look.from);
  return spoor_conditions[condition->type].explain (reasoning, condition, &result);
}

static void
summarise (const SpoorReasoning *reasoning, const SpoorConditions *when, SpoorTransitionExplanation *way)
{
  GString *text = g_string_new (when->len > 0 ? "" : _ ("it has no conditions"));

  way->nearness = 1;
  for (guint i = 0; i < when->len; i++)
    {
      SpoorConditionTrace result = g_array_index (reasoning->trace->conditions, SpoorConditionTrace,
                                                  reasoning->notes->first_condition + i);
      g_autofree char *phrase =
          result.holds == way->holds ? explain_briefly (reasoning, &when->list[i], result) : NULL;

      way->nearness = fmin (way->nearness, measure_nearness (reasoning->step, &when->list[i], result));
      if (phrase != NULL)
        g_string_append_printf (text, text->len > 0 ? "; %s" : "%s", phrase);
    }
  way->brief = spoor_phrase_capitalize (g_string_free (text, FALSE));
}

GArray *
spoor_explain_check (const SpoorMazeLevel *level, const SpoorMazeTrace *trace, guint enemy)
{
  const SpoorStepTrace *check = &spoor_maze_trace_get_enemy (trace, enemy)->check;
  GArray *explanations = g_array_new (FALSE, FALSE, sizeof (SpoorTransitionExplanation));

  g_array_set_clear_func (explanations, clear_transition);
  for (guint i = 0; i < check->n_rules; i++)
    {
      const SpoorReasoning reasoning = { level, check, NULL,
                                         spoor_maze_trace_get_rule (trace, check, (int) i), trace };
      const SpoorTransition *transition =
          spoor_brain_get_transition (check->brain, reasoning.notes->transition);
      SpoorTransitionExplanation explanation = { reasoning.notes->transition, transition->to,
                                                 reasoning.notes->result };
      g_autofree char *phrase = explain_conditions (&reasoning, &transition->when, false);

      explanation.holds = *phrase == '\0';
      if (explanation.holds)
        {
          g_free (phrase);
          phrase = transition->when.len > 0 ? explain_conditions (&reasoning, &transition->when, true)
                                            : g_strdup (_ ("it has no conditions"));
        }
      explanation.reason = spoor_phrase_capitalize (g_steal_pointer (&phrase));
      summarise (&reasoning, &transition->when, &explanation);
      g_array_append_val (explanations, explanation);
    }
  return explanations;
}
