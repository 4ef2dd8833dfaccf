#include "formats/link/state-records.h"

#include "base/json-parse.h"
#include "base/system/file.h"
#include "core/map-paths.h"
#include "formats/import/properties.h"
#include "formats/link/baseline.h"
#include "formats/link/update.h"
#include "maze/level/link.h"

static JsonNode *
load_record (const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, whole, -1);
  g_autofree char *place = g_strdup_printf ("%s/spoor/imports/%.32s.json", g_get_user_state_dir (), name);
  g_autoptr (GBytes) bytes = spoor_file_read (place, NULL);

  return bytes != NULL ? spoor_json_parse (bytes, NULL) : NULL;
}

static JsonNode *
get_member (JsonNode *object, const char *key)
{
  return object != NULL && JSON_NODE_HOLDS_OBJECT (object)
             ? json_object_get_member (json_node_get_object (object), key)
             : NULL;
}

static const char *
get_word (JsonNode *object, const char *key)
{
  return get_member (object, key) != NULL ? spoor_properties_get_text (json_node_get_object (object), key)
                                          : NULL;
}

static void
choose (SpoorChoice *choice, const char *word)
{
  if (word != NULL)
    *choice = (SpoorChoice){ spoor_meaning_parse (word), SPOOR_BY_USER, true };
}

/* If a layer has as many kinds of tile as it had, and those of each tileset have all moved by the same
 * number, a tileset before them has grown. Returns the old gids in the order of the new, or NULL. */
static GList *
follow_gids (const SpoorSource *source, const SpoorLayer *layer, JsonNode *symbols)
{
  g_autoptr (GList) gids = NULL;
  const SpoorSymbol *last = NULL;
  gint64 last_shift = 0;
  guint place = 0;

  if (layer->type != SPOOR_LAYER_TILES || symbols == NULL || !JSON_NODE_HOLDS_OBJECT (symbols) ||
      json_object_get_size (json_node_get_object (symbols)) != layer->symbols->len)
    return NULL;
  gids = json_object_get_members (json_node_get_object (symbols));
  for (const GList *gid = gids; gid != NULL; gid = gid->next)
    {
      const SpoorSymbol *symbol = spoor_source_get_symbol (source, spoor_layer_get_symbol (layer, place++));
      gint64 shift = symbol->value - g_ascii_strtoll (gid->data, NULL, 10);
      gsize length = strcspn (symbol->key, ":");

      if (*symbol->key == '\0' ||
          (last != NULL && strncmp (last->key, symbol->key, length + 1) == 0 && shift != last_shift))
        return NULL;
      last = symbol;
      last_shift = shift;
    }
  return g_steal_pointer (&gids);
}

static const char *
find_object_word (JsonNode *symbols, const SpoorSymbol *symbol)
{
  g_autofree char *classed = g_strconcat (symbol->class, "/", symbol->name, NULL);
  g_autofree char *named = g_strconcat ("/", symbol->name, NULL);
  g_autofree char *nameless = g_strdup_printf ("%d:%u", symbol->shape, symbol->value);

  return get_word (symbols, get_word (symbols, classed) != NULL ? classed
                            : *symbol->name != '\0'             ? named
                                                                : nameless);
}

void
spoor_mapping_read_by_gid (SpoorMapping *mapping, JsonNode *choices)
{
  if (get_word (choices, "ground") != NULL &&
      spoor_meaning_parse (get_word (choices, "ground")).type == SPOOR_MEANS_TERRAIN)
    choose (&mapping->ground, get_word (choices, "ground"));
  for (guint i = 0; i < mapping->source->layers->len; i++)
    {
      const SpoorLayer *layer = spoor_source_get_layer (mapping->source, i);
      JsonNode *chosen = get_member (get_member (choices, "layers"), layer->name);
      JsonNode *symbols = get_member (chosen, "symbols");
      g_autoptr (GList) gids = follow_gids (mapping->source, layer, symbols);
      const GList *gid = gids;

      choose (&mapping->layers[i], get_word (chosen, "all"));
      for (guint place = 0; place < layer->symbols->len; place++, gid = gid != NULL ? gid->next : NULL)
        {
          SpoorChoice *choice = &mapping->symbols[spoor_layer_get_symbol (layer, place)];
          const SpoorSymbol *symbol =
              spoor_source_get_symbol (mapping->source, spoor_layer_get_symbol (layer, place));

          choose (choice, get_word (chosen, "all"));
          choose (choice, layer->type == SPOOR_LAYER_OBJECTS
                              ? find_object_word (symbols, symbol)
                              : get_word (symbols, gid != NULL ? gid->data : symbol->id));
        }
    }
}

bool
spoor_mapping_adopt_record (SpoorMapping *mapping)
{
  g_autoptr (JsonNode) record = load_record (mapping->source->path);

  spoor_mapping_read_by_gid (mapping, get_member (record, "choices"));
  return get_member (record, "choices") != NULL;
}

static int
find_named (const SpoorPack *pack, const char *name)
{
  for (guint i = 0; i < pack->levels->len; i++)
    if (g_str_equal (spoor_pack_get_level (pack, i)->name, name))
      return (int) i;
  return -1;
}

static void
link_level (SpoorMazeLevel *level,
            const SpoorPack *imported,
            guint place,
            const char *map_path,
            const char *choices)
{
  g_autoptr (SpoorBaseline) baseline =
      spoor_baseline_new (spoor_maze_level (spoor_pack_get_level (imported, place)));
  g_autofree char *packed = NULL;

  baseline->place = place;
  for (guint i = 0; i < imported->levels->len; i++)
    g_array_append_vals (baseline->roll, &(guint32){ 0 }, 1);
  packed = spoor_baseline_pack (baseline);
  spoor_maze_set_link (level, map_path, choices, packed);
  level->link.area = spoor_grid_get_area (&baseline->level->grid);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      spoor_maze_edit_actor (level, type, i)->origin = SPOOR_ORIGIN_UNKNOWN;
}

/* Levels are told by name, else by place. */
void
spoor_pack_adopt_record (SpoorPack *pack, const char *path)
{
  static const SpoorKind *const kinds[] = { &spoor_maze_kind, NULL };
  g_autoptr (JsonNode) record = spoor_pack_find_map (pack, 0) == NULL ? load_record (path) : NULL;
  g_autoptr (SpoorPack) imported = get_member (record, "imported") != NULL
                                       ? spoor_pack_read (get_member (record, "imported"), kinds, NULL)
                                       : NULL;
  g_autofree char *map_path =
      get_word (record, "map") != NULL ? g_filename_from_uri (get_word (record, "map"), NULL, NULL) : NULL;
  g_autoptr (GString) choices = g_string_new ("{");
  g_autofree char *resolved = NULL;

  if (imported == NULL || map_path == NULL || get_member (record, "choices") == NULL)
    return;
  resolved = spoor_map_path_new (map_path);
  spoor_json_append_member (choices, SPOOR_CHOICES_BY_GID, get_member (record, "choices"));
  g_string_append_c (choices, '}');
  for (guint i = 0; i < imported->levels->len; i++)
    {
      int place = find_named (pack, spoor_pack_get_level (imported, i)->name);

      if (place < 0 && (imported->levels->len == 1 || pack->levels->len == imported->levels->len) &&
          find_named (imported, spoor_pack_get_level (pack, i)->name) < 0)
        place = (int) i;
      if (place >= 0 && spoor_maze_level (spoor_pack_get_level (pack, place)) != NULL)
        link_level (spoor_maze_level (spoor_pack_get_level (pack, place)), imported, i, resolved,
                    choices->str);
    }
}
