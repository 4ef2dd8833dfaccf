/* A Tiled map: its size, tilesets and tree of layers. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/error.h"
#include "base/json-parse.h"
#include "base/json-writer.h"
#include "formats/tiled/tiled.h"

#define MAX_TILESETS 1024
#define MAX_PLACE 500000000

/* What a group hands down to its layers. */
typedef struct
{
  const char *name;
  SpoorPoint offset;
  bool is_hidden;
} Group;

static void read_layers (SpoorTiledReader *tiled, const SpoorValue *owner, const Group *group);

static bool
is_marked_harmless (const SpoorValue *layer)
{
  g_autoptr (JsonObject) properties = json_object_new ();
  g_autofree char *text = NULL;

  spoor_tiled_read_properties (layer, &properties);
  if (!json_object_has_member (properties, "nocollide"))
    return false;
  text = spoor_json_to_text (json_object_get_member (properties, "nocollide"));
  return strstr (text, "true") != NULL;
}

static void
read_layer (SpoorTiledReader *tiled, const SpoorValue *layer, const Group *parent)
{
  const char *type = spoor_read_text (layer, "type", "");
  bool has_cells = g_ascii_strcasecmp (type, "tilelayer") == 0;
  const char *own_name = spoor_read_text (layer, "name", "");
  g_autofree char *name =
      parent->name != NULL ? g_strconcat (parent->name, "/", own_name, NULL) : g_strdup (own_name);
  Group self = { name, parent->offset, parent->is_hidden || !spoor_read_bool (layer, "visible", true) };
  int index;

  self.offset.x += spoor_read_number (layer, "offsetx", -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 0);
  self.offset.y += spoor_read_number (layer, "offsety", -SPOOR_MAX_PIXEL, SPOOR_MAX_PIXEL, 0);
  if (g_ascii_strcasecmp (type, "group") == 0)
    read_layers (tiled, layer, &self);
  else if (!has_cells && g_ascii_strcasecmp (type, "objectgroup") != 0)
    spoor_notes_add (tiled->reader->source->notes,
                     _ ("Left out the layer “%s”, which has neither tiles nor objects."), name);
  else if ((index = spoor_reader_add_layer (tiled->reader, name,
                                            has_cells ? SPOOR_LAYER_TILES : SPOOR_LAYER_OBJECTS)) >= 0)
    {
      spoor_source_get_layer (tiled->reader->source, index)->is_decoration =
          self.is_hidden || is_marked_harmless (layer);
      (has_cells ? spoor_tiled_read_cells : spoor_tiled_read_objects) (tiled, layer, index, self.offset);
      g_prefix_error (&tiled->reader->log.error, _ ("layer “%s”: "), name);
    }
}

static void
read_layers (SpoorTiledReader *tiled, const SpoorValue *owner, const Group *group)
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

  *bounds = bounds->width == 0 ? tile : spoor_area_join (*bounds, tile);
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

  for (guint i = 0; i < spoor_value_length (&tilesets, MAX_TILESETS); i++)
    {
      SpoorValue reference = spoor_value_element (&tilesets, i);

      g_ptr_array_add (tiled->tilesets, spoor_tileset_read (tiled, &reference, tiled->reader->source->path));
    }
}

static void
describe_tiles (const SpoorTiledReader *tiled)
{
  SpoorSource *source = tiled->reader->source;

  for (guint i = 0; i < source->symbols->len; i++)
    {
      SpoorSymbol *symbol = spoor_source_get_symbol (source, i);

      if (spoor_source_get_layer (source, symbol->layer)->type == SPOOR_LAYER_TILES)
        spoor_tileset_describe (spoor_tiled_find_tileset (tiled, symbol->value), symbol->value, tiled->reader,
                                symbol);
    }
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
  SpoorTiledReader tiled = { reader, .tilesets = tilesets, .linked = linked };
  SpoorValue map = spoor_value_root (&reader->log, root);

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
  spoor_tiled_read_properties (&map, &reader->map->properties);
  read_tilesets (&tiled, &map);
  read_layers (&tiled, &map, &(Group){ 0 });
  if (spoor_reader_ok (reader) && tiled.is_infinite)
    fit_to_contents (reader);
  if (spoor_reader_ok (reader))
    describe_tiles (&tiled);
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
