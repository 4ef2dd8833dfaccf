#include "analysis/maze/mend/change.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/numbers.h"
#include "analysis/maze/usage.h"

#define NEAR_DISTANCE2 5

SpoorTypeSet
spoor_maze_find_goal_types (const SpoorMazeLevel *level)
{
  SpoorGoal goal = level->settings.goal;
  SpoorTypeSet types = spoor_goal_is_points (goal)   ? spoor_maze_get_types (level, SPOOR_TILE_SCORES)
                       : goal == SPOOR_GOAL_RETRIEVE ? spoor_maze_get_types (level, SPOOR_TILE_CARRIED)
                       : goal == SPOOR_GOAL_ESCAPE   ? spoor_maze_get_types (level, SPOOR_TILE_EXIT)
                                                     : 0;

  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    for (guint i = 0; i < level->types[terrain]->effects.len; i++)
      if (level->types[terrain]->effects.list[i].type == SPOOR_EFFECT_WIN)
        types |= spoor_type_set_of (terrain);
  return types;
}

/* Whatever is a goal in any game stays as it is. */
static SpoorTypeSet
find_sacred (const SpoorMazeLevel *level)
{
  return spoor_maze_find_goal_types (level) | spoor_maze_get_types (level, SPOOR_TILE_SCORES) |
         spoor_maze_get_types (level, SPOOR_TILE_CARRIED) | spoor_maze_get_types (level, SPOOR_TILE_EXIT);
}

static SpoorTypeSet
find_writers (const SpoorMazeLevel *level, SpoorFacts facts)
{
  SpoorTypeSet types = 0;

  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    {
      SpoorUsage usage = SPOOR_NO_USAGE;

      spoor_usage_add_effects (&usage, level, &level->types[terrain]->effects, 0);
      if (usage.writes & facts)
        types |= spoor_type_set_of (terrain);
    }
  return types;
}

SpoorTypeSet
spoor_maze_find_means (const SpoorMazeLevel *level)
{
  return find_writers (level, SPOOR_FACT_COUNTER) & spoor_maze_get_types (level, SPOOR_TILE_WALKABLE) &
         ~spoor_maze_get_types (level, SPOOR_TILE_LOCKED) & ~find_sacred (level);
}

SpoorTypeSet
spoor_maze_find_keys (const SpoorMazeLevel *level)
{
  return spoor_maze_find_means (level) & spoor_maze_get_types (level, SPOOR_TILE_TAKEABLE);
}

SpoorTypeSet
spoor_maze_find_barriers (const SpoorMazeLevel *level)
{
  SpoorTypeSet passable =
      spoor_maze_get_types (level, SPOOR_TILE_WALKABLE) & spoor_maze_get_types (level, SPOOR_TILE_OPEN);

  return (~passable | spoor_maze_get_types (level, SPOOR_TILE_LOCKED) |
          spoor_maze_get_types (level, SPOOR_TILE_SIDED) |
          find_writers (level, SPOOR_FACT_LIVES | SPOOR_FACT_LOSS)) &
         ~find_sacred (level) & ~spoor_maze_find_keys (level);
}

static void
apply (const SpoorChange *change, SpoorMazeLevel *level)
{
  switch (change->type)
    {
    case SPOOR_CHANGE_MOVE_KEY:
      spoor_grid_set (&level->grid, change->to, spoor_grid_get (&level->grid, change->from));
      G_GNUC_FALLTHROUGH;
    case SPOOR_CHANGE_OPEN:
      spoor_grid_set (&level->grid, change->from, SPOOR_FLOOR);
      break;
    case SPOOR_CHANGE_CLOSE:
      spoor_grid_set (&level->grid, change->from, SPOOR_WALL);
      break;
    case SPOOR_CHANGE_MOVE_ENEMY:
      spoor_maze_edit_actor (level, SPOOR_ENEMY, change->enemy)->at = change->to;
      break;
    case SPOOR_CHANGE_TURN_ENEMY:
      spoor_maze_edit_actor (level, SPOOR_ENEMY, change->enemy)->facing = change->value;
      break;
    case SPOOR_CHANGE_NUMBER:
      spoor_maze_set_number (&level->base, change->number, change->value);
      break;
    }
}

SpoorMazeLevel *
spoor_changes_apply (const SpoorChangeSet *changes, const SpoorMazeLevel *level)
{
  SpoorMazeLevel *copy = spoor_maze_level (spoor_level_copy (&level->base));

  for (guint i = 0; i < changes->len; i++)
    apply (&changes->list[i], copy);
  return copy;
}

bool
spoor_change_is_akin (const SpoorChange *a, const SpoorChange *b)
{
  return a->type == b->type && a->enemy == b->enemy && a->number == b->number &&
         (a->type != SPOOR_CHANGE_MOVE_KEY || spoor_tile_equal (a->from, b->from));
}

static bool
alters_tile (const SpoorChange *change, SpoorTile tile)
{
  return change->type <= SPOOR_CHANGE_MOVE_KEY &&
         (spoor_tile_equal (change->from, tile) || spoor_tile_equal (change->to, tile));
}

bool
spoor_changes_clash (const SpoorChangeSet *changes, const SpoorChange *change)
{
  for (const SpoorChange *other = changes->list; other < changes->list + changes->len; other++)
    if (alters_tile (other, change->from) || alters_tile (other, change->to) ||
        (change->type >= SPOOR_CHANGE_MOVE_KEY && spoor_change_is_akin (other, change)))
      return true;
  return false;
}

bool
spoor_changes_contain (const SpoorChangeSet *changes, const SpoorChangeSet *part)
{
  guint count = 0;

  for (const SpoorChange *a = part->list; a < part->list + part->len; a++)
    for (const SpoorChange *b = changes->list; b < changes->list + changes->len; b++)
      count += spoor_change_is_akin (a, b) && spoor_tile_equal (a->to, b->to) && a->value == b->value;
  return count == part->len;
}

bool
spoor_change_is_drastic (const SpoorChange *change, const SpoorMazeLevel *level)
{
  SpoorArea inside = { 1, 1, level->grid.width - 2, level->grid.height - 2 };

  return spoor_tile_distance2 (change->from, change->to) > NEAR_DISTANCE2 ||
         (change->type == SPOOR_CHANGE_OPEN && !spoor_area_contains (inside, change->from));
}

static char *
write_sentence (const SpoorChange *change, const SpoorMazeLevel *level)
{
  const char *noun = spoor_tile_type_get_noun (spoor_maze_get_drawn_type (level, change->from));
  g_autofree char *enemy = spoor_maze_name_actor (level, SPOOR_ENEMY, change->enemy);
  SpoorTile to = change->to;

  switch (change->type)
    {
    case SPOOR_CHANGE_OPEN:
      return g_strdup_printf (_ ("Open %d, %d (%s)"), to.x, to.y, noun);
    case SPOOR_CHANGE_CLOSE:
      return g_strdup_printf (_ ("Close %d, %d with a wall"), to.x, to.y);
    case SPOOR_CHANGE_MOVE_KEY:
    case SPOOR_CHANGE_MOVE_ENEMY:
      return g_strdup_printf (_ ("Move %s from %d, %d to %d, %d"),
                              change->type == SPOOR_CHANGE_MOVE_KEY ? noun : enemy, change->from.x,
                              change->from.y, to.x, to.y);
    case SPOOR_CHANGE_TURN_ENEMY:
      return g_strdup_printf (_ ("Turn %s to face %s"), enemy, spoor_direction_describe (change->value));
    default:
      return g_strdup_printf (_ ("%s: %d in place of %d"), change->number->title, change->value,
                              change->number->value);
    }
}

SpoorMendStep
spoor_change_describe (const SpoorChange *change, const SpoorMazeLevel *level)
{
  static const char *const words[] = { "open", "close", "move-key", "move-enemy", "turn-enemy", "number" };

  return (SpoorMendStep){ words[change->type],
                          write_sentence (change, level),
                          spoor_tile_exists (change->from),
                          { change->from.x, change->from.y },
                          { change->to.x, change->to.y } };
}
