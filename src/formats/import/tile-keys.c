#include "formats/import/tile-keys.h"

#include "formats/import/properties.h"

/* What a tileset was. */
typedef struct
{
  const char *name;
  gint64 columns; /* 0 if its ids still hold */
  const SpoorSourceTileset *now;
} Past;

struct SpoorTileKeys
{
  GHashTable *pasts; /* by the present name */
  const char *lost;
};

static const SpoorSourceTileset *
get_tileset (const SpoorSource *source, guint index)
{
  return &g_array_index (source->tilesets, SpoorSourceTileset, index);
}

/* Returns the name of a key's tileset, or NULL if it is no tile's. */
static char *
split_key (const char *key, guint64 *id)
{
  const char *colon = strrchr (key, ':');

  return colon != NULL && g_ascii_string_to_unsigned (colon + 1, 10, 0, G_MAXUINT32, id, NULL)
             ? g_strndup (key, colon - key)
             : NULL;
}

/* Gives each tileset's name a number that changes with the ids in use. */
static GHashTable *
digest_uses (const SpoorSource *source)
{
  GHashTable *digests = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < source->symbols->len; i++)
    {
      guint64 id = 0;
      char *name = split_key (spoor_source_get_symbol (source, i)->key, &id);

      if (name != NULL)
        g_hash_table_insert (
            digests, name,
            GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (digests, name)) + (guint) id));
    }
  return digests;
}

void
spoor_tile_keys_write (const SpoorSource *source, SpoorWriter *writer)
{
  g_autoptr (GHashTable) digests = digest_uses (source);

  if (source->tilesets->len == 0)
    return;
  spoor_write_array (writer, "tilesets", SPOOR_LAYOUT_INLINE);
  for (guint i = 0; i < source->tilesets->len; i++)
    {
      const SpoorSourceTileset *tileset = get_tileset (source, i);

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
      spoor_write_text (writer, "name", tileset->name);
      spoor_write_text (writer, "file", tileset->file);
      spoor_write_int (writer, "columns", tileset->columns);
      spoor_write_int (writer, "ids", GPOINTER_TO_UINT (g_hash_table_lookup (digests, tileset->name)));
      if (tileset->is_missing)
        spoor_write_bool (writer, "missing", true);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}

static gint64
get_number (JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_INT64
             ? CLAMP (json_node_get_int (node), 0, G_MAXUINT32)
             : 0;
}

/* Takes the entry that has this text out of the list. */
static JsonObject *
take_entry (GPtrArray *entries, const char *key, const char *text)
{
  for (guint i = 0; *text != '\0' && i < entries->len; i++)
    if (g_strcmp0 (spoor_properties_get_text (entries->pdata[i], key), text) == 0)
      return g_ptr_array_steal_index (entries, i);
  return NULL;
}

static void
add_past (SpoorTileKeys *keys, const SpoorSourceTileset *now, JsonObject *entry, GHashTable *digests)
{
  Past past = { spoor_properties_get_text (entry, "name"), get_number (entry, "columns"), now };

  /* Tiled asks before it renumbers. */
  if (now->columns == 0 || past.columns == now->columns ||
      get_number (entry, "ids") == GPOINTER_TO_UINT (g_hash_table_lookup (digests, now->name)))
    past.columns = 0;
  if (now->is_missing && !spoor_properties_say (entry, "missing", true))
    keys->lost = now->file;
  g_hash_table_insert (keys->pasts, (gpointer) now->name, g_memdup2 (&past, sizeof past));
}

static void
list_entry (JsonArray *list, guint index, JsonNode *entry, gpointer entries)
{
  if (JSON_NODE_HOLDS_OBJECT (entry) &&
      spoor_properties_get_text (json_node_get_object (entry), "name") != NULL)
    g_ptr_array_add (entries, json_node_get_object (entry));
}

/* A tileset is known by its name, or else by its file. */
SpoorTileKeys *
spoor_tile_keys_new (const SpoorSource *source, JsonObject *choices)
{
  SpoorTileKeys *keys = g_new0 (SpoorTileKeys, 1);
  JsonNode *list = json_object_get_member (choices, "tilesets");
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  g_autoptr (GHashTable) digests = digest_uses (source);

  keys->pasts = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  if (list != NULL && JSON_NODE_HOLDS_ARRAY (list))
    json_array_foreach_element (json_node_get_array (list), list_entry, entries);
  for (int is_by_file = 0; is_by_file < 2; is_by_file++)
    for (guint i = 0; i < source->tilesets->len; i++)
      {
        const SpoorSourceTileset *now = get_tileset (source, i);
        JsonObject *entry = g_hash_table_contains (keys->pasts, now->name) ? NULL
                            : is_by_file ? take_entry (entries, "file", now->file)
                                         : take_entry (entries, "name", now->name);

        if (entry != NULL)
          add_past (keys, now, entry, digests);
      }
  return keys;
}

void
spoor_tile_keys_free (SpoorTileKeys *keys)
{
  g_hash_table_unref (keys->pasts);
  g_free (keys);
}

char *
spoor_tile_keys_get_old (const SpoorTileKeys *keys, const SpoorSymbol *symbol)
{
  guint64 id = 0;
  g_autofree char *name = split_key (symbol->key, &id);
  const Past *past = name != NULL ? g_hash_table_lookup (keys->pasts, name) : NULL;

  if (past == NULL)
    return g_strdup (spoor_symbol_get_key (symbol));
  if (past->columns > 0 && id % past->now->columns >= (guint64) past->columns)
    return NULL;
  if (past->columns > 0)
    id = id / past->now->columns * past->columns + id % past->now->columns;
  return g_strdup_printf ("%s:%" G_GUINT64_FORMAT, past->name, id);
}

const char *
spoor_tile_keys_find_lost (const SpoorTileKeys *keys)
{
  return keys->lost;
}
