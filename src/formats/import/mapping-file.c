/* Choices as they are kept with a level. Guesses are kept too: they were accepted, and a changed map might be
 * guessed differently. What the file states is not, so that it can change. */
#include "base/json-writer.h"
#include "formats/import/mapping.h"
#include "formats/import/properties.h"
#include "formats/import/tile-keys.h"

static bool
is_guess (const SpoorChoice *choice)
{
  return choice->basis < SPOOR_BY_FILE;
}

static bool
is_users (const SpoorChoice *choice)
{
  return choice->basis == SPOOR_BY_USER;
}

/* A layer of pictures has hundreds of tiles that all mean nothing, or all a wall. */
static bool
is_guessed_alike (const SpoorMapping *mapping, const SpoorLayer *layer, SpoorMeaning *meaning)
{
  guint count = 0;

  for (guint i = 0; layer->type == SPOOR_LAYER_TILES && i < layer->symbols->len; i++)
    {
      const SpoorChoice *choice = &mapping->symbols[spoor_layer_get_symbol (layer, i)];

      if (!is_guess (choice))
        continue;
      if (count++ > 0 && !spoor_meaning_equal (*meaning, choice->meaning))
        return false;
      *meaning = choice->meaning;
    }
  return count > 1;
}

static void
write_symbols (const SpoorMapping *mapping,
               guint index,
               bool (*wanted) (const SpoorChoice *),
               SpoorWriter *writer,
               const char *key)
{
  const SpoorLayer *layer = spoor_source_get_layer (mapping->source, index);
  const SpoorChoice *whole = &mapping->layers[index];
  bool is_open = false;

  for (guint place = 0; place < layer->symbols->len; place++)
    {
      guint symbol = spoor_layer_get_symbol (layer, place);
      const SpoorChoice *choice = &mapping->symbols[symbol];

      if (!wanted (choice) || (is_users (whole) && spoor_meaning_equal (whole->meaning, choice->meaning)))
        continue;
      if (!is_open)
        spoor_write_object (writer, key, SPOOR_LAYOUT_INLINE);
      is_open = true;
      spoor_write_text (writer, spoor_symbol_get_key (spoor_source_get_symbol (mapping->source, symbol)),
                        spoor_meaning_to_word (choice->meaning));
    }
  if (is_open)
    spoor_write_end (writer);
}

/* So that an object which is renamed, or moved to another layer, stays what it was. */
static void
write_objects (const SpoorMapping *mapping, const SpoorMap *map, SpoorWriter *writer)
{
  g_autoptr (GHashTable) written = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < map->objects->len; i++)
    {
      const SpoorObject *object = spoor_map_get_object (map, i);
      const SpoorChoice *choice = &mapping->symbols[object->symbol];

      if (*object->id == '\0' || choice->basis == SPOOR_BY_FILE ||
          (choice->meaning.type != SPOOR_MEANS_ACTOR && !is_users (choice)) ||
          !g_hash_table_add (written, (gpointer) object->id))
        continue;
      if (g_hash_table_size (written) == 1)
        spoor_write_object (writer, "objects", SPOOR_LAYOUT_INLINE);
      spoor_write_text (writer, object->id, spoor_meaning_to_word (choice->meaning));
    }
  if (g_hash_table_size (written) > 0)
    spoor_write_end (writer);
}

void
spoor_mapping_write (const SpoorMapping *mapping, guint map, SpoorWriter *writer, const char *key)
{
  spoor_write_object (writer, key, SPOOR_LAYOUT_INLINE);
  spoor_write_text (writer, is_users (&mapping->ground) ? "ground" : "guessed_ground",
                    spoor_meaning_to_word (mapping->ground.meaning));
  if (!mapping->has_art)
    spoor_write_bool (writer, "art", false);
  spoor_tile_keys_write (mapping->source, writer);
  spoor_write_object (writer, "layers", SPOOR_LAYOUT_INLINE);
  for (guint i = 0; i < mapping->source->layers->len; i++)
    {
      const SpoorLayer *layer = spoor_source_get_layer (mapping->source, i);
      SpoorMeaning meaning = SPOOR_MEANING_NOTHING;

      spoor_write_object (writer, layer->name, SPOOR_LAYOUT_INLINE);
      if (layer->id != 0)
        spoor_write_int (writer, "id", layer->id);
      if (is_users (&mapping->layers[i]))
        spoor_write_text (writer, "all", spoor_meaning_to_word (mapping->layers[i].meaning));
      write_symbols (mapping, i, is_users, writer, "chosen");
      if (is_guessed_alike (mapping, layer, &meaning))
        spoor_write_text (writer, "rest", spoor_meaning_to_word (meaning));
      else
        write_symbols (mapping, i, is_guess, writer, "guessed");
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  write_objects (mapping, spoor_source_get_map (mapping->source, map), writer);
  spoor_write_end (writer);
}

/* Unlike our own keys, these differ by letter case: P is not p. */
static JsonObject *
get_object (JsonObject *object, const char *key)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, key) : NULL;

  return node != NULL && JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
}

static bool
has_id (JsonObject *choices, gint64 id)
{
  JsonNode *node = choices != NULL ? json_object_get_member (choices, "id") : NULL;

  return node != NULL && json_node_get_value_type (node) == G_TYPE_INT64 && json_node_get_int (node) == id;
}

static JsonObject *
find_layer (JsonObject *layers, const SpoorLayer *layer)
{
  JsonObjectIter iter;
  const char *name;

  if (layers == NULL || layer->id == 0 || has_id (get_object (layers, layer->name), layer->id))
    return get_object (layers, layer->name);
  json_object_iter_init_ordered (&iter, layers);
  while (json_object_iter_next_ordered (&iter, &name, NULL))
    if (has_id (get_object (layers, name), layer->id))
      return get_object (layers, name);
  return get_object (layers, layer->name);
}

static void
recall (SpoorChoice *choice, const char *word, SpoorBasis basis)
{
  if (word != NULL && (basis == SPOOR_BY_USER || is_guess (choice)))
    *choice = (SpoorChoice){ spoor_meaning_parse (word), basis, true };
}

/* A sort of object that has gained a route or a picture is still called the same. */
static GHashTable *
index_by_calling (JsonObject *chosen)
{
  GHashTable *words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  JsonObjectIter iter;
  const char *key;

  if (chosen == NULL)
    return words;
  json_object_iter_init_ordered (&iter, chosen);
  while (json_object_iter_next_ordered (&iter, &key, NULL))
    if (strrchr (key, '|') != NULL)
      g_hash_table_insert (words, g_strndup (key, strrchr (key, '|') - key),
                           (gpointer) spoor_properties_get_text (chosen, key));
  return words;
}

static void
read_layer (SpoorMapping *mapping, guint index, JsonObject *choices, const SpoorTileKeys *keys)
{
  const SpoorLayer *layer = spoor_source_get_layer (mapping->source, index);
  g_autoptr (GHashTable) by_calling =
      index_by_calling (layer->type == SPOOR_LAYER_OBJECTS ? get_object (choices, "chosen") : NULL);
  const char *all = spoor_properties_get_text (choices, "all");

  recall (&mapping->layers[index], all, SPOOR_BY_USER);
  for (guint place = 0; place < layer->symbols->len; place++)
    {
      SpoorChoice *choice = &mapping->symbols[spoor_layer_get_symbol (layer, place)];
      g_autofree char *key = spoor_tile_keys_get_old (
          keys, spoor_source_get_symbol (mapping->source, spoor_layer_get_symbol (layer, place)));
      const char *guessed = spoor_properties_get_text (get_object (choices, "guessed"), key);
      g_autofree char *calling =
          key != NULL && strrchr (key, '|') != NULL ? g_strndup (key, strrchr (key, '|') - key) : NULL;

      if (choice->basis < SPOOR_BY_NAME)
        recall (choice, spoor_properties_get_text (choices, "rest"), choice->basis);

      /* A name that the map has gained says more than an old guess that there was nothing. */
      if (guessed != NULL && (choice->basis < SPOOR_BY_NAME || !g_str_equal (guessed, "none")))
        recall (choice, guessed, choice->basis);
      recall (choice, all, SPOOR_BY_USER);
      if (calling != NULL && guessed == NULL && is_guess (choice))
        recall (choice, g_hash_table_lookup (by_calling, calling), SPOOR_BY_USER);
      recall (choice, spoor_properties_get_text (get_object (choices, "chosen"), key), SPOOR_BY_USER);
    }
}

static void
read_objects (SpoorMapping *mapping, const SpoorMap *map, JsonObject *objects)
{
  for (guint i = 0; objects != NULL && i < map->objects->len; i++)
    {
      const SpoorObject *object = spoor_map_get_object (map, i);
      SpoorChoice *choice = &mapping->symbols[object->symbol];

      if (!choice->is_remembered && choice->basis < SPOOR_BY_NAME)
        recall (choice, spoor_properties_get_text (objects, object->id), choice->basis);
    }
}

const char *
spoor_mapping_read (SpoorMapping *mapping, JsonObject *choices)
{
  g_autoptr (SpoorTileKeys) keys = spoor_tile_keys_new (mapping->source, choices);
  SpoorChoice ground = mapping->ground;

  recall (&ground, spoor_properties_get_text (choices, "guessed_ground"), ground.basis);
  recall (&ground, spoor_properties_get_text (choices, "ground"), SPOOR_BY_USER);
  if (ground.meaning.type == SPOOR_MEANS_TERRAIN)
    mapping->ground = ground;
  mapping->has_art = !spoor_properties_say (choices, "art", false);
  for (guint i = 0; i < mapping->source->layers->len; i++)
    read_layer (mapping, i,
                find_layer (get_object (choices, "layers"), spoor_source_get_layer (mapping->source, i)),
                keys);
  for (guint i = 0; i < mapping->source->maps->len; i++)
    read_objects (mapping, spoor_source_get_map (mapping->source, i), get_object (choices, "objects"));
  return spoor_tile_keys_find_lost (keys);
}
