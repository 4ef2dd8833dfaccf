/* The level is put together in its file form and then read, so it passes the same checks as any other. */
#include <glib/gi18n-lib.h>

#include "base/json-parse.h"
#include "formats/import/import-private.h"
#include "formats/import/properties.h"
#include "formats/link/baseline.h"
#include "maze/level/legend.h"

static const char stand_in[] = "{\"spoor\": 2, \"tiles\": [\"...\", \"...\", \"...\"]}";

static SpoorTerrain
find_terrain (const SpoorImport *import, SpoorMazeLevel *level, SpoorMeaning meaning)
{
  SpoorTerrain terrain = meaning.tile != NULL ? spoor_maze_find_type (level, meaning.tile) : meaning.terrain;
  SpoorTerrain in_kit = spoor_maze_find_type (spoor_kit_get (), meaning.tile);

  if (terrain == SPOOR_NO_TERRAIN && in_kit != SPOOR_NO_TERRAIN)
    terrain = spoor_maze_adopt_type (level, spoor_kit_get (), in_kit);
  if (terrain != SPOOR_NO_TERRAIN)
    return terrain;
  spoor_notes_add (import->notes, _ ("Made floor of “%s”, since the level has no such tile type."),
                   meaning.tile);
  return SPOOR_FLOOR;
}

static void
lay_tiles (const SpoorImport *import, SpoorMazeLevel *level)
{
  SpoorArea area = import->map->area;
  guint8 terrains[SPOOR_MAX_TILE_TYPES];
  guint8 row[SPOOR_MAX_SIDE];

  memset (terrains, SPOOR_NO_TERRAIN, sizeof terrains);
  spoor_grid_clear (&level->grid);
  spoor_grid_init (&level->grid, area.width, area.height, SPOOR_WALL);
  for (int y = 0; y < area.height; y++)
    {
      for (int x = 0; x < area.width; x++)
        {
          guint8 paint = import->painting->tiles[(gsize) y * area.width + x];

          if (G_UNLIKELY (terrains[paint] == SPOOR_NO_TERRAIN))
            terrains[paint] = find_terrain (import, level, import->painting->paints[paint]);
          row[x] = terrains[paint];
        }
      spoor_grid_set_row (&level->grid, y, row);
    }
  if (import->painting->n_outside > 0)
    spoor_notes_add (import->notes,
                     g_dngettext (GETTEXT_PACKAGE, "Left out %u shape that lies outside “%s”.",
                                  "Left out %u shapes that lie outside “%s”.", import->painting->n_outside),
                     import->painting->n_outside, import->map->name);
}

static SpoorMazeLevel *
make_level (SpoorImport *import, GError **error)
{
  static const SpoorKind *const kinds[] = { &spoor_maze_kind, NULL };
  g_autoptr (JsonNode) root = spoor_json_parse_text (stand_in, NULL);
  g_autofree char *name = g_filename_display_name (import->mapping->source->path);
  JsonObject *form = json_node_get_object (root);
  SpoorReadLog log = { .warnings = import->notes };
  SpoorValue object = spoor_value_root (&log, root);
  SpoorMazeLevel *level;

  spoor_properties_import (import->map->properties, "", form);
  if (!import->is_ours)
    spoor_import_guess_settings (import, form);
  spoor_import_cast (import, form);
  level = (SpoorMazeLevel *) spoor_level_read (&object, kinds);
  if (level == NULL)
    {
      g_propagate_prefixed_error (error, log.error, _ ("%s: in the “%s” properties: "), name,
                                  SPOOR_PROPERTY_PREFIX);
      return NULL;
    }
  lay_tiles (import, level);
  spoor_import_art (import, level);
  return level;
}

static void
link_level (const SpoorImport *import, guint map, const GArray *roll, SpoorMazeLevel *level)
{
  g_autoptr (SpoorBaseline) baseline = spoor_baseline_new (level);

  baseline->origin = (SpoorTile){ import->map->area.x, import->map->area.y };
  baseline->place = map;
  baseline->has_ids = *import->map->id != '\0';
  g_array_append_vals (baseline->roll, roll->data, roll->len);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < import->parts[type]->len; i++)
      {
        const SpoorObject *object = g_array_index (import->parts[type], SpoorPart, i).object;

        g_ptr_array_add (baseline->ids[type], g_strdup (object != NULL ? object->id : ""));
      }
  spoor_baseline_link (baseline, import->mapping, level);
}

/* `roll` is NULL for a level with no link. */
static SpoorLevel *
import_map (const SpoorMapping *mapping,
            guint map,
            const GArray *roll,
            GPtrArray *guesses,
            GPtrArray *notes,
            GError **error)
{
  SpoorImport import = { mapping, spoor_source_get_map (mapping->source, map), .guesses = guesses,
                         .notes = notes };
  g_autoptr (SpoorPainting) painting = spoor_painting_new (mapping, import.map);
  SpoorMazeLevel *level;

  import.painting = painting;
  import.is_ours = import.map->properties != NULL &&
                   json_object_has_member (import.map->properties, SPOOR_PROPERTY_VERSION);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    import.parts[type] = g_array_new (FALSE, FALSE, sizeof (SpoorPart));
  level = make_level (&import, error);
  if (level != NULL && roll != NULL)
    link_level (&import, map, roll, level);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    g_array_unref (import.parts[type]);
  return (SpoorLevel *) level;
}

SpoorLevel *
spoor_import_level (const SpoorMapping *mapping, guint map, GPtrArray *notes, GError **error)
{
  return import_map (mapping, map, NULL, notes, notes, error);
}

static void
list_pictures (const SpoorPack *pack, GPtrArray *notes)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *size = NULL;
  guint64 n_bytes = 0;
  guint count;

  for (guint i = 0; i < pack->levels->len; i++)
    {
      g_autoptr (GPtrArray) images = spoor_art_list_images (spoor_pack_get_level (pack, i)->art);

      for (guint place = 0; place < images->len; place++)
        {
          SpoorImage *image = images->pdata[place];

          if (!g_hash_table_add (seen, image->id))
            continue;
          n_bytes += g_bytes_get_size (image->png);
          g_string_append_printf (names, names->len > 0 ? ", %s" : "%s", image->name);
        }
    }
  count = g_hash_table_size (seen);
  size = g_format_size (n_bytes);
  if (count > 0)
    g_ptr_array_add (notes, g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Embedded %u picture (%s): %s.",
                                                          "Embedded %u pictures (%s): %s.", count),
                                             count, size, names->str));
}

static SpoorPack *
import_all (const SpoorMapping *mapping, const GArray *roll, GPtrArray *notes, GError **error)
{
  const SpoorSource *source = mapping->source;
  g_autoptr (SpoorPack) pack = spoor_pack_new ();
  g_autoptr (GPtrArray) settings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) left_out = g_ptr_array_new_with_free_func (g_free);

  pack->is_single_level = !source->is_project && source->maps->len == 1;
  if (!pack->is_single_level)
    spoor_set_text (&pack->name, source->name);
  spoor_mapping_report (mapping, notes, left_out);
  for (guint i = 0; i < source->maps->len; i++)
    {
      SpoorLevel *level = import_map (mapping, i, roll, settings, left_out, error);

      if (level == NULL)
        return NULL;
      g_ptr_array_add (pack->levels, level);
    }
  spoor_notes_extend (notes, settings);
  spoor_notes_extend (notes, source->notes);
  if (mapping->has_art)
    spoor_notes_extend (notes, source->art_notes);
  spoor_notes_extend (notes, left_out);
  list_pictures (pack, notes);
  return g_steal_pointer (&pack);
}

SpoorPack *
spoor_import_pack (const SpoorMapping *mapping, GPtrArray *notes, GError **error)
{
  return import_all (mapping, NULL, notes, error);
}

SpoorPack *
spoor_import_linked_pack (const SpoorMapping *mapping, GPtrArray *notes, GError **error)
{
  g_autoptr (GArray) roll = spoor_source_call_roll (mapping->source);

  return import_all (mapping, roll, notes, error);
}
