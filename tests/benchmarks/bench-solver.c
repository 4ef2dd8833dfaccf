/* The solver beside plain A*. */
#include "analysis/maze/solver/search.h"
#include "support/bench.h"
#include "support/mazes.h"
#include "support/plain-search.h"

#define N_LABYRINTHS 200
#define FRAME_SECONDS (1.0 / 60)

static SpoorSolution *
solve (SpoorMazeLevel *level, double seconds, bool any_win, gsize max_bytes)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  SpoorBudget budget = spoor_budget_for (seconds, NULL);

  budget.any_win = any_win;
  budget.max_bytes = max_bytes != 0 ? max_bytes : budget.max_bytes;
  return spoor_solve (workspace, NULL, &budget);
}

static SpoorPlainResult
search_plainly (SpoorMazeLevel *level, double seconds)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (SpoorState) start = spoor_state_new (workspace, 0);

  return spoor_plain_search (workspace, start, (SpoorPlainStyle){ G_MAXSIZE, seconds, .is_guided = true });
}

static void
bench_labyrinths (void)
{
  guint verdicts[3] = { 0 };
  guint n_shortest = 0;
  guint n_plain = 0;

  for (guint32 seed = 0; seed < N_LABYRINTHS; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_labyrinth (15, 13, seed);
      g_autoptr (SpoorSolution) solution = solve (level, 1, false, 0);
      SpoorPlainResult plain = search_plainly (level, 1);

      verdicts[solution->verdict]++;
      n_shortest += solution->shortest;
      n_plain += plain.verdict != SPOOR_VERDICT_UNKNOWN;
      if (plain.verdict != SPOOR_VERDICT_UNKNOWN && solution->verdict != SPOOR_VERDICT_UNKNOWN)
        g_assert_cmpint (solution->verdict, ==, plain.verdict);
      if (plain.verdict == SPOOR_VERDICT_SOLVED && solution->shortest)
        g_assert_cmpuint (solution->moves->len, <=, plain.turns);
    }
  spoor_bench_report (
      "Decide 15×13 labyrinths, 1 s each", 100 * verdicts[SPOOR_VERDICT_UNKNOWN] <= 3 * N_LABYRINTHS,
      "%u of %d (%u solved, %u of them proved shortest; %u impossible); plain A* %u; target 97%%",
      N_LABYRINTHS - verdicts[SPOOR_VERDICT_UNKNOWN], N_LABYRINTHS, verdicts[SPOOR_VERDICT_SOLVED],
      n_shortest, verdicts[SPOOR_VERDICT_IMPOSSIBLE], n_plain);
}

static void
solve_beginner (gpointer level)
{
  g_autoptr (SpoorSolution) solution = solve (level, 10, false, 0);

  g_assert_true (solution->shortest && solution->moves->len == 51);
}

static void
search_beginner (gpointer level)
{
  g_assert_cmpint (search_plainly (level, 10).verdict, ==, SPOOR_VERDICT_SOLVED);
}

static void
bench_beginner (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_case ("beginner");
  double seconds = spoor_bench_time (solve_beginner, level);

  spoor_bench_report ("Beginner's shortest win", seconds < FRAME_SECONDS,
                      "%.1f ms; plain A* %.1f ms; target one frame, 16.7 ms", 1000 * seconds,
                      1000 * spoor_bench_time (search_beginner, level));
}

static void
bench_gem_mazes (void)
{
  double slowest = 0;
  guint n_solved = 0;

  for (guint32 seed = 1; seed <= 10; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_arcade (seed);
      g_autoptr (GTimer) timer = g_timer_new ();
      g_autoptr (SpoorSolution) solution = NULL;

      level->settings.lives = 1;
      solution = solve (level, 10, true, 0);
      slowest = MAX (slowest, g_timer_elapsed (timer, NULL));
      n_solved += solution->verdict == SPOOR_VERDICT_SOLVED;
    }
  spoor_bench_report ("Win 40×40 gem mazes, four eyes, one life", n_solved == 10,
                      "%u of 10, the slowest in %.2f s; target 10 s", n_solved, slowest);
}

/* The heap is weighed at many sizes, since the table doubles now and then. */
static void
bench_stored_states (SpoorMazeLevel *level)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (SpoorMazeState) start = spoor_maze_state_new (level, 0);
  g_autoptr (SpoorSolution) solution = g_new0 (SpoorSolution, 1);
  SpoorBudget budget = spoor_budget_for (100, NULL);
  gsize before = spoor_bench_get_heap ();
  SpoorSearch *search;
  SpoorSearchContext context;
  double most = 0;

  spoor_context_init (&context, (SpoorMazeWorkspace *) workspace, start, &budget, solution);
  search = spoor_search_new (&context, (SpoorSearchStyle){ SPOOR_EVERY_TRAIL, 1 });
  spoor_search_run (search, 2000000);
  while (solution->states < 4000000 && spoor_search_run (search, 10000) == SPOOR_SEARCH_PAUSED)
    most = MAX (most, (double) (spoor_bench_get_heap () - before) / solution->states);
  spoor_search_free (search);
  spoor_context_clear (&context);
  spoor_bench_report ("Heap for a stored state", most > 0 && most <= 48,
                      "%.1f bytes at most, from 2 to 4 million states; a whole state %" G_GSIZE_FORMAT
                      "; target 48",
                      most, spoor_maze_state_size (start));
}

/* Dice make every turn new, and the enemy in the doorway never moves. A plate makes the spiders matter, so no
 * proof may drop them, and this search only ends at its cap. */
static void
bench_memory (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_corridors (41, 41, 1, 30, SPOOR_FLOOR);
  g_autoptr (SpoorBrain) statue = spoor_brain_new ("statue");
  gsize cap = (gsize) 64 << 20;
  g_autoptr (SpoorSolution) solution = NULL;

  level->settings.goal = SPOOR_GOAL_ESCAPE;
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 1, 1 });
  spoor_grid_set (&level->grid, (SpoorTile){ 40, 39 }, SPOOR_EXIT);
  spoor_maze_put_brain (level, statue);
  spoor_actor_set_brain (spoor_maze_add_actor (level, SPOOR_ENEMY, (SpoorTile){ 40, 39 }), "statue");
  spoor_actor_set_brain (spoor_maze_add_actor (level, SPOOR_ENEMY, (SpoorTile){ 21, 21 }), "spider");
  spoor_actor_set_brain (spoor_maze_add_actor (level, SPOOR_ENEMY, (SpoorTile){ 31, 11 }), "spider");
  spoor_grid_set (&level->grid, (SpoorTile){ 11, 31 }, spoor_test_kit_type (level, "Plate"));
  spoor_grid_set (&level->grid, (SpoorTile){ 31, 31 }, spoor_test_kit_type (level, "Plate gate"));
  solution = solve (level, 100, false, cap);
  spoor_bench_report ("A search that meets its memory cap",
                      solution->verdict == SPOOR_VERDICT_UNKNOWN && solution->ran_out_of_memory &&
                          solution->bytes <= cap,
                      "ends as %s at %.1f of 64 MiB; target unknown", spoor_verdict_words[solution->verdict],
                      solution->bytes / 1048576.0);
  bench_stored_states (level);
}

int
main (void)
{
  bench_beginner ();
  bench_gem_mazes ();
  bench_memory ();
  bench_labyrinths ();
  return spoor_bench_finish ();
}
