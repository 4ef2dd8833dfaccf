/* The commands that play a maze: run, explain and render. */
#include <gio/gio.h>

#include "support/programs.h"

static char *beginner;

#define assert_refused(part, ...)                                                                            \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    g_auto (SpoorTestOutput) refusal = spoor_test_cli (__VA_ARGS__, NULL);                                   \
    g_assert_cmpint (refusal.status, ==, 2);                                                                 \
    g_assert_cmpstr (refusal.out, ==, "");                                                                   \
    spoor_assert_contains (refusal.err, part);                                                               \
  }                                                                                                          \
  G_STMT_END

static void
test_run_stops_at_the_end_and_exits_0_however_it_ends (void)
{
  g_autofree char *moves = spoor_test_file ("moves.txt", "\xEF\xBB\xBF"
                                                         "ddddddddddRRRRRRR\r\n\r\n");
  g_auto (SpoorTestOutput) output =
      spoor_test_cli ("run", beginner, "--moves-file", moves, "--json", "--last", NULL);

  g_assert_cmpint (output.status, ==, 0);
  g_assert_true (g_str_has_prefix (output.out, "{\"turn\":13,\"status\":\"lost\""));
  g_assert_true (strchr (output.out, '\n') == output.out + strlen (output.out) - 1);
}

static void
test_explain_gives_every_rule_and_direction (void)
{
  g_auto (SpoorTestOutput) text = spoor_test_cli ("explain", beginner, "--run", "1", "--turn", "15", NULL);
  g_auto (SpoorTestOutput) json =
      spoor_test_cli ("explain", beginner, "--moves", "RRRRRRRRLLD.DRR", "--json", NULL);

  spoor_assert_contains (text.out, "Chase: The player is hidden by the wall at 8, 2");
  spoor_assert_contains (text.out, "Down: fewer dots, 2 to 6");
  spoor_assert_contains (text.out, "settled by the most dots");
  spoor_assert_contains (json.out, "{\"name\":\"Guard\",\"result\":\"failed\",\"reason\":\"It is awake\"}");
  spoor_assert_contains (json.out, "{\"name\":\"Roam\",\"result\":\"not_reached\"");
  spoor_assert_contains (json.out, "{\"move\":\"right\",\"chosen\":false,\"reason\":\"backwards\"}");
}

static void
test_explain_counts_one_tile (void)
{
  g_autofree char *path = spoor_test_file (
      "near.spoor",
      "{\"spoor\": 1, \"tiles\": [\"######\", \"#...!#\", \"######\"], \"players\": [{\"at\": [1, 1]}], "
      "\"enemies\": [{\"at\": [2, 1], \"brain\": \"spider-stalker\"}]}");
  g_auto (SpoorTestOutput) text = spoor_test_cli ("explain", path, "--moves", "..", NULL);

  spoor_assert_contains (text.out, "is 1 tile away");
}

static void
test_render_draws_every_overlay_in_every_format (void)
{
  static const char *const overlays[] = { "sight",    "target",   "scent",     "options", "memory",
                                          "forecast", "distance", "dead-ends", "heat" };
  static const char *const formats[][2] = { { "a.PNG", "\x89PNG" },
                                            { "a.svg", "<?xml" },
                                            { "a.pdf", "%PDF" } };

  for (gsize i = 0; i < G_N_ELEMENTS (overlays); i++)
    {
      g_autofree char *path = spoor_test_file (formats[i % 3][0], NULL);
      g_auto (SpoorTestOutput) output = spoor_test_cli ("render", beginner, "--moves", "RRRRRRRRLLD.DRR",
                                                        "--overlay", overlays[i], "-o", path, NULL);
      g_autofree char *picture = NULL;

      g_assert_cmpint (output.status, ==, 0);
      g_file_get_contents (path, &picture, NULL, NULL);
      g_assert_true (g_str_has_prefix (picture, formats[i % 3][1]));
    }
}

static void
test_bad_input_exits_2_and_says_what_is_wrong (void)
{
  g_autofree char *broken = spoor_test_file ("broken.spoor", "{\"spoor\": 1, \"tiles\": 3}");
  g_autofree char *picture = spoor_test_file ("a.png", NULL);

  assert_refused ("broken.spoor: tiles: expected a list", "run", broken, "--moves", "R");
  assert_refused ("missing.spoor: No such file", "run", "missing.spoor", "--moves", "R");
  assert_refused ("move 2 of player 1 is “X”", "run", beginner, "--moves", "RX");
  assert_refused ("there is no level 2", "run", beginner, "--moves", "R", "--level", "2");
  assert_refused ("played with --moves", "run", beginner, "--shots", "1,2,3");
  assert_refused ("turns 1 to 2", "explain", beginner, "--moves", "RR", "--turn", "9");
  assert_refused ("no overlay “smell”", "render", beginner, "--overlay", "smell", "-o", picture);
  assert_refused (".png, .svg or .pdf", "render", beginner, "-o", "a.gif");
  assert_refused ("unknown command", "frob");
}

#define ROOM "\"spoor\": 1, \"goal\": \"escape\", \"tiles\": [\"#######\", \"#....>#\", \"#######\"]"
#define ALONE ROOM ", \"players\": [{\"at\": [1, 1]}]"
#define NAMED_RUNS                                                                                           \
  "{" ALONE ", \"runs\": [{\"name\": \"a\", \"moves\": [\"R\"]}, {\"name\": \"A\", \"moves\": [\"RR\"]},"    \
  "{\"name\": \"1\", \"moves\": [\"RRR\"]}, {\"name\": \"Solution\", \"moves\": [\"%s\"], \"expect\": \"won\"}]}"

static void
assert_last_turn (const char *path, const char *option, const char *value, const char *part)
{
  g_auto (SpoorTestOutput) output = spoor_test_cli ("run", path, option, value, "--json", "--last", NULL);

  spoor_assert_contains (output.out, part);
}

static void
test_moves_go_to_their_own_player (void)
{
  g_autofree char *one = spoor_test_file ("one.spoor", "{" ALONE "}");
  g_autofree char *two =
      spoor_test_file ("two.spoor", "{" ROOM ", \"players\": [{\"at\": [1, 1]}, {\"at\": [2, 1]}]}");
  g_autofree char *second = spoor_test_file ("second.txt", "\r\nRR\r\n\r\n\r\n\r\n\r\n");

  assert_last_turn (two, "--moves-file", second, "[{\"at\":[1,1],\"score\":0,\"lives\":1},{\"at\":[4,1]");
  assert_refused ("even an empty one): there are moves for player 2", "run", one, "--moves-file", second);
  assert_refused ("moves for player 2", "run", one, "--moves", "RR", "--moves", "DDDDD");
}

static void
test_an_exact_name_picks_the_run (void)
{
  g_autofree char *text = g_strdup_printf (NAMED_RUNS, "RL..RRRR");
  g_autofree char *path = spoor_test_file ("runs.spoor", text);

  assert_last_turn (path, "--run", "a", "{\"turn\":1,");
  assert_last_turn (path, "--run", "A", "{\"turn\":2,");
  assert_last_turn (path, "--run", "1", "{\"turn\":3,");
  assert_last_turn (path, "--run", "2", "{\"turn\":2,");
  assert_last_turn (path, "--run", "solution", "{\"turn\":8,");
}

static void
test_saving_a_win_replaces_only_a_failed_solution (void)
{
  for (int fails = 0; fails < 2; fails++)
    {
      g_autofree char *text = g_strdup_printf (NAMED_RUNS, fails ? "RL" : "RL..RRRR");
      g_autofree char *path = spoor_test_file ("runs.spoor", text);

      for (int again = 0; again < 2; again++)
        {
          g_auto (SpoorTestOutput) output = spoor_test_cli ("solve", path, "--save", NULL);

          g_assert_cmpint (output.status, ==, 0);
        }
      assert_last_turn (path, "--run", "2", "{\"turn\":2,");
      assert_last_turn (path, "--run", "4", fails ? "{\"turn\":4," : "{\"turn\":8,");
      if (!fails)
        assert_last_turn (path, "--run", "Solution 2", "{\"turn\":4,");
      assert_refused ("no run", "run", path, "--run", fails ? "5" : "6");
    }
}

static void
test_searches_that_save_at_once_keep_every_win (void)
{
  enum
  {
    N_LEVELS = 8
  };
  g_autoptr (GString) text = g_string_new ("{\"spoor\": 1, \"kind\": \"pack\", \"levels\": [");
  g_autofree char *program = g_build_filename (g_getenv ("SPOOR_BUILD"), "src", "cli", "spoor-cli", NULL);
  g_autofree char *path = NULL;
  g_autofree char *saved = NULL;
  g_auto (GStrv) parts = NULL;
  GSubprocess *searches[N_LEVELS];

  for (int i = 0; i < N_LEVELS; i++)
    g_string_append (text, i + 1 < N_LEVELS ? "{" ALONE "}," : "{" ALONE "}]}");
  path = spoor_test_file ("many.spoorpack", text->str);
  for (int i = 0; i < N_LEVELS; i++)
    searches[i] = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, program, "solve", path, "--save",
                                    "--level", (char[]){ (char) ('1' + i), '\0' }, NULL);
  for (int i = 0; i < N_LEVELS; i++)
    {
      g_assert_true (g_subprocess_wait_check (searches[i], NULL, NULL));
      g_object_unref (searches[i]);
    }
  g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
  parts = g_strsplit (saved, "\"Solution\"", -1);
  g_assert_cmpuint (g_strv_length (parts), ==, N_LEVELS + 1);
}

static void
test_names_cannot_command_the_terminal (void)
{
  g_autofree char *path = spoor_test_file (
      "a\033[2J.spoor",
      "{" ALONE ", \"k\\u001b\": 1, \"runs\": [{\"name\": \"r\\u009b\\n\", \"moves\": [\"R\"]}],"
      "\"enemies\": [{\"at\": [4, 1], \"name\": \"E\\u001b[2J\", \"brain\": \"x\"}],"
      "\"brains\": {\"x\": {\"rules\": [{\"name\": \"R\\u0007\\r\\u009b\", \"do\": \"wait\"}]}}}");
  const char *const commands[][4] = { { "run", "--run", "1" },       { "run", "--run", "1", "--json" },
                                      { "explain", "--run", "1" },   { "check" },
                                      { "check", "--json" },         { "run", "--run", "\033" },
                                      { "playtest", "--games", "2" } };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (SpoorTestOutput) output =
          spoor_test_cli (commands[i][0], path, commands[i][1], commands[i][2], commands[i][3], NULL);
      g_autofree char *all = g_strconcat (output.out, output.err, NULL);

      g_assert_null (strpbrk (all, "\033\a\r"));
      g_assert_null (strstr (all, "\xC2\x9B"));
      spoor_assert_contains (all, "\\u001b");
    }
}

static void
test_explain_gives_the_check_and_the_events (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", "restless-guard.spoor", NULL);
  g_auto (SpoorTestOutput) json =
      spoor_test_cli ("explain", path, "--run", "1", "--turn", "2", "--json", NULL);

  spoor_assert_contains (json.out, "\"rules\":[{\"name\":\"Run\",\"result\":\"chosen\"");
  spoor_assert_contains (json.out, "\"transitions\":[{\"to\":\"Chase\",\"result\":\"chosen\",\"reason\":\"");
  spoor_assert_contains (json.out, "went from Watch to Chase: it sees a player\"}]}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  beginner = g_test_build_filename (G_TEST_DIST, "cases", "beginner.spoor", NULL);
  g_test_add_func ("/cli/run-stops-at-the-end-and-exits-0-however-it-ends",
                   test_run_stops_at_the_end_and_exits_0_however_it_ends);
  g_test_add_func ("/cli/explain-gives-every-rule-and-direction",
                   test_explain_gives_every_rule_and_direction);
  g_test_add_func ("/cli/render-draws-every-overlay-in-every-format",
                   test_render_draws_every_overlay_in_every_format);
  g_test_add_func ("/cli/bad-input-exits-2-and-says-what-is-wrong",
                   test_bad_input_exits_2_and_says_what_is_wrong);
  g_test_add_func ("/cli/explain/counts-one-tile", test_explain_counts_one_tile);
  g_test_add_func ("/cli/moves-go-to-their-own-player", test_moves_go_to_their_own_player);
  g_test_add_func ("/cli/an-exact-name-picks-the-run", test_an_exact_name_picks_the_run);
  g_test_add_func ("/cli/saving-a-win-replaces-only-a-failed-solution",
                   test_saving_a_win_replaces_only_a_failed_solution);
  g_test_add_func ("/cli/searches-that-save-at-once-keep-every-win",
                   test_searches_that_save_at_once_keep_every_win);
  g_test_add_func ("/cli/names-cannot-command-the-terminal", test_names_cannot_command_the_terminal);
  g_test_add_func ("/cli/explain/gives-the-check-and-the-events",
                   test_explain_gives_the_check_and_the_events);
  return g_test_run ();
}
