/* The commands that play a maze: run, explain and render. */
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
  return g_test_run ();
}
