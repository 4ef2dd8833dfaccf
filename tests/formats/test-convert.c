#include <gio/gio.h>
#include <unistd.h>

#include "kinds/kinds.h"
#include "support/imports.h"
#include "support/programs.h"

#define ROWS "{'spoor': 1, 'tiles': ['...', '...', '...']"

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
test_pack_takes_one_level (void)
{
  g_autofree char *in = spoor_test_path ("samples-v1/pack.spoorpack");
  g_autofree char *out = spoor_test_file ("one.spoorpack", NULL);
  g_auto (SpoorTestOutput) output =
      spoor_test_cli ("pack", in, "--level", "2", "--seed", "5", "-o", out, NULL);
  g_auto (SpoorTestOutput) refused = spoor_test_cli ("pack", in, "--level", "9", "-o", out, NULL);
  g_autoptr (SpoorPack) whole = spoor_pack_load (in, NULL);
  g_autoptr (SpoorPack) pack = spoor_pack_load (out, NULL);

  g_assert_cmpint (output.status, ==, 0);
  g_assert_cmpuint (pack->levels->len, ==, 1);
  g_assert_cmpstr (spoor_pack_get_level (pack, 0)->name, ==, spoor_pack_get_level (whole, 1)->name);
  g_assert_cmpuint (spoor_pack_get_level (pack, 0)->seed, ==, 5);
  spoor_assert_contains (refused.err, "pack.spoorpack: there is no level 9");
}

/* Levels are read as they are parsed if the file has said by then that it is a pack, and afterwards if not.
 */
static void
test_the_order_of_a_packs_keys_changes_nothing (void)
{
  static const char *const levels[] = { ROWS "}, " ROWS ", 'hnit': 1}",
                                        ROWS "}, " ROWS ", 'lives': 0}, " ROWS "}", ROWS "}, null", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_auto (GStrv) results = g_new0 (char *, 3);

      for (int order = 0; order < 2; order++)
        {
          g_autofree char *text =
              g_strdelimit (g_strconcat ("{'spoor': 1, ", order == 0 ? "'kind': 'pack', " : "", "'levels': [",
                                         levels[i], "]", order == 0 ? "}" : ", 'kind': 'pack'}", NULL),
                            "'", '"');
          g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
          g_autoptr (GError) error = NULL;
          g_autoptr (SpoorPack) pack = spoor_pack_parse (bytes, &error);

          g_assert_cmpint (pack != NULL, ==, i == 0);
          if (pack != NULL)
            spoor_assert_contains (pack->warnings->pdata[0], "levels[1]: unknown key");
          results[order] = pack != NULL ? spoor_pack_to_text (pack) : g_strdup (error->message);
        }
      g_assert_cmpstr (results[0], ==, results[1]);
    }
}

static char *
convert_saved_as (const char *name, const char *text, const char *encoding)
{
  g_autofree char *in = spoor_test_file (name, NULL);
  g_autofree char *out = spoor_test_file ("out.spoorpack", NULL);
  gsize length;
  g_autofree char *bytes = g_convert (text, -1, encoding, "UTF-8", NULL, &length, NULL);
  g_auto (SpoorTestOutput) output = { 0 };
  char *result = NULL;

  g_assert_true (g_file_set_contents (in, bytes, length, NULL));
  output = spoor_test_cli ("convert", in, out, NULL);
  g_assert_cmpint (output.status, ==, 0);
  g_assert_true (g_file_get_contents (out, &result, NULL, NULL));
  return result;
}

static void
test_every_form_reads_like_the_clean_file (void)
{
  static const char *const samples[] = { "samples-v1/maze.spoor", "samples-v1/pack.spoorpack",
                                         "maps/dungeon.tmx",      "maps/infinite.tmj",
                                         "maps/typed.txt",        "maps/grove.map" };
  static const struct
  {
    const char *mark, *newline, *end, *encoding;
  } forms[] = {
    { "\xEF\xBB\xBF", "\n", "", "UTF-8" },
    { "", "\r\n", "\r\n\r\n", "UTF-8" },
    { "", "\r", "", "UTF-8" },
    { "\xEF\xBB\xBF", "\r\n", "", "UTF-16LE" },
    { "\xEF\xBB\xBF", "\n", "", "UTF-16BE" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = spoor_test_path (samples[i]);
      const char *name = strchr (samples[i], '/') + 1;
      g_autofree char *text = NULL;
      g_autofree char *clean = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      clean = convert_saved_as (name, text, "UTF-8");
      for (gsize form = 0; form < G_N_ELEMENTS (forms); form++)
        {
          g_autoptr (GString) saved = g_string_new (text);
          g_autofree char *result = NULL;

          g_string_replace (saved, "\n", forms[form].newline, 0);
          g_string_append (g_string_prepend (saved, forms[form].mark), forms[form].end);
          result = convert_saved_as (name, saved->str, forms[form].encoding);
          g_assert_cmpstr (result, ==, clean);
        }
    }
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
    { "maps/dungeon.png", "out.spoor", NULL, NULL, "only a black-and-white picture" },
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

static char *
copy_sample (const char *sample, const char *name, char **text)
{
  g_autofree char *path = spoor_test_path (sample);

  g_assert_true (g_file_get_contents (path, text, NULL, NULL));
  return spoor_test_file (name, *text);
}

static void
assert_spared (SpoorTestOutput output, int status, const char *path, const char *text)
{
  g_autofree char *now = NULL;

  g_assert_cmpint (output.status, ==, status);
  if (status != 0)
    spoor_assert_contains (output.err, "would destroy");
  g_assert_true (g_file_get_contents (path, &now, NULL, NULL));
  g_assert_cmpstr (now, ==, text);
  spoor_test_output_clear (&output);
}

static void
test_sources_are_spared (void)
{
  g_auto (GStrv) texts = g_new0 (char *, 4);
  g_autofree char *map = copy_sample ("maps/dungeon.tmx", "a.tmx", &texts[0]);
  g_autofree char *pack = copy_sample ("samples-v1/pack.spoorpack", "p.spoorpack", &texts[1]);
  g_autofree char *level = copy_sample ("samples-v1/maze.spoor", "one.spoor", &texts[2]);
  g_autofree char *hard = spoor_test_file ("hard.spoor", NULL);
  g_autofree char *soft = spoor_test_file ("soft.txt", NULL);
  g_autoptr (GFile) soft_file = g_file_new_for_path (soft);

  g_assert_cmpint (link (map, hard), ==, 0);
  g_assert_true (g_file_make_symbolic_link (soft_file, level, NULL, NULL));
  assert_spared (spoor_test_cli ("convert", map, map, NULL), 2, map, texts[0]);
  assert_spared (spoor_test_cli ("convert", map, hard, NULL), 2, map, texts[0]);
  assert_spared (spoor_test_cli ("convert", level, soft, NULL), 2, level, texts[2]);
  assert_spared (spoor_test_cli ("convert", pack, pack, "--level", "2", NULL), 2, pack, texts[1]);
  assert_spared (spoor_test_cli ("pack", pack, "-o", pack, "--level", "2", NULL), 2, pack, texts[1]);
  assert_spared (spoor_test_cli ("pack", "-o", level, pack, NULL), 2, level, texts[2]);
  assert_spared (spoor_test_cli ("pack", "-o", level, level, NULL), 2, level, texts[2]);
  assert_spared (spoor_test_cli ("convert", level, level, NULL), 0, level, texts[2]);
  assert_spared (spoor_test_cli ("convert", pack, pack, NULL), 0, pack, texts[1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/formats/convert/options-give-meanings-and-guesses-are-told", test_options);
  g_test_add_func ("/formats/convert/a-project-becomes-a-pack-and-a-level-is-picked", test_project);
  g_test_add_func ("/formats/convert/a-failure-leaves-the-output-untouched", test_failures);
  g_test_add_func ("/formats/convert/every-form-reads-like-the-clean-file",
                   test_every_form_reads_like_the_clean_file);
  g_test_add_func ("/formats/convert/no-output-destroys-its-source", test_sources_are_spared);
  g_test_add_func ("/formats/pack/takes-one-level-and-a-seed", test_pack_takes_one_level);
  g_test_add_func ("/formats/pack/the-order-of-its-keys-changes-nothing",
                   test_the_order_of_a_packs_keys_changes_nothing);
  return g_test_run ();
}
