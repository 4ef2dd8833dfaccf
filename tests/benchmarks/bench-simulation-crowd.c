/* Crowds of enemies on large levels, beside one search of the whole map. */
#include "support/bench.h"
#include "support/crowds.h"

#define N_TURNS 200

typedef struct
{
  SpoorMazeLevel *level;
  GArray *moves;
  SpoorPathfinder *pathfinder;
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
  spoor_field_complete (
      spoor_pathfinder_get_field (crowd->pathfinder, crowd->state, 0, crowd->state->players[0].at));
}

static void
compare (const char *title, SpoorMazeLevel *level)
{
  g_autoptr (GArray) moves = spoor_test_stroll (level, N_TURNS);
  g_autoptr (SpoorPathfinder) pathfinder = spoor_pathfinder_new (level);
  g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, 0);
  Crowd crowd = { level, moves, pathfinder, state };
  double turn = spoor_bench_time (play, &crowd) / N_TURNS;
  double one_search = spoor_bench_time (search, &crowd);

  spoor_bench_report (title, turn <= 2 * one_search,
                      "%.2f ms a turn over %d turns, a whole-map search %.2f ms: %.2f searches (target 2)",
                      turn * 1e3, N_TURNS, one_search * 1e3, turn / one_search);
}

/* The gate is open at the start, and stands where no corridor was, so that it shuts nobody in. */
static SpoorMazeLevel *
make_gated_hunt (void)
{
  SpoorMazeLevel *level = spoor_test_crowd (256, 100);
  g_autoptr (SpoorTileType) gate = spoor_tile_type_new ('G', "Gate");
  SpoorTile at = { 122, 121 };

  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    spoor_actor_set_brain (spoor_maze_edit_actor (level, SPOOR_ENEMY, i), "eye-smart");
  gate->like = SPOOR_FENCE;
  spoor_conditions_put (&gate->active, &(SpoorCondition){ SPOOR_WHEN_CYCLE, 1, 1, 1 });
  while (spoor_grid_get (&level->grid, at) != SPOOR_WALL)
    at.x += 2;
  spoor_grid_set (&level->grid, at, spoor_maze_put_type (level, gate));
  return level;
}

int
main (void)
{
  g_autoptr (SpoorMazeLevel) mixed = spoor_test_crowd (1024, 1000);
  g_autoptr (SpoorMazeLevel) gated = make_gated_hunt ();

  compare ("1024×1024, 1,000 mixed enemies, a tenth hunting", mixed);
  compare ("256×256, 100 hunters, a gate that changes every turn", gated);
  return spoor_bench_finish ();
}
