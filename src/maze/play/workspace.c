#include "maze/play/workspace.h"

#include "maze/kind-private.h"

SpoorStint
spoor_maze_workspace_find_stint (const SpoorMazeWorkspace *workspace, guint enemy, guint turn)
{
  const SpoorRoles *roles = &workspace->roles[enemy];
  guint role = spoor_enemy_get_role (roles->actor, roles->count, turn);
  const SpoorBrain *brain = roles->brains[role];
  int speed = brain->speed;
  guint after = 0;
  guint64 last = G_MAXUINT;

  if (roles->count > 1)
    {
      after = turn - 1 - (turn - 1) % roles->actor->switch_every;
      last = MIN (last, (guint64) after + roles->actor->switch_every);
    }
  for (guint i = 0; i < brain->speed_ups->len; i++)
    {
      const SpoorSpeedUp *change = &g_array_index (brain->speed_ups, SpoorSpeedUp, i);

      if ((guint) change->after >= turn)
        last = MIN (last, (guint) change->after);
      else
        {
          after = MAX (after, (guint) change->after);
          speed = change->speed;
        }
    }
  return (SpoorStint){ after + 1, last - after, brain, spoor_speed_to_energy (speed), role };
}

static void
bind_roles (SpoorMazeWorkspace *workspace, SpoorRoles *roles, GHashTable *bound)
{
  roles->count = g_strv_length (roles->actor->brains);
  roles->brains = g_new (const SpoorBrain *, roles->count);
  roles->modes = g_new (const SpoorBoundMode *, roles->count);
  g_ptr_array_add (workspace->memory, roles->brains);
  g_ptr_array_add (workspace->memory, roles->modes);
  workspace->has_switching |= roles->count > 1;
  for (guint role = 0; role < roles->count; role++)
    {
      const SpoorBrain *brain = spoor_maze_find_brain (workspace->level, roles->actor->brains[role]);

      if (!g_hash_table_contains (bound, brain))
        g_hash_table_insert (bound, (gpointer) brain,
                             (gpointer) spoor_bind_brain (workspace->memory, workspace->level, brain));
      roles->brains[role] = brain;
      roles->modes[role] = g_hash_table_lookup (bound, brain);
    }
}

static void
bind_types (SpoorMazeWorkspace *workspace)
{
  const SpoorMazeLevel *level = workspace->level;
  SpoorTypeSet drawn = spoor_maze_get_drawn_types (level);

  workspace->conditional = drawn & spoor_maze_get_types (level, SPOOR_TILE_CONDITIONAL);
  workspace->traps = spoor_maze_get_traps (level);
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    {
      const SpoorTileType *type = level->types[terrain];
      SpoorBoundType *bound = &workspace->types[terrain];

      bound->active = spoor_bind_conditions (workspace->memory, level, &type->active);
      bound->needs = spoor_bind_conditions (workspace->memory, level, &type->needs);
      bound->effects = spoor_bind_effects (workspace->memory, level, &type->effects);
      for (guint i = 0; i < bound->active.len && spoor_type_set_has (drawn, terrain); i++)
        if (spoor_facts_declared (spoor_conditions[type->active.list[i].type].reads) &
            SPOOR_FACT_ENEMY_PLACES)
          workspace->watched |= type->active.list[i].name != NULL ? bound->active.list[i].types : G_MAXUINT64;
    }
  if (level->action == NULL)
    return;
  workspace->action.needs = spoor_bind_conditions (workspace->memory, level, &level->action->needs);
  workspace->action.effects = spoor_bind_effects (workspace->memory, level, &level->action->effects);
}

/* In format 1, soil does not hide a player who starts in it. */
static SpoorTypeSet
find_hiding (const SpoorMazeLevel *level)
{
  SpoorTypeSet opaque = spoor_maze_get_types (level, SPOOR_TILE_OPAQUE);
  SpoorTypeSet dug = opaque & spoor_maze_get_types (level, SPOOR_TILE_TAKEABLE);

  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_PLAYER); i++)
    if (spoor_type_set_has (dug,
                            spoor_grid_get (&level->grid, spoor_maze_get_actor (level, SPOOR_PLAYER, i)->at)))
      return spoor_maze_get_version (&level->base) == 1 ? opaque & ~dug : opaque;
  return opaque;
}

SpoorWorkspace *
spoor_maze_workspace_new (SpoorLevel *level)
{
  const SpoorMazeLevel *maze = (const SpoorMazeLevel *) level;
  SpoorMazeWorkspace *workspace = g_new0 (SpoorMazeWorkspace, 1);
  g_autoptr (GHashTable) bound = g_hash_table_new (NULL, NULL);

  workspace->level = maze;
  workspace->memory = g_ptr_array_new_with_free_func (g_free);
  workspace->pathfinder = spoor_pathfinder_new (maze);
  workspace->items = spoor_maze_list_tiles (maze, spoor_maze_get_types (maze, SPOOR_TILE_CARRIED));
  workspace->hiding = find_hiding (maze);
  workspace->roles = g_new0 (SpoorRoles, spoor_maze_count_actors (maze, SPOOR_ENEMY));
  for (guint i = 0; i < spoor_maze_count_actors (maze, SPOOR_ENEMY); i++)
    {
      workspace->roles[i].actor = spoor_maze_get_actor (maze, SPOOR_ENEMY, i);
      bind_roles (workspace, &workspace->roles[i], bound);
    }
  for (guint i = 0; i < maze->n_counters; i++)
    workspace->has_timers |= maze->counters[i]->timer;
  bind_types (workspace);
  return &workspace->base;
}

void
spoor_maze_workspace_free (SpoorWorkspace *workspace)
{
  SpoorMazeWorkspace *maze = (SpoorMazeWorkspace *) workspace;

  for (guint i = 0; i < SPOOR_MAX_TILE_TYPES; i++)
    g_clear_pointer (&maze->places[i], g_array_unref);
  g_free (maze->roles);
  g_ptr_array_unref (maze->memory);
  g_array_unref (maze->items);
  spoor_pathfinder_free (maze->pathfinder);
  g_free (maze);
}
