#include "edit/maze/resize.h"

#include <glib/gi18n-lib.h>

#include "edit/maze/region-art.h"
#include "maze/level/link.h"

#define MAX_NAMED 4

static GArray *
find_cut_off (const SpoorMazeLevel *level, SpoorArea area)
{
  GArray *actors = g_array_new (FALSE, FALSE, sizeof (SpoorActorRef));

  spoor_maze_find_actors (level, spoor_grid_get_area (&level->grid), actors);
  for (guint i = actors->len; i-- > 0;)
    {
      SpoorActorRef actor = g_array_index (actors, SpoorActorRef, i);

      if (spoor_area_contains (area, spoor_maze_get_actor (level, actor.type, actor.index)->at))
        g_array_remove_index (actors, i);
    }
  return actors;
}

static void
shift (SpoorTile *tile, SpoorArea area)
{
  *tile = (SpoorTile){ CLAMP (tile->x - area.x, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE),
                       CLAMP (tile->y - area.y, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE) };
}

static void
shift_contents (SpoorMazeLevel *level, SpoorArea area)
{
  const SpoorArea everywhere = { -SPOOR_MAX_RANGE, -SPOOR_MAX_RANGE, 2 * SPOOR_MAX_RANGE + 1,
                                 2 * SPOOR_MAX_RANGE + 1 };
  const SpoorTileMotion motion = {
    everywhere, { everywhere.x - area.x, everywhere.y - area.y }, { 1, 0 }, { 0, 1 }
  };
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (level);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GHashTableIter iter;
  gpointer name;

  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      shift (&spoor_maze_edit_actor (level, type, i)->at, area);
  g_ptr_array_extend (brains, level->brains, NULL, NULL);
  for (guint i = 0; i < brains->len; i++)
    g_hash_table_add (names, g_strdup (((const SpoorBrain *) brains->pdata[i])->name));
  g_hash_table_iter_init (&iter, names);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    spoor_maze_move_targets (level, name, &motion);
  spoor_maze_move_intents (level, &motion);
}

void
spoor_maze_resize (SpoorMazeLevel *level, SpoorArea area)
{
  g_autoptr (GArray) cut_off = find_cut_off (level, area);
  g_auto (SpoorGrid) old = level->grid;

  spoor_grid_init (&level->grid, area.width, area.height, SPOOR_WALL);
  spoor_grid_blit (&level->grid, (SpoorTile){ -area.x, -area.y }, &old, spoor_grid_get_area (&old));
  spoor_art_crop (&level->base.art, area);
  spoor_maze_link_resize (&level->link, &old, area);
  spoor_maze_remove_actors (level, cut_off);
  if (area.x != 0 || area.y != 0)
    shift_contents (level, area);
}

char *
spoor_maze_describe_cut_off (const SpoorMazeLevel *level, SpoorArea area)
{
  g_autoptr (GArray) cut_off = find_cut_off (level, area);
  g_autoptr (GString) names = g_string_new (NULL);

  if (cut_off->len == 0)
    return NULL;
  if (cut_off->len > MAX_NAMED)
    return g_strdup_printf (_ ("This cuts off and removes %u actors."), cut_off->len);
  for (guint i = 0; i < cut_off->len; i++)
    {
      SpoorActorRef actor = g_array_index (cut_off, SpoorActorRef, i);
      g_autofree char *name = spoor_maze_name_actor (level, actor.type, actor.index);

      g_string_append_printf (names, i > 0 ? ", %s" : "%s", name);
    }
  return g_strdup_printf (_ ("This cuts off and removes: %s."), names->str);
}
