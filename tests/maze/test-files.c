/* Reading and writing mazes: what is refused, what is forgiven, and what is kept. */
#include <locale.h>

#include "base/error.h"
#include "base/system/file.h"
#include "base/text.h"
#include "core/problem.h"
#include "kinds/kinds.h"
#include "support/mazes.h"
#include "support/programs.h"

#define MAZE(members) "{'spoor': 1, 'tiles': ['...', '...', '...'], " members "}"

static SpoorLevel *
parse (const char *json, GError **error)
{
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');

  return spoor_level_parse (text, error);
}

static char *
tidy (const char *json)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorLevel) level = parse (json, &error);

  g_assert_no_error (error);
  return spoor_level_to_text (level);
}

static void
test_a_malformed_level_is_refused_with_the_place_and_the_cause (void)
{
  static const char *const cases[][2] = {
    { "", "empty" },
    { "{'spoor': 3}", "made by a newer Spoor" },
    { "{'spoor': 1}", "tiles: missing" },
    { "{'spoor': 1, 'kind': 'cave'}", "kind: expected one of: maze, course" },
    { "{'spoor': 1, 'tiles': ['###', '#.', '###']}", "tiles[1]: this row has 2 tiles" },
    { "{'spoor': 1, 'tiles': ['###', '#?#', '###']}", "tiles[1]: unknown tile letter “?” at x = 1" },
    { "{'spoor': 1, 'tiles': ['##', '##']}", "3 to 4096 tiles a side" },
    { "{'spoor': 1,\n 'tiles' 3}", "line 2, column 10" },
    { "{'spoor': 1, 'kind': 'pack', 'levels': [{'spoor': 1, 'tiles': 3}]}",
      "levels[0].tiles: expected a list" },
    { MAZE ("'enemies': [{'at': [1, 1], 'brain': 'a'}, {'at': [1], 'brain': 'a'}]"),
      "enemies[1].at: expected [x, y]" },
    { MAZE ("'lives': 0"), "lives: expected a whole number from 1" },
    { MAZE ("'lives': 2.7"), "lives: expected a whole number" },
    { MAZE ("'lives': '5'"), "without quotes" },
    { MAZE ("'seed': 99999999999999999999"), "too large" },
    { MAZE ("'name': 'a\\u0000b'"), "escape" },
    { MAZE ("'trail': true,"), "remove the comma" },
    { MAZE ("'trail': true") " {}", "more text after the end" },
    { MAZE ("'players': [{'at': [0, 0]}, {'at': [0, 0]}, {'at': [0, 0]}, {'at': [0, 0]}, {'at': [0, 0]}]"),
      "limit of 4" },
    { MAZE ("'brains': {'a': {'speed': 1001}}"), "brains.a.speed: expected a whole number from 0 to 1000" },
    { MAZE ("'brains': {'a': {'rules': [{'do': 'fly'}]}}"), "brains.a.rules[0].do: expected one of: path" },
    { MAZE ("'brains': {'a': {'rules': [{'do': 'wait', 'when': {'cycle': [0, 0]}}]}}"), "at least 1" },
    { MAZE ("'runs': [{'moves': ['RX']}]"), "runs[0].moves: move 2 of player 1 is “X”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse (cases[i][0], &error));
      spoor_assert_contains (error->message, cases[i][1]);
    }
}

static void
test_deep_nesting_is_refused_before_it_is_parsed (void)
{
  g_autofree char *brackets = g_strnfill (100000, '[');
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (brackets, &error));
  g_assert_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT);
  spoor_assert_contains (error->message, "64");
}

static void
test_an_unfinished_level_opens_and_lists_its_problems_but_does_not_run (void)
{
  static const char *const faults[] = { "Player 1 is in the wall", "Player 2 is off the grid",
                                        "unknown brain “gardian”", "missing checkpoint", "no item" };
  g_autoptr (SpoorMazeLevel) level = spoor_test_maze (
      "### #.# ###",
      "'players': [{'at': [0, 0]}, {'at': [7, 7]}], 'enemies': [{'at': [1, 1], 'brain': 'gardian', 'route': [2]}]");
  g_autoptr (GPtrArray) problems = spoor_level_find_faults (&level->base);
  g_autoptr (GError) error = NULL;

  g_assert_cmpuint (problems->len, ==, G_N_ELEMENTS (faults));
  for (guint i = 0; i < problems->len; i++)
    spoor_assert_contains (((SpoorProblem *) problems->pdata[i])->message, faults[i]);
  g_assert_null (spoor_workspace_new (&level->base, &error));
  g_assert_error (error, SPOOR_ERROR, SPOOR_ERROR_UNFINISHED);
}

static void
test_a_file_as_people_save_it_reads_like_a_clean_one (void)
{
  g_autofree char *clean =
      tidy (MAZE ("'name': 'Ü', 'lives': 2, 'goal': 'escape', 'players': [{'at': [1, 1], 'facing': 'up'}]"));
  g_autofree char *messy = tidy ("\xEF\xBB\xBF\r\n" MAZE (
      "'name': 'Ü',\r\n\r\n'lives': 2.0, 'goal': 'ESCAPE', 'players': [{'at': [1, 1], 'facing': 'Up'}]") "\r\n");
  gsize length;
  char *wide = g_convert (clean, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (wide, length);
  g_autoptr (SpoorPack) pack = spoor_pack_parse (bytes, NULL);
  g_autofree char *narrowed = spoor_pack_to_text (pack);

  g_assert_cmpstr (messy, ==, clean);
  g_assert_cmpstr (narrowed, ==, clean);
}

static void
test_every_property_survives_saving_in_any_locale (void)
{
  static const char *const members[] = {
    "'name': '<b>Tom & Jerry'",
    "'author': 'A'",
    "'hint': 'H'",
    "'seed': 9007199254740991",
    "'theme': 'mine'",
    "'goal': 'score'",
    "'trail': true",
    "'wrap': true",
    "'respawn': true",
    "'lives': 3",
    "'penalty': 'point'",
    "'grace': 2",
    "'turn_limit': 9",
    "'turns_per_second': 80.5",
    "'properties': {'a': [0.1, null]}",
    "'livse': 4",
    "'players': [\n    {'at': [0, 1], 'facing': 'up', 'properties': {'b': 1}}\n  ]",
    "'checkpoints': [\n    {'at': [2, 2], 'look': ['left', 'down'], 'properties': {'c': 2}}\n  ]",
    "'enemies': [\n    {'at': [1, 1], 'facing': 'down', 'name': 'N', 'brains': ['own', 'spider'], 'switch_every': 7, 'route': [0, 0], 'properties': {'d': 3}}\n  ]",
    "'runs': [\n    {'name': 'R', 'moves': ['UD.'], 'seed': 3, 'expect': 'finished'}\n  ]",
    NULL
  };
  static const char *const brain[] = {
    "'title': 'T'",
    "'about': 'B'",
    "'speed': 80",
    "'speed_ups': [{'after': 5, 'speed': 90}]",
    "'order': ['right', 'left', 'down', 'up']",
    "'hearing': 4",
    "'sight': {'shape': 'cone', 'angle': 120, 'range': 6, 'every': 4, 'every_tracking': 2, 'tracks_exit': true}",
    ("'rules': [\n        {'name': 'One', 'when': {'within': 9, 'beyond': 1, 'after': 2, 'cycle': [3, 4], 'watched': false, 'awake': true, 'sees_player': false, 'item_taken': true}, "
     "'do': 'flee', 'target': 'flank', 'ahead': -2, 'partner': 'spider'},\n        {'name': 'Two', 'do': 'patrol', 'pick': 'random', 'pause': 3},\n        {'name': 'Three', 'do': 'path', 'target': [5, -6]}\n      ]"),
    NULL
  };
  g_autofree char *own = g_strjoinv (", ", (char **) brain);
  g_autofree char *all = g_strjoinv (", ", (char **) members);
  g_autofree char *json = g_strdup_printf (MAZE ("%s, 'brains': {'own': {%s}}"), all, own);
  g_autofree char *saved = NULL;
  g_autofree char *again = NULL;

  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));
  saved = tidy (json);
  again = tidy (saved);
  setlocale (LC_NUMERIC, "C");

  g_assert_cmpstr (again, ==, saved);
  g_strdelimit (saved, "\"", '\'');
  for (gsize i = 0; members[i] != NULL; i++)
    spoor_assert_contains (saved, members[i]);
  for (gsize i = 0; brain[i] != NULL; i++)
    spoor_assert_contains (saved, brain[i]);
}

static void
test_a_typed_number_takes_a_dot_or_a_comma (void)
{
  double number;

  g_assert_true (spoor_text_to_number (" 80,5", &number));
  g_assert_cmpfloat (number, ==, 80.5);
  g_assert_true (spoor_text_to_number ("80.25", &number));
  g_assert_cmpfloat (number, ==, 80.25);
  g_assert_false (spoor_text_to_number ("80,5.1", &number));
  g_assert_false (spoor_text_to_number ("nan", &number));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/maze/files/a-malformed-level-is-refused-with-the-place-and-the-cause",
                   test_a_malformed_level_is_refused_with_the_place_and_the_cause);
  g_test_add_func ("/maze/files/deep-nesting-is-refused-before-it-is-parsed",
                   test_deep_nesting_is_refused_before_it_is_parsed);
  g_test_add_func ("/maze/files/an-unfinished-level-opens-and-lists-its-problems-but-does-not-run",
                   test_an_unfinished_level_opens_and_lists_its_problems_but_does_not_run);
  g_test_add_func ("/maze/files/a-file-as-people-save-it-reads-like-a-clean-one",
                   test_a_file_as_people_save_it_reads_like_a_clean_one);
  g_test_add_func ("/maze/files/every-property-survives-saving-in-any-locale",
                   test_every_property_survives_saving_in_any_locale);
  g_test_add_func ("/maze/files/a-typed-number-takes-a-dot-or-a-comma",
                   test_a_typed_number_takes_a_dot_or_a_comma);
  return g_test_run ();
}
