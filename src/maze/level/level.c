#include "maze/level/level.h"

#include <glib/gi18n-lib.h>

#include "maze/kind-private.h"
#include "maze/level/legend.h"
#include "maze/level/link.h"

const SpoorMazeSettings spoor_maze_default_settings = { .lives = 1, .grace = 8 };
const char *const spoor_goal_words[] = { "retrieve", "escape", "collect", "score", "survive", NULL };
const char *const spoor_theme_words[] = { "labyrinth", "mine", "arcade", "playground", "heist", NULL };

static void
clear_actor (gpointer data)
{
  SpoorActor *actor = data;

  g_free (actor->properties);
  g_free (actor->unknown);
  g_free (actor->name);
  g_free (actor->sprite);
  g_free (actor->mode);
  g_free (actor->outline);
  g_strfreev (actor->brains);
  g_clear_pointer (&actor->route, g_array_unref);
  g_clear_pointer (&actor->looks, g_array_unref);
}

static SpoorActor
copy_actor (const SpoorActor *actor)
{
  SpoorActor copy = *actor;

  copy.properties = g_strdup (actor->properties);
  copy.unknown = g_strdup (actor->unknown);
  copy.name = g_strdup (actor->name);
  copy.sprite = g_strdup (actor->sprite);
  copy.mode = g_strdup (actor->mode);
  copy.outline = g_strdup (actor->outline);
  copy.brains = g_strdupv (actor->brains);
  copy.route = actor->route != NULL ? g_array_copy (actor->route) : NULL;
  copy.looks = actor->looks != NULL ? g_array_copy (actor->looks) : NULL;
  return copy;
}

static GArray *
new_actors (void)
{
  GArray *actors = g_array_new (FALSE, FALSE, sizeof (SpoorActor));

  g_array_set_clear_func (actors, clear_actor);
  return actors;
}

void
spoor_maze_level_init (SpoorMazeLevel *level)
{
  level->settings = spoor_maze_default_settings;
  spoor_maze_init_legend (level, NULL);
  level->brains = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_brain_unref);
  level->brains_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      level->actors[type] = new_actors ();
      level->owns_actors[type] = true;
    }
}

SpoorMazeLevel *
spoor_maze_level_new (int width, int height, SpoorTerrain fill)
{
  SpoorMazeLevel *level = (SpoorMazeLevel *) spoor_level_alloc (&spoor_maze_kind);

  spoor_maze_level_init (level);
  spoor_grid_init (&level->grid, width, height, fill);
  return level;
}

void
spoor_maze_level_copy (SpoorLevel *copy, const SpoorLevel *level)
{
  const SpoorMazeLevel *from = (const SpoorMazeLevel *) level;
  SpoorMazeLevel *to = (SpoorMazeLevel *) copy;

  to->settings = from->settings;
  spoor_maze_link_init_copy (&to->link, &from->link);
  spoor_maze_init_legend (to, from);
  spoor_grid_init_copy (&to->grid, &from->grid);
  to->brains = g_ptr_array_new_full (from->brains->len, (GDestroyNotify) spoor_brain_unref);
  to->brains_by_name = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < from->brains->len; i++)
    spoor_maze_put_brain (to, from->brains->pdata[i]);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    to->actors[type] = g_array_ref (from->actors[type]);
}

void
spoor_maze_level_clear (SpoorLevel *level)
{
  SpoorMazeLevel *maze = (SpoorMazeLevel *) level;

  spoor_grid_clear (&maze->grid);
  spoor_maze_link_clear (&maze->link);
  spoor_maze_clear_legend (maze);
  g_hash_table_unref (maze->brains_by_name);
  g_ptr_array_unref (maze->brains);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    g_array_unref (maze->actors[type]);
}

static GArray *
own_actors (SpoorMazeLevel *level, SpoorActorType type)
{
  if (!level->owns_actors[type])
    {
      g_autoptr (GArray) shared = level->actors[type];

      level->actors[type] = new_actors ();
      level->owns_actors[type] = true;
      for (guint i = 0; i < shared->len; i++)
        {
          SpoorActor copy = copy_actor (&g_array_index (shared, SpoorActor, i));

          g_array_append_val (level->actors[type], copy);
        }
    }
  return level->actors[type];
}

guint
spoor_maze_get_actor_limit (SpoorActorType type)
{
  static const guint limits[] = { SPOOR_MAX_PLAYERS, SPOOR_MAX_ENEMIES, SPOOR_MAX_CHECKPOINTS };

  return limits[type];
}

SpoorActor *
spoor_maze_edit_actor (SpoorMazeLevel *level, SpoorActorType type, guint index)
{
  return &g_array_index (own_actors (level, type), SpoorActor, index);
}

SpoorActor *
spoor_maze_add_actor_copy (SpoorMazeLevel *level, SpoorActorType type, const SpoorActor *actor)
{
  guint index = spoor_maze_count_actors (level, type);
  SpoorActor copy;

  if (index >= spoor_maze_get_actor_limit (type))
    return NULL;
  copy = copy_actor (actor);
  g_array_append_val (own_actors (level, type), copy);
  return spoor_maze_edit_actor (level, type, index);
}

SpoorActor *
spoor_maze_add_actor (SpoorMazeLevel *level, SpoorActorType type, SpoorTile at)
{
  const SpoorActor blank = { at, type == SPOOR_PLAYER ? SPOOR_RIGHT : SPOOR_DIRECTION_NONE,
                             .switch_every = 1 };
  SpoorActor *actor = spoor_maze_add_actor_copy (level, type, &blank);

  if (actor != NULL && type == SPOOR_CHECKPOINT)
    actor->looks = g_array_new (FALSE, FALSE, sizeof (SpoorDirection));
  return actor;
}

static void
drop_from_route (GArray *route, int checkpoint)
{
  for (guint place = route->len; place-- > 0;)
    {
      if (g_array_index (route, int, place) == checkpoint)
        g_array_remove_index (route, place);
      else if (g_array_index (route, int, place) > checkpoint)
        g_array_index (route, int, place)--;
    }
}

void
spoor_maze_remove_actor (SpoorMazeLevel *level, SpoorActorType type, guint index)
{
  g_array_remove_index (own_actors (level, type), index);
  if (type != SPOOR_CHECKPOINT)
    return;
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    if (spoor_maze_get_actor (level, SPOOR_ENEMY, i)->route != NULL)
      drop_from_route (spoor_maze_edit_actor (level, SPOOR_ENEMY, i)->route, (int) index);
}

void
spoor_actor_set_brain (SpoorActor *enemy, const char *name)
{
  g_auto (GStrv) old = enemy->brains;

  enemy->brains = g_new0 (char *, 2);
  enemy->brains[0] = g_strdup (name);
}

guint
spoor_maze_route_length (const SpoorMazeLevel *level, const SpoorActor *enemy)
{
  return enemy->route != NULL ? enemy->route->len : spoor_maze_count_actors (level, SPOOR_CHECKPOINT);
}

int
spoor_maze_route_get (const SpoorActor *enemy, guint place)
{
  return enemy->route != NULL ? g_array_index (enemy->route, int, place) : (int) place;
}

GArray *
spoor_maze_spell_route (const SpoorMazeLevel *level, SpoorActor *enemy)
{
  if (enemy->route != NULL)
    return enemy->route;
  enemy->route = g_array_new (FALSE, FALSE, sizeof (int));
  for (int i = 0; i < (int) spoor_maze_count_actors (level, SPOOR_CHECKPOINT); i++)
    g_array_append_val (enemy->route, i);
  return enemy->route;
}

static const SpoorBrain *
find_among (const GPtrArray *brains, const char *name, int (*compare) (const char *, const char *))
{
  for (guint i = 0; i < brains->len; i++)
    if (compare (((const SpoorBrain *) brains->pdata[i])->name, name) == 0)
      return brains->pdata[i];
  return NULL;
}

const SpoorBrain *
spoor_maze_find_brain (const SpoorMazeLevel *level, const char *name)
{
  const SpoorMazeLevel *shared =
      level->base.shared != NULL ? (const SpoorMazeLevel *) level->base.shared : level;
  const GPtrArray *lists[] = { level->brains, shared->brains, spoor_brain_get_presets () };
  const SpoorBrain *brain = g_hash_table_lookup (level->brains_by_name, name);

  if (brain == NULL)
    brain = g_hash_table_lookup (shared->brains_by_name, name);
  if (brain != NULL)
    return brain;

  /* A preset that came with format 2 must not take the place of a brain that an older level meant. */
  brain = find_among (spoor_brain_get_presets (), name, strcmp);
  if (brain != NULL && spoor_brain_get_version (brain) > 1)
    brain = NULL;
  for (gsize i = 0; brain == NULL && i < G_N_ELEMENTS (lists); i++)
    brain = find_among (lists[i], name, g_ascii_strcasecmp);
  return brain;
}

void
spoor_maze_put_brain (SpoorMazeLevel *level, const SpoorBrain *brain)
{
  SpoorBrain *reference = spoor_brain_ref (brain);
  SpoorBrain *old = g_hash_table_lookup (level->brains_by_name, brain->name);
  guint index;

  g_hash_table_replace (level->brains_by_name, reference->name, reference);
  if (old != NULL && g_ptr_array_find (level->brains, old, &index))
    {
      level->brains->pdata[index] = reference;
      spoor_brain_unref (old);
    }
  else
    g_ptr_array_add (level->brains, reference);
}

void
spoor_maze_remove_brain (SpoorMazeLevel *level, const char *name)
{
  const SpoorBrain *brain = spoor_maze_find_brain (level, name);

  if (brain != NULL && g_hash_table_remove (level->brains_by_name, brain->name))
    g_ptr_array_remove (level->brains, (gpointer) brain);
}

GPtrArray *
spoor_maze_list_used_brains (const SpoorMazeLevel *level)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  GPtrArray *brains = g_ptr_array_new ();

  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    for (char **name = spoor_maze_get_actor (level, SPOOR_ENEMY, i)->brains; *name != NULL; name++)
      {
        gpointer brain = (gpointer) spoor_maze_find_brain (level, *name);

        if (brain != NULL && g_hash_table_add (listed, brain))
          g_ptr_array_add (brains, brain);
      }
  return brains;
}

void
spoor_maze_level_embed (SpoorLevel *level)
{
  SpoorMazeLevel *maze = (SpoorMazeLevel *) level;
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (maze);

  for (guint i = 0; i < brains->len; i++)
    if (!spoor_maze_is_shared (maze, brains->pdata[i]))
      spoor_maze_put_brain (maze, brains->pdata[i]);
}

const SpoorBrain *
spoor_maze_get_enemy_brain (const SpoorMazeLevel *level, guint enemy, guint turn)
{
  const SpoorActor *actor = spoor_maze_get_actor (level, SPOOR_ENEMY, enemy);

  return spoor_maze_find_brain (
      level, actor->brains[spoor_enemy_get_role (actor, g_strv_length (actor->brains), turn)]);
}

const char *
spoor_maze_get_enemy_title (const SpoorMazeLevel *level, guint enemy)
{
  const SpoorActor *actor = spoor_maze_get_actor (level, SPOOR_ENEMY, enemy);
  const SpoorBrain *brain;

  if (actor->name != NULL && *actor->name != '\0')
    return actor->name;
  brain = spoor_maze_find_brain (level, actor->brains[0]);
  return brain != NULL ? spoor_brain_get_title (brain) : actor->brains[0];
}

SpoorTypeSet
spoor_maze_get_drawn_types (const SpoorMazeLevel *level)
{
  SpoorTypeSet types = 0;

  for (SpoorTerrain terrain = 0; terrain < level->n_types; terrain++)
    types |= (SpoorTypeSet) (level->grid.counts[terrain] > 0) << terrain;
  return types;
}

SpoorTypeSet
spoor_maze_get_traps (const SpoorMazeLevel *level)
{
  return spoor_maze_get_drawn_types (level) & spoor_maze_get_types (level, SPOOR_TILE_EFFECTIVE) &
         ~(spoor_maze_get_types (level, SPOOR_TILE_TAKEABLE) |
           spoor_maze_get_types (level, SPOOR_TILE_NOT_FOR_ENEMIES));
}

guint
spoor_maze_count_tiles (const SpoorMazeLevel *level, SpoorTypeSet types)
{
  guint count = 0;

  for (; types != 0; types &= types - 1)
    count += level->grid.counts[__builtin_ctzll (types)];
  return count;
}

GArray *
spoor_maze_list_tiles (const SpoorMazeLevel *level, SpoorTypeSet types)
{
  guint count = spoor_maze_count_tiles (level, types);
  GArray *tiles = g_array_sized_new (FALSE, FALSE, sizeof (guint), count);
  guint8 row[SPOOR_MAX_SIDE];

  for (int y = 0; tiles->len < count; y++)
    {
      spoor_grid_get_row (&level->grid, y, row);
      for (int x = 0; x < level->grid.width; x++)
        if (spoor_type_set_has (types, row[x]))
          g_array_append_vals (tiles, &(guint){ y * level->grid.width + x }, 1);
    }
  return tiles;
}

guint
spoor_maze_count_points (const SpoorMazeLevel *level)
{
  return spoor_maze_count_tiles (level, spoor_maze_get_types (level, SPOOR_TILE_SCORES));
}

char *
spoor_maze_name_actor (const SpoorMazeLevel *level, SpoorActorType type, guint index)
{
  if (type == SPOOR_ENEMY && index < spoor_maze_count_actors (level, type))
    return g_strdup_printf ("%s %u", spoor_maze_get_enemy_title (level, index), index + 1);
  return g_strdup_printf (type == SPOOR_PLAYER  ? _ ("Player %u")
                          : type == SPOOR_ENEMY ? _ ("Enemy %u")
                                                : _ ("Checkpoint %u"),
                          index + 1);
}

int
spoor_maze_find_checkpoint (const SpoorMazeLevel *level, SpoorTile tile)
{
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_CHECKPOINT); i++)
    if (spoor_tile_equal (spoor_maze_get_actor (level, SPOOR_CHECKPOINT, i)->at, tile))
      return (int) i;
  return -1;
}
