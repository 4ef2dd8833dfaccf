#include "analysis/maze/solver/progress.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/solver/beam.h"
#include "analysis/maze/solver/search.h"

#define SURVEY_STATES 400000
#define SURVEY_MICROSECONDS 250000
#define SURVEY_TRAILS 4
#define SURVEY_WIDTH 12

/* A proof looks at as little as it can, so seeing how far the players get takes a search of its own. Returns
 * whether it met every state. */
static bool
survey (SpoorSearchContext *context)
{
  guint64 states = context->solution->states;
  bool ran_out_of_memory = context->solution->ran_out_of_memory;
  g_autoptr (SpoorSearch) search =
      spoor_search_new (context, (SpoorSearchStyle){ SURVEY_TRAILS, 1, .explores = true });
  SpoorSearchOutcome outcome;

  context->budget.deadline = MIN (context->budget.deadline, g_get_monotonic_time () + SURVEY_MICROSECONDS);
  context->budget.max_states = 0;
  if (spoor_goal_is_points (context->workspace->level->settings.goal))
    spoor_beam_run (context, SURVEY_WIDTH, 0);
  outcome = spoor_search_run (search, SURVEY_STATES);
  context->solution->states = states;
  context->solution->ran_out_of_memory = ran_out_of_memory;
  return outcome == SPOOR_SEARCH_EXHAUSTED && !context->plan.uses_dots;
}

/* Where only walls stop the players, the reach is a matter of steps. */
static void
mark_all_in_reach (SpoorSearchContext *context)
{
  const SpoorReachGraph *graph = spoor_goal_distance_get_graph (context->distance);
  guint sources[SPOOR_MAX_PLAYERS];
  guint count = 0;
  g_autofree guint32 *steps = NULL;

  for (guint player = 0; context->movers >> player != 0; player++)
    if (context->start->players[player].lives > 0)
      sources[count++] = spoor_grid_index (&graph->level->grid, context->start->players[player].at);
  steps = spoor_reach_graph_measure_from (graph, sources, count);
  for (guint tile = 0; tile < graph->n_tiles; tile++)
    context->solution->reach->visits[tile] =
        steps[tile] != SPOOR_TOO_FAR && steps[tile] <= context->last_turn - context->start->base.turn;
}

static bool
has_only_walls (const SpoorSearchContext *context)
{
  const SpoorMazeLevel *level = context->workspace->level;
  SpoorTypeSet lively = spoor_maze_get_types (level, SPOOR_TILE_CONDITIONAL) |
                        spoor_maze_get_types (level, SPOOR_TILE_LOCKED) |
                        spoor_maze_get_types (level, SPOOR_TILE_EFFECTIVE);

  return spoor_maze_count_tiles (level, lively) == 0;
}

static char *
describe_attempt (const SpoorSearchContext *context)
{
  const SpoorMazeLevel *level = context->workspace->level;
  guint left = (guint) context->closest;

  if (spoor_goal_is_points (level->settings.goal))
    return g_strdup_printf (_ ("The best try takes %u of the %u points."),
                            spoor_maze_count_points (level) - left, spoor_maze_count_points (level));
  if (level->settings.goal == SPOOR_GOAL_SURVIVE)
    return g_strdup_printf (_ ("The best try lasts until turn %u of %d."), level->settings.turn_limit - left,
                            level->settings.turn_limit);
  if (left == SPOOR_TOO_FAR)
    return g_strdup (_ ("No try finds a way to the goal."));
  if (level->settings.goal == SPOOR_GOAL_ESCAPE)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The best try ends %u step from an exit.",
                                         "The best try ends %u steps from an exit.", left),
                            left);
  if (context->closest_holds_item)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "The best try takes the item, and ends %u step from home.",
                                         "The best try takes the item, and ends %u steps from home.", left),
                            left);
  return g_strdup (_ ("The best try does not reach the item."));
}

void
spoor_context_report_progress (SpoorSearchContext *context)
{
  SpoorSolution *solution = context->solution;
  bool is_walled_off = spoor_bound_get (context->bound, context->start) == SPOOR_TOO_FAR;
  bool is_whole = false;

  if (context->movers == 1 && context->start->players[0].lives == 0)
    {
      solution->progress = g_strdup (_ ("The first player is out."));
      return;
    }
  if (solution->verdict == SPOOR_VERDICT_IMPOSSIBLE && !(is_walled_off && has_only_walls (context)))
    is_whole = survey (context);
  if (has_only_walls (context) && (is_walled_off || context->start->n_enemies == 0))
    {
      mark_all_in_reach (context);
      is_whole = true;
    }
  solution->reach_is_partial = !is_whole || !context->taboos.is_empty;
  if (is_walled_off)
    solution->progress = g_strdup (
        context->movers == 1 && context->start->n_players > 1
            ? _ ("Even with no enemies, the first player could not walk to all that the goal needs.")
            : _ ("Even with no enemies, the players could not walk to all that the goal needs."));
  else if (solution->attempt != NULL)
    solution->progress = describe_attempt (context);
}
