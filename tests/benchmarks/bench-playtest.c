/* Bot playtests on two threads beside one. */
#include <math.h>

#include "analysis/playtest.h"
#include "support/bench.h"
#include "support/mazes.h"

#define N_ROUNDS 3

typedef struct
{
  SpoorLevel *level;
  SpoorPlaytestPlan plan;
} Work;

static void
play (gpointer data)
{
  Work *work = data;

  spoor_playtest_free (spoor_playtest_run (work->level, &work->plan, NULL, NULL));
}

static void
compare_threads (const char *title, SpoorMazeLevel *level, const char *bot, guint games)
{
  Work work = { &level->base, { spoor_bot_find (&spoor_maze_kind, bot, NULL), 0, games, 1 } };
  double one = G_MAXDOUBLE;
  double two = G_MAXDOUBLE;

  /* By turns, so that a busy spell on the machine does not fall on one side alone. */
  for (int round = 0; round < N_ROUNDS; round++)
    {
      work.plan.threads = 1;
      one = fmin (one, spoor_bench_time (play, &work));
      work.plan.threads = 2;
      two = fmin (two, spoor_bench_time (play, &work));
    }
  spoor_bench_report (title, one / two >= 1.8,
                      "%.0f games a second on two threads, %.2f times the %.0f on one; target 1.8",
                      games / two, one / two, games / one);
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
