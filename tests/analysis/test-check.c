#include "analysis/check.h"
#include "support/mazes.h"
#include "support/programs.h"

/* The messages, a line each. */
static char *
list_problems (const char *rows, const char *json)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (rows, json);
  g_autoptr (SpoorCheck) check = spoor_check_level (&level->base, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < check->problems->len; i++)
    {
      const SpoorProblem *problem = check->problems->pdata[i];

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", problem->message);
      if (problem->has_place)
        g_string_append_printf (text, " @%g,%g", problem->x, problem->y);
    }
  return g_string_free (text, FALSE);
}

#define BRAIN(rule) "'brains': {'it': {'rules': [" rule "]}}"
#define ESCAPE "'goal': 'escape'"

static const struct Case
{
  const char *path;
  const char *rows;
  const char *json;
  const char *problems;
} cases[] = {
  { "/check/item-behind-a-fence", "##### #P=!# #####", NULL,
    "No player can reach the item at 3, 1 @3,1\nIt cannot be won: no player can get an item" },
  { "/check/soil-is-no-barrier", "###### #P:!E# ######", BRAIN ("{'do': 'wait'}"), "" },
  { "/check/second-player-may-be-the-one-to-reach-it", "###### #P#P># ######", ESCAPE, "" },
  { "/check/wrap-leads-to-the-exit", "##### .P#>. #####", ESCAPE ", 'wrap': true", "" },
  { "/check/pocket-of-gems-is-one-warning", "######## #P*#***# ########", "'goal': 'collect'",
    "No player can reach the gem at 4, 1, or 2 more things walled in with it @4,1\nIt cannot be won: not everything can be collected" },
  { "/check/walled-in-enemy", "####### #P>#E.# #######", ESCAPE ", " BRAIN ("{'do': 'wait'}"),
    "Enemy 1 is walled in, and can never reach a player @4,1" },
  { "/check/checkpoint-off-the-patrol", "####### #P>E#.# #######",
    ESCAPE ", 'checkpoints': [{'at': [5, 1]}], " BRAIN ("{'do': 'patrol'}"),
    "Enemy 1 cannot reach checkpoint 1, which is on its route @5,1" },
  { "/check/checkpoint-in-a-wall", "#### #P># ####", ESCAPE ", 'checkpoints': [{'at': [0, 0]}]",
    "Nobody can reach checkpoint 1 @0,0" },
  { "/check/tunnel-with-no-other-end", "#### .P># ####", ESCAPE ", 'wrap': true",
    "The tunnel at 0, 1 has no other end on the opposite edge @0,1" },
  { "/check/open-edge-is-fine-without-wrap", "#### .P># ####", ESCAPE, "" },
  { "/check/brain-without-rules", "##### #P>E# #####", ESCAPE ", " BRAIN (""),
    "“it” has no rules, so it never moves @3,1" },
  { "/check/rule-without-a-target", "##### #P>E# #####", ESCAPE ", " BRAIN ("{'do': 'path'}"),
    "Rule 1 of “it” can never fire: it has no target @3,1" },
  { "/check/flank-without-a-partner", "##### #P>E# #####",
    ESCAPE ", " BRAIN ("{'do': 'path', 'target': 'flank'}"),
    "Rule 1 of “it” can never fire: it names no partner @3,1" },
  { "/check/enemy-is-not-its-own-partner", "##### #P>E# #####",
    ESCAPE ", " BRAIN ("{'do': 'path', 'target': 'flank', 'partner': 'it'}"),
    "Rule 1 of “it” can never fire: no other enemy has the brain “it” @3,1" },
  { "/check/two-of-a-kind-are-partners", "###### #P>EE# ######",
    ESCAPE ", " BRAIN ("{'do': 'path', 'target': 'flank', 'partner': 'it'}"), "" },
  { "/check/failed-run", "##### #P.># #####",
    ESCAPE ", 'runs': [{'name': 'Short', 'moves': ['R'], 'expect': 'won'}]",
    "The run “Short” fails: still playing after turn 1, but “won” was expected" },
  { "/check/level-with-no-player-has-only-that-problem", "##### #.#># #####", ESCAPE, "There is no player" },
};

static void
test_case (gconstpointer data)
{
  const struct Case *example = data;
  g_autofree char *problems = list_problems (example->rows, example->json);

  g_assert_cmpstr (problems, ==, example->problems);
}

static void
test_many_pockets (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_maze_level_new (201, 201, SPOOR_WALL);
  g_autoptr (SpoorCheck) check = NULL;

  level->settings.goal = SPOOR_GOAL_COLLECT;
  for (int i = 0; i < 100 * 100; i++)
    spoor_grid_set (&level->grid, (SpoorTile){ 1 + i % 100 * 2, 1 + i / 100 * 2 }, SPOOR_GEM);
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 1, 1 });
  check = spoor_check_level (&level->base, NULL);
  g_assert_cmpuint (check->problems->len, ==, 14);
  spoor_assert_contains (((SpoorProblem *) check->problems->pdata[12])->message, "9987 more");
}

static void
test_running_out_of_time (void)
{
  for (int wins = 0; wins <= 1; wins++)
    {
      g_autofree char *json = g_strdup_printf (
          "'goal': 'score', 'turn_limit': 2, 'runs': [{'moves': ['%s']}]", wins ? "RR" : "R.");
      g_autoptr (SpoorMazeLevel) level = spoor_test_maze ("##### #Pcc# #####", json);
      g_autoptr (SpoorCheck) check = spoor_check_level (&level->base, NULL);

      g_assert_cmpint (check->has_winning_run, ==, wins);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add_data_func (cases[i].path, &cases[i], test_case);
  g_test_add_func ("/check/thousands-of-pockets-are-a-few-warnings", test_many_pockets);
  g_test_add_func ("/check/running-out-of-time-is-no-winning-run", test_running_out_of_time);
  return g_test_run ();
}
