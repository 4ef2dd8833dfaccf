#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "base/json-parse.h"
#include "formats/format.h"
#include "formats/guess/guess.h"
#include "formats/link/merge-private.h"
#include "formats/link/state-records.h"

static const SpoorMazeLevel *
get_linked (const SpoorPack *pack, guint index, const char *map_path)
{
  const SpoorLevel *level = spoor_pack_get_level (pack, index);

  return g_strcmp0 (level->map_path, map_path) == 0 ? spoor_maze_level (level) : NULL;
}

const char *
spoor_pack_find_map (const SpoorPack *pack, guint level)
{
  const char *path = spoor_pack_get_level (pack, level)->map_path;

  for (guint i = 0; path == NULL && i < pack->levels->len; i++)
    path = spoor_pack_get_level (pack, i)->map_path;
  return path;
}

const char *
spoor_mapping_recall (SpoorMapping *mapping, const SpoorPack *pack, const char *map_path)
{
  const char *last = "";
  const char *lost = NULL;

  for (guint i = 0; i < pack->levels->len; i++)
    {
      const SpoorMazeLevel *level = get_linked (pack, i, map_path);
      g_autoptr (JsonNode) root = level != NULL && !g_str_equal (level->link.choices, last)
                                      ? spoor_json_parse_text (last = level->link.choices, NULL)
                                      : NULL;

      if (root == NULL || !JSON_NODE_HOLDS_OBJECT (root))
        continue;
      if (json_object_has_member (json_node_get_object (root), SPOOR_CHOICES_BY_GID))
        spoor_mapping_read_by_gid (
            mapping, json_object_get_member (json_node_get_object (root), SPOOR_CHOICES_BY_GID));
      else
        lost = spoor_mapping_read (mapping, json_node_get_object (root));
    }
  return lost;
}

SpoorMapping *
spoor_pack_read_map (const SpoorPack *pack, const char *map_path, const char *path, GError **error)
{
  g_autoptr (GPtrArray) spares = g_ptr_array_new ();
  g_autoptr (SpoorSource) source = NULL;
  g_autoptr (SpoorMapping) mapping = NULL;
  g_autofree char *name = g_filename_display_name (path);
  const char *lost;

  for (guint i = 0; i < pack->levels->len; i++)
    if (get_linked (pack, i, map_path) != NULL)
      g_ptr_array_extend_and_steal (spares, spoor_art_list_images (spoor_pack_get_level (pack, i)->art));
  source = spoor_source_load_with_spares (path, spares, error);
  if (source == NULL)
    return NULL;
  mapping = spoor_mapping_guess (source);
  lost = spoor_mapping_recall (mapping, pack, map_path);
  if (lost == NULL)
    return g_steal_pointer (&mapping);
  g_set_error (
      error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED,
      _ ("%s: its tileset “%s” is missing or damaged, and without it the level would lose what that says of the tiles"),
      name, lost);
  return NULL;
}

static guint32
get_name (const GArray *roll, guint place)
{
  return g_array_index (roll, guint32, place);
}

/* Returns, for each level of the file as it was, where it is now. Those that have no ids and have changed are
 * known by their order between those that have not. */
static int *
follow_roll (const SpoorBaseline *before, const GArray *now)
{
  const GArray *old = before->roll;
  int *places = g_new (int, old->len);
  g_autofree bool *is_taken = g_new0 (bool, now->len + 1);
  guint next = 0;

  for (guint i = 0; i < old->len; i++)
    {
      places[i] = old->len == now->len && get_name (old, i) == get_name (now, i) ? (int) i : SPOOR_NO_PARTNER;
      is_taken[MIN (i, now->len)] = places[i] != SPOOR_NO_PARTNER;
    }
  for (guint i = 0; i < old->len; i++)
    for (guint place = 0; places[i] == SPOOR_NO_PARTNER && place < now->len; place++)
      if (!is_taken[place] && get_name (old, i) == get_name (now, place))
        is_taken[places[i] = (int) place] = true;
  for (guint i = 0; i < old->len && (!before->has_ids || old->len + now->len == 2); i++)
    {
      if (places[i] == SPOOR_NO_PARTNER && next < now->len && !is_taken[next])
        is_taken[places[i] = (int) next] = true;
      next = places[i] != SPOOR_NO_PARTNER ? (guint) places[i] + 1 : next;
    }
  return places;
}

/* Returns the level's place in the fresh pack, and marks all that the file had then. */
static int
find_place (const SpoorBaseline *before, const SpoorBaseline *first, const SpoorPack *fresh, bool *is_known)
{
  g_autofree int *places = follow_roll (before, first->roll);

  for (guint i = 0; i < before->roll->len; i++)
    if (places[i] != SPOOR_NO_PARTNER)
      is_known[places[i]] = true;

  /* A record from the state folder has no ids, but LDtk's names are unique. */
  for (guint i = 0; !before->has_ids && first->has_ids && i < fresh->levels->len; i++)
    if (g_str_equal (spoor_pack_get_level (fresh, i)->name, before->level->base.name))
      return (int) i;
  return places[before->place];
}

bool
spoor_pack_is_in_step (const SpoorPack *pack, const char *map_path, const SpoorPack *fresh)
{
  for (guint i = 0; i < pack->levels->len; i++)
    {
      const SpoorMazeLevel *level = get_linked (pack, i, map_path);
      g_autoptr (SpoorBaseline) before = level != NULL ? spoor_baseline_unpack (level, NULL) : NULL;
      g_autofree char *old = NULL;
      g_autofree char *now = NULL;

      if (before == NULL)
        continue;
      if (before->place >= fresh->levels->len)
        return false;
      old = spoor_baseline_unpack_text (level, NULL);
      now = spoor_baseline_unpack_text (spoor_maze_level (spoor_pack_get_level (fresh, before->place)), NULL);
      if (g_strcmp0 (old, now) != 0)
        return false;
    }
  return true;
}

static void
add_new_levels (SpoorPack *pack, const SpoorPack *fresh, const bool *is_known, GPtrArray *notes)
{
  for (guint i = 0; i < fresh->levels->len; i++)
    {
      SpoorLevel *level = spoor_pack_get_level (fresh, i);

      if (is_known[i])
        continue;
      if (spoor_pack_is_level (pack) || pack->levels->len == SPOOR_MAX_LEVELS)
        {
          spoor_notes_add (notes, _ ("Left out “%s”, which has no place in the pack."),
                           spoor_level_get_title (level));
          continue;
        }
      g_ptr_array_add (pack->levels, spoor_pack_adopt_level (pack, level));
      spoor_notes_add (notes, _ ("Added the map’s new level “%s”."), spoor_level_get_title (level));
    }
}

static SpoorLevel *
unlink_level (const SpoorLevel *level, GPtrArray *notes)
{
  SpoorLevel *copy = spoor_level_copy (level);

  g_clear_pointer (&copy->map_path, g_free);
  spoor_notes_add (notes, _ ("“%s” is no longer in the map. It stays as it is, without a link."),
                   spoor_level_get_title (level));
  return copy;
}

SpoorPack *
spoor_pack_update (const SpoorPack *pack,
                   const char *map_path,
                   const SpoorPack *fresh,
                   const SpoorUpdate *update,
                   GError **error)
{
  g_autoptr (SpoorPack) merged = spoor_pack_copy (pack);
  g_autoptr (SpoorBaseline) first =
      spoor_baseline_unpack (spoor_maze_level (spoor_pack_get_level (fresh, 0)), error);
  g_autofree bool *is_known = g_new0 (bool, fresh->levels->len);

  if (first == NULL)
    return NULL;
  for (guint i = 0; i < pack->levels->len; i++)
    {
      const SpoorMazeLevel *edited = get_linked (pack, i, map_path);
      g_autoptr (SpoorBaseline) before = edited != NULL ? spoor_baseline_unpack (edited, error) : NULL;
      SpoorLevel *level;
      int place;

      if (edited == NULL)
        continue;
      if (before == NULL)
        return NULL;
      place = find_place (before, first, fresh, is_known);
      level = place == SPOOR_NO_PARTNER
                  ? unlink_level (&edited->base, update->notes)
                  : spoor_merge_level (edited, before, spoor_maze_level (spoor_pack_get_level (fresh, place)),
                                       pack->levels->len > 1 ? spoor_level_get_title (&edited->base) : NULL,
                                       update, error);
      if (level == NULL)
        return NULL;
      spoor_level_unref (merged->levels->pdata[i]);
      merged->levels->pdata[i] = level;
    }
  add_new_levels (merged, fresh, is_known, update->notes);
  return g_steal_pointer (&merged);
}
