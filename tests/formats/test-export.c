#include <cairo.h>

#include "kinds/kinds.h"
#include "render/tile-sheet.h"
#include "support/imports.h"
#include "support/mazes.h"
#include "support/programs.h"

static char *export(const SpoorLevel *level, const char *name)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GBytes) tileset = spoor_tile_sheet_draw (level);
  g_autoptr (GError) error = NULL;
  char *path = spoor_test_file (name, NULL);

  spoor_export (level, path, tileset, notes, &error);
  g_assert_no_error (error);
  return path;
}

static SpoorMazeLevel *
import (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorSource) source = spoor_source_load (path, &error);
  g_autoptr (SpoorMapping) mapping = NULL;

  g_assert_no_error (error);
  mapping = spoor_mapping_guess (source);
  return spoor_test_import_mapped (mapping, 0);
}

static void
assert_comes_back (const SpoorLevel *level, const char *path)
{
  g_autoptr (SpoorMazeLevel) back = import (path);
  g_autofree char *expected = spoor_level_to_text (level);
  g_autofree char *actual = spoor_level_to_text (&back->base);

  g_assert_cmpstr (actual, ==, expected);
}

/* Tiled sorts a map's properties, which JSON gives no order either. */
static void
assert_comes_back_in_any_order (const SpoorLevel *level, const char *path)
{
  g_autoptr (SpoorMazeLevel) back = import (path);
  g_autofree char *expected = spoor_level_to_text (level);
  g_autofree char *actual = spoor_level_to_text (&back->base);
  g_autoptr (JsonNode) wanted = json_from_string (expected, NULL);
  g_autoptr (JsonNode) found = json_from_string (actual, NULL);

  if (!json_node_equal (found, wanted))
    g_assert_cmpstr (actual, ==, expected);
}

static SpoorLevel *
load_sample (void)
{
  g_autofree char *path = spoor_test_path ("samples-v1/maze.spoor");
  g_autoptr (SpoorPack) pack = spoor_pack_load (path, NULL);

  return spoor_level_ref (spoor_pack_get_level (pack, 0));
}

/* Everything that a careless writer, or Tiled, would change. */
static SpoorLevel *
make_awkward (void)
{
  return spoor_level_parse (
      "{\"spoor\": 1, \"name\": \"42\", \"author\": \" [a] \", \"hint\": \"\\r\\t\\u0001\\u0085\\uffff\","
      "\"seed\": 2147483648, \"turns_per_second\": 0.30000000000000004, \"z\": 1, \"a\": {\"data\": [1]},"
      "\"tiles\": [\".#.\", \"...\", \".#.\"], \"players\": [{\"at\": [-2, 7], \"zz\": null}],"
      "\"enemies\": [{\"at\": [1, 0], \"name\": \"player\", \"brain\": \"7\", \"route\": [9]},"
      "{\"at\": [1, 0], \"name\": \"a\\nb\", \"brain\": \"\", \"properties\": {\"facing\": \"up\"}}]}",
      NULL);
}

static void
test_random_levels (void)
{
  for (guint32 seed = 0; seed < 24; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_random_maze (seed);
      g_autofree char *path = export(&level->base, seed % 2 == 0 ? "a.tmx" : "a.tmj");

      assert_comes_back (&level->base, path);
    }
}

static void
test_through_tiled (void)
{
  g_autoptr (SpoorLevel) sample = load_sample ();
  g_autoptr (SpoorLevel) awkward = make_awkward ();

  for (int i = 0; i < 4; i++)
    {
      const SpoorLevel *level = i < 2 ? sample : awkward;
      bool starts_as_xml = i % 2 == 0;
      g_autofree char *out = export(level, starts_as_xml ? "out.tmx" : "out.tmj");
      g_autofree char *back = spoor_test_file (starts_as_xml ? "back.tmj" : "back.tmx", NULL);

      assert_comes_back_in_any_order (level, out);
      if (spoor_test_run_tiled ((const char *const[]){ "tiled", "--export-map",
                                                       starts_as_xml ? "json" : "tmx", out, back, NULL }))
        assert_comes_back_in_any_order (level, back);
    }
}

static guint32
get_middle_pixel (cairo_surface_t *picture, int x, int y)
{
  const guint8 *row =
      cairo_image_surface_get_data (picture) + (32 * y + 16) * cairo_image_surface_get_stride (picture);

  return ((const guint32 *) (gconstpointer) row)[32 * x + 16];
}

static void
test_tiled_shows_it (void)
{
  g_autoptr (SpoorLevel) level = load_sample ();
  g_autofree char *map = export(level, "out.tmj");
  g_autofree char *shown = spoor_test_file ("shown.png", NULL);
  g_autofree char *tileset = spoor_test_file ("spoor-tiles-playground.png", NULL);
  cairo_surface_t *picture;
  cairo_surface_t *sheet;

  if (!spoor_test_run_tiled ((const char *const[]){ "tmxrasterizer", map, shown, NULL }))
    return;
  picture = cairo_image_surface_create_from_png (shown);
  sheet = cairo_image_surface_create_from_png (tileset);
  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, 11 * 32);
  for (int x = 2; x < 11; x++)
    g_assert_cmphex (
        get_middle_pixel (picture, x, 1), ==,
        get_middle_pixel (sheet, spoor_grid_get (&spoor_maze_level (level)->grid, (SpoorTile){ x, 1 }), 0));
  g_assert_cmphex (get_middle_pixel (sheet, SPOOR_WALL, 0), !=, get_middle_pixel (sheet, SPOOR_FLOOR, 0));
  g_assert_cmphex (get_middle_pixel (picture, 1, 1), !=, get_middle_pixel (sheet, SPOOR_FLOOR, 0));
  cairo_surface_destroy (picture);
  cairo_surface_destroy (sheet);
}

static void
test_text (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (SpoorMazeLevel) level = spoor_test_random_maze (seed);
      g_autofree char *path = export(&level->base, "a.txt");
      g_autoptr (SpoorMazeLevel) back = import (path);

      g_assert_true (back->grid.width == level->grid.width && back->grid.height == level->grid.height);
      for (guint i = 0; i < spoor_grid_count_tiles (&level->grid); i++)
        g_assert_cmpint (spoor_grid_get (&back->grid, spoor_grid_tile (&back->grid, i)), ==,
                         spoor_grid_get (&level->grid, spoor_grid_tile (&level->grid, i)));
    }
}

static void
test_format_2 (void)
{
  g_autoptr (SpoorLevel) level = spoor_level_parse (
      "{\"spoor\": 2, \"goal\": \"escape\", \"counters\": {\"keys\": {\"each\": \"player\"}}, \"action\": {\"name\": \"Knock\", \"effects\": [{\"do\": \"noise\"}]},"
      "\"legend\": {\"k\": {\"name\": \"enemy\", \"taken\": true, \"effects\": [{\"do\": \"add\", \"counter\": \"keys\"}]}, \"R\": {\"name\": \"Red door\", \"like\": \"hedge\"}},"
      "\"brains\": {\"b\": {\"modes\": [{\"name\": \"1\"}, {\"name\": \"2\"}], \"rules\": [], \"transitions\": [{\"to\": \"1\"}]}},"
      "\"tiles\": [\".k.\", \".R.\", \"..>\"], \"players\": [{\"at\": [0, 0]}], \"enemies\": [{\"at\": [2, 0], \"brain\": \"b\", \"mode\": \"2\"}]}",
      NULL);
  g_autofree char *out = export(level, "out.tmx");
  g_autofree char *back = spoor_test_file ("back.tmj", NULL);
  g_autofree char *text = spoor_test_file ("out.txt", NULL);
  g_auto (SpoorTestOutput) output = spoor_test_cli ("convert", out, text, NULL);

  assert_comes_back (level, out);
  spoor_assert_contains (output.err, "lost what they do: enemy (.), Red door (%).");
  spoor_assert_contains (output.err, "The counters and the player’s action were left out.");
  if (spoor_test_run_tiled ((const char *const[]){ "tiled", "--export-map", "json", out, back, NULL }))
    assert_comes_back_in_any_order (level, back);
}

static void
test_deleted_checkpoint (void)
{
  g_autoptr (SpoorLevel) level = spoor_level_parse (
      "{\"spoor\": 1, \"tiles\": [\"...\", \"...\", \"...\"], \"checkpoints\": [{\"at\": [0, 0]}, {\"at\": [1, 0]}, {\"at\": [2, 0]}],"
      "\"enemies\": [{\"at\": [1, 1], \"brain\": \"sentry\", \"route\": [2, 0, 1], \"properties\": {\"hp\": 3, \"loot\": [\"key\", 0.5]}}]}",
      NULL);
  g_autofree char *path = export(level, "out.tmx");
  g_autoptr (GRegex) first = g_regex_new ("<object id=\"2\"[^>]*>", 0, 0, NULL);
  g_autoptr (SpoorMazeLevel) back = NULL;
  g_autofree char *text = NULL;
  g_autofree char *cut = NULL;
  const GArray *route;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  spoor_assert_contains (text, "tiledversion=");
  spoor_assert_contains (text, "<property name=\"hp\" type=\"int\" value=\"3\"/>");
  spoor_assert_contains (text, "<item type=\"float\" value=\"0.5\"/>");
  cut = g_regex_replace_literal (first, text, -1, 0, "", 0, NULL);
  back = spoor_test_import ("out.tmx", cut);
  route = spoor_maze_get_actor (back, SPOOR_ENEMY, 0)->route;
  spoor_assert_maze (back, ".++ .E. ...");
  g_assert_cmpmem (route->data, route->len * sizeof (int), ((int[]){ 1, 0 }), 2 * sizeof (int));
}

static void
test_foreign_sheet (void)
{
  g_autoptr (SpoorLevel) level = load_sample ();
  g_autofree char *own = spoor_test_file ("spoor-tiles-playground.png", "precious");
  g_autofree char *third = spoor_test_file ("spoor-tiles-playground-3.png", NULL);
  g_autofree char *map = export(level, "a.tmx");
  g_autofree char *kept = NULL;
  g_autofree char *text = NULL;

  g_free (export(level, "b.tmx"));
  g_assert_true (g_file_get_contents (own, &kept, NULL, NULL) &&
                 g_file_get_contents (map, &text, NULL, NULL));
  g_assert_cmpstr (kept, ==, "precious");
  spoor_assert_contains (text, "spoor-tiles-playground-2.png");
  g_assert_false (g_file_test (third, G_FILE_TEST_EXISTS));
}

static void
test_earlier_export (void)
{
  g_autoptr (SpoorLevel) level = load_sample ();
  g_autofree char *path = spoor_test_path ("samples-v1/exported.tmx");

  assert_comes_back (level, path);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/formats/export/any-maze-comes-back-the-same", test_random_levels);
  g_test_add_func ("/formats/export/a-maze-survives-real-tiled", test_through_tiled);
  g_test_add_func ("/formats/export/real-tiled-draws-the-tiles-and-actors", test_tiled_shows_it);
  g_test_add_func ("/formats/export/text-keeps-every-tile", test_text);
  g_test_add_func ("/formats/export/types-counters-the-action-and-modes-come-back", test_format_2);
  g_test_add_func ("/formats/export/a-deleted-checkpoint-rewires-no-patrol", test_deleted_checkpoint);
  g_test_add_func ("/formats/export/a-file-that-nobody-named-is-not-replaced", test_foreign_sheet);
  g_test_add_func ("/formats/export/a-map-of-version-1-still-imports", test_earlier_export);
  return g_test_run ();
}
