/* A Tiled map: its size, tilesets and tree of layers. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/error.h"
#include "base/json-parse.h"
#include "formats/format.h"
#include "formats/tiled/tiled.h"

#define MAX_PLACE 500000000
#define MAX_FOOTPRINT 8

static void read_layers (SpoorTiledReader *tiled, const SpoorValue *owner, const SpoorTiledLayer *group);

static guint32
multiply_colours (guint32 a, guint32 b)
{
  guint32 product = 0;

  for (int shift = 0; shift < 32; shift += 8)
    product |= ((a >> shift & 0xFF) * (b >> shift & 0xFF) + 127) / 255 << shift;
  return product;
}

static void
inherit (SpoorTiledLayer *layer, const SpoorValue *value, JsonObject *properties)
{
  guint32 tint;

  if (*spoor_read_text (value, "class", "") != '\0')
    layer->class = spoor_read_text (value, "class", "");
  if (spoor_properties_get_solidity (properties) != SPOOR_SOLIDITY_UNSAID)
    layer->solidity = spoor_properties_get_solidity (properties);
  if (spoor_parse_colour (spoor_read_text (value, "tintcolor", ""), &tint))
    layer->tint = multiply_colours (layer->tint, tint);
  layer->is_hidden |= !spoor_read_bool (value, "visible", true);
  layer->opacity *= CLAMP (spoor_read_number (value, "opacity", -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 1), 0, 1);
  layer->offset.x += spoor_read_number (value, "offsetx", -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 0);
  layer->offset.y += spoor_read_number (value, "offsety", -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 0);
}

static void
note_effects (SpoorTiledReader *tiled, const SpoorValue *value, const SpoorTiledLayer *layer)
{
  GPtrArray *notes = tiled->reader->source->notes;

  if (layer->is_hidden)
    return;
  if (spoor_read_number (value, "parallaxx", -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 1) != 1 ||
      spoor_read_number (value, "parallaxy", -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 1) != 1)
    spoor_notes_add (notes, _ ("Left out the parallax of layer “%s”."), layer->name);
  if (!g_str_equal (spoor_read_text (value, "mode", "normal"), "normal"))
    spoor_notes_add (notes, _ ("Left out the blend mode of layer “%s”."), layer->name);
}

static void
read_layer (SpoorTiledReader *tiled, const SpoorValue *value, const SpoorTiledLayer *parent)
{
  const char *type = spoor_read_text (value, "type", "");
  bool has_cells = g_ascii_strcasecmp (type, "tilelayer") == 0;
  const char *own_name = spoor_read_text (value, "name", "");
  g_autofree char *name =
      parent->name != NULL ? g_strconcat (parent->name, "/", own_name, NULL) : g_strdup (own_name);
  g_autoptr (JsonObject) properties = NULL;
  SpoorTiledLayer self = *parent;

  self.name = name;
  spoor_tiled_read_properties (value, &properties);
  inherit (&self, value, properties);
  note_effects (tiled, value, &self);
  if (g_ascii_strcasecmp (type, "group") == 0)
    read_layers (tiled, value, &self);
  else if (!has_cells && g_ascii_strcasecmp (type, "objectgroup") != 0)
    spoor_tiled_read_image (tiled, value, &self);
  else if ((self.index = spoor_reader_add_layer (tiled->reader, name,
                                                 has_cells ? SPOOR_LAYER_TILES : SPOOR_LAYER_OBJECTS)) >= 0)
    {
      SpoorLayer *layer = spoor_source_get_layer (tiled->reader->source, self.index);

      layer->id = spoor_read_int (value, "id", 0, G_MAXUINT32, 0);
      layer->class = spoor_reader_keep (tiled->reader, self.class);
      layer->is_hidden = self.is_hidden;
      layer->solidity = self.solidity;
      layer->is_art = spoor_properties_say (properties, SPOOR_PROPERTY_ART, true);
      (has_cells ? spoor_tiled_read_cells : spoor_tiled_read_objects) (tiled, value, &self);
      g_prefix_error (&tiled->reader->log.error, _ ("layer “%s”: "), name);
    }
}

static void
read_layers (SpoorTiledReader *tiled, const SpoorValue *owner, const SpoorTiledLayer *group)
{
  SpoorValue layers = spoor_value_member (owner, "layers");

  for (guint i = 0; i < spoor_value_length (&layers, SPOOR_MAX_LAYERS); i++)
    {
      SpoorValue layer = spoor_value_element (&layers, i);

      read_layer (tiled, &layer, group);
    }
}

static void
take_in (SpoorArea *bounds, double x, double y)
{
  SpoorArea tile = { (int) floor (CLAMP (x, -MAX_PLACE, MAX_PLACE)),
                     (int) floor (CLAMP (y, -MAX_PLACE, MAX_PLACE)), 1, 1 };

  *bounds = bounds->width == 0 ? tile : spoor_join_areas (*bounds, tile);
}

/* The size that an infinite map declares means nothing, so it is cut to what is drawn. */
static void
fit_to_contents (SpoorReader *reader)
{
  SpoorArea bounds = { 0 };

  for (guint i = 0; i < reader->map->sheets->len; i++)
    {
      const SpoorSheet *sheet = &g_array_index (reader->map->sheets, SpoorSheet, i);

      for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->width; x++)
          if (sheet->cells[(gsize) y * sheet->width + x] != 0)
            take_in (&bounds, sheet->origin.x + x + 0.5, sheet->origin.y + y + 0.5);
    }
  for (guint i = 0; i < reader->map->objects->len; i++)
    {
      SpoorPoint anchor = g_array_index (reader->map->objects, SpoorObject, i).anchor;

      take_in (&bounds, anchor.x, anchor.y);
    }
  reader->map->area = bounds;
  for (guint i = 0; i < reader->source->layers->len; i++)
    spoor_source_get_layer (reader->source, i)->n_cells = (guint64) bounds.width * bounds.height;
  if (spoor_reader_set_size (reader, bounds.width, bounds.height))
    spoor_notes_add (reader->source->notes,
                     _ ("The map is infinite, so it was cut to the %d × %d tiles in use, from %d, %d."),
                     bounds.width, bounds.height, bounds.x, bounds.y);
}

static bool
check_sort (SpoorReader *reader, const SpoorValue *map)
{
  const char *type = spoor_read_text (map, "type", "map");
  const char *orientation = spoor_read_text (map, "orientation", "orthogonal");

  if (g_ascii_strcasecmp (type, "map") != 0)
    return spoor_reader_fail (reader, SPOOR_ERROR_UNSUPPORTED, _ ("this is a “%s”, not a Tiled map"), type);
  if (g_ascii_strcasecmp (orientation, "orthogonal") != 0)
    return spoor_reader_fail (reader, SPOOR_ERROR_UNSUPPORTED,
                              _ ("the map is %s, and Spoor reads only orthogonal maps"), orientation);
  return spoor_reader_ok (reader);
}

static gint64
read_side (const SpoorValue *map, const char *key, gint64 min)
{
  SpoorValue side = spoor_value_member (map, key);

  spoor_value_require (&side);
  return spoor_value_int (&side, min, G_MAXUINT32, 1);
}

static void
read_tilesets (SpoorTiledReader *tiled, const SpoorValue *map)
{
  SpoorValue tilesets = spoor_value_member (map, "tilesets");

  for (guint i = 0; i < spoor_value_length (&tilesets, SPOOR_MAX_TILESETS); i++)
    {
      SpoorValue reference = spoor_value_element (&tilesets, i);

      spoor_tiled_add_tileset (tiled, &reference, tiled->reader->source->path);
    }
}

/* The cells along one axis whose middles a span covers, or else the one that holds its middle. */
static void
find_span (double low, double high, int *first, int *count)
{
  double start = ceil (low - 0.5);
  double end = ceil (high - 0.5);

  *first = (int) CLAMP (end > start ? start : floor ((low + high) / 2), -MAX_FOOTPRINT, MAX_FOOTPRINT);
  *count = (int) CLAMP (end - start, 1, MAX_FOOTPRINT);
}

/* A tile that is larger than the grid, or offset, collides where its shape is drawn. */
static void
find_footprint (const SpoorTiledReader *tiled, SpoorTiledTile tile, SpoorSymbol *symbol)
{
  SpoorPoint size = spoor_tile_get_size (tile);
  SpoorPoint grid = tiled->tile_size;
  SpoorPoint low, high, corner;

  if (!spoor_tile_get_collision (tile, &low, &high) || tile.tileset->fits_grid)
    return;
  corner = (SpoorPoint){ tile.tileset->offset.x, tile.tileset->offset.y + grid.y - size.y };
  if (size.x <= grid.x && size.y <= grid.y && tile.tileset->offset.x == 0 && tile.tileset->offset.y == 0)
    return;
  find_span ((corner.x + low.x) / grid.x, (corner.x + high.x) / grid.x, &symbol->footprint.x,
             &symbol->footprint.width);
  find_span ((corner.y + low.y) / grid.y, (corner.y + high.y) / grid.y, &symbol->footprint.y,
             &symbol->footprint.height);
}

static void
describe_tiles (const SpoorTiledReader *tiled)
{
  SpoorSource *source = tiled->reader->source;

  for (guint i = 0; i < source->symbols->len; i++)
    {
      SpoorSymbol *symbol = spoor_source_get_symbol (source, i);
      SpoorTiledTile tile = spoor_tiled_find_tile (tiled, symbol->value);

      spoor_tile_describe (tile, tiled->reader, symbol);
      find_footprint (tiled, tile, symbol);
    }
}

static void
clear_cells (gpointer cells)
{
  g_free (((SpoorTiledCells *) cells)->gids);
}

static void
release_link (gpointer root)
{
  if (root != NULL)
    json_node_unref (root);
}

static void
read_map (SpoorReader *reader, JsonNode *root)
{
  g_autoptr (GPtrArray) tilesets = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_tileset_free);
  g_autoptr (GHashTable) linked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, release_link);
  g_autoptr (GArray) drawn = g_array_new (FALSE, FALSE, sizeof (SpoorTiledCells));
  SpoorTiledReader tiled = { reader, .tilesets = tilesets, .linked = linked, .drawn = drawn };
  SpoorValue map = spoor_value_root (&reader->log, root);
  guint32 background;

  g_array_set_clear_func (drawn, clear_cells);
  if (!check_sort (reader, &map) || !spoor_reader_add_map (reader, reader->source->name))
    return;
  tiled.is_infinite = spoor_read_bool (&map, "infinite", false);
  if (!tiled.is_infinite)
    {
      gint64 width = read_side (&map, "width", 0);

      spoor_reader_set_size (reader, width, read_side (&map, "height", 0));
    }
  tiled.tile_size.x = (double) read_side (&map, "tilewidth", 1);
  tiled.tile_size.y = (double) read_side (&map, "tileheight", 1);
  reader->map->art =
      spoor_art_new ((int) MIN (tiled.tile_size.x, G_MAXINT), (int) MIN (tiled.tile_size.y, G_MAXINT));
  if (spoor_parse_colour (spoor_read_text (&map, "backgroundcolor", ""), &background))
    reader->map->art->background = (gint32) (background & 0xFFFFFF);
  spoor_tiled_read_properties (&map, &reader->map->properties);
  read_tilesets (&tiled, &map);
  read_layers (&tiled, &map, &(SpoorTiledLayer){ .class = "", .opacity = 1, .tint = SPOOR_NO_TINT });
  if (spoor_reader_ok (reader) && tiled.is_infinite)
    fit_to_contents (reader);
  if (!spoor_reader_ok (reader))
    return;
  describe_tiles (&tiled);
  spoor_tiled_finish_art (&tiled);
}

void
spoor_read_tmx (SpoorReader *reader, const char *text, gsize length)
{
  g_autoptr (JsonNode) root = spoor_tiled_parse_xml (text, length, &reader->log.error);

  read_map (reader, root);
}

void
spoor_read_tmj (SpoorReader *reader, const char *text, gsize length)
{
  g_autoptr (JsonNode) root =
      spoor_json_parse_bulky (text, length, (const char *const[]){ "data", NULL }, &reader->log.error);

  read_map (reader, root);
}

static SpoorArtSheet *
load_whole_sheet (SpoorReader *reader, const char *path, GError **error)
{
  g_autoptr (GPtrArray) tilesets = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_tileset_free);
  g_autoptr (GHashTable) linked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, release_link);
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *link = g_path_get_basename (path);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GList) ids = NULL;
  SpoorTiledReader tiled = { reader, .tilesets = tilesets, .linked = linked };
  SpoorValue reference = spoor_value_root (&reader->log, node);
  const GPtrArray *causes;
  SpoorTileset *tileset;
  bool has_picture;

  json_object_set_string_member (object, "source", link);
  tileset = spoor_tiled_add_tileset (&tiled, &reference, path);
  has_picture = spoor_tile_get_picture ((SpoorTiledTile){ tileset, 0 }, reader) != 0;
  ids = g_hash_table_get_keys (tileset->tiles);
  for (const GList *id = ids; id != NULL; id = id->next)
    has_picture |=
        spoor_tile_get_picture ((SpoorTiledTile){ tileset, GPOINTER_TO_UINT (id->data) }, reader) != 0;
  if (has_picture)
    return spoor_sheet_ref (reader->map->art->sheets->pdata[0]);
  causes = reader->source->notes->len > 0 ? reader->source->notes : reader->source->art_notes;
  g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("%s: this is no tileset with pictures. %s"),
               name, causes->len > 0 ? (const char *) causes->pdata[0] : "");
  return NULL;
}

SpoorArtSheet *
spoor_tiled_read_sheet (const char *path, GError **error)
{
  g_autoptr (SpoorSource) source = spoor_source_new (path);
  SpoorArtSheet *sheet;
  SpoorReader reader;

  spoor_reader_init (&reader, source);
  spoor_reader_add_map (&reader, "");
  reader.map->art = spoor_art_new (1, 1);
  sheet = load_whole_sheet (&reader, path, error);
  spoor_reader_finish (&reader);
  g_clear_error (&reader.log.error);
  return sheet;
}
