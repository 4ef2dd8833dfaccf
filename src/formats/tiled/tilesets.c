/* Tilesets only add pictures and hints to a map, so nothing that is wrong with one stops an import. */
#include <glib/gi18n-lib.h>

#include "base/json-parse.h"
#include "formats/import/property-names.h"
#include "formats/tiled/tiled.h"

#define MAX_IMAGE_SIDE 1000000

struct SpoorTileset
{
  guint32 first_gid;
  char *path;  /* of the file that holds it */
  char *image; /* NULL for a collection of images */
  int columns;
  int margin;
  int spacing;
  SpoorTile tile_size;
  SpoorPoint pivot;
  JsonArray *tiles; /* borrowed; may be NULL */
};

JsonNode *
spoor_tiled_load_link (SpoorTiledReader *tiled, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  gpointer root = NULL;

  if (g_hash_table_lookup_extended (tiled->linked, path, NULL, &root))
    return root;
  bytes = spoor_reader_load_link (tiled->reader, path, &error);
  if (bytes != NULL)
    {
      g_autofree char *name = g_filename_display_name (path);
      gsize length;
      const char *text = g_bytes_get_data (bytes, &length);
      gsize start = 0;

      while (start < length && g_ascii_isspace (text[start]))
        start++;
      root = start < length && text[start] == '<' ? spoor_tiled_parse_xml (text, length, &error)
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

  return place < 9 ? (SpoorPoint){ place % 3 * 0.5, row * 0.5 } : spoor_tileset_get_pivot (NULL);
}

static void
read_layout (SpoorTileset *tileset, const SpoorValue *object)
{
  const char *image = spoor_read_text (object, "image", "");
  SpoorValue tiles = spoor_value_member (object, "tiles");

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
  if (tiles.node != NULL && JSON_NODE_HOLDS_ARRAY (tiles.node))
    tileset->tiles = json_node_get_array (tiles.node);
}

SpoorTileset *
spoor_tileset_read (SpoorTiledReader *tiled, const SpoorValue *reference, const char *path)
{
  SpoorTileset *tileset = g_new0 (SpoorTileset, 1);
  const char *link = spoor_read_text (reference, "source", NULL);
  SpoorReadLog log = { 0 };
  SpoorValue object;

  tileset->first_gid = spoor_read_int (reference, "firstgid", 0, G_MAXUINT32, 1);
  tileset->path = link != NULL ? spoor_resolve_link (path, link) : g_strdup (path);
  object =
      spoor_value_root (&log, link != NULL ? spoor_tiled_load_link (tiled, tileset->path) : reference->node);
  read_layout (tileset, &object);
  if (log.error != NULL)
    spoor_notes_add (tiled->reader->source->notes, _ ("Did without part of a tileset. %s"),
                     log.error->message);
  g_clear_error (&log.error);
  return tileset;
}

void
spoor_tileset_free (SpoorTileset *tileset)
{
  g_free (tileset->path);
  g_free (tileset->image);
  g_free (tileset);
}

const SpoorTileset *
spoor_tiled_find_tileset (const SpoorTiledReader *tiled, guint32 gid)
{
  const SpoorTileset *found = NULL;

  for (guint i = 0; i < tiled->tilesets->len; i++)
    {
      const SpoorTileset *tileset = tiled->tilesets->pdata[i];

      if (tileset->first_gid <= gid && (found == NULL || tileset->first_gid > found->first_gid))
        found = tileset;
    }
  return found;
}

SpoorPoint
spoor_tileset_get_pivot (const SpoorTileset *tileset)
{
  return tileset != NULL ? tileset->pivot : (SpoorPoint){ 0, 1 };
}

/* Tiled lists the tiles in order of id. */
static SpoorValue
find_tile (const SpoorTileset *tileset, guint32 id, SpoorReadLog *log)
{
  guint low = 0;
  guint high = tileset->tiles != NULL ? json_array_get_length (tileset->tiles) : 0;

  while (low < high)
    {
      guint middle = (low + high) / 2;
      SpoorValue tile = spoor_value_root (log, json_array_get_element (tileset->tiles, middle));
      gint64 found = spoor_read_int (&tile, "id", 0, G_MAXUINT32, 0);

      if (found == id)
        return tile;
      if (found < id)
        low = middle + 1;
      else
        high = middle;
    }
  return spoor_value_root (log, NULL);
}

/* A property that is true speaks with its name, and one with text with the text. */
static void
add_clue (JsonObject *properties, const char *name, JsonNode *node, gpointer clues)
{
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
spoor_tileset_describe (const SpoorTileset *tileset, guint32 gid, SpoorReader *reader, SpoorSymbol *symbol)
{
  g_autoptr (JsonObject) properties = json_object_new ();
  g_autoptr (GString) clues = g_string_new (NULL);
  SpoorReadLog log = { 0 };
  SpoorValue tile;

  if (tileset == NULL || gid < tileset->first_gid)
    return;
  tile = find_tile (tileset, gid - tileset->first_gid, &log);
  find_picture (tileset, gid - tileset->first_gid, &tile, reader, symbol);
  if (*symbol->name == '\0' && *symbol->class == '\0')
    symbol->name = spoor_reader_keep (reader, spoor_tiled_read_class (&tile, ""));
  spoor_tiled_read_properties (&tile, &properties);
  g_string_append_printf (clues, "%s ", spoor_tiled_read_class (&tile, ""));
  json_object_foreach_member (properties, add_clue, clues);
  symbol->clues = spoor_reader_keep (reader, clues->str);
  symbol->stated = spoor_reader_keep (reader, spoor_properties_get_text (properties, SPOOR_PROPERTY_MEANS));
  g_clear_error (&log.error);
}
