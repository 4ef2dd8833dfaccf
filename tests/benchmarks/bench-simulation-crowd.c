/* A thousand enemies on a million tiles, beside one search of the whole map. */
#include "support/bench.h"
#include "support/crowds.h"

#define N_TURNS 200

typedef struct
{
  SpoorMazeLevel *level;
  GArray *moves;
  SpoorWays *ways;
  SpoorMazeState *state;
} Crowd;

/* From a new workspace, so the first searches are paid for too. */
static void
play (gpointer data)
{
  const Crowd *crowd = data;
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&crowd->level->base, NULL);
  g_autoptr (SpoorState) state = spoor_state_new (workspace, 0);

  for (guint i = 0; i < N_TURNS; i++)
    spoor_step (workspace, state, &g_array_index (crowd->moves, SpoorMove, i), NULL);
  g_assert_cmpuint (state->turn, ==, N_TURNS);
}

static void
search (gpointer data)
{
  const Crowd *crowd = data;

  crowd->state->digging++;
  spoor_field_complete (spoor_ways_get_field (crowd->ways, crowd->state, 0, crowd->state->players[0].at));
}

int
main (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_crowd (1024, 1000);
  g_autoptr (GArray) moves = spoor_test_stroll (level, N_TURNS);
  g_autoptr (SpoorWays) ways = spoor_ways_new (level);
  g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, 0);
  Crowd crowd = { level, moves, ways, state };
  double turn = spoor_bench_time (play, &crowd) / N_TURNS;
  double one_search = spoor_bench_time (search, &crowd);

  spoor_bench_report ("1024×1024, 1,000 mixed enemies, a tenth hunting", turn <= 2 * one_search,
                      "%.2f ms a turn over %d turns, a whole-map search %.2f ms: %.2f searches (target 2)",
                      turn * 1e3, N_TURNS, one_search * 1e3, turn / one_search);
  return spoor_bench_finish ();
}
