/* The brains, tile types and counters that a pack holds for all its mazes. A level's tables have the pack's
 * own types and counters in them, and tell them from its own by their addresses; brains are looked up. */
#include "maze/kind-private.h"
#include "maze/level/legend.h"

SpoorMazeLevel *
spoor_maze_shared_new (void)
{
  return spoor_maze_level_new (SPOOR_MIN_SIDE, SPOOR_MIN_SIDE, SPOOR_FLOOR);
}

bool
spoor_maze_is_shared (const SpoorMazeLevel *level, gconstpointer definition)
{
  const SpoorMazeLevel *shared = (const SpoorMazeLevel *) level->base.shared;

  if (shared == NULL)
    return false;
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < shared->n_types; terrain++)
    if (shared->types[terrain] == definition)
      return true;
  for (guint i = 0; i < shared->n_counters; i++)
    if (shared->counters[i] == definition)
      return true;
  return g_ptr_array_find (shared->brains, definition, NULL);
}

/* Whether the level has a type of its own with this one's letter or name. */
static bool
hides (const SpoorMazeLevel *level, const SpoorTileType *type)
{
  SpoorTerrain rivals[] = { spoor_maze_find_letter (level, type->letter),
                            spoor_maze_find_type (level, type->name) };

  for (gsize i = 0; i < G_N_ELEMENTS (rivals); i++)
    if (rivals[i] != SPOOR_NO_TERRAIN && level->types[rivals[i]] != type &&
        !spoor_maze_is_shared (level, level->types[rivals[i]]))
      return true;
  return false;
}

/* Sees to the old holder's types, while the level still has that holder. */
static void
retire_types (SpoorMazeLevel *level, const SpoorMazeLevel *shared)
{
  for (SpoorTerrain terrain = level->n_types; terrain-- > SPOOR_N_TERRAINS;)
    if (level->grid.counts[terrain] == 0 && spoor_maze_is_shared (level, level->types[terrain]) &&
        (shared == NULL ||
         spoor_maze_find_letter (shared, level->types[terrain]->letter) == SPOOR_NO_TERRAIN))
      spoor_maze_remove_type (level, terrain);
}

bool
spoor_maze_set_shared (SpoorMazeLevel *level, SpoorMazeLevel *shared)
{
  g_autoptr (SpoorLevel) old = level->base.shared;
  SpoorTypeSet hidden = 0;
  bool fits = true;

  retire_types (level, shared);
  for (guint i = level->n_counters; i-- > 0;)
    if (spoor_maze_is_shared (level, level->counters[i]))
      spoor_maze_remove_counter (level, i);
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; shared != NULL && terrain < shared->n_types; terrain++)
    hidden |= hides (level, shared->types[terrain]) ? spoor_type_set_of (terrain) : 0;

  level->base.shared = shared != NULL ? spoor_level_ref (&shared->base) : NULL;
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; shared != NULL && terrain < shared->n_types; terrain++)
    if (!spoor_type_set_has (hidden, terrain))
      fits &= spoor_maze_put_type (level, shared->types[terrain]) != SPOOR_NO_TERRAIN;
  for (guint i = 0; shared != NULL && i < shared->n_counters; i++)
    if (spoor_maze_find_counter (level, shared->counters[i]->name) == SPOOR_NO_COUNTER)
      fits &= spoor_maze_put_counter (level, shared->counters[i]) != SPOOR_NO_COUNTER;
  return fits;
}

void
spoor_maze_level_unshare (SpoorLevel *level)
{
  SpoorMazeLevel *maze = (SpoorMazeLevel *) level;
  g_autoptr (SpoorMazeLevel) shared = (SpoorMazeLevel *) g_steal_pointer (&level->shared);

  for (guint i = 0; i < shared->brains->len; i++)
    if (!g_hash_table_contains (maze->brains_by_name, ((const SpoorBrain *) shared->brains->pdata[i])->name))
      spoor_maze_put_brain (maze, shared->brains->pdata[i]);
}

bool
spoor_maze_level_share (SpoorLevel *level, SpoorLevel *shared)
{
  return spoor_maze_set_shared ((SpoorMazeLevel *) level, (SpoorMazeLevel *) shared);
}

void
spoor_maze_level_keep_presets (SpoorLevel *level, const SpoorLevel *shared)
{
  g_autoptr (GPtrArray) used = spoor_maze_list_used_brains ((SpoorMazeLevel *) level);

  for (guint i = 0; shared != NULL && i < used->len; i++)
    if (g_hash_table_contains (((const SpoorMazeLevel *) shared)->brains_by_name,
                               ((const SpoorBrain *) used->pdata[i])->name))
      spoor_maze_put_brain ((SpoorMazeLevel *) level, used->pdata[i]);
}
