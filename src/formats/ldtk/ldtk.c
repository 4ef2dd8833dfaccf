/* An LDtk project, or one of its level files on its own. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "base/json-parse.h"
#include "formats/ldtk/ldtk.h"

static const char *const bulk_keys[] = { "intGridCsv",       "gridTiles",      "autoLayerTiles",
                                         "realEditorValues", "autoRuleGroups", NULL };

double
spoor_ldtk_read_pixels (const SpoorValue *object, const char *key)
{
  return spoor_read_number (object, key, -SPOOR_LDTK_MAX_PIXELS, SPOOR_LDTK_MAX_PIXELS, 0);
}

SpoorPoint
spoor_ldtk_read_pair (const SpoorValue *object, const char *key)
{
  SpoorValue pair = spoor_value_member (object, key);
  SpoorValue x = spoor_value_element (&pair, 0);
  SpoorValue y = spoor_value_element (&pair, 1);

  return (SpoorPoint){ spoor_value_number (&x, -SPOOR_LDTK_MAX_PIXELS, SPOOR_LDTK_MAX_PIXELS, 0),
                       spoor_value_number (&y, -SPOOR_LDTK_MAX_PIXELS, SPOOR_LDTK_MAX_PIXELS, 0) };
}

SpoorValue
spoor_ldtk_find_entry (const SpoorValue *list, const char *key, gint64 number)
{
  for (guint i = 0; i < spoor_value_length (list, SPOOR_LDTK_MAX_DEFINITIONS); i++)
    {
      SpoorValue entry = spoor_value_element (list, i);

      if (spoor_read_int (&entry, key, 0, G_MAXUINT32, -1) == number)
        return entry;
    }
  return spoor_value_root (list->log, NULL);
}

static void
set_picture (const SpoorLdtkLayer *layer, SpoorSymbol *symbol, gint64 tileset_uid, SpoorArea crop)
{
  SpoorValue tilesets = spoor_value_member (layer->definitions, "tilesets");
  SpoorValue tileset = spoor_ldtk_find_entry (&tilesets, "uid", tileset_uid);
  const char *link = spoor_read_text (&tileset, "relPath", NULL);
  g_autofree char *path = link != NULL ? spoor_resolve_link (layer->reader->source->path, link) : NULL;

  symbol->image = spoor_reader_keep (layer->reader, path);
  symbol->crop = crop;
}

void
spoor_ldtk_read_picture (const SpoorLdtkLayer *layer,
                         SpoorSymbol *symbol,
                         const SpoorValue *owner,
                         const char *key)
{
  SpoorValue tile = spoor_value_member (owner, key);
  SpoorArea crop = { (int) spoor_ldtk_read_pixels (&tile, "x"), (int) spoor_ldtk_read_pixels (&tile, "y"),
                     (int) spoor_ldtk_read_pixels (&tile, "w"), (int) spoor_ldtk_read_pixels (&tile, "h") };

  if (tile.node != NULL)
    set_picture (layer, symbol, spoor_read_int (&tile, "tilesetUid", 0, G_MAXUINT32, 0), crop);
}

static SpoorSheet *
add_sheet (const SpoorLdtkLayer *layer)
{
  gint64 width = spoor_read_int (layer->instance, "__cWid", 0, G_MAXINT, 0);
  SpoorSheet *sheet = spoor_reader_add_sheet (layer->reader, layer->index, width,
                                              spoor_read_int (layer->instance, "__cHei", 0, G_MAXINT, 0));

  if (sheet != NULL)
    {
      sheet->origin = (SpoorPoint){ layer->offset.x / layer->tile, layer->offset.y / layer->tile };
      sheet->scale = layer->grid / layer->tile;
    }
  return sheet;
}

static void
describe_values (const SpoorLdtkLayer *layer)
{
  const SpoorLayer *shared = spoor_source_get_layer (layer->reader->source, layer->index);
  SpoorValue layers = spoor_value_member (layer->definitions, "layers");
  SpoorValue definition = spoor_ldtk_find_entry (
      &layers, "uid", spoor_read_int (layer->instance, "layerDefUid", 0, G_MAXUINT32, 0));
  SpoorValue values = spoor_value_member (&definition, "intGridValues");
  SpoorValue groups = spoor_value_member (&definition, "intGridValuesGroups");

  for (guint i = 0; i < shared->symbols->len; i++)
    {
      SpoorSymbol *symbol =
          spoor_source_get_symbol (layer->reader->source, spoor_layer_get_symbol (shared, i));
      SpoorValue value = spoor_ldtk_find_entry (&values, "value", symbol->value);
      SpoorValue group =
          spoor_ldtk_find_entry (&groups, "uid", spoor_read_int (&value, "groupUid", 0, G_MAXUINT32, 0));

      symbol->group = spoor_reader_keep (layer->reader, spoor_read_text (&group, "identifier", ""));
      symbol->name = spoor_reader_keep (layer->reader, spoor_read_text (&value, "identifier", ""));
      symbol->colour = spoor_reader_keep (layer->reader, spoor_read_text (&value, "color", ""));
      spoor_ldtk_read_picture (layer, symbol, &value, "tile");
    }
}

/* Returns the layer's list of tiles, which was kept as text, or NULL. */
static JsonNode *
parse_tiles (const SpoorLdtkLayer *layer, SpoorValue *tiles)
{
  tiles->node = spoor_reader_ok (layer->reader)
                    ? spoor_json_parse_text (spoor_value_text (tiles, "[]"), &layer->reader->log.error)
                    : NULL;
  return tiles->node;
}

static bool
has_cells (const SpoorLdtkLayer *layer, const SpoorValue *cells)
{
  if (cells->node == NULL && spoor_value_member (layer->instance, "intGrid").node != NULL)
    return spoor_reader_fail (layer->reader, SPOOR_ERROR_UNSUPPORTED,
                              _ ("this was saved by LDtk before 0.8; open and save it in a newer one"));
  return spoor_value_require (cells);
}

static void
read_values (const SpoorLdtkLayer *layer)
{
  SpoorValue cells = spoor_value_member (layer->instance, "intGridCsv");
  guint n_known = layer->reader->source->symbols->len;
  SpoorSheet *sheet = has_cells (layer, &cells) ? add_sheet (layer) : NULL;
  SpoorValue tiles = spoor_value_member (layer->instance, "autoLayerTiles");
  g_autoptr (JsonNode) list = parse_tiles (layer, &tiles);

  if (sheet == NULL)
    return;
  spoor_value_read_cells (&cells, sheet->cells, (gsize) sheet->width * sheet->height);
  spoor_reader_finish_sheet (layer->reader, sheet);
  if (layer->reader->source->symbols->len > n_known)
    describe_values (layer);
  if (list != NULL)
    spoor_ldtk_draw_tiles (layer, &tiles, sheet);
}

/* Tile 0 exists, so a cell holds the tile's number plus one, as in Tiled. */
static void
place_tiles (const SpoorLdtkLayer *layer, const SpoorValue *tiles, SpoorSheet *sheet, GHashTable *uses)
{
  for (guint i = 0; i < spoor_value_length (tiles, G_MAXUINT); i++)
    {
      SpoorValue tile = spoor_value_element (tiles, i);
      SpoorPoint at = spoor_ldtk_read_pair (&tile, "px");
      double x = floor (at.x / layer->grid + 0.5);
      double y = floor (at.y / layer->grid + 0.5);
      guint32 value = spoor_read_int (&tile, "t", 0, G_MAXINT, 0) + 1;

      if (x >= 0 && y >= 0 && x < sheet->width && y < sheet->height)
        sheet->cells[(gsize) y * sheet->width + (gsize) x] = value;
      g_hash_table_insert (uses, GUINT_TO_POINTER (value), GUINT_TO_POINTER (i));
    }
}

/* A tileset may tag its tiles with the values of an enum. */
static const char *
find_tags (const SpoorLdtkLayer *layer, guint32 id)
{
  SpoorValue tilesets = spoor_value_member (layer->definitions, "tilesets");
  SpoorValue tileset = spoor_ldtk_find_entry (
      &tilesets, "uid", spoor_read_int (layer->instance, "__tilesetDefUid", 0, G_MAXUINT32, 0));
  SpoorValue tags = spoor_value_member (&tileset, "enumTags");
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < spoor_value_length (&tags, SPOOR_LDTK_MAX_DEFINITIONS); i++)
    {
      SpoorValue tag = spoor_value_element (&tags, i);
      SpoorValue ids = spoor_value_member (&tag, "tileIds");

      for (guint place = 0; place < MIN (spoor_value_length (&ids, G_MAXUINT), SPOOR_LDTK_MAX_DEFINITIONS);
           place++)
        {
          SpoorValue tagged = spoor_value_element (&ids, place);

          if (spoor_value_int (&tagged, 0, G_MAXUINT32, 0) == id)
            g_string_append_printf (names, names->len > 0 ? ", %s" : "%s",
                                    spoor_read_text (&tag, "enumValueId", ""));
        }
    }
  return spoor_reader_keep (layer->reader, names->str);
}

static void
read_tiles (const SpoorLdtkLayer *layer, const char *key)
{
  SpoorSource *source = layer->reader->source;
  g_autoptr (GHashTable) uses = g_hash_table_new (NULL, NULL);
  SpoorValue tiles = spoor_value_member (layer->instance, key);
  SpoorSheet *sheet = add_sheet (layer);
  g_autoptr (JsonNode) list = parse_tiles (layer, &tiles);
  guint n_known = source->symbols->len;

  if (list == NULL || sheet == NULL)
    return;
  spoor_ldtk_draw_tiles (layer, &tiles, sheet);
  place_tiles (layer, &tiles, sheet, uses);
  spoor_reader_finish_sheet (layer->reader, sheet);
  for (guint i = n_known; i < source->symbols->len; i++)
    {
      SpoorSymbol *symbol = spoor_source_get_symbol (source, i);
      SpoorValue tile = spoor_value_element (
          &tiles, GPOINTER_TO_UINT (g_hash_table_lookup (uses, GUINT_TO_POINTER (symbol->value))));
      SpoorPoint corner = spoor_ldtk_read_pair (&tile, "src");

      symbol->group = find_tags (layer, symbol->value - 1);
      set_picture (layer, symbol, spoor_read_int (layer->instance, "__tilesetDefUid", 0, G_MAXUINT32, 0),
                   (SpoorArea){ (int) corner.x, (int) corner.y, layer->grid, layer->grid });
    }
}

typedef enum
{
  TYPE_INT_GRID,
  TYPE_ENTITIES,
  TYPE_TILES,
  TYPE_AUTO_LAYER,
} Type;

static Type
read_type (const SpoorValue *instance)
{
  return spoor_read_word (instance, "__type",
                          (const char *const[]){ "IntGrid", "Entities", "Tiles", "AutoLayer", NULL },
                          TYPE_ENTITIES);
}

static int
read_grid (const SpoorValue *instance)
{
  return spoor_read_int (instance, "__gridSize", 1, SPOOR_LDTK_MAX_PIXELS, 16);
}

static void
read_layer (SpoorReader *reader, const SpoorValue *definitions, const SpoorValue *instance, int tile)
{
  static const SpoorLayerType types[] = { SPOOR_LAYER_VALUES, SPOOR_LAYER_OBJECTS, SPOOR_LAYER_TILES,
                                          SPOOR_LAYER_TILES };
  Type type = read_type (instance);
  SpoorLdtkLayer layer = { reader,
                           definitions,
                           instance,
                           .grid = read_grid (instance),
                           .tile = tile,
                           .offset = { spoor_ldtk_read_pixels (instance, "__pxTotalOffsetX"),
                                       spoor_ldtk_read_pixels (instance, "__pxTotalOffsetY") } };

  layer.index = spoor_reader_add_layer (reader, spoor_read_text (instance, "__identifier", ""), types[type]);
  if (layer.index < 0)
    return;
  spoor_source_get_layer (reader->source, layer.index)->is_art = type == TYPE_AUTO_LAYER;
  spoor_source_get_layer (reader->source, layer.index)->id =
      spoor_read_int (instance, "layerDefUid", 0, G_MAXUINT32, 0);
  if (type == TYPE_INT_GRID)
    read_values (&layer);
  else if (type == TYPE_ENTITIES)
    spoor_ldtk_read_entities (&layer);
  else
    read_tiles (&layer, type == TYPE_TILES ? "gridTiles" : "autoLayerTiles");
}

/* The finest IntGrid sets the size of a tile, so that none of its cells is lost; without one, the finest
 * layer does. */
static int
choose_tile (const SpoorValue *instances)
{
  int finest = SPOOR_LDTK_MAX_PIXELS;
  int finest_values = 0;

  for (guint i = 0; i < spoor_value_length (instances, SPOOR_MAX_LAYERS); i++)
    {
      SpoorValue instance = spoor_value_element (instances, i);
      int grid = read_grid (&instance);

      finest = MIN (finest, grid);
      if (read_type (&instance) == TYPE_INT_GRID && (finest_values == 0 || grid < finest_values))
        finest_values = grid;
    }
  return finest_values != 0 ? finest_values : finest < SPOOR_LDTK_MAX_PIXELS ? finest : 16;
}

static void
read_level (SpoorReader *reader, const SpoorValue *definitions, const SpoorValue *level)
{
  SpoorValue instances = spoor_value_member (level, "layerInstances");
  int tile = choose_tile (&instances);

  if (!spoor_value_require (&instances) ||
      !spoor_reader_add_map (reader, spoor_read_text (level, "identifier", "")))
    return;
  spoor_reader_set_size (reader, (gint64) ceil (spoor_ldtk_read_pixels (level, "pxWid") / tile),
                         (gint64) ceil (spoor_ldtk_read_pixels (level, "pxHei") / tile));
  reader->map->id = spoor_reader_keep (reader, spoor_read_text (level, "iid", reader->map->name));
  reader->map->properties = spoor_ldtk_read_fields (level);
  reader->map->art = spoor_art_new (tile, tile);
  spoor_ldtk_draw_background (reader, level);

  /* LDtk lists the top layer first. */
  for (guint i = spoor_value_length (&instances, SPOOR_MAX_LAYERS); i-- > 0 && spoor_reader_ok (reader);)
    {
      SpoorValue instance = spoor_value_element (&instances, i);

      read_layer (reader, definitions, &instance, tile);
    }
  g_prefix_error (&reader->log.error, _ ("level “%s”: "), reader->map->name);
}

static void
read_external_level (SpoorReader *reader, const SpoorValue *definitions, const char *link)
{
  g_autofree char *path = spoor_resolve_link (reader->source->path, link);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) text = spoor_reader_load_link (reader, path, &reader->log.error);
  g_autoptr (JsonNode) root = NULL;
  SpoorValue level;

  if (text == NULL)
    return;
  root = spoor_json_parse_bulky (g_bytes_get_data (text, NULL), g_bytes_get_size (text), bulk_keys,
                                 &reader->log.error);
  level = spoor_value_root (&reader->log, root);
  read_level (reader, definitions, &level);
  g_prefix_error (&reader->log.error, "%s: ", name);
}

static void
read_world (SpoorReader *reader, const SpoorValue *definitions, const SpoorValue *world)
{
  SpoorValue levels = spoor_value_member (world, "levels");

  for (guint i = 0; i < spoor_value_length (&levels, SPOOR_MAX_LEVELS); i++)
    {
      SpoorValue level = spoor_value_element (&levels, i);
      const char *link = spoor_read_text (&level, "externalRelPath", NULL);

      if (link != NULL && spoor_value_member (&level, "layerInstances").node == NULL)
        read_external_level (reader, definitions, link);
      else
        read_level (reader, definitions, &level);
    }
}

void
spoor_read_ldtk (SpoorReader *reader, const char *text, gsize length)
{
  g_autoptr (JsonNode) root = spoor_json_parse_bulky (text, length, bulk_keys, &reader->log.error);
  SpoorValue project = spoor_value_root (&reader->log, root);
  SpoorValue definitions = spoor_value_member (&project, "defs");
  SpoorValue worlds = spoor_value_member (&project, "worlds");

  reader->source->is_project = spoor_value_member (&project, "layerInstances").node == NULL;
  if (reader->source->is_project)
    read_world (reader, &definitions, &project);
  else
    read_level (reader, &definitions, &project);
  for (guint i = 0; i < spoor_value_length (&worlds, SPOOR_MAX_LEVELS); i++)
    {
      SpoorValue world = spoor_value_element (&worlds, i);

      read_world (reader, &definitions, &world);
    }
  if (reader->source->maps->len == 0)
    spoor_reader_fail (reader, SPOOR_ERROR_MALFORMED, _ ("the project has no levels"));
}
