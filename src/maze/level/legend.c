#include "maze/level/legend.h"

#include <string.h>

#include "maze/kind-private.h"

SpoorCounter *
spoor_counter_new (const char *name)
{
  return spoor_counter_copy (&(SpoorCounter){ (char *) name, .max = SPOOR_USUAL_MAX_COUNT });
}

SpoorCounter *
spoor_counter_copy (const SpoorCounter *counter)
{
  SpoorCounter *copy = g_atomic_rc_box_dup (sizeof *counter, (SpoorCounter *) counter);

  copy->name = g_strdup (counter->name);
  copy->unknown = g_strdup (counter->unknown);
  return copy;
}

SpoorCounter *
spoor_counter_ref (const SpoorCounter *counter)
{
  return g_atomic_rc_box_acquire ((SpoorCounter *) counter);
}

static void
clear_counter (gpointer data)
{
  g_free (((SpoorCounter *) data)->name);
  g_free (((SpoorCounter *) data)->unknown);
}

void
spoor_counter_unref (SpoorCounter *counter)
{
  g_atomic_rc_box_release_full (counter, clear_counter);
}

SpoorPlayerAction *
spoor_player_action_new (const char *name)
{
  return spoor_player_action_copy (&(SpoorPlayerAction){ (char *) name });
}

SpoorPlayerAction *
spoor_player_action_copy (const SpoorPlayerAction *action)
{
  SpoorPlayerAction *copy = g_atomic_rc_box_new (SpoorPlayerAction);

  *copy = (SpoorPlayerAction){ g_strdup (action->name), action->reach, spoor_conditions_copy (&action->needs),
                               spoor_effects_copy (&action->effects), g_strdup (action->unknown) };
  return copy;
}

SpoorPlayerAction *
spoor_player_action_ref (const SpoorPlayerAction *action)
{
  return g_atomic_rc_box_acquire ((SpoorPlayerAction *) action);
}

static void
clear_action (gpointer data)
{
  SpoorPlayerAction *action = data;

  g_free (action->name);
  spoor_conditions_clear (&action->needs);
  spoor_effects_clear (&action->effects);
  g_free (action->unknown);
}

void
spoor_player_action_unref (SpoorPlayerAction *action)
{
  g_atomic_rc_box_release_full (action, clear_action);
}

void
spoor_player_action_visit (const SpoorPlayerAction *action, const SpoorVisitor *visitor)
{
  spoor_conditions_visit (&action->needs, visitor);
  spoor_effects_visit (&action->effects, visitor);
}

SpoorTerrain
spoor_maze_find_type (const SpoorMazeLevel *level, const char *name)
{
  for (SpoorTerrain terrain = 0; name != NULL && terrain < level->n_types; terrain++)
    if (strcmp (level->types[terrain]->name, name) == 0)
      return terrain;
  return SPOOR_NO_TERRAIN;
}

SpoorTerrain
spoor_maze_find_letter (const SpoorMazeLevel *level, char letter)
{
  SpoorTerrain terrain;

  if (spoor_terrain_from_letter (letter, &terrain))
    return terrain;
  for (terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    if (level->types[terrain]->letter == letter)
      return terrain;
  return SPOOR_NO_TERRAIN;
}

int
spoor_maze_find_counter (const SpoorMazeLevel *level, const char *name)
{
  for (guint i = 0; name != NULL && i < level->n_counters; i++)
    if (strcmp (level->counters[i]->name, name) == 0)
      return (int) i;
  return SPOOR_NO_COUNTER;
}

SpoorTypeSet
spoor_maze_find_types (const SpoorMazeLevel *level, GStrv names)
{
  SpoorTypeSet types = 0;

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    types |= spoor_type_set_of (spoor_maze_find_type (level, names[i]));
  return types;
}

static bool
is_free (const SpoorMazeLevel *level, char letter)
{
  return spoor_letter_is_usable (letter) && spoor_maze_find_letter (level, letter) == SPOOR_NO_TERRAIN;
}

char
spoor_maze_find_free_letter (const SpoorMazeLevel *level, char wanted)
{
  /* Those that the kit does not use come first. */
  static const char letters[] =
      "ADEFIKPQSUVWXYZadefijklmpqwz13579&+/;<?@()[]{}'`BGJLMNORTbgnorstuvxy02468_|-~,^";

  if (is_free (level, wanted))
    return wanted;
  for (const char *letter = letters; *letter != '\0'; letter++)
    if (is_free (level, *letter))
      return *letter;
  return '\0';
}

static void
list_traits (SpoorMazeLevel *level)
{
  for (guint trait = 0; trait < SPOOR_N_TILE_TRAITS; trait++)
    {
      level->types_by_trait[trait] = 0;
      for (SpoorTerrain terrain = 0; terrain < level->n_types; terrain++)
        level->types_by_trait[trait] |= (SpoorTypeSet) (level->types[terrain]->traits >> trait & 1)
                                        << terrain;
    }
}

void
spoor_maze_init_legend (SpoorMazeLevel *level, const SpoorMazeLevel *from)
{
  if (from == NULL)
    {
      for (level->n_types = 0; level->n_types < SPOOR_N_TERRAINS; level->n_types++)
        level->types[level->n_types] = &spoor_terrains[level->n_types];
      list_traits (level);
      return;
    }
  for (level->n_types = 0; level->n_types < from->n_types; level->n_types++)
    level->types[level->n_types] = spoor_tile_type_ref (from->types[level->n_types]);
  memcpy (level->types_by_trait, from->types_by_trait, sizeof level->types_by_trait);
  for (level->n_counters = 0; level->n_counters < from->n_counters; level->n_counters++)
    level->counters[level->n_counters] = spoor_counter_ref (from->counters[level->n_counters]);
  spoor_maze_set_action (level, from->action);
}

void
spoor_maze_clear_legend (SpoorMazeLevel *level)
{
  while (level->n_types > 0)
    spoor_tile_type_unref ((SpoorTileType *) level->types[--level->n_types]);
  while (level->n_counters > 0)
    spoor_counter_unref ((SpoorCounter *) level->counters[--level->n_counters]);
  spoor_maze_set_action (level, NULL);
}

SpoorTerrain
spoor_maze_put_type (SpoorMazeLevel *level, const SpoorTileType *type)
{
  SpoorTerrain terrain = spoor_maze_find_letter (level, type->letter);
  SpoorTileType *reference;

  if (terrain == SPOOR_NO_TERRAIN)
    terrain = MIN (spoor_maze_find_type (level, type->name), level->n_types);
  g_return_val_if_fail (terrain >= SPOOR_N_TERRAINS, SPOOR_NO_TERRAIN);
  if (terrain == SPOOR_NO_TERRAIN)
    return terrain;

  reference = spoor_tile_type_ref (type);
  spoor_tile_type_derive (reference);
  if (terrain == level->n_types)
    level->n_types++;
  else
    spoor_tile_type_unref ((SpoorTileType *) level->types[terrain]);
  level->types[terrain] = reference;
  list_traits (level);
  return terrain;
}

static void
close_gap (SpoorArea part, SpoorBlock *block, gconstpointer data)
{
  SpoorTerrain gone = *(const SpoorTerrain *) data;

  for (int y = 0; y < part.height; y++)
    for (guint8 *tile = block->tiles[y]; tile < block->tiles[y] + part.width; tile++)
      *tile = *tile == gone ? SPOOR_FLOOR : *tile - (*tile > gone);
}

void
spoor_maze_remove_type (SpoorMazeLevel *level, SpoorTerrain terrain)
{
  g_return_if_fail (terrain >= SPOOR_N_TERRAINS && terrain < level->n_types);
  if (spoor_maze_get_drawn_types (level) >> terrain != 0)
    spoor_grid_rewrite (&level->grid, spoor_grid_get_area (&level->grid), close_gap, &terrain);
  spoor_tile_type_unref ((SpoorTileType *) level->types[terrain]);
  memmove (level->types + terrain, level->types + terrain + 1,
           (--level->n_types - terrain) * sizeof (gpointer));
  list_traits (level);
}

int
spoor_maze_put_counter (SpoorMazeLevel *level, const SpoorCounter *counter)
{
  int index = spoor_maze_find_counter (level, counter->name);
  SpoorCounter *reference;

  if (index == SPOOR_NO_COUNTER && level->n_counters == SPOOR_MAX_COUNTERS)
    return index;
  reference = spoor_counter_ref (counter);
  if (index == SPOOR_NO_COUNTER)
    index = (int) level->n_counters++;
  else
    spoor_counter_unref ((SpoorCounter *) level->counters[index]);
  level->counters[index] = reference;
  return index;
}

void
spoor_maze_remove_counter (SpoorMazeLevel *level, guint index)
{
  spoor_counter_unref ((SpoorCounter *) level->counters[index]);
  memmove (level->counters + index, level->counters + index + 1,
           (--level->n_counters - index) * sizeof (gpointer));
}

void
spoor_maze_set_action (SpoorMazeLevel *level, const SpoorPlayerAction *action)
{
  g_autoptr (SpoorPlayerAction) old = (SpoorPlayerAction *) level->action;

  level->action = action != NULL ? spoor_player_action_ref (action) : NULL;
}

void
spoor_maze_visit (const SpoorMazeLevel *level, const SpoorVisitor *visitor)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (level);

  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    spoor_tile_type_visit (level->types[terrain], visitor);
  if (level->action != NULL)
    spoor_player_action_visit (level->action, visitor);
  for (guint i = 0; i < brains->len; i++)
    spoor_brain_visit (brains->pdata[i], visitor);
}

/* What one maze lacks of another's definitions, for some of them to work. */
typedef struct
{
  const SpoorMazeLevel *level;
  const SpoorMazeLevel *from;
  SpoorTypeSet types;
  guint32 counters;
} Wants;

static void
want (SpoorNameKind kind, char **name, gpointer data)
{
  Wants *wants = data;
  int counter = kind == SPOOR_NAME_COUNTER ? spoor_maze_find_counter (wants->from, *name) : SPOOR_NO_COUNTER;
  SpoorTerrain terrain =
      kind == SPOOR_NAME_TILE_TYPE ? spoor_maze_find_type (wants->from, *name) : SPOOR_NO_TERRAIN;

  if (counter != SPOOR_NO_COUNTER && spoor_maze_find_counter (wants->level, *name) == SPOOR_NO_COUNTER)
    wants->counters |= 1U << counter;
  if (terrain == SPOOR_NO_TERRAIN || spoor_type_set_has (wants->types, terrain) ||
      spoor_maze_find_type (wants->level, *name) != SPOOR_NO_TERRAIN)
    return;
  wants->types |= spoor_type_set_of (terrain);
  spoor_tile_type_visit (wants->from->types[terrain], &(SpoorVisitor){ .name = want, .data = wants });
}

static bool
fulfil (SpoorMazeLevel *level, const Wants *wants)
{
  if (level->n_types + __builtin_popcountll (wants->types) > SPOOR_MAX_TILE_TYPES ||
      level->n_counters + __builtin_popcount (wants->counters) > SPOOR_MAX_COUNTERS)
    return false;
  for (guint32 counters = wants->counters; counters != 0; counters &= counters - 1)
    {
      g_autoptr (SpoorCounter) counter = spoor_counter_copy (wants->from->counters[__builtin_ctz (counters)]);

      spoor_maze_put_counter (level, counter);
    }
  for (SpoorTypeSet types = wants->types; types != 0; types &= types - 1)
    {
      g_autoptr (SpoorTileType) type = spoor_tile_type_copy (wants->from->types[__builtin_ctzll (types)]);

      type->letter = spoor_maze_find_free_letter (level, type->letter);
      spoor_maze_put_type (level, type);
    }
  return true;
}

SpoorTerrain
spoor_maze_adopt_type (SpoorMazeLevel *level, const SpoorMazeLevel *from, SpoorTerrain terrain)
{
  char *name = from->types[terrain]->name;
  Wants wants = { level, from };

  want (SPOOR_NAME_TILE_TYPE, &name, &wants);
  return fulfil (level, &wants) ? spoor_maze_find_type (level, name) : SPOOR_NO_TERRAIN;
}

bool
spoor_maze_adopt_action (SpoorMazeLevel *level, const SpoorMazeLevel *from, const SpoorPlayerAction *action)
{
  Wants wants = { level, from };

  spoor_player_action_visit (action, &(SpoorVisitor){ .name = want, .data = &wants });
  if (!fulfil (level, &wants))
    return false;
  spoor_maze_set_action (level, action);
  return true;
}
