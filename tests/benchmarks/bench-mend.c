/* The search for a mend, beside trying each single edit. */
#include "analysis/mend.h"
#include "support/bench.h"
#include "support/impossible-mazes.h"

#define N_LEVELS 100
#define STATES_PER_EDIT 100000

/* Returns the seconds to the first mend, or a negative number if there is none in the time. */
static double
time_first_mend (SpoorMazeLevel *level, double *total)
{
  SpoorBudget budget = spoor_budget_for (SPOOR_DEFAULT_SECONDS, NULL);
  double start = spoor_bench_get_thread_seconds ();
  g_autoptr (SpoorMendReport) report = NULL;
  double seconds;

  budget.any_win = true;
  report = spoor_find_mends (&level->base, &budget, NULL);
  seconds = spoor_bench_get_thread_seconds () - start;
  *total += seconds;
  return report->mends->len > 0 ? seconds : -1;
}

static void
bench_small (void)
{
  guint n_mendable = 0;
  guint n_found = 0;
  double ours = 0;
  double plain = 0;

  for (guint32 seed = 0, count = 0; count < N_LEVELS; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_impossible_maze (seed, 11, 9);
      double start = spoor_bench_get_thread_seconds ();
      bool is_mendable = level != NULL && spoor_test_count_single_mends (level, STATES_PER_EDIT) > 0;

      plain += is_mendable ? spoor_bench_get_thread_seconds () - start : 0;
      n_found += is_mendable && time_first_mend (level, &ours) >= 0;
      n_mendable += is_mendable;
      count += level != NULL;
    }
  spoor_bench_report (
      "Mend impossible 11×9 levels", n_found == n_mendable && plain >= 10 * ours,
      "%u of the %u that one edit mends, in %.2f s; trying each of their edits takes %.1f s, %.1f times as long; target all, and 10",
      n_found, n_mendable, ours, plain, plain / ours);
}

static void
bench_usual (void)
{
  guint n_prompt = 0;
  double total = 0;

  for (guint32 seed = 0, count = 0; count < N_LEVELS; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_impossible_maze (seed, 15, 13);
      double seconds = level != NULL ? time_first_mend (level, &total) : -1;

      n_prompt += seconds >= 0 && seconds <= 2;
      count += level != NULL;
    }
  spoor_bench_report ("The first mend of an impossible 15×13 level within 2 s", 10 * n_prompt >= 9 * N_LEVELS,
                      "%u of %d, %.0f ms on average; target 9 in 10", n_prompt, N_LEVELS,
                      1000 * total / N_LEVELS);
}

int
main (void)
{
  bench_small ();
  bench_usual ();
  return spoor_bench_finish ();
}
