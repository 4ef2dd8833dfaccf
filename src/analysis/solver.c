#include "analysis/solver.h"

#include <glib/gi18n-lib.h>

#include "analysis/analyst.h"
#include "base/error.h"
#include "core/run.h"

#define MAX_CONSULTED_RUNS 16

/* For trying saved runs, after a search that has used all its time. */
#define GRACE_MICROSECONDS 250000

const char *const spoor_verdict_words[] = { "unknown", "solved", "impossible", NULL };

SpoorBudget
spoor_budget_for (double seconds, GCancellable *cancellable)
{
  return (SpoorBudget){ .deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC),
                        .max_bytes = (gsize) SPOOR_DEFAULT_MEMORY_MIB << 20,
                        .cancellable = cancellable };
}

bool
spoor_budget_is_spent (const SpoorBudget *budget, guint64 states)
{
  return (budget->max_states != 0 && states >= budget->max_states) ||
         g_cancellable_is_cancelled (budget->cancellable) || g_get_monotonic_time () >= budget->deadline;
}

/* Returns the state after the first so many moves, or after fewer if the game ends. */
static SpoorState *
play (SpoorWorkspace *workspace, const SpoorState *from, const GArray *moves, guint count)
{
  SpoorState *state = spoor_state_copy (from);

  for (guint i = 0; i < count; i++)
    spoor_step (workspace, state, &g_array_index (moves, SpoorMove, i), NULL);
  return state;
}

static void
forget_progress (SpoorSolution *solution)
{
  g_clear_pointer (&solution->attempt, g_array_unref);
  g_clear_pointer (&solution->reach, spoor_heat_unref);
  g_clear_pointer (&solution->progress, g_free);
}

bool
spoor_restriction_check (const SpoorRestriction *restriction, const SpoorLevel *level, GError **error)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (level->kind);

  if (analyst->check_without != NULL)
    return analyst->check_without (level, restriction->without, error);
  if (restriction->without == NULL || restriction->without[0] == NULL)
    return true;
  g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED, _ ("only a maze can be won without “%s”"),
               restriction->without[0]);
  return false;
}

guint
spoor_measure_win (SpoorWorkspace *workspace,
                   const SpoorState *start,
                   const GArray *moves,
                   const SpoorRestriction *restriction)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (start->kind);
  guint count = restriction->within != 0 ? MIN (moves->len, restriction->within) : moves->len;
  g_autoptr (SpoorState) end = play (workspace, start, moves, analyst->wins_by != NULL ? 0 : count);
  bool wins = analyst->wins_by != NULL ? analyst->wins_by (workspace, end, moves, count, restriction)
                                       : analyst->is_win (end);

  return wins ? end->turn - start->turn : 0;
}

/* Takes moves from elsewhere as the solution if they are a better win. */
static void
consider (SpoorWorkspace *workspace,
          const SpoorState *start,
          const GArray *moves,
          SpoorRestriction restriction,
          SpoorSolution *solution)
{
  guint length;

  if (solution->moves != NULL && solution->moves->len <= 1)
    return;
  if (solution->moves != NULL)
    restriction.within = solution->moves->len - 1;
  length = spoor_measure_win (workspace, start, moves, &restriction);
  if (length == 0)
    return;
  if (solution->shortest || solution->verdict == SPOOR_VERDICT_IMPOSSIBLE)
    g_warning ("A saved run refutes the solver's proof, which is withdrawn");
  g_clear_pointer (&solution->moves, g_array_unref);
  solution->moves = g_array_append_vals (spoor_moves_new (), moves->data, length);
  solution->verdict = SPOOR_VERDICT_SOLVED;
  solution->shortest = solution->holds_for_any_seed = false;
  forget_progress (solution);
}

/* A designer may have saved a win that the search did not find, or a shorter one. No proof is shown before it
 * has stood up to all of them. */
static void
consult_runs (SpoorWorkspace *workspace,
              const SpoorState *start,
              const SpoorBudget *budget,
              SpoorSolution *solution)
{
  const SpoorLevel *level = workspace->level;
  bool is_proof = solution->shortest || solution->verdict == SPOOR_VERDICT_IMPOSSIBLE;

  for (guint i = 0; i < level->runs->len && (is_proof || i < MAX_CONSULTED_RUNS) &&
                    !g_cancellable_is_cancelled (budget->cancellable);
       i++)
    {
      const SpoorRun *run = level->runs->pdata[i];
      g_autoptr (GArray) moves = NULL;

      if (is_proof && run->has_expect &&
          (run->expect == SPOOR_STATUS_LOST || run->expect == SPOOR_STATUS_PLAYING))
        continue;
      moves = spoor_run_get_moves (run, level);
      consider (workspace, start, moves, budget->restriction, solution);
    }
}

/* A kind that knows no restriction may have found a win that is too long. */
static void
withhold_late_win (const SpoorRestriction *restriction, SpoorSolution *solution)
{
  if (restriction->within == 0 || solution->moves == NULL || solution->moves->len <= restriction->within)
    return;
  solution->verdict = solution->shortest ? SPOOR_VERDICT_IMPOSSIBLE : SPOOR_VERDICT_UNKNOWN;
  solution->shortest = false;
  g_clear_pointer (&solution->moves, g_array_unref);
}

static bool
is_overdue (gconstpointer data)
{
  const SpoorBudget *budget = data;

  return g_cancellable_is_cancelled (budget->cancellable) ||
         g_get_monotonic_time () - GRACE_MICROSECONDS >= budget->deadline;
}

static void
consult (SpoorWorkspace *workspace,
         const SpoorState *start,
         const SpoorBudget *budget,
         SpoorSolution *solution)
{
  SpoorInterrupt outer = workspace->interrupt;
  bool is_proof = solution->shortest || solution->verdict == SPOOR_VERDICT_IMPOSSIBLE;

  if (!is_proof)
    workspace->interrupt = (SpoorInterrupt){ is_overdue, budget };
  if (!is_proof && budget->hint != NULL)
    consider (workspace, start, budget->hint, budget->restriction, solution);
  if (start->turn == 0 && !budget->ignores_runs)
    consult_runs (workspace, start, budget, solution);
  workspace->interrupt = outer;
}

SpoorSolution *
spoor_solve (SpoorWorkspace *workspace, const SpoorState *from, const SpoorBudget *budget)
{
  const SpoorAnalyst *analyst = spoor_analyst_for (workspace->level->kind);
  g_autoptr (SpoorState) start =
      from != NULL ? spoor_state_copy (from) : spoor_state_new (workspace, workspace->level->seed);
  SpoorSolution *solution = g_new0 (SpoorSolution, 1);

  if (start->status == SPOOR_STATUS_PLAYING)
    analyst->solve (workspace, start, budget, solution);
  else if (analyst->is_win (start))
    *solution = (SpoorSolution){ SPOOR_VERDICT_SOLVED, spoor_moves_new (), .shortest = true };
  else
    solution->verdict = SPOOR_VERDICT_IMPOSSIBLE;
  solution->seed = start->seed;
  solution->others_wait = analyst->others_wait != NULL && analyst->others_wait (workspace->level);
  solution->is_restricted = !spoor_restriction_is_empty (&budget->restriction);
  withhold_late_win (&budget->restriction, solution);
  if (start->status != SPOOR_STATUS_PLAYING)
    return solution;

  if (solution->moves != NULL &&
      spoor_measure_win (workspace, start, solution->moves, &budget->restriction) != solution->moves->len)
    {
      g_warning ("The solver's win did not replay, so it is withheld");
      solution->verdict = SPOOR_VERDICT_UNKNOWN;
      solution->shortest = false;
      g_clear_pointer (&solution->moves, g_array_unref);
    }
  if (!g_cancellable_is_cancelled (budget->cancellable))
    consult (workspace, start, budget, solution);
  return solution;
}

void
spoor_solution_free (SpoorSolution *solution)
{
  g_clear_pointer (&solution->moves, g_array_unref);
  forget_progress (solution);
  g_free (solution);
}

char *
spoor_solution_describe (const SpoorSolution *solution)
{
  if (solution->verdict == SPOOR_VERDICT_SOLVED)
    return g_strdup_printf (_ ("Solvable in %u"), solution->moves->len);
  return g_strdup (solution->verdict == SPOOR_VERDICT_IMPOSSIBLE ? _ ("Impossible") : _ ("Not decided"));
}

static const char *
get_caveat (const SpoorSolution *solution)
{
  if (solution->verdict == SPOOR_VERDICT_SOLVED)
    return solution->shortest ? _ ("No win is shorter.") : _ ("There may be a shorter win.");
  if (solution->verdict == SPOOR_VERDICT_IMPOSSIBLE)
    return solution->is_restricted ? _ ("It is proved that no moves win in that way.")
                                   : _ ("It is proved that no moves win.");
  return solution->ran_out_of_memory
             ? _ ("The search reached its memory limit with neither a win nor a proof.")
             : _ ("The search ended with neither a win nor a proof.");
}

char *
spoor_solution_explain (const SpoorSolution *solution)
{
  GString *text = g_string_new (get_caveat (solution));

  if (solution->terms != NULL)
    g_string_append_printf (text, " %s", _ (solution->terms));
  if (solution->others_wait)
    g_string_append_printf (text, " %s", _ ("Only the first player moves; the others wait."));
  if (solution->uses_dice && solution->holds_for_any_seed)
    g_string_append_printf (text, " %s", _ ("That holds whatever the dice roll."));
  else if (solution->uses_dice)
    g_string_append_printf (g_string_append_c (text, ' '),
                            _ ("The level uses dice, so this holds for seed %llu."),
                            (unsigned long long) solution->seed);
  if (solution->progress != NULL)
    g_string_append_printf (text, " %s", solution->progress);

  return g_string_free (text, FALSE);
}

/* Searches after one turn of a game, with an even share of the time that is left. */
static SpoorSolution *
solve_turn (SpoorWorkspace *workspace, const SpoorState *state, const SpoorBudget *budget, guint n_searches)
{
  SpoorBudget share = *budget;
  gint64 now = g_get_monotonic_time ();

  share.any_win = share.skips_progress = true;
  share.deadline = now + (budget->deadline - now) / n_searches;
  return spoor_solve (workspace, state, &share);
}

SpoorLastChance
spoor_find_last_chance (SpoorWorkspace *workspace,
                        guint64 seed,
                        const GArray *moves,
                        const SpoorBudget *budget)
{
  g_autoptr (SpoorState) start = spoor_state_new (workspace, seed);
  g_autoptr (SpoorState) end = play (workspace, start, moves, moves->len);
  SpoorLastChance chance = { NULL };
  guint low = 0; /* the turns from here up to `high` are not yet known */
  guint high = end->turn + 1;

  /* A game that can be won after one turn could be won after every turn before it. */
  chance.is_exact = true;
  while (low < high)
    {
      guint turn = low + (high - low) / 2;
      g_autoptr (SpoorState) state = play (workspace, start, moves, turn);
      g_autoptr (SpoorSolution) solution = solve_turn (workspace, state, budget, g_bit_storage (high - low));

      if (solution->verdict == SPOOR_VERDICT_SOLVED)
        {
          chance.turn = turn;
          low = turn + 1;
        }
      else
        {
          chance.is_exact = solution->verdict == SPOOR_VERDICT_IMPOSSIBLE;
          high = turn;
        }
      if (solution->verdict == SPOOR_VERDICT_SOLVED || turn == 0)
        {
          g_clear_pointer (&chance.solution, spoor_solution_free);
          chance.solution = g_steal_pointer (&solution);
        }
    }
  return chance;
}
