/* Bot playtests on two threads beside one, against what two threads of plain arithmetic gain just then. */
#include "analysis/playtest.h"
#include "base/dice.h"
#include "support/bench.h"
#include "support/mazes.h"

#define N_MIXES 40000000
#define N_ROUNDS 12

static double
time_playtest (SpoorLevel *level, SpoorPlaytestPlan plan, guint threads)
{
  g_autoptr (GTimer) timer = g_timer_new ();

  plan.threads = threads;
  spoor_playtest_free (spoor_playtest_run (level, &plan, NULL, NULL));
  return g_timer_elapsed (timer, NULL);
}

/* Four chains at once keep a core as busy as a game does, which matters where two threads share one. */
static gpointer
mix (gpointer count)
{
  guint64 sums[4] = { 0, 1, 2, 3 };

  for (guint i = 0; i < GPOINTER_TO_UINT (count); i++)
    for (gsize chain = 0; chain < G_N_ELEMENTS (sums); chain++)
      sums[chain] = spoor_dice_mix (sums[chain], i);
  return GUINT_TO_POINTER (sums[0] ^ sums[1] ^ sums[2] ^ sums[3]);
}

static double
time_arithmetic (guint n_threads)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  GThread *threads[2];

  for (guint i = 0; i < n_threads; i++)
    threads[i] = g_thread_new ("arithmetic", mix, GUINT_TO_POINTER (N_MIXES / n_threads));
  for (guint i = 0; i < n_threads; i++)
    g_thread_join (threads[i]);
  return g_timer_elapsed (timer, NULL);
}

static void
compare_threads (const char *title, SpoorMazeLevel *level, const char *bot, guint games)
{
  SpoorPlaytestPlan plan = { spoor_bot_find (&spoor_maze_kind, bot, NULL), 0, games };
  SpoorBenchTimes best[2] = { { G_MAXDOUBLE, G_MAXDOUBLE }, { G_MAXDOUBLE, G_MAXDOUBLE } };
  double ours;
  double peer;

  for (guint round = 0; round < 2 * N_ROUNDS; round++)
    {
      SpoorBenchTimes *times = &best[round % 2];
      double playtest = time_playtest (&level->base, plan, 1 + round % 2);
      double arithmetic = time_arithmetic (1 + round % 2);

      *times = (SpoorBenchTimes){ MIN (times->ours, playtest), MIN (times->peer, arithmetic) };
    }
  ours = best[0].ours / best[1].ours;
  peer = best[0].peer / best[1].peer;
  spoor_bench_report (
      title, ours >= 0.9 * peer,
      "%.0f games a second on two threads, %.2f times one thread's; plain arithmetic gains %.2f times: %.0f%% of that (target 90%%)",
      games / best[1].ours, ours, peer, 100 * ours / peer);
}

int
main (void)
{
  g_autoptr (SpoorMazeLevel) arcade = spoor_test_arcade (1);
  g_autoptr (SpoorMazeLevel) beginner = spoor_test_case ("beginner");

  if (g_get_num_processors () < 2)
    return 77;
  arcade->settings.lives = 3;
  compare_threads ("The cautious bot in a 40×40 gem maze", arcade, "cautious", 400);
  compare_threads ("The greedy bot in Beginner", beginner, "greedy", 100000);
  return spoor_bench_finish ();
}
