/* How each action accounts for the move that it chose. */
#include <glib/gi18n-lib.h>

#include "maze/explain/sentences.h"

static const SpoorOption *
get_chosen (const SpoorReasoning *reasoning)
{
  return &reasoning->notes->options[reasoning->step->move];
}

static const char *
get_way (const SpoorReasoning *reasoning)
{
  return spoor_direction_describe (reasoning->step->move);
}

static const char *
get_way_title (const SpoorReasoning *reasoning)
{
  return spoor_direction_get_title (reasoning->step->move);
}

static SpoorDirections
find_ways (const SpoorReasoning *reasoning, SpoorOptionVerdict verdict)
{
  SpoorDirections ways = 0;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    ways |= (reasoning->notes->options[direction].verdict == verdict) << direction;
  return ways;
}

static char *
phrase_target (const SpoorReasoning *reasoning)
{
  g_autofree char *target = spoor_targets[reasoning->rule->target].explain (reasoning);

  return g_strdup_printf ("%s (%d, %d)", target, reasoning->notes->target.x, reasoning->notes->target.y);
}

static char *
phrase_steps (gint64 steps)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d step", "%d steps", steps), (int) steps);
}

static char *
phrase_dots (int dots)
{
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d dot", "%d dots", dots), dots);
}

char *
spoor_explain_path (const SpoorReasoning *reasoning, char **brief)
{
  g_autofree char *target = phrase_target (reasoning);
  g_autofree char *steps = phrase_steps (get_chosen (reasoning)->score);

  *brief = g_strdup_printf (_ ("%s, %s from the target"), get_way_title (reasoning), steps);
  return g_strdup_printf (_ ("It is heading for %s, and the shortest way, %s, starts by going %s."), target,
                          steps, get_way (reasoning));
}

static char *
explain_steering (const SpoorReasoning *reasoning, bool flees, char **brief)
{
  g_autofree char *target = phrase_target (reasoning);
  g_autofree char *distance = spoor_phrase_tiles (get_chosen (reasoning)->score, 0);

  if (spoor_directions_count (find_ways (reasoning, SPOOR_OPTION_SCORED)) == 1)
    {
      *brief = g_strdup_printf (_ ("%s, the only way on"), get_way_title (reasoning));
      return g_strdup_printf (flees ? _ ("It is fleeing from %s, and the only way on is %s.")
                                    : _ ("It is heading for %s, and the only way on is %s."),
                              target, get_way (reasoning));
    }
  *brief = g_strdup_printf (flees ? _ ("%s, the farthest at %s") : _ ("%s, the nearest at %s"),
                            get_way_title (reasoning), distance);
  return g_strdup_printf (
      flees ? _ ("It is fleeing from %s, and going %s leaves it farthest away, at %s.")
            : _ ("It is heading for %s, and going %s brings it nearest as the crow flies, to %s."),
      target, get_way (reasoning), distance);
}

char *
spoor_explain_beeline (const SpoorReasoning *reasoning, char **brief)
{
  return explain_steering (reasoning, false, brief);
}

char *
spoor_explain_flee (const SpoorReasoning *reasoning, char **brief)
{
  return explain_steering (reasoning, true, brief);
}

char *
spoor_explain_wait (const SpoorReasoning *reasoning, char **brief)
{
  *brief = g_strdup (_ ("It waits"));
  return g_strdup_printf (_ ("The rule “%s” tells it to wait."), reasoning->rule->name);
}

char *
spoor_explain_onward (const SpoorReasoning *reasoning, char **brief)
{
  *brief = g_strdup_printf (_ ("%s, the only way on"), get_way_title (reasoning));
  return g_strdup_printf (_ ("It is in a corridor, and the only way on is %s."), get_way (reasoning));
}

char *
spoor_explain_scent (const SpoorReasoning *reasoning, char **brief)
{
  const SpoorRuleTrace *notes = reasoning->notes;
  const SpoorOption *chosen = get_chosen (reasoning);
  g_autofree char *tied = spoor_phrase_directions (notes->tied, reasoning->step->conduct.order);
  g_autofree char *dots = phrase_dots (chosen->dots);
  int runner_up = 0;

  if (notes->tie_break == SPOOR_TIE_NONE)
    {
      *brief = g_strdup_printf (_ ("%s, by the nearest dot"), get_way_title (reasoning));
      return g_strdup_printf (_ ("The nearest dot that it can see is %d away, going %s."),
                              (int) chosen->score, get_way (reasoning));
    }
  if (notes->tie_break == SPOOR_TIE_ORDER)
    {
      *brief = g_strdup_printf (_ ("%s, by the order of directions"), get_way_title (reasoning));
      return g_strdup_printf (_ ("The trails going %s each start %d away and have %s, so it goes %s."), tied,
                              (int) chosen->score, dots, get_way (reasoning));
    }
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    if (spoor_directions_have (notes->tied, direction) && direction != reasoning->step->move)
      runner_up = MAX (runner_up, notes->options[direction].dots);
  *brief = g_strdup_printf (_ ("%s, by the longer trail"), get_way_title (reasoning));
  return g_strdup_printf (
      _ ("The nearest dots going %s are each %d away. The trail going %s is longer, %s to %d."), tied,
      (int) chosen->score, get_way (reasoning), dots, runner_up);
}

char *
spoor_explain_roam (const SpoorReasoning *reasoning, char **brief)
{
  if (get_chosen (reasoning)->verdict == SPOOR_OPTION_DEAD_END)
    {
      *brief = g_strdup_printf (_ ("%s; all are dead ends"), get_way_title (reasoning));
      return g_strdup_printf (_ ("Every way is a dead end, so it takes the first, %s."), get_way (reasoning));
    }
  if (reasoning->step->move == spoor_direction_reverse (reasoning->step->before.facing))
    {
      *brief = g_strdup_printf (_ ("%s, turning back"), get_way_title (reasoning));
      return g_strdup_printf (_ ("There is no way on but dead ends, so it turns back and goes %s."),
                              get_way (reasoning));
    }
  *brief = g_strdup_printf (_ ("%s, the first that is no dead end"), get_way_title (reasoning));
  return g_strdup_printf (_ ("It is roaming, and the first way on that is no dead end is %s."),
                          get_way (reasoning));
}

char *
spoor_explain_wander (const SpoorReasoning *reasoning, char **brief)
{
  g_autofree char *ways =
      spoor_phrase_directions (find_ways (reasoning, SPOOR_OPTION_SCORED), reasoning->step->conduct.order);

  if (reasoning->step->move == SPOOR_DIRECTION_NONE)
    {
      *brief = g_strdup (_ ("No way on, so it turns about"));
      return g_strdup (_ ("There is no way on, so it stays and turns about."));
    }
  if (reasoning->notes->n_choices == 1)
    return spoor_explain_onward (reasoning, brief);
  *brief = g_strdup_printf (_ ("%s, by the dice"), get_way_title (reasoning));
  return g_strdup_printf (_ ("It is wandering, and from %s the dice picked %s."), ways, get_way (reasoning));
}

char *
spoor_explain_patrol (const SpoorReasoning *reasoning, char **brief)
{
  const SpoorRuleTrace *notes = reasoning->notes;
  g_autofree char *steps = NULL;

  if (reasoning->step->move == SPOOR_DIRECTION_NONE)
    {
      *brief =
          g_strdup_printf (_ ("On its post, pause %d of %lld"), notes->dwell, (long long) notes->dwell_limit);
      return g_strdup_printf (_ ("It is on its post, checkpoint %d, for pause %d of %lld."),
                              notes->checkpoint + 1, notes->dwell, (long long) notes->dwell_limit);
    }
  steps = phrase_steps (get_chosen (reasoning)->score);
  *brief = g_strdup_printf (_ ("%s, %s from checkpoint %d"), get_way_title (reasoning), steps,
                            notes->checkpoint + 1);
  return g_strdup_printf (
      _ ("It is patrolling to checkpoint %d, and the shortest way, %s, starts by going %s."),
      notes->checkpoint + 1, steps, get_way (reasoning));
}

static gint64
measure_from_start (const SpoorReasoning *reasoning)
{
  return spoor_tile_distance2 (reasoning->step->before.at, reasoning->notes->target);
}

char *
spoor_explain_approach (const SpoorReasoning *reasoning, char **brief)
{
  g_autofree char *target = phrase_target (reasoning);
  g_autofree char *before =
      spoor_phrase_distance (measure_from_start (reasoning), get_chosen (reasoning)->score);
  g_autofree char *after = spoor_phrase_tiles (get_chosen (reasoning)->score, measure_from_start (reasoning));

  *brief = g_strdup_printf (_ ("%s, the first that is nearer"), get_way_title (reasoning));
  return g_strdup_printf (
      _ ("It is closing in on %s, and the first way that brings it nearer is %s, from %s to %s."), target,
      get_way (reasoning), before, after);
}

char *
spoor_explain_steer (const SpoorReasoning *reasoning, char **brief)
{
  const char *turn = spoor_veer_describe (reasoning->rule->turns[get_chosen (reasoning)->score - 1]);

  *brief = g_strdup_printf (_ ("%s, which is %s"), get_way_title (reasoning), turn);
  return g_strdup_printf (_ ("The first of its turns that is open is %s, so it goes %s."), turn,
                          get_way (reasoning));
}

char *
spoor_explain_rotate (const SpoorReasoning *reasoning, char **brief)
{
  const char *facing = spoor_direction_describe (reasoning->notes->facing);

  *brief = g_strdup_printf (_ ("It faces %s"), facing);
  return g_strdup_printf (_ ("It stays, and turns to face %s."), facing);
}

char *
spoor_explain_face (const SpoorReasoning *reasoning, char **brief)
{
  const char *facing = spoor_direction_describe (reasoning->notes->facing);
  g_autofree char *target = phrase_target (reasoning);

  *brief = g_strdup_printf (_ ("It faces %s"), facing);
  if (measure_from_start (reasoning) == 0)
    return g_strdup_printf (_ ("It is at home, and faces %s as it did at the start."), facing);
  return g_strdup_printf (_ ("It stays, and faces %s, towards %s."), facing, target);
}

static bool
lost_on_order (const SpoorReasoning *reasoning, SpoorDirection direction)
{
  return direction != reasoning->step->move && reasoning->notes->tie_break == SPOOR_TIE_ORDER &&
         spoor_directions_have (reasoning->notes->tied, direction);
}

char *
spoor_explain_steps_option (const SpoorReasoning *reasoning, SpoorDirection direction)
{
  g_autofree char *steps = phrase_steps (reasoning->notes->options[direction].score);

  if (direction == reasoning->step->move)
    return g_steal_pointer (&steps);
  if (reasoning->notes->options[direction].score == 0)
    return g_strdup (_ ("no way to the target from there"));
  if (lost_on_order (reasoning, direction))
    return g_strdup_printf (_ ("also %s, but later in the order"), steps);
  return g_strdup_printf (_ ("longer, %s vs %d"), steps, (int) get_chosen (reasoning)->score);
}

char *
spoor_explain_distance_option (const SpoorReasoning *reasoning, SpoorDirection direction)
{
  gint64 own = reasoning->notes->options[direction].score;
  gint64 best = get_chosen (reasoning)->score;
  g_autofree char *distance = spoor_phrase_tiles (own, best);
  g_autofree char *best_distance = spoor_phrase_distance (best, own);

  if (direction == reasoning->step->move)
    return g_steal_pointer (&distance);
  if (lost_on_order (reasoning, direction))
    return g_strdup_printf (_ ("also %s, but later in the order"), distance);
  return g_strdup_printf (own > best ? _ ("farther, %s vs %s") : _ ("nearer, %s vs %s"), distance,
                          best_distance);
}

char *
spoor_explain_scent_option (const SpoorReasoning *reasoning, SpoorDirection direction)
{
  const SpoorOption *option = &reasoning->notes->options[direction];
  const SpoorOption *chosen = get_chosen (reasoning);
  g_autofree char *dots = phrase_dots (option->dots);

  if (option->dots == 0)
    return g_strdup (_ ("no dots"));
  if (direction == reasoning->step->move)
    return g_strdup_printf (_ ("nearest %d · %s"), (int) option->score, dots);
  if (option->score > chosen->score)
    return g_strdup_printf (_ ("dot is farther, %d to %d"), (int) option->score, (int) chosen->score);
  if (option->dots < chosen->dots)
    return g_strdup_printf (_ ("fewer dots, %d to %d"), option->dots, chosen->dots);
  return g_strdup_printf (_ ("also %s, but later in the order"), dots);
}

char *
spoor_explain_open_option (const SpoorReasoning *reasoning, SpoorDirection direction)
{
  return g_strdup (direction == reasoning->step->move ? _ ("open") : _ ("open, but later in the order"));
}

char *
spoor_explain_dice_option (const SpoorReasoning *reasoning, SpoorDirection direction)
{
  if (reasoning->notes->n_choices == 1)
    return g_strdup (_ ("open"));
  return g_strdup_printf (direction == reasoning->step->move ? _ ("rolled, 1 chance in %u")
                                                             : _ ("not rolled, 1 chance in %u"),
                          reasoning->notes->n_choices);
}

char *
spoor_explain_approach_option (const SpoorReasoning *reasoning, SpoorDirection direction)
{
  gint64 own = reasoning->notes->options[direction].score;
  g_autofree char *distance = spoor_phrase_tiles (own, measure_from_start (reasoning));

  if (direction == reasoning->step->move)
    return g_steal_pointer (&distance);
  return g_strdup_printf (own < measure_from_start (reasoning)
                              ? _ ("nearer too, at %s, but later in the order")
                              : _ ("no nearer, at %s"),
                          distance);
}

char *
spoor_explain_steer_option (const SpoorReasoning *reasoning, SpoorDirection direction)
{
  if (direction == reasoning->step->move)
    return g_strdup (_ ("open"));
  return g_strdup (reasoning->notes->options[direction].score > 0 ? _ ("open, but later among its turns")
                                                                  : _ ("open, but not among its turns"));
}
