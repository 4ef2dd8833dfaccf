#include "support/sheets.h"

#include <cairo.h>

static cairo_status_t
collect (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

SpoorImage *
spoor_test_image (const char *name, int width, int height, const guint32 *pixels)
{
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data ((guchar *) pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
  GByteArray *bytes = g_byte_array_new ();
  g_autoptr (GBytes) png = NULL;

  cairo_surface_write_to_png_stream (surface, collect, bytes);
  cairo_surface_destroy (surface);
  png = g_byte_array_free_to_bytes (bytes);
  return spoor_image_new (name, png, NULL);
}

guint32
spoor_test_tile_colour (guint tile)
{
  return 0xFF000000 | (tile * 53 + 90) % 256 << 16 | (tile * 101 + 200) % 256 << 8 | (tile * 29 + 10) % 256;
}

SpoorArtSheet *
spoor_test_sheet (const char *name, int columns, int rows, int side)
{
  int width = columns * side, height = rows * side;
  g_autofree guint32 *pixels = g_new (guint32, (gsize) width * height);
  g_autoptr (SpoorImage) image = NULL;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      pixels[y * width + x] = x % side == 1 && y % side == 0
                                  ? 0xFFFFFFFF
                                  : spoor_test_tile_colour (y / side * columns + x / side);
  image = spoor_test_image (name, width, height, pixels);
  return spoor_sheet_new (name, image, side, side);
}

void
spoor_test_import_art (SpoorMazeLevel *level, int side)
{
  SpoorArt *art = level->base.art = spoor_art_new (side, side);

  g_ptr_array_add (art->sheets, spoor_test_sheet ("map.png", 16, 16, side));
  spoor_art_add_layer (art, SPOOR_ART_LAYER_TILES, "Ground");
  spoor_art_add_layer (art, SPOOR_ART_LAYER_TILES, "Things");
  for (int y = 0; y < level->grid.height; y++)
    for (int x = 0; x < level->grid.width; x++)
      {
        SpoorTerrain terrain = spoor_grid_get (&level->grid, (SpoorTile){ x, y });

        spoor_plane_set (&spoor_art_get_layer (art, 0)->cells, x, y, spoor_art_cell (0, SPOOR_FLOOR));
        if (terrain != SPOOR_FLOOR)
          spoor_plane_set (&spoor_art_get_layer (art, 1)->cells, x, y,
                           spoor_art_cell (0, terrain) | SPOOR_CELL_IS_TILE);
        spoor_plane_set (&art->depicts, x, y, spoor_terrains[terrain].letter);
      }
}

SpoorSkinLook *
spoor_test_add_look (SpoorLevel *level, SpoorLookKey key, SpoorArtSheet *sheet, guint tile)
{
  g_autoptr (SpoorSkin) skin = spoor_skin_copy (spoor_art_get_skin (level->art));
  g_autoptr (SpoorSkinLook) look = spoor_look_new (&key);

  spoor_look_add (look, spoor_art_cell (spoor_sheets_add (skin->sheets, sheet), tile));
  spoor_skin_put (skin, look);
  spoor_art_set_skin (spoor_art_edit (&level->art), skin);
  return (SpoorSkinLook *) spoor_skin_find (skin, &key);
}
