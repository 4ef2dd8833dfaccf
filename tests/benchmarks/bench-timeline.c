/* Time travel through a long game, beside replaying it from the start. */
#include "core/timeline.h"
#include "support/bench.h"
#include "support/mazes.h"

#define N_TURNS 100000
#define N_SEEKS 500

typedef struct
{
  SpoorTimeline *timeline;
  const GArray *moves;
} Game;

static void
replay (gpointer data)
{
  const Game *game = data;
  SpoorWorkspace *workspace = spoor_timeline_get_workspace (game->timeline);
  g_autoptr (SpoorState) state = spoor_state_new (workspace, 1);

  for (guint i = 0; i < N_TURNS; i++)
    spoor_step (workspace, state, &g_array_index (game->moves, SpoorMove, i), NULL);
}

/* The slowest of many turns, each at its best of three tries so that the scheduler is not what is measured.
 */
static double
time_slowest_seek (SpoorTimeline *timeline)
{
  gint64 slowest = 0;

  for (guint i = 0; i < N_SEEKS; i++)
    {
      gint64 best = G_MAXINT64;

      for (int try = 0; try < 3; try++)
        {
          gint64 start = g_get_monotonic_time ();

          spoor_moment_free (spoor_timeline_seek (timeline, N_TURNS - i * 199, SPOOR_WHOLE_TURN));
          best = MIN (best, g_get_monotonic_time () - start);
        }
      slowest = MAX (slowest, best);
    }
  return (double) slowest / G_USEC_PER_SEC;
}

int
main (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_arcade (1);
  g_autoptr (GArray) moves = spoor_test_random_moves (level, 1, N_TURNS);
  gsize heap = spoor_bench_get_heap ();
  g_autoptr (SpoorTimeline) timeline = spoor_timeline_new (&level->base, 1, NULL);
  double megabytes, replaying, seeking;

  for (guint i = 0; i < N_TURNS; i++)
    if (!spoor_timeline_play (timeline, &g_array_index (moves, SpoorMove, i)))
      g_error ("the game ended on turn %u", i);
  megabytes = (double) (spoor_bench_get_heap () - heap) / 1e6;
  replaying = spoor_bench_time (replay, &(Game){ timeline, moves });
  seeking = time_slowest_seek (timeline);

  spoor_bench_report ("going to any of 100,000 turns", seeking < replaying / 100,
                      "at worst %.0f µs, 1/%.0f of replaying (%.1f ms); target 1/100", seeking * 1e6,
                      replaying / seeking, replaying * 1e3);
  spoor_bench_report ("the timeline of 100,000 turns", megabytes < 50, "%.1f MB; target 50 MB", megabytes);
  return spoor_bench_finish ();
}
