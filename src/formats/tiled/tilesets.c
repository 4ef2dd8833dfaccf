/* Tilesets only add pictures and hints to a map, so nothing that is wrong with one stops an import. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/json-parse.h"
#include "formats/tiled/tiled.h"

#define MAX_IMAGE_SIDE 1000000
#define MAX_SHAPES 64 /* of a tile, and points of each, that are looked at */

JsonNode *
spoor_tiled_load_link (SpoorTiledReader *tiled, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  gpointer root = NULL;

  if (g_hash_table_lookup_extended (tiled->linked, path, NULL, &root))
    return root;
  bytes = spoor_reader_load_bytes (tiled->reader, path, &error);
  if (bytes != NULL)
    {
      g_autofree char *name = g_filename_display_name (path);
      gsize length;
      const char *text = g_bytes_get_data (bytes, &length);
      const char *brace = length > 0 ? memchr (text, '{', length) : NULL;

      root = length > 0 && memchr (text, '<', brace != NULL ? (gsize) (brace - text) : length) != NULL
                 ? spoor_tiled_parse_xml (text, length, &error)
                 : spoor_json_parse (bytes, &error);
      g_prefix_error (&error, "%s: ", name);
    }
  if (root == NULL)
    spoor_notes_add (tiled->reader->source->notes, _ ("Did without a linked file. %s"), error->message);
  g_hash_table_insert (tiled->linked, g_strdup (path), root);
  return root;
}

static SpoorPoint
read_pivot (const SpoorValue *object)
{
  static const char *const words[] = { "topleft",     "top",         "topright",   "left",
                                       "center",      "right",       "bottomleft", "bottom",
                                       "bottomright", "unspecified", NULL };
  int place = spoor_read_word (object, "objectalignment", words, 9);
  int row = place / 3;

  return place < 9 ? (SpoorPoint){ place % 3 * 0.5, row * 0.5 } : (SpoorPoint){ 0, 1 };
}

/* Before Tiled 1.2, JSON had the tiles, and apart from them their properties, under their ids. */
static void
index_old_tiles (SpoorTileset *tileset, JsonNode *tiles, bool are_properties)
{
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  if (tiles == NULL || !JSON_NODE_HOLDS_OBJECT (tiles))
    return;
  for (json_object_iter_init_ordered (&iter, json_node_get_object (tiles));
       json_object_iter_next_ordered (&iter, &key, &node);)
    {
      gpointer id = GUINT_TO_POINTER (g_ascii_strtoull (key, NULL, 10));
      JsonNode *tile = g_hash_table_lookup (tileset->tiles, id);

      if (!JSON_NODE_HOLDS_OBJECT (node))
        continue;
      if (!are_properties)
        g_hash_table_insert (tileset->tiles, id, json_node_copy (node));
      else if (tile == NULL)
        {
          json_node_take_object (tile = json_node_new (JSON_NODE_OBJECT), json_object_new ());
          g_hash_table_insert (tileset->tiles, id, tile);
        }
      if (are_properties && JSON_NODE_HOLDS_OBJECT (tile))
        json_object_set_member (json_node_get_object (tile), "properties", json_node_copy (node));
    }
}

static void
index_tiles (SpoorTileset *tileset, const SpoorValue *object)
{
  SpoorValue tiles = spoor_value_member (object, "tiles");

  for (guint i = 0;
       tiles.node != NULL && JSON_NODE_HOLDS_ARRAY (tiles.node) && i < spoor_value_length (&tiles, G_MAXUINT);
       i++)
    {
      SpoorValue tile = spoor_value_element (&tiles, i);

      g_hash_table_insert (tileset->tiles, GUINT_TO_POINTER (spoor_read_int (&tile, "id", 0, G_MAXUINT32, 0)),
                           json_node_copy (tile.node));
    }
  index_old_tiles (tileset, tiles.node, false);
  index_old_tiles (tileset, spoor_value_member (object, "tileproperties").node, true);
}

static void
read_layout (SpoorTileset *tileset, const SpoorValue *object)
{
  const char *image = spoor_read_text (object, "image", "");
  SpoorValue offset = spoor_value_member (object, "tileoffset");
  g_autoptr (JsonObject) properties = NULL;

  tileset->image = *image != '\0' ? spoor_resolve_link (tileset->path, image) : NULL;
  tileset->tile_size.x = spoor_read_int (object, "tilewidth", 1, MAX_IMAGE_SIDE, 1);
  tileset->tile_size.y = spoor_read_int (object, "tileheight", 1, MAX_IMAGE_SIDE, 1);
  tileset->margin = spoor_read_int (object, "margin", 0, MAX_IMAGE_SIDE, 0);
  tileset->spacing = spoor_read_int (object, "spacing", 0, MAX_IMAGE_SIDE, 0);
  tileset->columns = spoor_read_int (object, "columns", 0, MAX_IMAGE_SIDE, 0);
  if (tileset->columns == 0)
    tileset->columns =
        (spoor_read_int (object, "imagewidth", 0, MAX_IMAGE_SIDE, 0) - tileset->margin + tileset->spacing) /
        (tileset->tile_size.x + tileset->spacing);
  tileset->pivot = read_pivot (object);
  tileset->fits_grid = g_str_equal (spoor_read_text (object, "tilerendersize", ""), "grid");
  tileset->offset.x = spoor_read_number (&offset, "x", -SPOOR_MAX_IMAGE_SIDE, SPOOR_MAX_IMAGE_SIDE, 0);
  tileset->offset.y = spoor_read_number (&offset, "y", -SPOOR_MAX_IMAGE_SIDE, SPOOR_MAX_IMAGE_SIDE, 0);
  spoor_tiled_read_properties (object, &properties);
  tileset->is_art = !spoor_properties_say (properties, SPOOR_PROPERTY_ART, false) &&
                    !(g_str_equal (spoor_read_text (object, "name", ""), "Spoor") &&
                      g_str_has_prefix (image, "spoor-tiles-"));
}

/* Choices know a tile by this name and its id there, since gids shift when a tileset grows. */
static const char *
name_tileset (SpoorTiledReader *tiled, const SpoorTileset *tileset, const char *given)
{
  g_autofree char *file = g_filename_display_basename (tileset->path);
  g_autofree char *stem = g_strndup (file, tileset->is_linked ? strcspn (file, ".") : 0);
  const char *name = spoor_reader_keep (tiled->reader, *given != '\0' ? given : stem);
  g_autofree char *numbered = NULL;

  for (guint i = 0; i < tiled->tilesets->len; i++)
    if (((const SpoorTileset *) tiled->tilesets->pdata[i])->name == name)
      {
        numbered = g_strdup_printf ("%s (%u)", name, tiled->tilesets->len + 1);
        return spoor_reader_keep (tiled->reader, numbered);
      }
  return name;
}

static void
list_tileset (SpoorReader *reader, const SpoorTileset *tileset)
{
  const char *path = tileset->is_linked ? tileset->path : tileset->image;
  g_autofree char *file = path != NULL ? g_filename_display_basename (path) : NULL;
  SpoorSourceTileset listed = { tileset->name, spoor_reader_keep (reader, file),
                                tileset->image != NULL ? MAX (tileset->columns, 0) : 0,
                                tileset->root == NULL };

  g_array_append_val (reader->source->tilesets, listed);
}

SpoorTileset *
spoor_tiled_add_tileset (SpoorTiledReader *tiled, const SpoorValue *reference, const char *path)
{
  SpoorTileset *tileset = g_new0 (SpoorTileset, 1);
  const char *link = spoor_read_text (reference, "source", NULL);
  SpoorReadLog log = { 0 };
  SpoorValue object;

  tileset->first_gid = spoor_read_int (reference, "firstgid", 0, G_MAXUINT32, 1);
  tileset->is_linked = link != NULL;
  tileset->path = link != NULL ? spoor_resolve_link (path, link) : g_strdup (path);
  tileset->plain_path = g_canonicalize_filename (tileset->path, NULL);
  tileset->root = link != NULL ? spoor_tiled_load_link (tiled, tileset->path) : reference->node;
  tileset->tiles = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) json_node_unref);
  tileset->terrains = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  tileset->cells = g_hash_table_new (NULL, NULL);
  tileset->sheet = -1;
  object = spoor_value_root (&log, tileset->root);
  tileset->name = name_tileset (tiled, tileset, spoor_read_text (&object, "name", ""));
  read_layout (tileset, &object);
  index_tiles (tileset, &object);
  spoor_tileset_read_terrains (tileset, &object);
  if (log.error != NULL)
    spoor_notes_add (tiled->reader->source->notes, _ ("Did without part of a tileset. %s"),
                     log.error->message);
  g_clear_error (&log.error);
  list_tileset (tiled->reader, tileset);
  g_ptr_array_add (tiled->tilesets, tileset);
  return tileset;
}

void
spoor_tileset_free (SpoorTileset *tileset)
{
  g_free (tileset->path);
  g_free (tileset->plain_path);
  g_free (tileset->image);
  g_hash_table_unref (tileset->tiles);
  g_hash_table_unref (tileset->terrains);
  g_hash_table_unref (tileset->cells);
  g_free (tileset);
}

SpoorTiledTile
spoor_tiled_find_tile (const SpoorTiledReader *tiled, guint32 gid)
{
  SpoorTileset *found = NULL;

  for (guint i = 0; gid != 0 && i < tiled->tilesets->len; i++)
    {
      SpoorTileset *tileset = tiled->tilesets->pdata[i];

      if (tileset->first_gid <= gid && (found == NULL || tileset->first_gid > found->first_gid))
        found = tileset;
    }
  return (SpoorTiledTile){ found, found != NULL ? gid - found->first_gid : gid };
}

SpoorTiledTile
spoor_tiled_find_template_tile (SpoorTiledReader *tiled,
                                const SpoorValue *reference,
                                const char *path,
                                guint32 gid)
{
  guint32 first_gid = spoor_read_int (reference, "firstgid", 0, G_MAXUINT32, 1);
  g_autofree char *linked = spoor_resolve_link (path, spoor_read_text (reference, "source", ""));
  g_autofree char *plain_path = g_canonicalize_filename (linked, NULL);
  SpoorTileset *found = NULL;

  if (gid < first_gid || spoor_read_text (reference, "source", NULL) == NULL)
    return (SpoorTiledTile){ NULL, gid };
  for (guint i = 0; found == NULL && i < tiled->tilesets->len; i++)
    if (g_str_equal (((const SpoorTileset *) tiled->tilesets->pdata[i])->plain_path, plain_path))
      found = tiled->tilesets->pdata[i];
  if (found == NULL && tiled->tilesets->len < 2 * SPOOR_MAX_TILESETS)
    (found = spoor_tiled_add_tileset (tiled, reference, path))->first_gid = G_MAXUINT32;
  return (SpoorTiledTile){ found, gid - first_gid };
}

SpoorValue
spoor_tile_get_value (SpoorTiledTile tile, SpoorReadLog *log)
{
  return spoor_value_root (log, tile.tileset != NULL
                                    ? g_hash_table_lookup (tile.tileset->tiles, GUINT_TO_POINTER (tile.id))
                                    : NULL);
}

static double
read_pixels (const SpoorValue *object, const char *key, double fallback)
{
  return spoor_read_number (object, key, -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, fallback);
}

SpoorPoint
spoor_tile_get_size (SpoorTiledTile tile)
{
  SpoorReadLog log = { 0 };
  SpoorValue value = spoor_tile_get_value (tile, &log);
  SpoorPoint size = { 0, 0 };

  if (tile.tileset != NULL && tile.tileset->root != NULL && tile.tileset->tile_size.x > 1)
    size = (SpoorPoint){ tile.tileset->tile_size.x, tile.tileset->tile_size.y };
  if (read_pixels (&value, "imagewidth", 0) > 0 && read_pixels (&value, "imageheight", 0) > 0)
    size = (SpoorPoint){ read_pixels (&value, "imagewidth", 0), read_pixels (&value, "imageheight", 0) };
  size = (SpoorPoint){ read_pixels (&value, "width", size.x), read_pixels (&value, "height", size.y) };
  g_clear_error (&log.error);
  return size;
}

static void
take_in (const SpoorValue *shape, double x, double y, SpoorPoint *low, SpoorPoint *high)
{
  double angle = read_pixels (shape, "rotation", 0) * G_PI / 180;
  SpoorPoint at = { read_pixels (shape, "x", 0) + x * cos (angle) - y * sin (angle),
                    read_pixels (shape, "y", 0) + x * sin (angle) + y * cos (angle) };

  *low = (SpoorPoint){ MIN (low->x, at.x), MIN (low->y, at.y) };
  *high = (SpoorPoint){ MAX (high->x, at.x), MAX (high->y, at.y) };
}

bool
spoor_tile_get_collision (SpoorTiledTile tile, SpoorPoint *low, SpoorPoint *high)
{
  SpoorReadLog log = { 0 };
  SpoorValue value = spoor_tile_get_value (tile, &log);
  SpoorValue group = spoor_value_member (&value, "objectgroup");
  SpoorValue shapes = spoor_value_member (&group, "objects");

  *low = (SpoorPoint){ G_MAXDOUBLE, G_MAXDOUBLE };
  *high = (SpoorPoint){ -G_MAXDOUBLE, -G_MAXDOUBLE };
  for (guint i = 0; i < MIN (spoor_value_length (&shapes, G_MAXUINT), MAX_SHAPES); i++)
    {
      SpoorValue shape = spoor_value_element (&shapes, i);
      SpoorValue points = spoor_value_member (
          &shape, spoor_value_member (&shape, "polygon").node != NULL ? "polygon" : "polyline");
      SpoorPoint size = { read_pixels (&shape, "width", 0), read_pixels (&shape, "height", 0) };

      for (int corner = 0; (size.x > 0 || size.y > 0) && corner < 4; corner++)
        take_in (&shape, corner % 2 == 0 ? 0 : size.x, corner < 2 ? 0 : size.y, low, high);
      for (guint place = 0; place < MIN (spoor_value_length (&points, G_MAXUINT), MAX_SHAPES); place++)
        {
          SpoorValue point = spoor_value_element (&points, place);

          take_in (&shape, read_pixels (&point, "x", 0), read_pixels (&point, "y", 0), low, high);
        }
    }
  g_clear_error (&log.error);
  return low->x <= high->x;
}

void
spoor_tile_read_properties (SpoorTiledTile tile, JsonObject **properties)
{
  SpoorReadLog log = { 0 };
  SpoorValue value = spoor_tile_get_value (tile, &log);

  spoor_tiled_read_properties (&value, properties);
  g_clear_error (&log.error);
}

/* A property that is true speaks with its name, and one with text with the text. */
static void
add_clue (JsonObject *properties, const char *name, JsonNode *node, gpointer clues)
{
  if (g_str_has_prefix (name, SPOOR_PROPERTY_PREFIX) || spoor_property_is_read (name))
    return;
  if (json_node_get_value_type (node) == G_TYPE_STRING)
    g_string_append_printf (clues, "%.64s ",
                            g_str_equal (json_node_get_string (node), "true") ? name
                                                                              : json_node_get_string (node));
  else if (json_node_get_value_type (node) == G_TYPE_BOOLEAN && json_node_get_boolean (node))
    g_string_append_printf (clues, "%.64s ", name);
}

static void
find_picture (const SpoorTileset *tileset,
              guint32 id,
              const SpoorValue *tile,
              SpoorReader *reader,
              SpoorSymbol *symbol)
{
  const char *own_image = spoor_read_text (tile, "image", "");

  if (*own_image != '\0')
    {
      g_autofree char *path = spoor_resolve_link (tileset->path, own_image);

      symbol->image = spoor_reader_keep (reader, path);
      symbol->crop =
          (SpoorArea){ (int) read_pixels (tile, "x", 0), (int) read_pixels (tile, "y", 0),
                       (int) read_pixels (tile, "width", 0), (int) read_pixels (tile, "height", 0) };
    }
  else if (tileset->image != NULL && tileset->columns > 0)
    {
      gint64 x =
          tileset->margin + (gint64) (id % tileset->columns) * (tileset->tile_size.x + tileset->spacing);
      gint64 y =
          tileset->margin + (gint64) (id / tileset->columns) * (tileset->tile_size.y + tileset->spacing);

      symbol->image = spoor_reader_keep (reader, tileset->image);
      symbol->crop = (SpoorArea){ MIN (x, MAX_IMAGE_SIDE), MIN (y, MAX_IMAGE_SIDE), tileset->tile_size.x,
                                  tileset->tile_size.y };
    }
}

void
spoor_tile_describe (SpoorTiledTile tile, SpoorReader *reader, SpoorSymbol *symbol)
{
  g_autoptr (JsonObject) properties = json_object_new ();
  g_autoptr (GString) clues = g_string_new (NULL);
  g_autofree char *key = NULL;
  SpoorReadLog log = { 0 };
  SpoorValue value = spoor_tile_get_value (tile, &log);
  SpoorPoint low, high;

  if (tile.tileset == NULL)
    return;
  key = g_strdup_printf ("%s:%u", tile.tileset->name, tile.id);
  symbol->key = spoor_reader_keep (reader, key);
  find_picture (tile.tileset, tile.id, &value, reader, symbol);
  symbol->class = spoor_reader_keep (reader, spoor_tiled_read_class (&value, ""));
  symbol->group =
      spoor_reader_keep (reader, g_hash_table_lookup (tile.tileset->terrains, GUINT_TO_POINTER (tile.id)));
  spoor_tiled_read_properties (&value, &properties);
  json_object_foreach_member (properties, add_clue, clues);
  symbol->clues = spoor_reader_keep (reader, clues->str);
  symbol->stated = spoor_reader_keep (reader, spoor_properties_get_text (properties, SPOOR_PROPERTY_MEANS));
  symbol->shows = spoor_reader_keep (reader, spoor_properties_get_text (properties, SPOOR_PROPERTY_SHOWS));
  symbol->solidity = spoor_properties_get_solidity (properties);
  if (symbol->solidity == SPOOR_SOLIDITY_UNSAID && spoor_tile_get_collision (tile, &low, &high))
    symbol->solidity = SPOOR_SOLIDITY_SHAPED;
  g_clear_error (&log.error);
}
