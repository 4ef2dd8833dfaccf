#include "analysis/maze/solver/solver.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/solver/beam.h"
#include "analysis/maze/solver/search.h"

#define FIRST_ALLOWANCE 1000
#define FIRST_WIDTH 12
#define MAX_WIDTH 16384
#define SKIMMING_GREED 2

/* Where no win can be proved shortest, a beam this wide for each second allowed is the last. */
#define WIDTH_PER_SECOND 10

#define SURVEY_STATES 30000
#define SURVEY_MICROSECONDS 250000

typedef struct
{
  SpoorHunt *hunt;
  SpoorSearch *exact;    /* NULL once it has overflowed */
  SpoorRelaxed *relaxed; /* NULL if it is of no use */
  bool is_mapped;
  guint32 n_trails; /* for the next skim */
  guint width;      /* of the next beam; 0 once one has overflowed */
  guint last_width;
  bool is_settled;
} Portfolio;

static void
restart_exact (Portfolio *portfolio)
{
  g_clear_pointer (&portfolio->exact, spoor_search_free);
  portfolio->exact = spoor_search_new (
      portfolio->hunt,
      (SpoorSearchStyle){ SPOOR_EVERY_TRAIL, 1, portfolio->is_mapped ? portfolio->relaxed : NULL });
}

static void
relax (Portfolio *portfolio, guint64 allowance)
{
  SpoorRelaxedProgress progress = spoor_relaxed_grow (portfolio->relaxed, allowance);

  if (progress == SPOOR_RELAXED_TOO_LARGE)
    g_clear_pointer (&portfolio->relaxed, spoor_relaxed_free);
  portfolio->is_mapped = progress == SPOOR_RELAXED_MAPPED;
  if (portfolio->is_mapped)
    restart_exact (portfolio);
}

static void
prove (Portfolio *portfolio, guint64 allowance)
{
  SpoorSolution *solution = portfolio->hunt->solution;
  SpoorSearchOutcome outcome = spoor_search_run (portfolio->exact, allowance);

  if (outcome == SPOOR_SEARCH_OVERFLOWED)
    g_clear_pointer (&portfolio->exact, spoor_search_free);
  if (outcome != SPOOR_SEARCH_WON && outcome != SPOOR_SEARCH_EXHAUSTED)
    return;
  portfolio->is_settled = true;
  solution->shortest = solution->moves != NULL;
  solution->verdict = solution->shortest ? SPOOR_VERDICT_SOLVED : SPOOR_VERDICT_IMPOSSIBLE;
}

/* Most trails make no difference, so trying only a few for each position of the actors finds most wins. */
static void
skim (Portfolio *portfolio, guint64 allowance)
{
  SpoorSearchStyle style = { portfolio->n_trails,
                             portfolio->hunt->solution->moves != NULL ? 1 : SKIMMING_GREED,
                             portfolio->is_mapped ? portfolio->relaxed : NULL };
  g_autoptr (SpoorSearch) search = spoor_search_new (portfolio->hunt, style);

  if (spoor_search_run (search, allowance) != SPOOR_SEARCH_PAUSED)
    portfolio->n_trails = MIN (portfolio->n_trails * 4, G_MAXUINT16);
}

static void
sweep (Portfolio *portfolio)
{
  bool fitted = spoor_beam_run (portfolio->hunt, portfolio->width);

  portfolio->is_settled = spoor_bound_is_weak (portfolio->hunt->bound) &&
                          portfolio->hunt->solution->moves != NULL &&
                          portfolio->width >= portfolio->last_width;
  portfolio->width = fitted && portfolio->width < MAX_WIDTH ? portfolio->width * 2 : 0;
}

static bool
is_done (const Portfolio *portfolio)
{
  const SpoorHunt *hunt = portfolio->hunt;

  return portfolio->is_settled || (hunt->budget.any_win && hunt->solution->moves != NULL) ||
         spoor_hunt_is_over (hunt);
}

static void
take_turns (SpoorHunt *hunt)
{
  bool skims = hunt->plan.uses_dots && !spoor_goal_is_points (hunt->workspace->level->settings.goal);
  gint64 seconds = (hunt->budget.deadline - g_get_monotonic_time ()) / G_USEC_PER_SEC;
  Portfolio portfolio = { hunt, .n_trails = 1, .width = skims ? 0 : FIRST_WIDTH,
                          .last_width = MIN (seconds * WIDTH_PER_SECOND, MAX_WIDTH) };

  if (hunt->plan.uses_dots && !spoor_bound_is_weak (hunt->bound))
    portfolio.relaxed = spoor_relaxed_new (hunt);
  restart_exact (&portfolio);
  for (guint64 allowance = FIRST_ALLOWANCE;
       !is_done (&portfolio) && (portfolio.exact != NULL || portfolio.width != 0);
       allowance = MIN (2 * allowance, G_MAXUINT32))
    {
      bool had_win = hunt->solution->moves != NULL;

      if (portfolio.relaxed != NULL && !portfolio.is_mapped)
        relax (&portfolio, 2 * allowance);
      if (portfolio.exact != NULL && !is_done (&portfolio))
        prove (&portfolio, allowance);
      if (skims && !is_done (&portfolio))
        skim (&portfolio, allowance);
      if (portfolio.width != 0 && !is_done (&portfolio))
        sweep (&portfolio);

      /* A first win prunes so much that the proof is often within reach at once. */
      if (!had_win && hunt->solution->moves != NULL && portfolio.exact != NULL && !is_done (&portfolio))
        prove (&portfolio, allowance);
    }
  g_clear_pointer (&portfolio.exact, spoor_search_free);
  g_clear_pointer (&portfolio.relaxed, spoor_relaxed_free);
}

/* A proof looks at as little as it can, so seeing how far the player gets takes a search of its own. */
static void
survey (SpoorHunt *hunt)
{
  guint64 states = hunt->solution->states;
  g_autoptr (SpoorSearch) search = spoor_search_new (hunt, (SpoorSearchStyle){ 4, 1, .explores = true });

  hunt->budget.deadline = g_get_monotonic_time () + SURVEY_MICROSECONDS;
  if (spoor_goal_is_points (hunt->workspace->level->settings.goal))
    spoor_beam_run (hunt, FIRST_WIDTH);
  spoor_search_run (search, SURVEY_STATES);
  hunt->solution->states = states;
}

static void
mark_all_in_reach (SpoorHunt *hunt)
{
  const SpoorWalks *walks = spoor_compass_get_walks (hunt->compass);
  guint from = spoor_grid_index (&walks->level->grid, hunt->start->players[0].at);
  g_autofree guint32 *steps = spoor_walks_measure (walks, &from, NULL, 1);

  for (guint tile = 0; tile < walks->n_tiles; tile++)
    hunt->solution->reach->visits[tile] = steps[tile] != SPOOR_TOO_FAR;
}

static char *
describe_attempt (const SpoorHunt *hunt)
{
  const SpoorMazeLevel *level = hunt->workspace->level;
  const GArray *moves = hunt->solution->attempt;
  g_autoptr (SpoorMazeState) state = spoor_maze_state_copy (hunt->start);
  guint steps;

  for (guint i = 0; i < moves->len; i++)
    spoor_maze_step (hunt->workspace, state, &g_array_index (moves, SpoorMove, i), NULL);
  if (spoor_goal_is_points (level->settings.goal))
    return g_strdup_printf (_ ("The best try takes %u of the %u points."),
                            spoor_maze_count_points (level) - state->points_left,
                            spoor_maze_count_points (level));
  steps = spoor_compass_read (hunt->compass, state, 0, 0xF).steps;
  if (level->settings.goal == SPOOR_GOAL_ESCAPE)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The best try ends %u step from an exit.",
                                         "The best try ends %u steps from an exit.", steps),
                            steps);
  if (state->players[0].n_items > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                         "The best try takes the item, and ends %u step from home.",
                                         "The best try takes the item, and ends %u steps from home.", steps),
                            steps);
  return g_strdup (_ ("The best try does not reach the item."));
}

static void
report_progress (SpoorHunt *hunt)
{
  SpoorSolution *solution = hunt->solution;
  bool is_walled_off = spoor_bound_get (hunt->bound, hunt->start) == SPOOR_TOO_FAR;

  if (hunt->start->players[0].lives == 0)
    solution->progress = g_strdup (_ ("The first player is out."));
  else if (is_walled_off)
    {
      mark_all_in_reach (hunt);
      solution->progress =
          g_strdup (_ ("Even with no enemies, the first player could not walk to all that the goal needs."));
    }
  else
    {
      if (solution->verdict == SPOOR_VERDICT_IMPOSSIBLE)
        survey (hunt);
      if (solution->attempt != NULL)
        solution->progress = describe_attempt (hunt);
    }
}

void
spoor_maze_solve (SpoorWorkspace *workspace,
                  const SpoorState *from,
                  const SpoorBudget *budget,
                  SpoorSolution *solution)
{
  g_auto (SpoorHunt) hunt;

  spoor_hunt_init (&hunt, (SpoorMazeWorkspace *) workspace, (const SpoorMazeState *) from, budget, solution);
  if (hunt.workspace->level->settings.goal == SPOOR_GOAL_SCORE)
    solution->terms = N_ ("A win here is taking everything in time.");
  take_turns (&hunt);
  if (solution->verdict != SPOOR_VERDICT_SOLVED && !budget->skips_progress &&
      !g_cancellable_is_cancelled (budget->cancellable))
    report_progress (&hunt);
  if (solution->progress == NULL)
    {
      g_clear_pointer (&solution->attempt, g_array_unref);
      g_clear_pointer (&solution->reach, spoor_heat_unref);
    }
}
