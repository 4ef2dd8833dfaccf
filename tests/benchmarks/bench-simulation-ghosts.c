/* Four ghosts with a pen, a tunnel and pellets, beside the four eyes in the same maze. */
#include "support/bench.h"
#include "support/mazes.h"

#define N_TURNS 4000

typedef struct
{
  SpoorWorkspace *workspace;
  GArray *moves;
} Game;

static void
play (gpointer data)
{
  const Game *game = data;
  g_autoptr (SpoorState) state = spoor_state_new (game->workspace, 0);

  for (guint i = 0; i < N_TURNS; i++)
    spoor_step (game->workspace, state, &g_array_index (game->moves, SpoorMove, i), NULL);
  g_assert_cmpuint (state->turn, ==, N_TURNS);
}

static void
fill (SpoorMazeLevel *level, SpoorArea area, const char *name)
{
  SpoorTerrain terrain = spoor_test_kit_type (level, name);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      spoor_grid_set (&level->grid, (SpoorTile){ x, y }, terrain);
}

static SpoorMazeLevel *
make_haunt (void)
{
  static const char *const ghosts[] = { "ghost-chaser", "ghost-ambusher", "ghost-flanker", "ghost-shy" };
  SpoorMazeLevel *level = spoor_test_arcade (1);

  level->settings.wrap = true;
  fill (level, (SpoorArea){ 15, 9, 9, 7 }, "floor");
  fill (level, (SpoorArea){ 16, 10, 7, 5 }, "wall");
  fill (level, (SpoorArea){ 17, 11, 5, 3 }, "Pen");
  fill (level, (SpoorArea){ 19, 10, 1, 1 }, "Pen door");
  fill (level, (SpoorArea){ 0, 19, 4, 1 }, "Tunnel");
  fill (level, (SpoorArea){ 36, 19, 4, 1 }, "Tunnel");
  for (int i = 0; i < 4; i++)
    {
      SpoorActor *ghost = spoor_maze_edit_actor (level, SPOOR_ENEMY, i);

      ghost->at = (SpoorTile){ 18 + i, 12 };
      spoor_actor_set_brain (ghost, ghosts[i]);
      fill (level, (SpoorArea){ i % 2 == 0 ? 15 : 23, i < 2 ? 17 : 21, 1, 1 }, "Pellet");
    }
  return level;
}

/* A game in which nobody was ever frightened would be too easy a one. */
static void
assert_eventful (const Game *game)
{
  g_autoptr (SpoorState) state = spoor_state_new (game->workspace, 0);
  const SpoorMazeLevel *level = spoor_maze_level (game->workspace->level);
  bool was_frightened = false;

  for (guint i = 0; i < N_TURNS; i++)
    {
      spoor_step (game->workspace, state, &g_array_index (game->moves, SpoorMove, i), NULL);
      was_frightened |=
          g_str_equal (spoor_maze_get_conduct (level, (SpoorMazeState *) state, 0).name, "Frightened");
    }
  g_assert_true (was_frightened);
}

int
main (void)
{
  g_autoptr (SpoorMazeLevel) arcade = spoor_test_arcade (1);
  g_autoptr (SpoorMazeLevel) haunt = make_haunt ();
  g_autoptr (SpoorWorkspace) eyes = spoor_workspace_new (&arcade->base, NULL);
  g_autoptr (SpoorWorkspace) ghosts = spoor_workspace_new (&haunt->base, NULL);
  g_autoptr (GArray) moves = spoor_test_random_moves (arcade, 1, N_TURNS);
  SpoorBenchTimes times;

  assert_eventful (&(Game){ ghosts, moves });
  times = spoor_bench_time_both (play, &(Game){ ghosts, moves }, play, &(Game){ eyes, moves });
  spoor_bench_report ("40×40 maze, four ghosts with pen, tunnel and pellets", times.ours <= 2 * times.peer,
                      "%.0f ns a turn, the four eyes %.0f ns: %.2f times (target 2)",
                      times.ours / N_TURNS * 1e9, times.peer / N_TURNS * 1e9, times.ours / times.peer);
  return spoor_bench_finish ();
}
