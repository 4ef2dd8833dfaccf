#include "base/error.h"
#include "support/imports.h"
#include "support/programs.h"

static void
test_project (void)
{
  g_autoptr (SpoorMapping) mapping = spoor_test_guess ("project.ldtk", NULL);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (SpoorPack) pack = spoor_import_pack (mapping, notes, NULL);

  g_assert_false (spoor_pack_is_level (pack));
  g_assert_cmpstr (pack->name, ==, "project");
  g_assert_cmpuint (pack->levels->len, ==, 2);
  g_assert_cmpstr (spoor_pack_get_level (pack, 0)->properties, ==, "{\"dark\": true}");
  g_assert_cmpstr (spoor_pack_get_level (pack, 1)->name, ==, "Cellar");
  spoor_assert_maze (spoor_maze_level (spoor_pack_get_level (pack, 1)), "#### #.=# ####");
}

static void
test_grids (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_import ("project.ldtk", NULL);
  const SpoorActor *mob = spoor_maze_get_actor (level, SPOOR_ENEMY, 0);

  spoor_assert_maze (level, "######## #P...E.# #.##...# #+...+=# #####.*# ########");
  g_assert_cmpuint (mob->route->len, ==, 3);
  g_assert_cmpstr (mob->properties, ==, "{\"life\": 3}");
}

static void
test_level_file (void)
{
  g_autoptr (SpoorMazeLevel) level = spoor_test_import ("project/Cellar.ldtkl", NULL);

  g_assert_cmpint (level->grid.width, ==, 4);
  g_assert_cmpuint (level->grid.counts[SPOOR_WALL], ==, 11);
}

static void
test_worlds (void)
{
  g_autoptr (SpoorMapping) mapping = spoor_test_guess (
      "a.json",
      "{\"jsonVersion\": \"1.5.3\", \"levels\": [], \"worlds\": [{\"levels\": [{\"externalRelPath\": \"project/Cellar.ldtkl\"}]}, {\"levels\": [{\"externalRelPath\": \"project\\\\Cellar.ldtkl\"}]}]}");

  g_assert_cmpuint (mapping->source->maps->len, ==, 2);
}

static void
test_refusals (void)
{
  g_autoptr (GError) error = NULL;

  spoor_assert_refused ("a.ldtk", "{\"levels\": []}", SPOOR_ERROR_MALFORMED, "no levels");
  spoor_assert_refused (
      "a.ldtk",
      "{\"levels\": [{\"identifier\": \"Big\", \"pxWid\": 99999, \"pxHei\": 64, \"layerInstances\": []}]}",
      SPOOR_ERROR_LIMIT, "level “Big”: the map is 6250 × 4");
  g_assert_null (
      spoor_test_parse_map ("a.ldtk", "{\"levels\": [{\"externalRelPath\": \"gone.ldtkl\"}]}", &error));
  spoor_assert_contains (error->message, "gone.ldtkl");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/formats/ldtk/a-project-with-external-levels-becomes-a-pack", test_project);
  g_test_add_func ("/formats/ldtk/layers-of-different-grids-line-up", test_grids);
  g_test_add_func ("/formats/ldtk/a-level-file-opens-on-its-own", test_level_file);
  g_test_add_func ("/formats/ldtk/every-world-is-read", test_worlds);
  g_test_add_func ("/formats/ldtk/refusals-name-the-level", test_refusals);
  return g_test_run ();
}
