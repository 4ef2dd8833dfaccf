/* Bot playtests on two threads beside one. */
#include "analysis/playtest.h"
#include "support/bench.h"
#include "support/mazes.h"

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
  const SpoorBot *player = spoor_bot_find (&spoor_maze_kind, bot, NULL);
  Work one = { &level->base, { player, 0, games, 1 } };
  Work two = { &level->base, { player, 0, games, 2 } };
  SpoorBenchTimes times = spoor_bench_time_both (play, &two, play, &one);

  spoor_bench_report (title, times.peer / times.ours >= 1.8,
                      "%.0f games a second on two threads, %.2f times the %.0f on one; target 1.8",
                      games / times.ours, times.peer / times.ours, games / times.peer);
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
