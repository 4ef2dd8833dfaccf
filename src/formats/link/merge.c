#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/json-parse.h"
#include "edit/maze/resize.h"
#include "formats/format.h"
#include "formats/import/properties.h"
#include "formats/link/merge-private.h"
#include "maze/level/legend.h"
#include "maze/level/link.h"

#define MAX_NAMED_TILES 5

bool
spoor_merge_conflict (const SpoorMerge *merge, const char *format, ...)
{
  g_autofree char *sentence = NULL;
  va_list arguments;

  va_start (arguments, format);
  sentence = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_ptr_array_add (merge->update->conflicts, merge->title != NULL
                                                 ? g_strdup_printf ("%s: %s", merge->title, sentence)
                                                 : g_steal_pointer (&sentence));
  return merge->update->prefers_map;
}

static void
add_shift (GArray *shifts, const SpoorActor *fixed, const SpoorActor *moved)
{
  g_array_append_vals (shifts, (&(SpoorTile){ fixed->at.x - moved->at.x, fixed->at.y - moved->at.y }), 1);
}

static SpoorArea
locate_after (const SpoorBaseline *before, const SpoorBaseline *after)
{
  g_autoptr (GArray) shifts = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  SpoorTile at = { CLAMP (after->origin.x - before->origin.x, -SPOOR_MAX_SIDE, SPOOR_MAX_SIDE),
                   CLAMP (after->origin.y - before->origin.y, -SPOOR_MAX_SIDE, SPOOR_MAX_SIDE) };

  for (SpoorActorType type = SPOOR_PLAYER; type <= SPOOR_ENEMY; type++)
    for (guint i = 0; i < before->ids[type]->len; i++)
      {
        guint partner = i;
        bool has_id = *(const char *) before->ids[type]->pdata[i] != '\0';

        if (has_id ? g_ptr_array_find_with_equal_func (after->ids[type], before->ids[type]->pdata[i],
                                                       g_str_equal, &partner)
                   : before->ids[type]->len == after->ids[type]->len)
          add_shift (shifts, spoor_maze_get_actor (before->level, type, i),
                     spoor_maze_get_actor (after->level, type, partner));
      }
  at = spoor_align_levels (before->level, after->level, shifts, at);
  return (SpoorArea){ at.x, at.y, after->level->grid.width, after->level->grid.height };
}

/* The link follows every resize, but for one by hand or by a Spoor that knows no links. */
static SpoorArea
locate_edited (const SpoorBaseline *before, const SpoorMazeLevel *edited)
{
  g_autoptr (GArray) shifts = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  SpoorArea area = edited->link.area;
  SpoorTile at = { area.x, area.y };

  if (area.width == edited->grid.width && area.height == edited->grid.height)
    return area;
  for (SpoorActorType type = SPOOR_PLAYER; type <= SPOOR_ENEMY; type++)
    for (guint i = 0;
         i < MIN (spoor_maze_count_actors (before->level, type), spoor_maze_count_actors (edited, type)); i++)
      add_shift (shifts, spoor_maze_get_actor (before->level, type, i),
                 spoor_maze_get_actor (edited, type, i));
  at = spoor_align_levels (before->level, edited, shifts, at);
  return (SpoorArea){ at.x, at.y, edited->grid.width, edited->grid.height };
}

/* An edge is where the side that moved it put it; if both did, the outer one counts. */
static void
merge_span (const int starts[SPOOR_N_VERSIONS], const int lengths[SPOOR_N_VERSIONS], int *start, int *length)
{
  int ends[SPOOR_N_VERSIONS];
  int end;

  for (SpoorVersion version = 0; version < SPOOR_N_VERSIONS; version++)
    ends[version] = starts[version] + lengths[version];
  *start = starts[SPOOR_AFTER] == starts[SPOOR_BEFORE]    ? starts[SPOOR_EDITED]
           : starts[SPOOR_EDITED] == starts[SPOOR_BEFORE] ? starts[SPOOR_AFTER]
                                                          : MIN (starts[SPOOR_AFTER], starts[SPOOR_EDITED]);
  end = ends[SPOOR_AFTER] == ends[SPOOR_BEFORE]    ? ends[SPOOR_EDITED]
        : ends[SPOOR_EDITED] == ends[SPOOR_BEFORE] ? ends[SPOOR_AFTER]
                                                   : MAX (ends[SPOOR_AFTER], ends[SPOOR_EDITED]);
  *length = end - *start;
  if (*length >= SPOOR_MIN_SIDE)
    return;
  *start = starts[SPOOR_EDITED];
  *length = lengths[SPOOR_EDITED];
}

static SpoorArea
merge_areas (const SpoorArea a[SPOOR_N_VERSIONS])
{
  SpoorArea area;

  merge_span ((const int[]){ a[0].x, a[1].x, a[2].x }, (const int[]){ a[0].width, a[1].width, a[2].width },
              &area.x, &area.width);
  merge_span ((const int[]){ a[0].y, a[1].y, a[2].y }, (const int[]){ a[0].height, a[1].height, a[2].height },
              &area.y, &area.height);
  return area;
}

static bool
spread_out (SpoorMerge *merge, const SpoorMazeLevel *const levels[SPOOR_N_VERSIONS], GError **error)
{
  SpoorArea whole = spoor_join_areas (
      merge->areas[SPOOR_BEFORE], spoor_join_areas (merge->areas[SPOOR_AFTER], merge->areas[SPOOR_EDITED]));

  if (MAX (whole.width, whole.height) > SPOOR_MAX_SIDE)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                   _ ("the map and the level together are %d × %d; the limit is %d tiles a side"),
                   whole.width, whole.height, SPOOR_MAX_SIDE);
      return false;
    }
  for (SpoorVersion version = 0; version < SPOOR_N_VERSIONS; version++)
    {
      SpoorArea *area = &merge->areas[version];

      area->x -= whole.x;
      area->y -= whole.y;
      merge->levels[version] = (SpoorMazeLevel *) spoor_level_copy (&levels[version]->base);
      if (area->width != whole.width || area->height != whole.height)
        spoor_maze_resize (merge->levels[version],
                           (SpoorArea){ -area->x, -area->y, whole.width, whole.height });
    }
  for (SpoorVersion version = 0; version < SPOOR_N_VERSIONS; version++)
    if ((merge->forms[version] = spoor_maze_get_form (merge->levels[version],
                                                      merge->levels[version]->base.shared, error)) == NULL)
      return false;
  return true;
}

/* Only a type that all three have under one letter and name is merged here. New ones come with their tiles.
 */
static void
narrow_legends (const SpoorMerge *merge)
{
  for (SpoorVersion version = SPOOR_BEFORE; version <= SPOOR_AFTER; version++)
    for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < merge->levels[version]->n_types; terrain++)
      {
        const SpoorTileType *type = merge->levels[version]->types[terrain];
        bool is_common = true;

        for (SpoorVersion other = 0; other < SPOOR_N_VERSIONS; other++)
          {
            SpoorTerrain namesake = spoor_maze_find_type (merge->levels[other], type->name);

            is_common &=
                namesake != SPOOR_NO_TERRAIN && merge->levels[other]->types[namesake]->letter == type->letter;
          }
        if (!is_common)
          json_object_remove_member (json_object_get_object_member (merge->forms[version], "legend"),
                                     (const char[]){ type->letter, '\0' });
      }
}

static SpoorMazeLevel *
merge_forms (SpoorMerge *merge, GError **error)
{
  static const SpoorKind *const kinds[] = { &spoor_maze_kind, NULL };
  JsonObject *form = merge->forms[SPOOR_EDITED];
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), form);
  int version = MAX (spoor_level_get_version (&merge->levels[SPOOR_EDITED]->base),
                     spoor_level_get_version (&merge->levels[SPOOR_AFTER]->base));
  SpoorReadLog log = { 0 };
  SpoorValue object = spoor_value_root (&log, root);
  g_autoptr (SpoorArtFile) art = spoor_art_file_new ();
  SpoorMazeLevel *merged;

  for (SpoorVersion each = 0; each < SPOOR_N_VERSIONS; each++)
    json_object_set_int_member (merge->forms[each], "spoor", version);
  narrow_legends (merge);
  spoor_merge_actors (merge);
  spoor_merge_members (merge, merge->forms, _ ("The level"));
  json_object_set_member (form, "tiles", spoor_json_parse_text ("[\"...\", \"...\", \"...\"]", NULL));
  merged = (SpoorMazeLevel *) spoor_level_read_within (&object, kinds,
                                                       merge->levels[SPOOR_EDITED]->base.shared, art);
  if (merged == NULL)
    g_propagate_error (error, log.error);
  return merged;
}

/* Gives each version's types their numbers in the merged level. One that is no longer there gets none. */
static void
number_types (const SpoorMerge *merge,
              SpoorMazeLevel *merged,
              guint8 numbers[SPOOR_N_VERSIONS][SPOOR_MAX_TILE_TYPES])
{
  const SpoorMazeLevel *after = merge->levels[SPOOR_AFTER];

  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < after->n_types; terrain++)
    if (spoor_maze_find_type (merge->levels[SPOOR_BEFORE], after->types[terrain]->name) == SPOOR_NO_TERRAIN &&
        spoor_maze_adopt_type (merged, after, terrain) == SPOOR_NO_TERRAIN)
      spoor_notes_add (merge->update->notes, _ ("Made floor of “%s”, since the level has no such tile type."),
                       after->types[terrain]->name);
  for (SpoorVersion version = 0; version < SPOOR_N_VERSIONS; version++)
    for (SpoorTerrain terrain = 0; terrain < merge->levels[version]->n_types; terrain++)
      numbers[version][terrain] =
          terrain < SPOOR_N_TERRAINS
              ? terrain
              : spoor_maze_find_type (merged, merge->levels[version]->types[terrain]->name);
}

typedef struct
{
  GString *places;
  guint count;
  guint n_cut_off; /* edits outside the area */
} Clashes;

static SpoorVersion
choose_tile (const SpoorMerge *merge,
             SpoorTile tile,
             const guint8 tiles[SPOOR_N_VERSIONS],
             SpoorArea area,
             Clashes *clashes)
{
  bool is_edited = tiles[SPOOR_EDITED] != tiles[SPOOR_BEFORE];
  SpoorTile shown = spoor_merge_show_tile (merge, tile);

  if (!spoor_area_contains (merge->areas[SPOOR_EDITED], tile))
    return SPOOR_AFTER;
  clashes->n_cut_off += is_edited && !spoor_area_contains (area, tile);
  if (!spoor_area_contains (merge->areas[SPOOR_AFTER], tile) || tiles[SPOOR_AFTER] == tiles[SPOOR_BEFORE] ||
      tiles[SPOOR_AFTER] == tiles[SPOOR_EDITED])
    return SPOOR_EDITED;
  if (is_edited && clashes->count++ < MAX_NAMED_TILES)
    g_string_append_printf (clashes->places, clashes->places->len > 0 ? ", (%d, %d)" : "(%d, %d)", shown.x,
                            shown.y);
  return is_edited && !merge->update->prefers_map ? SPOOR_EDITED : SPOOR_AFTER;
}

/* Returns how many painted tiles lie outside the area. */
static guint
merge_tiles (const SpoorMerge *merge, SpoorMazeLevel *merged, SpoorArea area)
{
  const SpoorGrid *grid = &merge->levels[SPOOR_EDITED]->grid;
  g_autoptr (GString) places = g_string_new (NULL);
  guint8 numbers[SPOOR_N_VERSIONS][SPOOR_MAX_TILE_TYPES];
  guint8 rows[SPOOR_N_VERSIONS + 1][SPOOR_MAX_SIDE];
  Clashes clashes = { places };

  number_types (merge, merged, numbers);
  spoor_grid_clear (&merged->grid);
  spoor_grid_init (&merged->grid, grid->width, grid->height, SPOOR_WALL);
  for (int y = 0; y < grid->height; y++)
    {
      for (SpoorVersion version = 0; version < SPOOR_N_VERSIONS; version++)
        spoor_grid_get_row (&merge->levels[version]->grid, y, rows[version]);
      for (int x = 0; x < grid->width; x++)
        {
          const guint8 tiles[] = { numbers[0][rows[0][x]], numbers[1][rows[1][x]], numbers[2][rows[2][x]] };
          SpoorVersion chosen = choose_tile (merge, (SpoorTile){ x, y }, tiles, area, &clashes);
          SpoorTerrain terrain = tiles[chosen] != SPOOR_NO_TERRAIN
                                     ? tiles[chosen]
                                     : spoor_maze_adopt_type (merged, merge->levels[chosen], rows[chosen][x]);

          rows[SPOOR_N_VERSIONS][x] = terrain != SPOOR_NO_TERRAIN ? terrain : SPOOR_FLOOR;
        }
      spoor_grid_set_row (&merged->grid, y, rows[SPOOR_N_VERSIONS]);
    }
  if (clashes.count > 0)
    spoor_merge_conflict (
        merge,
        g_dngettext (GETTEXT_PACKAGE, "%u tile was painted here, and differently in the map: %s.",
                     "%u tiles were painted here, and differently in the map: %s.", clashes.count),
        clashes.count, g_string_append (places, clashes.count > MAX_NAMED_TILES ? "…" : "")->str);
  return clashes.n_cut_off;
}

/* Returns the area to keep. */
static SpoorArea
guard_edges (const SpoorMerge *merge, const SpoorMazeLevel *merged, SpoorArea area, guint n_cut_off)
{
  guint n_left_out = 0;

  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (merged, type); i++)
      {
        SpoorTile at = spoor_maze_get_actor (merged, type, i)->at;
        bool is_cut = spoor_grid_contains (&merged->grid, at) && !spoor_area_contains (area, at);

        n_cut_off += is_cut && spoor_area_contains (merge->areas[SPOOR_EDITED], at);
        n_left_out += is_cut && !spoor_area_contains (merge->areas[SPOOR_EDITED], at);
      }
  if (n_left_out > 0)
    spoor_notes_add (merge->update->notes,
                     g_dngettext (GETTEXT_PACKAGE, "Left out %u actor that stands outside “%s”.",
                                  "Left out %u actors that stand outside “%s”.", n_left_out),
                     n_left_out, spoor_level_get_title (&merged->base));
  if (n_cut_off == 0 ||
      spoor_merge_conflict (
          merge, _ ("The map shrank, which would cut off tiles or actors that were changed here.")))
    return area;
  return spoor_join_areas (area, merge->areas[SPOOR_EDITED]);
}

static bool
is_buried (const SpoorMazeLevel *level, SpoorTile at)
{
  return spoor_grid_contains (&level->grid, at) &&
         !spoor_tile_type_is (spoor_maze_get_drawn_type (level, at), SPOOR_TILE_WALKABLE);
}

/* One side may have drawn a wall where the other put an actor. */
static void
note_buried (const SpoorMerge *merge, const SpoorMazeLevel *merged)
{
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (merged, type); i++)
      {
        SpoorTile at = spoor_maze_get_actor (merged, type, i)->at;
        g_autofree char *name = NULL;

        if (!is_buried (merged, at) ||
            (is_buried (merge->levels[SPOOR_AFTER], at) && is_buried (merge->levels[SPOOR_EDITED], at)))
          continue;
        name = spoor_maze_name_actor (merged, type, i);
        spoor_notes_add (merge->update->notes, _ ("%s now stands in a wall of “%s”."), name,
                         spoor_level_get_title (&merged->base));
      }
}

static void
finish (const SpoorMerge *merge, SpoorMazeLevel *merged, const SpoorMazeLevel *after)
{
  SpoorArea area = merge_areas (merge->areas);

  area = guard_edges (merge, merged, area, merge_tiles (merge, merged, area));
  note_buried (merge, merged);
  spoor_merge_art (merge, merged);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (merged, type); i++)
      spoor_maze_edit_actor (merged, type, i)->origin = g_array_index (merge->origins[type], guint, i);
  if (area.width != merged->grid.width || area.height != merged->grid.height)
    spoor_maze_resize (merged, area);
  spoor_maze_set_link (merged, after->base.map_path, after->link.choices, after->link.baseline);
  merged->link.area.x = area.x - merge->areas[SPOOR_AFTER].x;
  merged->link.area.y = area.y - merge->areas[SPOOR_AFTER].y;
}

SpoorLevel *
spoor_merge_level (const SpoorMazeLevel *edited,
                   const SpoorBaseline *before,
                   const SpoorMazeLevel *after,
                   const char *title,
                   const SpoorUpdate *update,
                   GError **error)
{
  g_autoptr (SpoorBaseline) fresh = spoor_baseline_unpack (after, error);
  SpoorMerge merge = { update, title, { before, fresh } };
  SpoorMazeLevel *merged = NULL;

  if (fresh == NULL)
    return NULL;
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    merge.origins[type] = g_array_new (FALSE, FALSE, sizeof (guint));
  merge.areas[SPOOR_BEFORE] = spoor_grid_get_area (&before->level->grid);
  merge.areas[SPOOR_AFTER] = locate_after (before, fresh);
  merge.areas[SPOOR_EDITED] = locate_edited (before, edited);
  if (spread_out (&merge, (const SpoorMazeLevel *const[]){ before->level, after, edited }, error))
    merged = merge_forms (&merge, error);
  if (merged != NULL)
    finish (&merge, merged, after);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    g_array_unref (merge.origins[type]);
  for (SpoorVersion version = 0; version < SPOOR_N_VERSIONS; version++)
    {
      g_clear_pointer (&merge.levels[version], spoor_maze_level_unref);
      g_clear_pointer (&merge.forms[version], json_object_unref);
    }
  return (SpoorLevel *) merged;
}
