#include <gdk-pixbuf/gdk-pixbuf.h>

#include "art/decode.h"
#include "art/guess-grid.h"
#include "base/error.h"
#include "edit/art-edits.h"
#include "kinds/kinds.h"
#include "render/art/layers.h"
#include "support/mazes.h"
#include "support/sheets.h"

#define ROOM "##### #P*.# #.=h# #####"

static SpoorPack *
parse (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return spoor_pack_parse (bytes, error);
}

static guint
count_in (const char *text, const char *part)
{
  guint count = 0;

  for (; (text = strstr (text, part)) != NULL; text++)
    count++;
  return count;
}

/* It uses every key of the file form. */
static SpoorMazeLevel *
make_level (void)
{
  SpoorMazeLevel *level = spoor_test_maze (ROOM, NULL);
  g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("skin.png", 4, 4, 4);
  SpoorArtSheet *collection = spoor_sheet_new ("things", NULL, 4, 4);
  SpoorWangSet *set = spoor_sheet_add_wang_set (sheet, "Ground", SPOOR_WANG_MIXED);
  SpoorArtLayer *layer;
  SpoorSkinLook *look;

  spoor_test_import_art (level, 4);
  g_ptr_array_add (set->colours, g_strdup ("Sand"));
  g_array_append_vals (set->tiles, &(SpoorWangTile){ 3, { 1, 1, 1 }, 0.1F }, 1);
  sheet->margin = sheet->spacing = sheet->offset_x = 1;
  sheet->transparent = 0x00FF00;
  spoor_sheet_edit_tile (collection, 7)->image = spoor_image_ref (sheet->image);
  spoor_sheet_edit_tile (collection, 7)->frames =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (SpoorFrame)), &(SpoorFrame){ 7, 100 }, 1);
  g_ptr_array_add (level->base.art->sheets, collection);
  level->base.art->background = 0x102030;
  layer = spoor_art_add_layer (level->base.art, SPOOR_ART_LAYER_OBJECTS, "Roof");
  *layer = (SpoorArtLayer){ layer->type, layer->name, true, 0.25, 0x80FF0000, 1.5, -2, true, true };
  spoor_art_layer_add_object (
      layer, &(SpoorArtObject){ spoor_art_cell (1, 7) | SPOOR_CELL_IS_ACTOR, 1.25, 8, 3, 4, 30, 1, 1 });
  look = spoor_test_add_look (
      &level->base, (SpoorLookKey){ SPOOR_LOOK_BREED, "guard", "Chase", SPOOR_FACING_UP }, sheet, 1);
  look->x = look->width = look->height = 0.5;
  look = spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_TILE, "#", .is_inactive = true },
                              sheet, 2);
  look->join = SPOOR_JOIN_BLOB;
  g_array_append_vals (look->choices, &(SpoorSkinChoice){ spoor_art_cell (0, 3), 7, 2 }, 1);
  return level;
}

static void
test_saving_is_stable (void)
{
  g_autoptr (SpoorMazeLevel) level = make_level ();
  g_autofree char *text = spoor_level_to_text (&level->base), *again = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorPack) read = parse (text, &error);
  const SpoorArt *art;

  g_assert_no_error (error);
  g_assert_cmpuint (read->warnings->len, ==, 0);
  again = spoor_pack_to_text (read);
  g_assert_cmpstr (again, ==, text);
  g_assert_nonnull (strstr (text, "\"spoor\": 2"));
  g_assert_cmpuint (count_in (text, "\"png\""), ==, 2);
  art = spoor_pack_get_level (read, 0)->art;
  g_assert_cmphex (spoor_art_get_layer (art, 2)->tint, ==, 0x80FF0000);
  g_assert_cmpfloat (g_array_index (spoor_art_get_layer (art, 2)->objects, SpoorArtObject, 0).rotation, ==,
                     30);
  g_assert_cmphex (spoor_plane_get (spoor_art_get_layer (art, 1)->cells, 2, 1), ==,
                   spoor_art_cell (0, SPOOR_GEM) | SPOOR_CELL_IS_TILE);
}

static void
test_wall_changes_one_line (void)
{
  g_autoptr (SpoorMazeLevel) level = make_level ();
  g_autofree char *before = spoor_level_to_text (&level->base), *after = NULL;
  guint n_changed = 0;

  spoor_grid_set (&level->grid, (SpoorTile){ 3, 1 }, SPOOR_WALL);
  after = spoor_level_to_text (&level->base);
  g_assert_cmpuint (strlen (before), ==, strlen (after));
  for (gsize i = 0; before[i] != '\0'; i++)
    n_changed += before[i] != after[i];
  g_assert_cmpuint (n_changed, ==, 1);
}

static void
test_pack_holds_all_once (void)
{
  g_autoptr (SpoorPack) pack = spoor_pack_new (), shared = NULL, read = NULL;
  g_autoptr (SpoorSkin) skin = NULL;
  g_autofree char *text = NULL, *again = NULL;

  for (int i = 0; i < 3; i++)
    g_ptr_array_add (pack->levels, make_level ());
  skin = spoor_skin_copy (spoor_pack_get_level (pack, 0)->art->skin);
  skin->is_shared = true;
  shared = spoor_pack_with_skin (pack, 0, skin);
  g_ptr_array_add (shared->levels, spoor_test_maze (ROOM, NULL));
  text = spoor_pack_to_text (shared);
  g_assert_cmpuint (count_in (text, "\"png\""), ==, 2);
  g_assert_cmpuint (count_in (text, "\"looks\""), ==, 1);
  read = parse (text, NULL);
  again = spoor_pack_to_text (read);
  g_assert_cmpstr (again, ==, text);
  g_assert_true (spoor_pack_get_level (read, 0)->art->skin == spoor_pack_get_level (read, 2)->art->skin);
  g_assert_null (spoor_pack_get_level (read, 3)->art);
}

static void
test_export_drops_unused (void)
{
  g_autoptr (SpoorMazeLevel) level = make_level ();
  g_autoptr (SpoorPack) pack = NULL, exported = NULL;
  g_autofree char *text = NULL;

  g_ptr_array_add (level->base.art->skin->sheets, spoor_test_sheet ("unused.png", 2, 2, 4));
  pack = spoor_pack_new_single (&level->base);
  exported = spoor_pack_make_self_contained (pack);
  text = spoor_pack_to_text (exported);
  g_assert_null (strstr (text, "unused.png"));
  g_assert_cmpuint (count_in (text, "\"png\""), ==, 2);
}

static void
test_format_1_keeps_its_key (void)
{
  g_autoptr (SpoorPack) pack =
      parse ("{\"spoor\": 1, \"tiles\": [\"...\", \"...\", \"...\"], \"art\": \"by me\"}", NULL);
  g_autofree char *text = spoor_pack_to_text (pack);

  g_assert_null (spoor_pack_get_level (pack, 0)->art);
  g_assert_nonnull (strstr (text, "\"art\": \"by me\""));
  g_assert_nonnull (strstr (text, "\"spoor\": 1"));
}

static char *
make_header (guint32 width, guint32 height)
{
  guint8 header[24] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
  const guint32 sides[] = { GUINT32_TO_BE (width), GUINT32_TO_BE (height) };

  memcpy (header + 16, sides, sizeof sides);
  return g_base64_encode (header, sizeof header);
}

static void
assert_refused (const char *art, SpoorError code, const char *cause)
{
  g_autofree char *text = g_strdelimit (
      g_strdup_printf ("{'spoor': 2, 'tiles': ['...', '...', '...'], 'art': {%s}}", art), "'", '"');
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, &error));
  g_assert_error (error, SPOOR_ERROR, (int) code);
  if (strstr (error->message, cause) == NULL)
    g_test_fail_printf ("“%s” does not say “%s”", error->message, cause);
}

static void
test_limits_come_from_headers (void)
{
  g_autofree char *huge = make_header (G_MAXUINT32, G_MAXUINT32),
                  *one = g_strdup_printf ("'pictures': [{'id': 'a', 'name': 'big.png', 'png': '%s'}]", huge);
  g_autoptr (GString) many = g_string_new ("'pictures': [");

  assert_refused (one, SPOOR_ERROR_LIMIT, "art.pictures[0]: the picture “big.png”");
  for (int i = 0; i < 5; i++)
    {
      g_autofree char *large = make_header (8192, 4096 - i);

      g_string_append_printf (many, "{'id': '%d', 'png': '%s'}%s", i, large, i < 4 ? ", " : "]");
    }
  assert_refused (many->str, SPOOR_ERROR_LIMIT, "128 megapixels");
}

static void
test_errors_name_the_place (void)
{
  assert_refused ("'sheets': [{'picture': 'lost'}]", SPOOR_ERROR_MALFORMED,
                  "art.sheets[0].picture: the file has no picture “lost”");
  assert_refused ("'sheets': [{}], 'layers': [{'rows': ['0', '0 1:2']}]", SPOOR_ERROR_MALFORMED,
                  "art.layers[0].rows[1]: “1:2”");
  assert_refused ("'skin': {'looks': [{'cells': ['0']}]}", SPOOR_ERROR_MALFORMED,
                  "art.skin.looks[0].cells[0]");
  assert_refused ("'background': 'red'", SPOOR_ERROR_MALFORMED, "art.background");
}

static void
test_damage_loses_nothing (void)
{
  g_autoptr (SpoorArtSheet) good = spoor_test_sheet ("a.png", 8, 8, 8);
  gsize size = g_bytes_get_size (good->image->png);

  for (gsize length = 0; length < size; length += size / 9)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (good->image->png, 0, length);
      g_autoptr (SpoorImage) image = spoor_image_new ("cut.png", cut, NULL);
      g_autoptr (SpoorArtSheet) sheet = spoor_sheet_new ("cut", image, 8, 8);
      g_autoptr (SpoorMazeLevel) level = spoor_test_maze (ROOM, NULL);
      g_autofree char *text = NULL, *again = NULL;
      g_autoptr (SpoorPack) read = NULL;

      spoor_test_add_look (&level->base, (SpoorLookKey){ SPOOR_LOOK_TILE, "#" }, sheet, 0);
      text = spoor_level_to_text (&level->base);
      read = parse (text, NULL);
      g_assert_nonnull (
          strstr (spoor_art_find_damage (spoor_pack_get_level (read, 0)->art), "“cut.png” is damaged"));
      again = spoor_pack_to_text (read);
      g_assert_cmpstr (again, ==, text);
      g_assert_null (spoor_image_load_bytes ("cut.png", cut, NULL));
    }
}

static void
test_other_formats_become_png (void)
{
  static const char *const types[] = { "jpeg", "bmp" };

  for (gsize i = 0; i < G_N_ELEMENTS (types) * 2; i++)
    {
      bool is_too_wide = i % 2;
      g_autoptr (GdkPixbuf) pixbuf =
          gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, is_too_wide ? SPOOR_MAX_IMAGE_SIDE + 1 : 8, 2);
      g_autoptr (GError) error = NULL;
      g_autoptr (SpoorImage) image = NULL;
      g_autoptr (GBytes) bytes = NULL;
      char *data;
      gsize size;

      gdk_pixbuf_fill (pixbuf, 0xFFFFFFFF);
      g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, types[i / 2], NULL, NULL));
      bytes = g_bytes_new_take (data, size);
      image = spoor_image_load_bytes ("photo", bytes, &error);
      if (is_too_wide)
        g_assert_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT);
      else
        g_assert_cmphex (spoor_image_decode (image)->pixels[15], ==, 0xFFFFFFFF);
    }
}

static void
test_grid_is_guessed (void)
{
  static const int sides[] = { 8, 16, 24, 32, 64 };
  g_autofree char *path = g_build_filename (g_getenv ("SPOOR_SOURCE"), "examples", "orchard.png", NULL);
  g_autoptr (SpoorImage) image = spoor_image_load (path, NULL);
  g_autoptr (SpoorArtSheet) orchard = spoor_sheet_new ("", image, 1, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      g_autoptr (SpoorArtSheet) sheet = spoor_test_sheet ("a.png", 12, 6, sides[i]);

      spoor_sheet_guess_grid (sheet, spoor_image_decode (sheet->image)->pixels);
      g_assert_cmpint (sheet->tile_width, ==, sides[i]);
      g_assert_cmpint (sheet->spacing, ==, 0);
    }
  spoor_sheet_guess_grid (orchard, spoor_image_decode (image)->pixels);
  g_assert_cmpint (orchard->tile_width, ==, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/art/files/saving-is-stable", test_saving_is_stable);
  g_test_add_func ("/art/files/a-new-wall-changes-one-letter", test_wall_changes_one_line);
  g_test_add_func ("/art/files/a-pack-holds-pictures-and-its-skin-once", test_pack_holds_all_once);
  g_test_add_func ("/art/files/export-drops-unused-sheets", test_export_drops_unused);
  g_test_add_func ("/art/files/format-1-keeps-a-key-called-art", test_format_1_keeps_its_key);
  g_test_add_func ("/art/files/limits-come-from-the-headers", test_limits_come_from_headers);
  g_test_add_func ("/art/files/errors-name-the-place", test_errors_name_the_place);
  g_test_add_func ("/art/files/a-damaged-picture-is-named-and-kept", test_damage_loses_nothing);
  g_test_add_func ("/art/files/other-formats-become-png-within-the-limits", test_other_formats_become_png);
  g_test_add_func ("/art/files/a-sheet-s-grid-is-guessed", test_grid_is_guessed);
  return g_test_run ();
}
