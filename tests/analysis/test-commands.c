/* check, pack, solve, playtest and generate, as a user runs them. */
#include "kinds/kinds.h"
#include "support/programs.h"

#define LEVEL(row, more)                                                                                     \
  "{\"spoor\": 1, \"goal\": \"escape\", \"tiles\": [\"#####\", \"" row                                       \
  "\", \"#####\"], \"players\": [{\"at\": [1, 1]}]" more "}"
#define FAILED_RUN ", \"runs\": [{\"name\": \"Stale\", \"moves\": [\"R\"], \"expect\": \"won\"}]"

static void
expect (SpoorTestOutput output, int status, const char *out, const char *err)
{
  spoor_assert_contains (output.out, out);
  spoor_assert_contains (output.err, err);
  g_assert_cmpint (output.status, ==, status);
  spoor_test_output_clear (&output);
}

static void
test_check (void)
{
  g_autofree char *walled = spoor_test_file ("walled.spoor", LEVEL ("#.#>#", ""));
  g_autofree char *stale = spoor_test_file ("stale.spoor", LEVEL ("#..>#", FAILED_RUN));
  g_autofree char *broken = spoor_test_file ("broken.spoor", "{");

  expect (
      spoor_test_cli ("check", walled, "--json", NULL), 1,
      "{\"problems\":[{\"severity\":\"warning\",\"message\":\"No player can reach the exit at 3, 1\",\"at\":[3,1]",
      "");
  expect (spoor_test_cli ("check", stale, "--json", NULL), 1,
          "\"runs\":[{\"name\":\"Stale\",\"passed\":false", "");
  expect (spoor_test_cli ("check", broken, stale, NULL), 2, "stale.spoor: error: The run “Stale” fails",
          "broken.spoor: ");
}

static void
test_pack (void)
{
  g_autofree char *good = spoor_test_file (
      "good.spoor", LEVEL ("#..>#", ", \"enemies\": [{\"at\": [2, 1], \"brain\": \"spider\"}]"));
  g_autofree char *stale = spoor_test_file ("stale.spoor", LEVEL ("#..>#", FAILED_RUN));
  g_autofree char *out = spoor_test_file ("out.spoorpack", NULL);
  g_autofree char *text = NULL;
  g_autoptr (SpoorPack) pack = NULL;

  expect (spoor_test_cli ("pack", good, stale, "-o", out, NULL), 1, "",
          "was not written, because of 1 error");
  g_assert_false (g_file_test (out, G_FILE_TEST_EXISTS));
  expect (spoor_test_cli ("pack", good, "--name", "Mine & yours", "--author", "Us", "-o", out, NULL), 0, "",
          "no winning run");
  expect (spoor_test_cli ("pack", out, "--introduction", "Dig in.", "--ending", "Rich!", "-o", out, NULL), 0,
          "", "no winning run");
  expect (spoor_test_cli ("pack", out, good, "-o", out, NULL), 0, "", "level 1: warning");
  pack = spoor_pack_load (out, NULL);
  text = spoor_pack_to_text (pack);
  g_assert_cmpuint (pack->levels->len, ==, 2);
  g_assert_cmpstr (pack->name, ==, "Mine & yours");
  g_assert_cmpstr (pack->introduction, ==, "Dig in.");
  g_assert_cmpstr (pack->ending, ==, "Rich!");
  spoor_assert_contains (text, "\"wander\"");
}

static void
test_solve (void)
{
  g_autofree char *open = spoor_test_file ("open.spoor", LEVEL ("#..>#", ""));
  g_autofree char *walled = spoor_test_file ("walled.spoor", LEVEL ("#.#>#", ""));
  g_autofree char *endless = spoor_test_file (
      "endless.spoor",
      LEVEL (
          "#.>#.",
          ", \"lives\": 2, \"grace\": 0, \"respawn\": true, \"brains\": {\"statue\": {\"speed\": 0}, \"lost\": {\"speed\": 1000, \"rules\": [{\"do\": \"path\", \"target\": \"random\"}]}}, "
          "\"enemies\": [{\"at\": [2, 1], \"brain\": \"statue\"}, {\"at\": [4, 1], \"brain\": \"lost\"}]"));

  expect (spoor_test_cli ("solve", open, "--json", NULL), 0,
          "{\"result\":\"solved\",\"moves\":[\"RR\"],\"shortest\":true,\"states\":", "");
  expect (spoor_test_cli ("solve", walled, "--json", NULL), 1, "{\"result\":\"impossible\"", "");
  expect (spoor_test_cli ("solve", endless, "--seconds", "0.05", "--seed", "9", NULL), 3, "seed 9", "");
  expect (spoor_test_cli ("solve", open, "--seconds", "soon", NULL), 2, "", "--seconds");
}

static void
test_solve_and_save (void)
{
  g_autofree char *path = spoor_test_file (
      "level.spoor",
      LEVEL ("#..>#", ", \"runs\": [{\"name\": \"Solution\", \"moves\": [\"L\"], \"expect\": \"won\"}]"));

  expect (spoor_test_cli ("solve", path, "--save", NULL), 0, "Solvable in 2", "");
  expect (spoor_test_cli ("check", path, NULL), 0, "won in 2", "");
}

static void
test_playtest (void)
{
  g_autofree char *path = spoor_test_file ("level.spoor", LEVEL ("#..>#", ""));

  expect (spoor_test_cli ("playtest", path, "--games", "7", "--json", NULL), 0,
          "{\"games\":7,\"won\":7,\"lost\":0,", "");
  expect (spoor_test_cli ("playtest", path, "--games", "7", "--json", "--heat", NULL), 0,
          "\"visits\":[[0,0,0,0,0],[0,0,7,7,0],", "");
  expect (spoor_test_cli ("playtest", path, "--games", "100", NULL), 0, "100.0% (96.3% to 100.0%)", "");
  expect (spoor_test_cli ("playtest", path, "--games", "0", NULL), 2, "", "--games");
  expect (spoor_test_cli ("playtest", path, "--bot", "clever", NULL), 2, "", "random, greedy, cautious");
}

static void
test_generate (void)
{
  g_autofree char *path = spoor_test_file ("level.spoor", NULL);

  expect (spoor_test_cli ("generate", "arcade", "--seed", "4", "--size", "16x12", "--difficulty", "2", "-o",
                          path, NULL),
          0, "", "");
  expect (spoor_test_cli ("check", path, NULL), 0, "won in", "");
  expect (spoor_test_cli ("generate", "arcade", "--size", "3x3", "-o", path, NULL), 2, "", "from 11x9 to");
  expect (spoor_test_cli ("generate", "arcade", "--size", "large", "-o", path, NULL), 2, "", "--size");
  expect (spoor_test_cli ("generate", "arcade", "--difficulty", "11", "-o", path, NULL), 2, "",
          "from 1 to 10");
  expect (spoor_test_cli ("generate", "chess", "-o", path, NULL), 2, "",
          "labyrinth, mine, arcade, playground");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/commands/check-fails-on-errors-but-not-warnings", test_check);
  g_test_add_func ("/commands/pack-refuses-errors-and-embeds-brains", test_pack);
  g_test_add_func ("/commands/solve-exits-by-its-verdict", test_solve);
  g_test_add_func ("/commands/solve-replaces-a-stale-solution", test_solve_and_save);
  g_test_add_func ("/commands/playtest-prints-plain-counts", test_playtest);
  g_test_add_func ("/commands/generate-writes-a-won-level-or-names-the-limit", test_generate);
  return g_test_run ();
}
