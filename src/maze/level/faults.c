/* What makes a maze unfinished. */
#include <glib/gi18n-lib.h>

#include "core/problem.h"
#include "maze/kind-private.h"

static void
mark (SpoorProblem *problem, const SpoorActor *actor)
{
  spoor_problem_set_place (problem, actor->at.x, actor->at.y);
}

static void
check_place (const SpoorMazeLevel *level, SpoorActorType type, guint index, GPtrArray *problems)
{
  const SpoorActor *actor = spoor_maze_get_actor (level, type, index);
  const SpoorTerrainInfo *terrain = &spoor_terrains[spoor_grid_get (&level->grid, actor->at)];
  g_autofree char *who = NULL;

  /* A checkpoint that enemies cannot enter is legal: patrols pass it over. */
  if (type == SPOOR_CHECKPOINT ? spoor_grid_contains (&level->grid, actor->at)
      : type == SPOOR_PLAYER   ? terrain->walkable
                               : terrain->open)
    return;
  who = g_strdup_printf (type == SPOOR_PLAYER  ? _ ("Player %u")
                         : type == SPOOR_ENEMY ? _ ("Enemy %u")
                                               : _ ("Checkpoint %u"),
                         index + 1);
  if (spoor_grid_contains (&level->grid, actor->at))
    mark (spoor_problems_add (problems, SPOOR_SEVERITY_ERROR, _ ("%s is in the %s at %d, %d"), who,
                              _ (terrain->noun), actor->at.x, actor->at.y),
          actor);
  else
    mark (spoor_problems_add (problems, SPOOR_SEVERITY_ERROR, _ ("%s is off the grid, at %d, %d"), who,
                              actor->at.x, actor->at.y),
          actor);
}

static void
check_enemy (const SpoorMazeLevel *level, guint index, GPtrArray *problems)
{
  const SpoorActor *enemy = spoor_maze_get_actor (level, SPOOR_ENEMY, index);

  for (char **name = enemy->brains; *name != NULL; name++)
    if (spoor_maze_find_brain (level, *name) == NULL)
      mark (spoor_problems_add (problems, SPOOR_SEVERITY_ERROR, _ ("Enemy %u has the unknown brain “%s”"),
                                index + 1, *name),
            enemy);
  for (guint place = 0; enemy->route != NULL && place < enemy->route->len; place++)
    {
      guint checkpoint = spoor_maze_route_get (enemy, place);

      if (checkpoint >= spoor_maze_count_actors (level, SPOOR_CHECKPOINT))
        {
          mark (spoor_problems_add (problems, SPOOR_SEVERITY_ERROR,
                                    _ ("The route of enemy %u leads to a missing checkpoint (index %u)"),
                                    index + 1, checkpoint),
                enemy);
          break;
        }
    }
}

static const char *
find_goal_fault (const SpoorMazeLevel *level)
{
  if (level->settings.goal == SPOOR_GOAL_RETRIEVE)
    return level->grid.counts[SPOOR_ITEM] == 0 ? _ ("There is no item to retrieve") : NULL;
  if (level->settings.goal == SPOOR_GOAL_ESCAPE)
    return level->grid.counts[SPOOR_EXIT] == 0 ? _ ("There is no exit to escape by") : NULL;
  return spoor_maze_count_points (level) == 0 ? _ ("There is no gold, gem or candy to collect") : NULL;
}

void
spoor_maze_find_faults (const SpoorLevel *level, GPtrArray *problems)
{
  const SpoorMazeLevel *maze = (const SpoorMazeLevel *) level;
  const char *goal_fault = find_goal_fault (maze);

  if (spoor_maze_count_actors (maze, SPOOR_PLAYER) == 0)
    spoor_problems_add (problems, SPOOR_SEVERITY_ERROR, _ ("There is no player"));
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (maze, type); i++)
      check_place (maze, type, i, problems);
  for (guint i = 0; i < spoor_maze_count_actors (maze, SPOOR_ENEMY); i++)
    check_enemy (maze, i, problems);
  if (goal_fault != NULL)
    spoor_problems_add (problems, SPOOR_SEVERITY_ERROR, "%s", goal_fault);
}
