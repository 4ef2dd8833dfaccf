/* The level is put together in its file form and then read, so it passes the same checks as any other. */
#include <glib/gi18n-lib.h>

#include "base/json-parse.h"
#include "formats/import/import-private.h"
#include "formats/import/property-names.h"

static const char stand_in[] = "{\"spoor\": 1, \"tiles\": [\"...\", \"...\", \"...\"]}";

static bool
is_open (const SpoorGrid *grid, int x, int y)
{
  return spoor_terrains[spoor_grid_get (grid, (SpoorTile){ x, y })].open;
}

/* A tunnel is an opening in a closed border with another straight across from it. */
static bool
has_tunnels (const SpoorGrid *grid)
{
  int n_pairs = 0;
  int n_single = 0;

  for (int i = 0; i < grid->width + grid->height; i++)
    {
      int y = i - grid->width;
      int n_open = y < 0 ? is_open (grid, i, 0) + is_open (grid, i, grid->height - 1)
                         : is_open (grid, 0, y) + is_open (grid, grid->width - 1, y);

      n_pairs += n_open == 2;
      n_single += n_open == 1;
    }
  return n_pairs > 0 && n_single == 0 && n_pairs * 5 < grid->width + grid->height;
}

static void
guess_settings (const SpoorImport *import, const SpoorGrid *grid, JsonObject *form)
{
  const guint32 *counts = grid->counts;
  guint n_points = counts[SPOOR_GEM] + counts[SPOOR_CANDY] + counts[SPOOR_GOLD];
  SpoorGoal goal = SPOOR_GOAL_RETRIEVE;

  if (n_points > counts[SPOOR_ITEM] + counts[SPOOR_EXIT])
    goal = SPOOR_GOAL_COLLECT;
  else if (counts[SPOOR_EXIT] > 0)
    goal = SPOOR_GOAL_ESCAPE;
  json_object_set_string_member (form, "name", import->map->name);
  json_object_set_string_member (form, "goal", spoor_goal_words[goal]);
  if (goal != SPOOR_GOAL_RETRIEVE)
    spoor_notes_add (import->notes, _ ("Guessed the goal “%s”."), spoor_goal_words[goal]);
  if (goal != SPOOR_GOAL_COLLECT)
    return;
  json_object_set_string_member (
      form, "theme",
      spoor_theme_words[counts[SPOOR_SOIL] + counts[SPOOR_GOLD] > 0 ? SPOOR_THEME_MINE : SPOOR_THEME_ARCADE]);
  if (has_tunnels (grid))
    {
      json_object_set_boolean_member (form, "wrap", TRUE);
      spoor_notes_add (import->notes,
                       _ ("Guessed that the openings in the border lead round to the other side."));
    }
}

static void
paint_grid (SpoorImport *import, SpoorGrid *grid)
{
  SpoorArea area = import->map->area;
  g_autofree guint8 *tiles = g_malloc ((gsize) area.width * area.height);

  import->tiles = tiles;
  spoor_import_paint (import);
  import->tiles = NULL;
  spoor_grid_init (grid, area.width, area.height, SPOOR_WALL);
  for (int y = 0; y < area.height; y++)
    spoor_grid_set_row (grid, y, &tiles[(gsize) y * area.width]);
}

SpoorLevel *
spoor_import_level (const SpoorMapping *mapping, guint map, GPtrArray *notes, GError **error)
{
  static const SpoorKind *const kinds[] = { &spoor_maze_kind, NULL };
  g_autoptr (GArray) extras = g_array_new (FALSE, FALSE, sizeof (SpoorExtra));
  g_autoptr (JsonNode) root = spoor_json_parse_text (stand_in, NULL);
  g_autofree char *name = g_filename_display_name (mapping->source->path);
  g_auto (SpoorGrid) grid = { 0 };
  SpoorImport import = { mapping, mapping->source->maps->pdata[map], .notes = notes, .extras = extras };
  JsonObject *form = json_node_get_object (root);
  SpoorReadLog log = { .warnings = notes };
  SpoorValue object = spoor_value_root (&log, root);
  SpoorLevel *level;

  import.is_ours = import.map->properties != NULL &&
                   json_object_has_member (import.map->properties, SPOOR_PROPERTY_VERSION);
  paint_grid (&import, &grid);
  if (!import.is_ours)
    guess_settings (&import, &grid, form);
  spoor_import_properties (import.map->properties, form);
  spoor_import_cast (&import, form);
  level = spoor_level_read (&object, kinds);
  if (level == NULL)
    {
      g_propagate_prefixed_error (error, log.error, _ ("%s: in the “%s” properties: "), name,
                                  SPOOR_PROPERTY_PREFIX);
      return NULL;
    }
  spoor_grid_clear (&spoor_maze_level (level)->grid);
  spoor_grid_init_copy (&spoor_maze_level (level)->grid, &grid);
  return level;
}

SpoorPack *
spoor_import_pack (const SpoorMapping *mapping, GPtrArray *notes, GError **error)
{
  const SpoorSource *source = mapping->source;
  g_autoptr (SpoorPack) pack = spoor_pack_new ();

  pack->is_single_level = !source->is_project && source->maps->len == 1;
  if (!pack->is_single_level)
    spoor_set_text (&pack->name, source->name);
  for (guint i = 0; i < source->maps->len; i++)
    {
      SpoorLevel *level = spoor_import_level (mapping, i, notes, error);

      if (level == NULL)
        return NULL;
      g_ptr_array_add (pack->levels, level);
    }
  return g_steal_pointer (&pack);
}
