#include "maze/play/workspace.h"

#include "maze/kind-private.h"

static GArray *
list_items (const SpoorGrid *grid)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (guint));
  guint8 row[SPOOR_MAX_SIDE];

  for (int y = 0; items->len < grid->counts[SPOOR_ITEM]; y++)
    {
      spoor_grid_get_row (grid, y, row);
      for (int x = 0; x < grid->width; x++)
        {
          guint index = spoor_grid_index (grid, (SpoorTile){ x, y });

          if (row[x] == SPOOR_ITEM)
            g_array_append_val (items, index);
        }
    }
  return items;
}

static void
find_partners (SpoorMazeWorkspace *workspace, const SpoorBrain *brain)
{
  for (guint i = 0; i < brain->rules->len; i++)
    {
      SpoorRule *rule = spoor_brain_get_rule (brain, i);

      if (rule->partner != NULL && !g_hash_table_contains (workspace->partners, rule))
        g_hash_table_insert (workspace->partners, rule,
                             (gpointer) spoor_maze_find_brain (workspace->level, rule->partner));
    }
}

SpoorStint
spoor_maze_workspace_find_stint (const SpoorMazeWorkspace *workspace, guint enemy, guint turn)
{
  const SpoorRoles *roles = &workspace->roles[enemy];
  const SpoorBrain *brain = spoor_maze_workspace_get_brain (workspace, enemy, turn);
  guint after = 0;
  guint64 last = G_MAXUINT;

  if (roles->count > 1)
    {
      after = turn - 1 - (turn - 1) % roles->actor->switch_every;
      last = MIN (last, (guint64) after + roles->actor->switch_every);
    }
  for (guint i = 0; i < brain->speed_ups->len; i++)
    {
      guint change = g_array_index (brain->speed_ups, SpoorSpeedUp, i).after;

      if (change < turn)
        after = MAX (after, change);
      else
        last = MIN (last, change);
    }

  /* Speed is a percentage, kept in sixtieths so that 167 is exactly five steps in three turns. */
  return (SpoorStint){ after + 1, last - after, brain, (3 * spoor_brain_get_speed (brain, turn) + 2) / 5 };
}

SpoorWorkspace *
spoor_maze_workspace_new (SpoorLevel *level)
{
  const SpoorMazeLevel *maze = (const SpoorMazeLevel *) level;
  SpoorMazeWorkspace *workspace = g_new0 (SpoorMazeWorkspace, 1);

  workspace->level = maze;
  workspace->ways = spoor_ways_new (maze);
  workspace->items = list_items (&maze->grid);
  workspace->partners = g_hash_table_new (NULL, NULL);
  workspace->roles = g_new0 (SpoorRoles, spoor_maze_count_actors (maze, SPOOR_ENEMY));
  for (guint i = 0; i < spoor_maze_count_actors (maze, SPOOR_ENEMY); i++)
    {
      SpoorRoles *roles = &workspace->roles[i];

      roles->actor = spoor_maze_get_actor (maze, SPOOR_ENEMY, i);
      roles->count = g_strv_length (roles->actor->brains);
      roles->brains = g_new (const SpoorBrain *, roles->count);
      for (guint role = 0; role < roles->count; role++)
        {
          roles->brains[role] = spoor_maze_find_brain (maze, roles->actor->brains[role]);
          find_partners (workspace, roles->brains[role]);
        }
    }
  return &workspace->base;
}

void
spoor_maze_workspace_free (SpoorWorkspace *workspace)
{
  SpoorMazeWorkspace *maze = (SpoorMazeWorkspace *) workspace;

  for (guint i = 0; i < spoor_maze_count_actors (maze->level, SPOOR_ENEMY); i++)
    g_free (maze->roles[i].brains);
  g_free (maze->roles);
  g_hash_table_unref (maze->partners);
  g_array_unref (maze->items);
  spoor_ways_free (maze->ways);
  g_free (maze);
}
