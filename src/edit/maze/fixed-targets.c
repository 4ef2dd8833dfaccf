#include "edit/maze/fixed-targets.h"
#include "maze/brain/rules.h"
#include "maze/level/intents.h"

static SpoorTile
move_tile (SpoorTile tile, const SpoorTileMotion *motion)
{
  int x = tile.x - motion->from.x;
  int y = tile.y - motion->from.y;

  return (SpoorTile){
    CLAMP (motion->corner.x + x * motion->right.x + y * motion->down.x, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE),
    CLAMP (motion->corner.y + x * motion->right.y + y * motion->down.y, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE)
  };
}

static bool
move_rules (GArray *rules, const SpoorTileMotion *motion)
{
  bool has_moved = false;

  for (guint i = 0; rules != NULL && i < rules->len; i++)
    {
      SpoorRule *rule = &g_array_index (rules, SpoorRule, i);

      if (rule->target != SPOOR_TARGET_TILE || !spoor_area_contains (motion->from, rule->tile))
        continue;
      has_moved |= !spoor_tile_equal (rule->tile, move_tile (rule->tile, motion));
      rule->tile = move_tile (rule->tile, motion);
    }
  return has_moved;
}

void
spoor_maze_move_targets (SpoorMazeLevel *level, const char *brain, const SpoorTileMotion *motion)
{
  g_autoptr (SpoorBrain) copy = spoor_brain_copy (spoor_maze_find_brain (level, brain));
  bool has_moved = move_rules (copy->rules, motion);

  for (guint mode = 0; mode < copy->modes->len; mode++)
    has_moved |= move_rules (spoor_brain_get_mode (copy, mode)->rules, motion);
  if (has_moved)
    spoor_maze_put_brain (level, copy);
}

void
spoor_maze_move_intents (SpoorMazeLevel *level, const SpoorTileMotion *motion)
{
  for (guint i = 0; i < level->base.intents->len; i++)
    {
      SpoorTile tile = spoor_without_get_place (((const SpoorIntent *) level->base.intents->pdata[i])->what);
      g_autofree char *what =
          spoor_area_contains (motion->from, tile) ? spoor_without_place (move_tile (tile, motion)) : NULL;

      if (what != NULL)
        spoor_intents_retarget (level->base.intents, i, what);
    }
}

GPtrArray *
spoor_maze_list_brains_only_of (const SpoorMazeLevel *level, const bool *chosen)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  /* The others' brains come first, and so are not new when the chosen enemies' are met. */
  for (int is_chosen = 0; is_chosen < 2; is_chosen++)
    for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
      for (char **role = spoor_maze_get_actor (level, SPOOR_ENEMY, i)->brains;
           chosen[i] == is_chosen && *role != NULL; role++)
        {
          const SpoorBrain *brain = spoor_maze_find_brain (level, *role);

          if (brain != NULL && g_hash_table_add (seen, (gpointer) brain) && is_chosen)
            g_ptr_array_add (names, g_strdup (brain->name));
        }
  return names;
}

GArray *
spoor_brain_list_fixed_targets (const SpoorBrain *brain)
{
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (SpoorTile));

  for (guint mode = 0; mode < spoor_brain_count_modes (brain); mode++)
    {
      const GArray *rules = spoor_brain_get_conduct (brain, mode).rules;

      for (guint i = 0; i < rules->len; i++)
        if (spoor_rule_get_uses (spoor_rules_get (rules, i)) & SPOOR_USES_TILE)
          g_array_append_val (tiles, spoor_rules_get (rules, i)->tile);
    }
  return tiles;
}

bool
spoor_brain_has_fixed_target (const SpoorBrain *brain)
{
  g_autoptr (GArray) tiles = spoor_brain_list_fixed_targets (brain);

  return tiles->len > 0;
}
