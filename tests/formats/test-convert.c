#include "library/kinds.h"
#include "support/imports.h"
#include "support/programs.h"

static void
test_options (void)
{
  g_autofree char *map = spoor_test_path ("maps/dungeon.tmx");
  g_autofree char *out = spoor_test_file ("out.spoor", NULL);
  g_auto (SpoorTestOutput) output =
      spoor_test_cli ("convert", map, out, "--layer", "Stone", "--tile", "3==", "--tile", "99=#", "--object",
                      "Monster=guardian", "--object", "lamp=!", "--seed", "4", NULL);
  g_autoptr (SpoorPack) pack = spoor_pack_load (out, NULL);
  const SpoorMazeLevel *level = spoor_maze_level (spoor_pack_get_level (pack, 0));

  g_assert_cmpint (output.status, ==, 0);
  g_assert_cmpstr (output.out, ==, "");
  spoor_assert_maze (level, "######### #P.....=# #.##.##.# #+..!...# #.......# #+.....E# #########");
  g_assert_cmpstr (spoor_maze_get_actor (level, SPOOR_ENEMY, 0)->brains[0], ==, "guardian");
  g_assert_cmpuint (level->base.seed, ==, 4);
  spoor_assert_contains (output.err, "Guessed “player” for 1 object of layer “Things”: Hero.");
  spoor_assert_contains (output.err, "Left out 1 object of layer “Rooms/Collision”");
  spoor_assert_contains (output.err, "Nothing in the map matches --tile 99=#.");
}

static void
test_project (void)
{
  g_autofree char *project = spoor_test_path ("maps/project.ldtk");
  g_autofree char *whole = spoor_test_file ("out.spoorpack", NULL);
  g_autofree char *one = spoor_test_file ("out.txt", NULL);
  g_auto (SpoorTestOutput) first = spoor_test_cli ("convert", project, whole, NULL);
  g_auto (SpoorTestOutput) second = spoor_test_cli ("convert", whole, one, "--level", "2", NULL);
  g_autofree char *text = NULL;

  g_assert_cmpint (first.status + second.status, ==, 0);
  g_assert_true (g_file_get_contents (one, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "####\n#.=#\n####\n");
}

static void
test_failures (void)
{
  static const char *const cases[][5] = {
    { "maps/dungeon.tmx", "out.spoor", "--layer", "Roof", "the layers are: Background, Rooms/Stone" },
    { "maps/dungeon.tmx", "out.spoor", "--tile", "3", "--tile 3: expected" },
    { "maps/dungeon.tmx", "out.spoor", "--object", "Hero=gardian", "--object Hero=gardian: expected" },
    { "maps/dungeon.tmx", "out.spoor", "--level", "2", "there is no level 2" },
    { "maps/dungeon.tsx", "out.spoor", NULL, NULL, "not a Tiled map" },
    { "maps/dungeon.png", "out.spoor", NULL, NULL, "not UTF-8" },
    { "maps/dungeon.tmx", "out.doc", NULL, NULL, "must end in" },
    { "maps/dungeon.tmx", "out.ldtk", NULL, NULL, "must end in" },
    { "samples-v1/course.spoor", "out.tmx", NULL, NULL, "only a maze" },
    { "samples-v1/maze.spoor", "out.spoor", "--layer", "A", "for importing a map" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *in = spoor_test_path (cases[i][0]);
      g_autofree char *out = spoor_test_file (cases[i][1], "precious");
      g_auto (SpoorTestOutput) output = spoor_test_cli ("convert", in, out, cases[i][2], cases[i][3], NULL);
      g_autofree char *text = NULL;

      spoor_assert_contains (output.err, cases[i][4]);
      g_assert_cmpint (output.status, ==, 2);
      g_assert_true (g_file_get_contents (out, &text, NULL, NULL));
      g_assert_cmpstr (text, ==, "precious");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/formats/convert/options-give-meanings-and-guesses-are-told", test_options);
  g_test_add_func ("/formats/convert/a-project-becomes-a-pack-and-a-level-is-picked", test_project);
  g_test_add_func ("/formats/convert/a-failure-leaves-the-output-untouched", test_failures);
  return g_test_run ();
}
