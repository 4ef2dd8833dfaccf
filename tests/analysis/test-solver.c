#include "analysis/maze/solver/context.h"
#include "core/run.h"
#include "support/mazes.h"
#include "support/plain-search.h"
#include "support/programs.h"

#define STILL "'brains': {'it': {'rules': [{'do': 'wait'}]}}"

static SpoorSolution *
solve_within (SpoorMazeLevel *level, const SpoorState *from, guint64 max_states)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  SpoorBudget budget = spoor_budget_for (100, NULL);

  budget.max_states = max_states;
  return spoor_solve (workspace, from, &budget);
}

static SpoorSolution *
solve_rows (const char *rows, const char *json)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (rows, json);

  return solve_within (level, NULL, 100000);
}

static void
assert_shortest (const SpoorSolution *solution, guint turns)
{
  g_assert_cmpint (solution->verdict, ==, SPOOR_VERDICT_SOLVED);
  g_assert_cmpuint (solution->moves->len, ==, turns);
  g_assert_true (solution->shortest);
}

static void
test_beginner (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_case ("beginner");
  g_autoptr (SpoorSolution) solution = solve_within (level, NULL, 0);
  g_autofree char *verdict = spoor_solution_describe (solution);

  assert_shortest (solution, 51);
  g_assert_cmpstr (verdict, ==, "Solvable in 51");
  g_assert_false (solution->uses_dice);
}

/* Returns whether breadth-first search came to a verdict to compare with. */
static bool
compare_with_breadth_first (SpoorMazeLevel *level, guint n_random_moves, guint32 seed, guint verdicts[3])
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (SpoorState) from = spoor_state_new (workspace, level->base.seed);
  g_autoptr (GArray) moves = spoor_test_random_moves (level, seed, n_random_moves);
  g_autoptr (SpoorSolution) solution = NULL;
  SpoorPlainResult plain;

  for (guint i = 0; i < moves->len; i++)
    spoor_step (workspace, from, &g_array_index (moves, SpoorMove, i), NULL);
  if (from->status != SPOOR_STATUS_PLAYING)
    return false;
  plain = spoor_plain_search (
      workspace, from,
      (SpoorPlainStyle){ .max_states = 1500 >> 2 * (spoor_maze_count_actors (level, SPOOR_PLAYER) - 1),
                         .seconds = 100 });
  solution = solve_within (level, from, plain.verdict != SPOOR_VERDICT_UNKNOWN ? 100000 : 2000);

  /* Even where it gave up, it has ruled out the shorter wins. */
  if (plain.verdict == SPOOR_VERDICT_UNKNOWN)
    {
      g_assert_true (solution->moves == NULL || solution->moves->len >= plain.turns);
      return false;
    }
  g_test_message ("seed %u", seed);
  g_assert_cmpint (solution->verdict, ==, plain.verdict);
  if (plain.verdict == SPOOR_VERDICT_SOLVED)
    assert_shortest (solution, plain.turns);
  verdicts[plain.verdict]++;
  return true;
}

static void
test_random_levels (void)
{
  guint verdicts[3] = { 0 };

  for (guint32 seed = 0; seed < (g_test_slow () ? 30000 : 800); seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_random_maze (seed);

      /* Each further player makes five times as many moves to try. */
      while (seed % 10 != 0 && spoor_maze_count_actors (level, SPOOR_PLAYER) > 2)
        spoor_maze_remove_actor (level, SPOOR_PLAYER, 0);
      if (seed % 2 == 0)
        level->settings.turn_limit = 4 + (int) seed % 13;
      if (spoor_level_can_run (&level->base, NULL))
        compare_with_breadth_first (level, seed % 3 == 0 ? seed % 7 : 0, seed, verdicts);
    }
  g_assert_cmpuint (verdicts[SPOOR_VERDICT_SOLVED], >, 100);
  g_assert_cmpuint (verdicts[SPOOR_VERDICT_IMPOSSIBLE], >, 100);
}

static void
test_random_labyrinths (void)
{
  guint verdicts[3] = { 0 };

  for (guint32 seed = 0; seed < (g_test_slow () ? 5000 : 150); seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_labyrinth (7, seed % 2 == 0 ? 5 : 7, seed);

      level->settings.turn_limit = 18 + (int) seed % 16;
      compare_with_breadth_first (level, seed % 4, seed, verdicts);
    }
  g_assert_cmpuint (verdicts[SPOOR_VERDICT_IMPOSSIBLE], >, 20);
}

/* Whatever game a state comes from, its key must tell all that the next moves will do. */
static void
check_keys (SpoorMazeLevel *level, guint32 seed)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (GHashTable) futures = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  g_auto (SpoorKeyPlan) plan;

  spoor_key_plan_init (&plan, (SpoorMazeWorkspace *) workspace, NULL);
  for (guint32 game = 0; game < 12; game++)
    {
      g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, 0);
      g_autoptr (GArray) moves = spoor_test_random_moves (level, seed * 100 + game, 40);

      for (guint i = 0; i < moves->len && state->base.status == SPOOR_STATUS_PLAYING; i++)
        {
          const SpoorMove *move = &g_array_index (moves, SpoorMove, i);
          guint64 cause =
              spoor_key_of (&plan, state, SPOOR_EVERY_TRAIL).lanes[1] ^ *(const guint32 *) move->bytes;
          gpointer known = g_hash_table_lookup (futures, &cause);
          guint effect;

          spoor_step (workspace, &state->base, move, NULL);
          effect = state->base.status != SPOOR_STATUS_PLAYING
                       ? state->base.status
                       : (guint) spoor_key_of (&plan, state, SPOOR_EVERY_TRAIL).lanes[0] | 4;
          if (known != NULL)
            g_assert_cmpuint (GPOINTER_TO_UINT (known), ==, effect);
          g_hash_table_insert (futures, g_memdup2 (&cause, sizeof cause), GUINT_TO_POINTER (effect));
        }
    }
}

static void
test_keys (void)
{
  for (guint32 seed = 0; seed < (g_test_slow () ? 30000 : 400); seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_random_maze (seed);

      level->settings.turn_limit = 0;
      if (spoor_level_can_run (&level->base, NULL))
        check_keys (level, seed);
    }
}

static void
test_blocked_corridor (void)
{
  g_autoptr (SpoorSolution) solution = solve_rows ("####### #P..E># #######", "'goal': 'escape', " STILL);

  g_assert_cmpint (solution->verdict, ==, SPOOR_VERDICT_IMPOSSIBLE);
  g_assert_cmpstr (solution->progress, ==, "The best try ends 2 steps from an exit.");
  g_assert_cmpuint (solution->attempt->len, ==, 2);
  g_assert_cmpuint (solution->reach->visits[7 + 3], >, 0);
  g_assert_cmpuint (solution->reach->visits[7 + 4], ==, 0);
}

static void
test_spare_life (void)
{
  g_autoptr (SpoorSolution) solution = solve_rows ("####### #Ph.E># #######", "'goal': 'escape', " STILL);

  assert_shortest (solution, 4);
}

static void
test_respawn_short_cut (void)
{
  /* Fetch the gem on the right, get caught, and start again beside the one on the left. */
  g_autoptr (SpoorSolution) solution = solve_rows ("############## #*.....P...*E# ##############",
                                                   "'goal': 'collect', 'lives': 2, 'respawn': true, " STILL);

  assert_shortest (solution, 4 + 1 + 6);
}

static void
test_walled_off (void)
{
  g_autoptr (SpoorSolution) solution = solve_rows (
      "####### #P*E#*# #######", "'goal': 'collect', 'brains': {'it': {'rules': [{'do': 'wander'}]}}");

  g_assert_cmpint (solution->verdict, ==, SPOOR_VERDICT_IMPOSSIBLE);
  spoor_assert_contains (solution->progress, "could not walk");
}

static void
test_score_in_time (void)
{
  g_autoptr (SpoorSolution) in_time = solve_rows ("###### #P.cc# ######", "'goal': 'score', 'turn_limit': 3");
  g_autoptr (SpoorSolution) late = solve_rows ("###### #P.cc# ######", "'goal': 'score', 'turn_limit': 2");

  assert_shortest (in_time, 3);
  g_assert_cmpint (late->verdict, ==, SPOOR_VERDICT_IMPOSSIBLE);
  g_assert_cmpstr (late->progress, ==, "The best try takes 1 of the 2 points.");
}

static void
test_dice_name_the_seed (void)
{
  g_autoptr (SpoorSolution) solution =
      solve_rows ("####### #P>..E# #######",
                  "'goal': 'escape', 'seed': 77, 'brains': {'it': {'rules': [{'do': 'wander'}]}}");
  g_autofree char *text = spoor_solution_explain (solution);

  spoor_assert_contains (text, "seed 77");
}

static void
test_large_collect (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_arcade (1);
  g_autoptr (SpoorWorkspace) workspace = NULL;
  g_autoptr (SpoorSolution) solution = NULL;
  SpoorBudget budget = spoor_budget_for (100, NULL);

  level->settings.lives = 1;
  workspace = spoor_workspace_new (&level->base, NULL);
  budget.any_win = true;
  solution = spoor_solve (workspace, NULL, &budget);
  g_assert_cmpint (solution->verdict, ==, SPOOR_VERDICT_SOLVED);
  g_assert_false (solution->shortest);
}

/* Dice make every turn new, and the player can wait for ever but never pass. With a second life, no enemy can
 * be left out of a proof, and a random target has too many outcomes to try. */
static SpoorMazeLevel *
make_endless_level (void)
{
  g_autofree char *wall = g_strnfill (4095, '#');
  g_autofree char *rows = g_strdup_printf ("#%s #P..EE>#.%.4087s #%s", wall, wall, wall);

  return spoor_test_maze (
      rows,
      "'goal': 'escape', 'lives': 2, 'grace': 0, 'enemies': [{'at': [4, 1], 'brain': 'it'}, {'at': [5, 1], 'brain': 'it'}, "
      "{'at': [8, 1], 'brain': 'lost'}], 'brains': {'it': {'rules': [{'do': 'wait'}]}, 'lost': {'rules': [{'do': 'beeline', 'target': 'random'}]}}");
}

static void
test_memory_cap (void)
{
  g_autoptr (SpoorMazeLevel) level = make_endless_level ();
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);

  for (gsize bytes = 0; bytes < 2000000; bytes = 3 * bytes + 2000)
    {
      SpoorBudget budget = spoor_budget_for (100, NULL);
      g_autoptr (SpoorSolution) solution = NULL;

      budget.max_bytes = bytes;
      solution = spoor_solve (workspace, NULL, &budget);
      g_assert_cmpint (solution->verdict, ==, SPOOR_VERDICT_UNKNOWN);
      g_assert_true (solution->ran_out_of_memory);
      g_assert_cmpuint (solution->bytes, <=, bytes);
    }
}

static void
test_cancelled (void)
{
  g_autoptr (SpoorMazeLevel) level = make_endless_level ();
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  SpoorBudget budget = spoor_budget_for (100, cancellable);
  g_autoptr (SpoorSolution) solution = NULL;

  g_cancellable_cancel (cancellable);
  solution = spoor_solve (workspace, NULL, &budget);
  g_assert_cmpint (solution->verdict, ==, SPOOR_VERDICT_UNKNOWN);
  g_assert_cmpuint (solution->states, ==, 0);
}

static void
test_saved_win (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_case ("beginner");
  g_autoptr (SpoorSolution) solution = solve_within (level, NULL, 1);

  g_assert_cmpint (solution->verdict, ==, SPOOR_VERDICT_SOLVED);
  g_assert_false (solution->shortest);
}

/* Returns the length of the win that a search with no time gives, with a hint; or 0. */
static guint
take_hint (SpoorMazeLevel *level, const char *first, const char *second)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (GArray) hint = spoor_maze_kind.parse_moves ((const char *const[]){ first, second, NULL }, NULL);
  SpoorBudget budget = spoor_budget_for (0, NULL);
  g_autoptr (SpoorSolution) solution = NULL;

  budget.hint = hint;
  solution = spoor_solve (workspace, NULL, &budget);
  g_assert_false (solution->shortest);
  g_assert_true (solution->others_wait);
  return solution->moves != NULL ? solution->moves->len : 0;
}

static void
test_hint (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze ("####### #P..*P# #######", "'goal': 'score'");

  g_assert_cmpuint (take_hint (level, "R.RRLL", NULL), ==, 4);
  g_assert_cmpuint (take_hint (level, "RR", NULL), ==, 0);
  g_assert_cmpuint (take_hint (level, ".", "L"), ==, 0);
}

static SpoorLastChance
find_last_chance (SpoorMazeLevel *level, const char *text)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (GArray) moves = spoor_maze_kind.parse_moves ((const char *const[]){ text, NULL }, NULL);
  SpoorBudget budget = spoor_budget_for (100, NULL);

  return spoor_find_last_chance (workspace, 0, moves, &budget);
}

static void
test_last_chance (void)
{
  g_autoptr (SpoorMazeLevel) level =
      spoor_test_maze ("###### #P..># ######", "'goal': 'escape', 'turn_limit': 7");
  SpoorLastChance chance = find_last_chance (level, "R....L.");

  /* After turn 5 the exit is two steps away, with two turns left. */
  g_assert_cmpuint (chance.turn, ==, 5);
  g_assert_true (chance.is_exact);
  g_assert_cmpuint (chance.solution->moves->len, ==, 2);
  spoor_solution_free (chance.solution);

  level->settings.turn_limit = 2;
  chance = find_last_chance (level, "RR");
  g_assert_cmpint (chance.solution->verdict, ==, SPOOR_VERDICT_IMPOSSIBLE);
  spoor_solution_free (chance.solution);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/beginner-takes-51-turns", test_beginner);
  g_test_add_func ("/solver/agrees-with-breadth-first-search-on-random-levels", test_random_levels);
  g_test_add_func ("/solver/agrees-with-breadth-first-search-on-labyrinths", test_random_labyrinths);
  g_test_add_func ("/solver/states-with-one-key-have-one-future", test_keys);
  g_test_add_func ("/solver/impossible-level-shows-how-far-the-player-gets", test_blocked_corridor);
  g_test_add_func ("/solver/spends-a-life-to-pass", test_spare_life);
  g_test_add_func ("/solver/uses-a-respawn-as-a-short-cut", test_respawn_short_cut);
  g_test_add_func ("/solver/walled-off-goal-is-impossible-even-with-dice", test_walled_off);
  g_test_add_func ("/solver/score-means-everything-in-time", test_score_in_time);
  g_test_add_func ("/solver/verdict-with-dice-names-its-seed", test_dice_name_the_seed);
  g_test_add_func ("/solver/large-gem-maze-is-won-on-one-life", test_large_collect);
  g_test_add_func ("/solver/memory-cap-ends-in-unknown", test_memory_cap);
  g_test_add_func ("/solver/cancelled-search-is-undecided", test_cancelled);
  g_test_add_func ("/solver/finds-the-last-winnable-turn", test_last_chance);
  g_test_add_func ("/solver/saved-win-stands-in-for-a-search-cut-short", test_saved_win);
  g_test_add_func ("/solver/hint-counts-only-if-the-first-player-wins-by-it", test_hint);
  return g_test_run ();
}
