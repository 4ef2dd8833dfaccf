/* An LDtk level's pictures. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "formats/ldtk/ldtk.h"

#define ENTITY_SHEET "Entities"

/* A run of a layer's tiles that are equally see-through. */
typedef struct
{
  const SpoorLdtkLayer *layer;
  bool is_on_grid;
  double alpha;
  guint first; /* its first layer of the art */
} Run;

SpoorArtLayer *
spoor_ldtk_add_art_layer (const SpoorLdtkLayer *layer, SpoorArtLayerType type)
{
  SpoorArtLayer *art = spoor_read_bool (layer->instance, "visible", true)
                           ? spoor_reader_add_art_layer (
                                 layer->reader, type, spoor_read_text (layer->instance, "__identifier", ""))
                           : NULL;

  if (art == NULL)
    return NULL;
  art->opacity = spoor_read_number (layer->instance, "__opacity", 0, 1, 1);
  art->offset_x = CLAMP (layer->offset.x, -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE);
  art->offset_y = CLAMP (layer->offset.y, -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE);
  return art;
}

static int
find_named_sheet (const SpoorArt *art, const char *name, const SpoorImage *image)
{
  for (guint i = 0; i < art->sheets->len; i++)
    if (((const SpoorArtSheet *) art->sheets->pdata[i])->image == image &&
        g_str_equal (((const SpoorArtSheet *) art->sheets->pdata[i])->name, name))
      return (int) i;
  return -1;
}

static char *
locate_picture (const SpoorLdtkLayer *layer, const SpoorValue *tileset)
{
  const char *link = spoor_read_text (tileset, "relPath", NULL);

  if (link == NULL && tileset->node != NULL)
    spoor_notes_add (layer->reader->source->art_notes,
                     _ ("The tileset “%s” has no picture file; the theme stands in."),
                     spoor_read_text (tileset, "identifier", ""));
  return link != NULL ? spoor_resolve_link (layer->reader->source->path, link) : NULL;
}

/* Returns a tileset's index in the map's art, or -1. */
static int
find_sheet (const SpoorLdtkLayer *layer, const SpoorValue *tileset)
{
  g_autofree char *path = locate_picture (layer, tileset);
  SpoorImage *image = path != NULL ? spoor_reader_load_picture (layer->reader, path) : NULL;
  const char *name = spoor_read_text (tileset, "identifier", "");
  int side = (int) spoor_read_int (tileset, "tileGridSize", 1, SPOOR_MAX_IMAGE_SIDE, 16);
  int index = image != NULL ? find_named_sheet (layer->reader->map->art, name, image) : -1;
  SpoorArtSheet *sheet;

  if (image == NULL || index >= 0)
    return index;
  sheet = spoor_sheet_new (name, image, side, side);
  sheet->margin = (int) spoor_read_int (tileset, "padding", 0, SPOOR_MAX_IMAGE_SIDE, 0);
  sheet->spacing = (int) spoor_read_int (tileset, "spacing", 0, SPOOR_MAX_IMAGE_SIDE, 0);
  return spoor_reader_add_art_sheet (layer->reader, sheet);
}

/* LDtk counts a last column that the picture cuts short, so its numbers for tiles are not ours. */
static SpoorArtCell
find_cell (const SpoorArt *art, int index, SpoorPoint corner)
{
  const SpoorArtSheet *sheet = art->sheets->pdata[index];
  double x = (corner.x - sheet->margin) / (sheet->tile_width + sheet->spacing);
  double y = (corner.y - sheet->margin) / (sheet->tile_height + sheet->spacing);
  double tile = y * spoor_sheet_count_columns (sheet) + x;

  if (x != floor (x) || y != floor (y) || x < 0 || y < 0 || x >= spoor_sheet_count_columns (sheet) ||
      y >= spoor_sheet_count_rows (sheet) || tile >= SPOOR_MAX_SHEET_TILES)
    return 0;
  return spoor_art_cell (index, (guint) tile);
}

static SpoorArtCell
add_loose_picture (SpoorReader *reader, SpoorImage *image)
{
  int index = find_named_sheet (reader->map->art, ENTITY_SHEET, NULL);
  SpoorArtSheet *sheet;
  guint id;

  if (index < 0)
    index =
        spoor_reader_add_art_sheet (reader, spoor_sheet_new (ENTITY_SHEET, NULL, reader->map->art->tile_width,
                                                             reader->map->art->tile_height));
  if (index < 0)
    return 0;
  sheet = reader->map->art->sheets->pdata[index];

  /* By its place in the tileset, so that it has one number in every level and every version. */
  for (id = g_str_hash (image->name) % 0x10000; spoor_sheet_find_tile (sheet, id) != NULL; id++)
    if (spoor_sheet_find_tile (sheet, id)->image == image)
      return spoor_art_cell (index, id);
  spoor_sheet_edit_tile (sheet, id)->image = spoor_image_ref (image);
  return spoor_art_cell (index, id);
}

SpoorArtCell
spoor_ldtk_get_picture (const SpoorLdtkLayer *layer, const SpoorValue *rectangle)
{
  SpoorValue tilesets = spoor_value_member (layer->definitions, "tilesets");
  SpoorValue tileset =
      spoor_ldtk_find_entry (&tilesets, "uid", spoor_read_int (rectangle, "tilesetUid", 0, G_MAXUINT32, 0));
  SpoorArea area = { (int) spoor_ldtk_read_pixels (rectangle, "x"),
                     (int) spoor_ldtk_read_pixels (rectangle, "y"),
                     (int) spoor_ldtk_read_pixels (rectangle, "w"),
                     (int) spoor_ldtk_read_pixels (rectangle, "h") };
  int index = find_sheet (layer, &tileset);
  g_autofree char *path = NULL;
  const SpoorArtSheet *sheet;
  SpoorArtCell cell;
  SpoorImage *image;

  if (index < 0)
    return 0;
  sheet = layer->reader->map->art->sheets->pdata[index];
  cell = find_cell (layer->reader->map->art, index, (SpoorPoint){ area.x, area.y });
  if (cell != 0 && area.width == sheet->tile_width && area.height == sheet->tile_height)
    return cell;
  path = locate_picture (layer, &tileset);
  image = spoor_reader_load_crop (layer->reader, path, area);
  return image != NULL ? add_loose_picture (layer->reader, image) : 0;
}

static SpoorArtLayer *
extend_run (const Run *run)
{
  SpoorArtLayer *art = spoor_ldtk_add_art_layer (run->layer, run->is_on_grid ? SPOOR_ART_LAYER_TILES
                                                                             : SPOOR_ART_LAYER_OBJECTS);

  if (art != NULL)
    art->opacity *= run->alpha;
  return art;
}

/* Tiles may be stacked on one cell, so a run takes as many layers as its highest stack. */
static void
draw_tile (const Run *run, SpoorArtCell cell, SpoorPoint at, int side)
{
  SpoorArt *art = run->layer->reader->map->art;
  int x = (int) (at.x / run->layer->tile);
  int y = (int) ((at.y + side) / run->layer->tile) - 1;
  guint index = run->first;
  SpoorArtLayer *target;

  while (run->is_on_grid && index < art->layers->len &&
         spoor_plane_get (spoor_art_get_layer (art, index)->cells, x, y) != 0)
    index++;
  target = index < art->layers->len ? spoor_art_get_layer (art, index) : extend_run (run);
  if (target != NULL && run->is_on_grid)
    spoor_plane_set (&target->cells, x, y, cell);
  else if (target != NULL)
    spoor_art_layer_add_object (target, &(SpoorArtObject){ cell, at.x, at.y + side, side, side });
}

static bool
lies_on_grid (const SpoorLdtkLayer *layer, const SpoorValue *tiles, int side)
{
  const SpoorArea *area = &layer->reader->map->area;

  for (guint i = 0; i < spoor_value_length (tiles, G_MAXUINT); i++)
    {
      SpoorValue tile = spoor_value_element (tiles, i);
      SpoorPoint at = spoor_ldtk_read_pair (&tile, "px");

      if (fmod (at.x, layer->tile) != 0 || fmod (at.y + side, layer->tile) != 0 || at.x < 0 || at.y < 0 ||
          at.x >= area->width * layer->tile || at.y + side > area->height * layer->tile)
        return false;
    }
  return true;
}

void
spoor_ldtk_draw_tiles (const SpoorLdtkLayer *layer, const SpoorValue *tiles, SpoorSheet *sheet)
{
  SpoorArt *art = layer->reader->map->art;
  SpoorValue tilesets = spoor_value_member (layer->definitions, "tilesets");
  SpoorValue tileset = spoor_ldtk_find_entry (
      &tilesets, "uid", spoor_read_int (layer->instance, "__tilesetDefUid", 0, G_MAXUINT32, 0));
  int index = spoor_value_length (tiles, G_MAXUINT) > 0 && spoor_read_bool (layer->instance, "visible", true)
                  ? find_sheet (layer, &tileset)
                  : -1;
  int side = index >= 0 ? ((const SpoorArtSheet *) art->sheets->pdata[index])->tile_width : 0;
  Run run = { layer, index >= 0 && lies_on_grid (layer, tiles, side), 1, art->layers->len };

  sheet->first_art = art->layers->len;
  for (guint i = 0; index >= 0 && i < spoor_value_length (tiles, G_MAXUINT); i++)
    {
      SpoorValue tile = spoor_value_element (tiles, i);
      SpoorArtCell cell = find_cell (art, index, spoor_ldtk_read_pair (&tile, "src"));
      gint64 flips = spoor_read_int (&tile, "f", 0, 3, 0);
      double alpha = spoor_read_number (&tile, "a", 0, 1, 1);

      if (alpha != run.alpha)
        run = (Run){ layer, run.is_on_grid, alpha, art->layers->len };
      if (cell != 0)
        draw_tile (&run, cell | (flips & 1 ? SPOOR_CELL_FLIP_X : 0) | (flips & 2 ? SPOOR_CELL_FLIP_Y : 0),
                   spoor_ldtk_read_pair (&tile, "px"), side);
    }
  sheet->n_art = run.is_on_grid ? art->layers->len - sheet->first_art : 0;
}

static int
read_crop (const SpoorValue *crop, guint index)
{
  SpoorValue number = spoor_value_length (crop, 4) == 4 ? spoor_value_element (crop, index)
                                                        : spoor_value_root (crop->log, NULL);

  return (int) round (spoor_value_number (&number, 0, SPOOR_LDTK_MAX_PIXELS, 0));
}

void
spoor_ldtk_draw_background (SpoorReader *reader, const SpoorValue *level)
{
  const char *link = spoor_read_text (level, "bgRelPath", NULL);
  g_autofree char *path = link != NULL ? spoor_resolve_link (reader->source->path, link) : NULL;
  SpoorValue place = spoor_value_member (level, "__bgPos");
  SpoorValue crop = spoor_value_member (&place, "cropRect");
  SpoorImage *image = path != NULL && place.node != NULL
                          ? spoor_reader_load_crop (reader, path,
                                                    (SpoorArea){ read_crop (&crop, 0), read_crop (&crop, 1),
                                                                 read_crop (&crop, 2), read_crop (&crop, 3) })
                          : NULL;
  SpoorArtLayer *layer = image != NULL
                             ? spoor_reader_add_backdrop (reader, "Background", image, SPOOR_NO_COLOUR,
                                                          spoor_ldtk_read_pair (&place, "scale"))
                             : NULL;
  guint32 colour;

  if (spoor_parse_colour (spoor_read_text (level, "__bgColor", ""), &colour))
    reader->map->art->background = (gint32) (colour & 0xFFFFFF);
  if (layer == NULL)
    return;
  layer->offset_x =
      CLAMP (spoor_ldtk_read_pair (&place, "topLeftPx").x, -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE);
  layer->offset_y =
      CLAMP (spoor_ldtk_read_pair (&place, "topLeftPx").y, -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE);
}
