#include "base/error.h"
#include "support/imports.h"
#include "support/programs.h"

static void
assert_text (const char *text, const char *rows)
{
  g_autoptr (SpoorMapping) mapping = spoor_test_guess ("a.txt", text);
  g_autoptr (SpoorMazeLevel) level = spoor_test_import_mapped (mapping, 0);

  g_assert_cmpuint (mapping->source->maps->len, ==, 1);
  spoor_assert_maze (level, rows);
}

static void
test_forms (void)
{
  static const char *const forms[] = {
    "#####\n#P.>#\n#.#.#\n#####\n",
    "#####\n#P.>#\n#.#.#\n#####",
    "#####\r\n#P.>#\r\n#.#.#\r\n#####\r\n\x1A",
    "#####\r#P.>#\r#.#.#\r#####\r",
    "#####\r\r\n#P.>#\r\r\n#.#.#\r\r\n#####\r\r\n",
    "\xEF\xBB\xBF#####\n#P.>#\n#.#.#\n#####\n",
    "\n\n#####  \n#P.>#\t\n#.#.# \n#####\n\n \n",
    "\t#####\n\t#P.>#\n\t#.#.#\n\t#####\n",
    "#####\n#P.>#\n\n#.#.#\n#####\n",
    "Level one\n#####\n#P.>#\n#.#.#\n#####\nThe end\n",
    "# My maze\n#\n# 5 x 4\n#####\n#P.>#\n#.#.#\n#####\n",
    "# v2\n#####\n#P.>#\n#.#.#\n#####\n",
    "Maze 1\n======\n\n#####\n#P.>#\n#.#.#\n#####\n",
    "5 4\n#####\n#P.>#\n#.#.#\n#####\n",
    "// 5 x 4\n#####\n#P.>#\n; mind the gap\n#.#.#\n#####\n",
    "#####\n#P >#\n#\xC2\xA0# #\n#####\n",
    "XXXXX\nXS EX\nX X X\nXXXXX\n",
    "%%%%%\n%@ >%\n% % %\n%%%%%\n",
    "+---+\n|S G|\n| | |\n+---+\n",
    "█████\n█P·>█\n█·█·█\n█████\n",
    "```csv\n1,1,1,1,1\n1,P,0,>,1\n1,0,1,0,1\n1,1,1,1,1\n```\n",
    "11111\n1P0>1\n10101\n11111\n",
    "1,1,1,1,1\n1,P,0,>,1\n1,0,1,0,1\n1,1,1,1,1\n",
    "#;#;#;#;#\n#;P;;>;#\n#;;#;;#\n#;#;#;#;#\n",
    "1,1,1,1,1\n1,P,n/a,>,1\n1,1.2E+01,1,0,1\n1,1,1,1,1\n",
    "My maze;by me;v2;;\n1;1;1;1;1\n1;P;0;>;1\n1;soft moss;1;0,5;1\n1;1;1;1;1\n",
    "# # # # #\n# P . > #\n# . # . #\n# # # # #\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_test_message ("form %zu", i);
      assert_text (forms[i], "##### #P.># #.#.# #####");
    }
}

static void
test_letters (void)
{
  assert_text ("#.:$=%\n*ch!>#\n######\n", "#.:$=% *ch!># ######");
  assert_text ("%%%%\n%..%\n%%%%\n", "%%%% %..% %%%%");
  assert_text ("######\n#. .G#\n######\n", "###### #*.*E# ######");
  assert_text ("#####\n     \n#####\n", "##### ..... #####");
  assert_text ("#######\n#a bcd#\n#######\n", "####### #...c.# #######");
}

static void
test_legend (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_import ("typed.txt", NULL);

  spoor_assert_maze (level, "####### #P...E# #.###.# #..!... #######");
}

static void
test_several (void)
{
  g_autoptr (SpoorMapping) mapping =
      spoor_test_guess ("a.txt", "; 1\n###\n#P#\n###\n\n; 2\n####\n#.P#\n####\n");
  g_autoptr (SpoorMazeLevel) second = spoor_test_import_mapped (mapping, 1);

  spoor_assert_maze (second, "#### #.P# ####");
}

static void
test_refusals (void)
{
  g_autofree char *wide = g_strnfill (4097, '#');
  g_autofree char *text = g_strdup_printf ("%s\n###\n###\n", wide);

  spoor_assert_refused ("a.txt", "Dear diary,\ntoday it rained.\n", SPOOR_ERROR_MALFORMED, "found no maze");
  spoor_assert_refused ("a.txt", "####\n####\n", SPOOR_ERROR_LIMIT, "4 × 2");
  spoor_assert_refused ("a.txt", text, SPOOR_ERROR_LIMIT, "4097 × 3");
  spoor_assert_refused ("a.txt", "####\n#\t.#\n####\n", SPOOR_ERROR_MALFORMED, "line 2, column 2: a tab");
  spoor_assert_refused ("a.txt", "####\n#\xE9.#\n####\n", SPOOR_ERROR_MALFORMED,
                        "line 2, column 2: not UTF-8");
}

static void
test_moving_ai (void)
{
  g_autoptr (SpoorMazeLevel) map = spoor_test_import ("grove.map", NULL);
  g_autoptr (SpoorMazeLevel) scenario = spoor_test_import ("grove.scen", NULL);
  g_autoptr (SpoorMazeLevel) plain = spoor_test_import ("a.map", "###\n#P#\n###");

  spoor_assert_maze (map, "###### #...## #...## ######");
  spoor_assert_maze (scenario, "###### #P+.## #..E## ######");
  spoor_assert_maze (plain, "### #P# ###");
  spoor_assert_refused ("a.map", "type octile\nheight 3\nwidth 3\nmap\n...\n..\n...", SPOOR_ERROR_MALFORMED,
                        "line 6");
  spoor_assert_refused ("a.map", "type octile\nheight 4\nwidth 3\nmap\n...\n...\n...", SPOOR_ERROR_MALFORMED,
                        "3 rows");
  spoor_assert_refused ("a.map", "type octile\nheight 99999999999\nwidth 3\nmap\n", SPOOR_ERROR_LIMIT,
                        "4096");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/text/one-maze-reads-alike-however-it-is-typed", test_forms);
  g_test_add_func ("/formats/text/letters-are-guessed-from-their-company", test_letters);
  g_test_add_func ("/formats/text/a-legend-names-the-letters", test_legend);
  g_test_add_func ("/formats/text/several-mazes-become-several-levels", test_several);
  g_test_add_func ("/formats/text/what-is-no-maze-is-refused", test_refusals);
  g_test_add_func ("/formats/text/moving-ai-maps-and-scenarios-follow-their-headers", test_moving_ai);
  return g_test_run ();
}
