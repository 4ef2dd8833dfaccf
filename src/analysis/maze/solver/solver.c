#include "analysis/maze/solver/solver.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/solver/beam.h"
#include "analysis/maze/solver/progress.h"
#include "analysis/maze/solver/search.h"

#define FIRST_ALLOWANCE 1000
#define FIRST_WIDTH 12
#define MAX_WIDTH 16384
#define SKIMMING_GREED 2

/* Where no win can be proved shortest, a beam this wide for each second allowed is the last. */
#define WIDTH_PER_SECOND 10

/* So many enemies, at most, are each tried as the only one. */
#define MAX_LONERS 8

typedef struct
{
  SpoorRelaxed *game; /* NULL once it is of no more use */
  guint rank;         /* the more enemies it has, the better its bound; 0 if it is only for a proof */
} Relaxation;

typedef struct
{
  SpoorSearchContext *context;
  SpoorSearch *exact; /* NULL once it has overflowed */
  Relaxation growing[MAX_LONERS + 2];
  guint n_growing;
  Relaxation mapped; /* the best so far */
  guint32 n_trails;  /* for the next skim */
  guint width;       /* of the next beam; 0 once one has overflowed */
  guint last_width;
  guint round;
  bool is_settled;
} Portfolio;

static void
restart_exact (Portfolio *portfolio)
{
  g_clear_pointer (&portfolio->exact, spoor_search_free);
  portfolio->exact = spoor_search_new (
      portfolio->context, (SpoorSearchStyle){ SPOOR_EVERY_TRAIL, 1, .relaxed = portfolio->mapped.game });
}

static void
add_relaxation (Portfolio *portfolio, guint first_enemy, guint end_enemy, guint rank)
{
  if (spoor_relaxed_may_keep_only (portfolio->context, first_enemy, end_enemy))
    portfolio->growing[portfolio->n_growing++] =
        (Relaxation){ spoor_relaxed_new (portfolio->context, first_enemy, end_enemy), rank };
}

/* Those that may guide the search to a win. */
static void
add_guides (Portfolio *portfolio)
{
  const SpoorSearchContext *context = portfolio->context;
  const SpoorMazeLevel *level = context->workspace->level;

  if (context->start->n_enemies > 0 && spoor_maze_get_drawn_types (level) >> SPOOR_N_TERRAINS != 0)
    add_relaxation (portfolio, 0, 0, 1);
  if (context->plan.uses_dots)
    add_relaxation (portfolio, 0, context->start->n_enemies, 2);
}

/* Those that can only show that there is none, which are not worth their time while a win may be near. */
static void
add_proofs (Portfolio *portfolio)
{
  const SpoorSearchContext *context = portfolio->context;
  guint n_enemies = context->start->n_enemies;

  for (guint i = 0; n_enemies > 1 && i < MIN (n_enemies, MAX_LONERS); i++)
    add_relaxation (portfolio, i, i + 1, 0);
  if (context->plan.uses_dice && !context->plan.uses_dots)
    add_relaxation (portfolio, 0, n_enemies, 2);
}

static void
take_map (Portfolio *portfolio, Relaxation *relaxation)
{
  SpoorSearchContext *context = portfolio->context;
  guint32 turns = spoor_relaxed_raise_bound (relaxation->game, context->start, 1);

  if (turns == SPOOR_TOO_FAR || turns > context->last_turn - context->start->base.turn)
    {
      portfolio->is_settled = true;
      context->solution->verdict = SPOOR_VERDICT_IMPOSSIBLE;
      context->solution->holds_for_any_seed = true;
    }
  else if (relaxation->rank > portfolio->mapped.rank)
    {
      Relaxation old = portfolio->mapped;

      portfolio->mapped = *relaxation;
      *relaxation = old;
      restart_exact (portfolio);
    }
}

static void
relax (Portfolio *portfolio, guint64 allowance)
{
  for (Relaxation *next = portfolio->growing;
       next < portfolio->growing + portfolio->n_growing && !portfolio->is_settled; next++)
    {
      SpoorRelaxedProgress progress = SPOOR_RELAXED_TOO_LARGE;

      if (next->game != NULL && (next->rank > 0 || portfolio->context->solution->moves == NULL))
        progress = spoor_relaxed_grow (next->game, next->rank > 0 ? 2 * allowance : allowance / 2);
      if (progress == SPOOR_RELAXED_MAPPED)
        take_map (portfolio, next);
      if (progress != SPOOR_RELAXED_GROWING)
        g_clear_pointer (&next->game, spoor_relaxed_free);
    }
}

static void
prove (Portfolio *portfolio, guint64 allowance)
{
  SpoorSolution *solution = portfolio->context->solution;
  SpoorSearchOutcome outcome = spoor_search_run (portfolio->exact, allowance);

  if (outcome == SPOOR_SEARCH_OVERFLOWED)
    g_clear_pointer (&portfolio->exact, spoor_search_free);
  if (outcome != SPOOR_SEARCH_WON && outcome != SPOOR_SEARCH_EXHAUSTED)
    return;
  portfolio->is_settled = true;
  solution->shortest = solution->moves != NULL;
  solution->verdict = solution->shortest ? SPOOR_VERDICT_SOLVED : SPOOR_VERDICT_IMPOSSIBLE;
}

/* A win that needs only one of the players is far quicker to find by moving that one alone. They take turns
 * at it. */
static guint
pick_mover (const Portfolio *portfolio)
{
  return portfolio->round % __builtin_popcount (portfolio->context->movers);
}

/* Most trails make no difference, so trying only a few for each position of the actors finds most wins. */
static void
skim (Portfolio *portfolio, guint64 allowance)
{
  SpoorSearchStyle style = { portfolio->n_trails,
                             portfolio->context->solution->moves != NULL ? 1 : SKIMMING_GREED,
                             1 << pick_mover (portfolio), portfolio->mapped.game };
  g_autoptr (SpoorSearch) search = spoor_search_new (portfolio->context, style);

  if (spoor_search_run (search, allowance) != SPOOR_SEARCH_PAUSED)
    portfolio->n_trails = MIN (portfolio->n_trails * 4, G_MAXUINT16);
}

static void
sweep (Portfolio *portfolio)
{
  bool fitted = spoor_beam_run (portfolio->context, portfolio->width, pick_mover (portfolio));

  portfolio->is_settled = spoor_bound_is_weak (portfolio->context->bound) &&
                          portfolio->context->solution->moves != NULL &&
                          portfolio->width >= portfolio->last_width;
  portfolio->width = fitted && portfolio->width < MAX_WIDTH ? portfolio->width * 2 : 0;
}

static bool
is_done (const Portfolio *portfolio)
{
  const SpoorSearchContext *context = portfolio->context;

  return portfolio->is_settled || (context->budget.any_win && context->solution->moves != NULL) ||
         spoor_context_is_over (context);
}

static void
take_turns (SpoorSearchContext *context)
{
  const SpoorMazeLevel *level = context->workspace->level;
  bool has_own_types = spoor_maze_get_drawn_types (level) >> SPOOR_N_TERRAINS != 0;
  bool skims = (context->plan.uses_dots || has_own_types) && !spoor_goal_is_points (level->settings.goal);
  gint64 seconds = (context->budget.deadline - g_get_monotonic_time ()) / G_USEC_PER_SEC;
  Portfolio portfolio = { context, .n_trails = 1, .width = skims ? 0 : FIRST_WIDTH,
                          .last_width = MIN (seconds * WIDTH_PER_SECOND, MAX_WIDTH) };

  if (!spoor_bound_is_weak (context->bound))
    add_guides (&portfolio);
  restart_exact (&portfolio);
  for (guint64 allowance = FIRST_ALLOWANCE;
       !is_done (&portfolio) && (portfolio.exact != NULL || portfolio.width != 0);
       allowance = MIN (2 * allowance, G_MAXUINT32))
    {
      bool had_win = context->solution->moves != NULL;

      if (portfolio.round == 1 && !had_win && !spoor_bound_is_weak (context->bound))
        add_proofs (&portfolio);
      relax (&portfolio, allowance);
      if (portfolio.exact != NULL && !is_done (&portfolio))
        prove (&portfolio, allowance);
      if (skims && (context->plan.uses_dots || !had_win) && !is_done (&portfolio))
        skim (&portfolio, allowance);
      if (portfolio.width != 0 && !is_done (&portfolio))
        sweep (&portfolio);
      /* A first win prunes so much that the proof is often within reach at once. */
      if (!had_win && context->solution->moves != NULL && portfolio.exact != NULL && !is_done (&portfolio))
        prove (&portfolio, allowance);
      portfolio.round++;
    }
  g_clear_pointer (&portfolio.exact, spoor_search_free);
  g_clear_pointer (&portfolio.mapped.game, spoor_relaxed_free);
  for (guint i = 0; i < portfolio.n_growing; i++)
    g_clear_pointer (&portfolio.growing[i].game, spoor_relaxed_free);
}

void
spoor_maze_solve (SpoorWorkspace *workspace,
                  const SpoorState *from,
                  const SpoorBudget *budget,
                  SpoorSolution *solution)
{
  g_auto (SpoorSearchContext) context;

  spoor_context_init (&context, (SpoorMazeWorkspace *) workspace, (const SpoorMazeState *) from, budget,
                      solution);
  if (context.workspace->level->settings.goal == SPOOR_GOAL_SCORE)
    solution->terms = N_ ("A win here is taking everything in time.");
  take_turns (&context);
  solution->holds_for_any_seed |= spoor_bound_get (context.bound, context.start) == SPOOR_TOO_FAR;
  if (solution->verdict != SPOOR_VERDICT_SOLVED && !budget->skips_progress &&
      !g_cancellable_is_cancelled (budget->cancellable))
    spoor_context_report_progress (&context);
  if (solution->progress == NULL)
    {
      g_clear_pointer (&solution->attempt, g_array_unref);
      g_clear_pointer (&solution->reach, spoor_heat_unref);
    }
}

bool
spoor_maze_wins_by (SpoorWorkspace *workspace,
                    SpoorState *state,
                    const GArray *moves,
                    guint count,
                    const SpoorRestriction *restriction)
{
  const SpoorMazeLevel *level = spoor_maze_level (workspace->level);
  g_autoptr (SpoorTrace) trace = spoor_trace_new (&spoor_maze_kind, SPOOR_TRACE_EVENTS);
  g_auto (SpoorTaboos) taboos;

  spoor_taboos_init (&taboos, level, restriction->without, NULL);
  for (guint i = 0; i < count && state->status == SPOOR_STATUS_PLAYING; i++)
    {
      const SpoorMove *move = &g_array_index (moves, SpoorMove, i);

      for (guint player = 1;
           level->settings.goal == SPOOR_GOAL_SCORE && player < spoor_maze_count_actors (level, SPOOR_PLAYER);
           player++)
        if (spoor_move_get_choice (move, player) != SPOOR_DIRECTION_NONE)
          return false;
      spoor_taboos_step (&taboos, (SpoorMazeWorkspace *) workspace, (SpoorMazeState *) state, move, NULL,
                         trace);
    }
  return spoor_maze_is_win (state);
}
