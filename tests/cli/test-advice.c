/* The commands that judge intents, suggest mends and tune numbers. */
#include "support/mazes.h"
#include "support/programs.h"

#define VAULT                                                                                                \
  "'spoor': 2, 'goal': 'escape', 'counters': {'keys': {'each': 'player'}}, 'legend': {"                      \
  "'k': {'name': 'Key', 'taken': true, 'effects': [{'do': 'add', 'counter': 'keys'}]}, "                     \
  "'D': {'name': 'Door', 'like': 'soil', 'needs': {'at_least': {'keys': 1}}}}"

static char *
write_level (const char *name, const char *rows, const char *json)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (rows, json);
  g_autofree char *text = spoor_level_to_text (&level->base);

  return spoor_test_file (name, text);
}

#define assert_command(wanted, part, ...)                                                                    \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_auto (SpoorTestOutput) output = spoor_test_cli (__VA_ARGS__, NULL);                                    \
    spoor_assert_contains ((wanted) == 2 ? output.err : output.out, part);                                   \
    g_assert_cmpint (output.status, ==, wanted);                                                             \
  }                                                                                                          \
  G_STMT_END

static void
test_mend (void)
{
  g_autofree char *leaky = write_level ("leaky.spoor", "####### #P.D.># #k.#..# #.....# #######",
                                        VAULT ", 'intents': [{'needs': 'tile:Key'}]");
  g_autofree char *mended = spoor_test_file ("mended.spoor", NULL);

  assert_command (0, "Solvable in 8", "solve", leaky, "--without", "tile:Key");
  assert_command (1, "Impossible", "solve", leaky, "--without", "tile:Key", "--without", "at:3,3");
  assert_command (1, "Impossible", "solve", leaky, "--within", "5");
  assert_command (0, "Solvable in 6", "solve", leaky, "--within", "6");
  assert_command (2, "Kye", "solve", leaky, "--without", "tile:Kye");
  assert_command (1, "Broken by a win in 8 turns", "check", leaky);
  assert_command (2, "leaky.spoor", "mend", leaky, "-o", leaky);
  assert_command (0, "\"result\":\"mended\"", "mend", leaky, "--json", "-o", mended);
  assert_command (0, "Proved", "check", mended);
  assert_command (1, "Nothing needs mending", "mend", mended);
}

static void
test_tune (void)
{
  g_autofree char *path =
      write_level ("race.spoor", "############### #E...P.......># ###############",
                   "'goal': 'escape', 'brains': {'it': {'rules': [{'do': 'path', 'target': 'player'}]}}");
  g_auto (SpoorTestOutput) ranked = spoor_test_cli ("tune", path, "--games", "20", "--slips", "0", NULL);
  g_auto (SpoorTestOutput) swept =
      spoor_test_cli ("tune", path, "--games", "5", "--slips", "0", "--number", "it.speed", "--from", "100",
                      "--to", "200", "--steps", "2", "--json", NULL);
  g_auto (SpoorTestOutput) curve = spoor_test_cli ("tune", path, "--curve", "--games", "5", "--json", NULL);
  g_auto (SpoorTestOutput) mistyped = spoor_test_cli ("tune", path, "--number", "it.sped", NULL);

  spoor_assert_contains (ranked.out, "0% at 200");
  spoor_assert_contains (swept.out, "\"value\":200,\"bot\":\"planner\",\"games\":5,\"won\":0");
  spoor_assert_contains (curve.out, "\"level\":1,\"bot\":\"planner\"");
  spoor_assert_contains (mistyped.err, "it.speed");
  g_assert_cmpint (mistyped.status, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/cli/solve-check-and-mend-agree", test_mend);
  g_test_add_func ("/cli/tune-ranks-sweeps-and-draws-a-curve", test_tune);
  return g_test_run ();
}
