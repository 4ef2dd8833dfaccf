/* A Tiled map's pictures. Only the tilesets and images that it shows are loaded. */
#include <glib/gi18n-lib.h>

#include "base/json-writer.h"
#include "formats/tiled/tiled.h"
#include "formats/tiled/tree.h"

static gint32
read_transparent (const SpoorValue *owner)
{
  guint32 colour;

  return spoor_parse_colour (spoor_read_text (owner, "transparentcolor", ""), &colour)
             ? (gint32) (colour & 0xFFFFFF)
             : SPOOR_NO_COLOUR;
}

static void
keep_member (const SpoorValue *from, const char *key, JsonObject *to)
{
  JsonNode *node = spoor_value_member (from, key).node;

  if (node != NULL)
    json_object_set_member (to, key, json_node_copy (node));
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (a > b) - (a < b);
}

/* What the designer said of the tiles, which means nothing to the art but goes back into an exported map. */
static char *
list_sayings (const SpoorTileset *tileset, const SpoorValue *object)
{
  g_autoptr (JsonObject) kept = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), kept);
  g_autoptr (GList) ids = g_list_sort (g_hash_table_get_keys (tileset->tiles), compare_ids);

  keep_member (object, "class", kept);
  keep_member (object, "properties", kept);
  keep_member (object, "terrains", kept);
  keep_member (object, "wangsets", kept);
  for (const GList *id = ids; id != NULL; id = id->next)
    {
      static const char *const keys[] = { "probability", "terrain", "properties", "objectgroup" };
      SpoorValue tile = spoor_value_root (object->log, g_hash_table_lookup (tileset->tiles, id->data));
      JsonObject *entry = spoor_tree_add_entry (kept, "tiles");
      JsonArray *tiles = json_object_get_array_member (kept, "tiles");

      json_object_set_int_member (entry, "id", GPOINTER_TO_UINT (id->data));
      if (*spoor_tiled_read_class (&tile, "") != '\0')
        json_object_set_string_member (entry, "type", spoor_tiled_read_class (&tile, ""));
      for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
        keep_member (&tile, keys[i], entry);
      if (json_object_get_size (entry) == 1)
        json_array_remove_element (tiles, json_array_get_length (tiles) - 1);
    }
  return json_object_get_size (kept) > 0 ? spoor_json_to_text (root) : NULL;
}

static SpoorArtSheet *
get_sheet (SpoorTileset *tileset, SpoorReader *reader)
{
  SpoorImage *image = tileset->image != NULL ? spoor_reader_load_picture (reader, tileset->image) : NULL;
  SpoorReadLog log = { 0 };
  SpoorValue object = spoor_value_root (&log, tileset->root);
  SpoorArtSheet *sheet;

  if (tileset->sheet >= 0)
    return reader->map->art->sheets->pdata[tileset->sheet];
  if (tileset->root == NULL || (tileset->image != NULL && image == NULL))
    return NULL;
  sheet = spoor_sheet_new (tileset->name, image, MIN (tileset->tile_size.x, SPOOR_MAX_IMAGE_SIDE),
                           MIN (tileset->tile_size.y, SPOOR_MAX_IMAGE_SIDE));
  sheet->margin = MIN (tileset->margin, SPOOR_MAX_IMAGE_SIDE);
  sheet->spacing = MIN (tileset->spacing, SPOOR_MAX_IMAGE_SIDE);
  sheet->offset_x = (int) tileset->offset.x;
  sheet->offset_y = (int) tileset->offset.y;
  sheet->transparent = read_transparent (&object);
  sheet->properties = list_sayings (tileset, &object);
  spoor_sheet_read_wang_sets (sheet, tileset, &object);
  g_clear_error (&log.error);
  tileset->sheet = spoor_reader_add_art_sheet (reader, sheet);
  tileset->is_art = tileset->sheet >= 0;
  return tileset->is_art ? sheet : NULL;
}

/* Returns whether the sheet now has the tile. */
static bool
load_tile (SpoorTiledTile tile, SpoorArtSheet *sheet, SpoorReader *reader)
{
  SpoorSymbol about = { SPOOR_SYMBOL_BLANK };
  SpoorImage *image;

  if (tile.id >= SPOOR_MAX_SHEET_TILES)
    return false;
  if (sheet->image == NULL && spoor_sheet_get_crop (sheet, tile.id).image == NULL)
    {
      spoor_tile_describe (tile, reader, &about);
      image = *about.image != '\0' ? spoor_reader_load_crop (reader, about.image, about.crop) : NULL;
      if (image != NULL)
        spoor_sheet_edit_tile (sheet, tile.id)->image = spoor_image_ref (image);
    }
  return spoor_sheet_get_crop (sheet, tile.id).image != NULL;
}

static void
load_frames (SpoorTiledTile tile, SpoorArtSheet *sheet, SpoorReader *reader)
{
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (SpoorFrame));
  SpoorReadLog log = { 0 };
  SpoorValue value = spoor_tile_get_value (tile, &log);
  SpoorValue list = spoor_value_member (&value, "animation");

  for (guint i = 0; i < spoor_value_length (&list, SPOOR_MAX_FRAMES); i++)
    {
      SpoorValue entry = spoor_value_element (&list, i);
      SpoorFrame frame = { spoor_read_int (&entry, "tileid", 0, G_MAXINT, 0),
                           MAX (spoor_read_int (&entry, "duration", 0, 1000000, 1), 1) };

      if (load_tile ((SpoorTiledTile){ tile.tileset, frame.tile }, sheet, reader))
        g_array_append_val (frames, frame);
    }
  if (frames->len > 0)
    spoor_sheet_edit_tile (sheet, tile.id)->frames = g_steal_pointer (&frames);
  g_clear_error (&log.error);
}

SpoorArtCell
spoor_tile_get_picture (SpoorTiledTile tile, SpoorReader *reader)
{
  gpointer known = NULL;
  SpoorArtSheet *sheet;
  SpoorArtCell cell = 0;

  if (tile.tileset == NULL || !tile.tileset->is_art ||
      g_hash_table_lookup_extended (tile.tileset->cells, GUINT_TO_POINTER (tile.id), NULL, &known))
    return GPOINTER_TO_UINT (known);
  sheet = get_sheet (tile.tileset, reader);
  if (sheet != NULL && load_tile (tile, sheet, reader))
    {
      load_frames (tile, sheet, reader);
      cell = spoor_art_cell (tile.tileset->sheet, tile.id);
    }
  if (g_hash_table_size (tile.tileset->cells) < SPOOR_MAX_SHEET_TILES || cell != 0)
    g_hash_table_insert (tile.tileset->cells, GUINT_TO_POINTER (tile.id), GUINT_TO_POINTER (cell));
  return cell;
}

static SpoorArtLayer *
apply_layer (SpoorArtLayer *art, const SpoorTiledLayer *layer)
{
  if (art == NULL)
    return NULL;
  art->opacity = layer->opacity;
  art->tint = layer->tint;
  art->offset_x = CLAMP (layer->offset.x, -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE);
  art->offset_y = CLAMP (layer->offset.y, -SPOOR_MAX_ART_PLACE, SPOOR_MAX_ART_PLACE);
  return art;
}

SpoorArtLayer *
spoor_tiled_add_art_layer (SpoorTiledReader *tiled, SpoorArtLayerType type, const SpoorTiledLayer *layer)
{
  return layer->is_hidden
             ? NULL
             : apply_layer (spoor_reader_add_art_layer (tiled->reader, type, layer->name), layer);
}

void
spoor_tiled_read_image (SpoorTiledReader *tiled, const SpoorValue *value, const SpoorTiledLayer *layer)
{
  const char *link = spoor_read_text (value, "image", "");
  g_autofree char *path = spoor_resolve_link (tiled->reader->source->path, link);
  SpoorImage *image =
      *link != '\0' && !layer->is_hidden ? spoor_reader_load_picture (tiled->reader, path) : NULL;
  SpoorTiledLayer placed = *layer;
  SpoorArtLayer *art;

  if (image == NULL)
    {
      spoor_notes_add (tiled->reader->source->notes,
                       _ ("Left out the layer “%s”, which has no picture to show."), layer->name);
      return;
    }

  /* Before Tiled 0.15 these were its offset. */
  placed.offset.x += spoor_read_number (value, "x", -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 0);
  placed.offset.y += spoor_read_number (value, "y", -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 0);
  art = apply_layer (spoor_reader_add_backdrop (tiled->reader, layer->name, image, read_transparent (value),
                                                (SpoorPoint){ 1, 1 }),
                     &placed);
  if (art == NULL)
    return;
  art->repeats_x = spoor_read_bool (value, "repeatx", false);
  art->repeats_y = spoor_read_bool (value, "repeaty", false);
}

static void
draw_cells (SpoorTiledReader *tiled, const SpoorTiledCells *drawn)
{
  const SpoorMap *map = tiled->reader->map;
  int left = MAX (drawn->area.x, map->area.x);
  int count = MIN (drawn->area.x + drawn->area.width, map->area.x + map->area.width) - left;
  SpoorArtCell row[SPOOR_MAX_SIDE];
  struct
  {
    guint32 gid;
    SpoorArtCell cell;
  } recent[1024] = { 0 };

  for (int y = MAX (drawn->area.y, map->area.y);
       count > 0 && y < MIN (drawn->area.y + drawn->area.height, map->area.y + map->area.height); y++)
    {
      const guint32 *gids =
          &drawn->gids[(gsize) (y - drawn->area.y) * drawn->area.width + (left - drawn->area.x)];

      for (int x = 0; x < count; x++)
        {
          guint32 gid = gids[x] & SPOOR_GID_MASK;
          guint slot = gid % G_N_ELEMENTS (recent);

          if (recent[slot].gid != gid)
            recent[slot].cell =
                spoor_tile_get_picture (spoor_tiled_find_tile (tiled, recent[slot].gid = gid), tiled->reader);
          row[x] = recent[slot].cell != 0 ? recent[slot].cell | (gids[x] & SPOOR_CELL_FLIPS) : 0;
        }
      spoor_plane_set_row (
          &spoor_art_get_layer (map->art, spoor_map_get_sheet (map, drawn->sheet)->first_art)->cells,
          left - map->area.x, y - map->area.y, count, row);
    }
}

void
spoor_tiled_finish_art (SpoorTiledReader *tiled)
{
  const SpoorMap *map = tiled->reader->map;

  for (guint i = 0; i < tiled->drawn->len; i++)
    draw_cells (tiled, &g_array_index (tiled->drawn, SpoorTiledCells, i));
  for (guint i = 0; i < map->art->layers->len; i++)
    {
      SpoorArtLayer *layer = spoor_art_get_layer (map->art, i);

      if (layer->type == SPOOR_ART_LAYER_TILES)
        continue;
      layer->offset_x = CLAMP (layer->offset_x - map->area.x * tiled->tile_size.x, -SPOOR_MAX_ART_PLACE,
                               SPOOR_MAX_ART_PLACE);
      layer->offset_y = CLAMP (layer->offset_y - map->area.y * tiled->tile_size.y, -SPOOR_MAX_ART_PLACE,
                               SPOOR_MAX_ART_PLACE);
    }
}
