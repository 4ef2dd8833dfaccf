/* The solver on published puzzles, on keys, switches and guards, and on levels that one wall has changed. */
#include "kinds/kinds.h"
#include "support/bench.h"
#include "support/mazes.h"
#include "support/plain-search.h"

#define N_LEVELS 200
#define FRAME_SECONDS (1.0 / 60)

static SpoorSolution *
solve (SpoorLevel *level, bool any_win)
{
  SpoorBudget budget = spoor_budget_for (1, NULL);
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (level, NULL);

  budget.any_win = any_win;
  return spoor_solve (workspace, NULL, &budget);
}

/* Its time, or more than any target if the answer is not the published one. */
static double
time_puzzle (SpoorLevel *level)
{
  g_autoptr (JsonNode) properties = json_from_string (level->properties, NULL);
  double start = spoor_bench_get_thread_seconds ();
  g_autoptr (SpoorSolution) solution = solve (level, false);

  return solution->shortest && solution->moves->len ==
                                   json_object_get_int_member (json_node_get_object (properties), "best")
             ? spoor_bench_get_thread_seconds () - start
             : G_MAXDOUBLE;
}

static void
bench_puzzles (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("SPOOR_SOURCE"), "..", "shared", "samples", "theseus",
                                            "theseus.spoorpack", NULL);
  g_autoptr (SpoorPack) pack = spoor_pack_load (path, NULL);
  double slowest = 0;
  guint n_right = 0;

  if (pack == NULL)
    {
      g_print ("skipped  Theseus and the Minotaur: there is no %s\n", path);
      return;
    }
  for (guint i = 0; i < pack->levels->len; i++)
    {
      double seconds = time_puzzle (spoor_pack_get_level (pack, i));

      n_right += seconds < G_MAXDOUBLE;
      slowest = seconds < G_MAXDOUBLE ? MAX (slowest, seconds) : slowest;
    }
  spoor_bench_report (
      "Theseus and the Minotaur", n_right == pack->levels->len && slowest < FRAME_SECONDS,
      "%u of %u in the published shortest win, the slowest in %.1f ms; target one frame, 16.7 ms", n_right,
      pack->levels->len, 1000 * slowest);
}

/* One that is floor, and at least so many steps from the top left as the crow flies. */
static SpoorTile
pick_crossing (const SpoorMazeLevel *level, GRand *dice, int least)
{
  for (;;)
    {
      int x = g_rand_int_range (dice, 0, level->grid.width - 1) | 1;
      SpoorTile tile = { x, g_rand_int_range (dice, 0, level->grid.height - 1) | 1 };

      if (spoor_grid_get (&level->grid, tile) == SPOOR_FLOOR && tile.x + tile.y - 2 >= least)
        return tile;
    }
}

static void
add_patroller (SpoorMazeLevel *level, GRand *dice, const char *brain)
{
  SpoorActor *enemy = spoor_maze_add_actor (level, SPOOR_ENEMY, pick_crossing (level, dice, 8));

  spoor_actor_set_brain (enemy, brain);
  enemy->facing = g_rand_int_range (dice, 0, SPOOR_N_DIRECTIONS);
  enemy->route = g_array_new (FALSE, FALSE, sizeof (int));
  for (int i = 0; i < 3; i++)
    {
      g_array_append_vals (enemy->route, &(guint){ spoor_maze_count_actors (level, SPOOR_CHECKPOINT) }, 1);
      spoor_maze_add_actor (level, SPOOR_CHECKPOINT, pick_crossing (level, dice, 2));
    }
}

/* The switch opens the gate to the key, and the key the door to the exit. */
static SpoorMazeLevel *
make_heist (guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  SpoorMazeLevel *level = spoor_test_corridors (17, 13, seed, 25, SPOOR_FLOOR);
  SpoorTile key = { 1 + 2 * g_rand_int_range (dice, 0, 6), 12 };

  level->settings.goal = SPOOR_GOAL_ESCAPE;
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 1, 1 });
  spoor_grid_set (&level->grid, (SpoorTile){ 16, 11 }, SPOOR_EXIT);
  spoor_grid_set (&level->grid, (SpoorTile){ 15, 11 }, spoor_test_kit_type (level, "Red door"));
  spoor_grid_set (&level->grid, key, spoor_test_kit_type (level, "Red key"));
  spoor_grid_set (&level->grid, (SpoorTile){ key.x, 11 }, spoor_test_kit_type (level, "Shut gate"));
  spoor_grid_set (&level->grid, pick_crossing (level, dice, 2), spoor_test_kit_type (level, "Switch"));
  add_patroller (level, dice, "guard");
  add_patroller (level, dice, "guard");
  return level;
}

static void
bench_heists (void)
{
  guint verdicts[3] = { 0 };
  guint n_shortest = 0;
  guint n_plain = 0;

  for (guint32 seed = 0; seed < N_LEVELS; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = make_heist (seed);
      g_autoptr (SpoorSolution) solution = solve (&level->base, false);
      g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
      g_autoptr (SpoorState) start = spoor_state_new (workspace, 0);
      SpoorPlainResult plain =
          spoor_plain_search (workspace, start, (SpoorPlainStyle){ G_MAXSIZE, 1, .is_guided = true });

      verdicts[solution->verdict]++;
      n_shortest += solution->shortest;
      n_plain += plain.verdict != SPOOR_VERDICT_UNKNOWN;
      if (plain.verdict != SPOOR_VERDICT_UNKNOWN && solution->verdict != SPOOR_VERDICT_UNKNOWN)
        g_assert_cmpint (solution->verdict, ==, plain.verdict);
      if (plain.verdict == SPOOR_VERDICT_SOLVED && solution->shortest)
        g_assert_cmpuint (solution->moves->len, ==, plain.turns);
    }
  spoor_bench_report (
      "Decide 17×13 levels with a key, a switch and two guards, 1 s each",
      100 * verdicts[SPOOR_VERDICT_UNKNOWN] <= 5 * N_LEVELS,
      "%u of %d (%u solved, %u of them proved shortest; %u impossible); plain A* %u; target 95%%",
      N_LEVELS - verdicts[SPOOR_VERDICT_UNKNOWN], N_LEVELS, verdicts[SPOOR_VERDICT_SOLVED], n_shortest,
      verdicts[SPOOR_VERDICT_IMPOSSIBLE], n_plain);
}

/* One enemy rolls dice, and another may. */
static SpoorMazeLevel *
make_dicey (guint32 seed)
{
  static const char *const dicey[] = { "spider", "seeker", "eye-random" };
  static const char *const others[] = { "spider", "seeker", "sentry", "guard", "pacer", "eye-chaser" };
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  SpoorMazeLevel *level = spoor_test_corridors (15, 13, seed, 20, SPOOR_FLOOR);

  level->base.seed = seed;
  level->settings.goal = seed % 2 == 0 ? SPOOR_GOAL_ESCAPE : SPOOR_GOAL_RETRIEVE;
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 1, 1 });
  spoor_grid_set (&level->grid, (SpoorTile){ 13, 11 }, seed % 2 == 0 ? SPOOR_EXIT : SPOOR_ITEM);
  add_patroller (level, dice, dicey[seed % G_N_ELEMENTS (dicey)]);
  add_patroller (level, dice, others[g_rand_int_range (dice, 0, G_N_ELEMENTS (others))]);
  return level;
}

/* Puts it on the way that wins, where it is sure to matter. Returns false if there was no win or no room. */
static bool
put_wall (SpoorMazeLevel *level)
{
  g_autoptr (SpoorSolution) solution = solve (&level->base, true);
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, level->base.seed);
  g_autoptr (GRand) dice = g_rand_new_with_seed (level->base.seed);

  if (solution->moves == NULL)
    return false;
  g_assert_true (solution->uses_dice);
  for (guint i = 0, turns = g_rand_int (dice) % solution->moves->len; i < turns; i++)
    spoor_step (workspace, &state->base, &g_array_index (solution->moves, SpoorMove, i), NULL);
  g_clear_pointer (&workspace, spoor_workspace_free);
  spoor_grid_set (&level->grid, state->players[0].at, SPOOR_WALL);
  return spoor_level_can_run (&level->base, NULL);
}

static void
bench_walls (void)
{
  guint verdicts[3] = { 0 };

  for (guint32 seed = 0, count = 0; count < N_LEVELS; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = make_dicey (seed);
      g_autoptr (SpoorSolution) solution = put_wall (level) ? solve (&level->base, false) : NULL;

      if (solution == NULL)
        continue;
      verdicts[solution->verdict]++;
      count++;
    }
  spoor_bench_report ("Decide 15×13 levels with dice after a wall is put on the way that won, 1 s each",
                      100 * verdicts[SPOOR_VERDICT_UNKNOWN] <= N_LEVELS,
                      "%u of %d (%u solved, %u impossible); target 99%%",
                      N_LEVELS - verdicts[SPOOR_VERDICT_UNKNOWN], N_LEVELS, verdicts[SPOOR_VERDICT_SOLVED],
                      verdicts[SPOOR_VERDICT_IMPOSSIBLE]);
}

int
main (void)
{
  bench_puzzles ();
  bench_walls ();
  bench_heists ();
  return spoor_bench_finish ();
}
