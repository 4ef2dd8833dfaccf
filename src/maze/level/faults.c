/* What makes a maze unfinished. */
#include <glib/gi18n-lib.h>

#include "core/problem.h"
#include "maze/brain/rules.h"
#include "maze/kind-private.h"
#include "maze/level/legend.h"

static void
mark (SpoorProblem *problem, const SpoorActor *actor)
{
  spoor_problem_set_place (problem, actor->at.x, actor->at.y);
}

static bool
starts_by_ignoring (const SpoorMazeLevel *level, guint index)
{
  const SpoorActor *enemy = spoor_maze_get_actor (level, SPOOR_ENEMY, index);
  const SpoorBrain *brain = spoor_maze_get_enemy_brain (level, index, 0);

  return brain != NULL && spoor_grid_contains (&level->grid, enemy->at) &&
         spoor_type_set_has (
             spoor_maze_find_types (
                 level, spoor_brain_get_conduct (brain, MAX (spoor_brain_find_mode (brain, enemy->mode), 0))
                            .ignores),
             spoor_grid_get (&level->grid, enemy->at));
}

static void
check_place (const SpoorMazeLevel *level, SpoorActorType type, guint index, GPtrArray *problems)
{
  const SpoorActor *actor = spoor_maze_get_actor (level, type, index);
  const SpoorTileType *terrain = spoor_maze_get_drawn_type (level, actor->at);
  g_autofree char *who = NULL;

  /* A checkpoint that enemies cannot enter is legal: patrols pass it over. */
  if (type == SPOOR_CHECKPOINT
          ? spoor_grid_contains (&level->grid, actor->at)
          : !spoor_tile_type_is_built_in (terrain) ||
                spoor_tile_type_is (terrain, type == SPOOR_PLAYER ? SPOOR_TILE_WALKABLE : SPOOR_TILE_OPEN) ||
                (type == SPOOR_ENEMY && starts_by_ignoring (level, index)))
    return;
  who = g_strdup_printf (type == SPOOR_PLAYER  ? _ ("Player %u")
                         : type == SPOOR_ENEMY ? _ ("Enemy %u")
                                               : _ ("Checkpoint %u"),
                         index + 1);
  if (spoor_grid_contains (&level->grid, actor->at))
    mark (spoor_problems_add (problems, SPOOR_SEVERITY_ERROR, _ ("%s is in the %s at %d, %d"), who,
                              spoor_tile_type_get_noun (terrain), actor->at.x, actor->at.y),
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
  const SpoorBrain *first = spoor_maze_get_enemy_brain (level, index, 0);

  if (enemy->mode != NULL && first != NULL && spoor_brain_find_mode (first, enemy->mode) == SPOOR_NO_MODE)
    mark (spoor_problems_add (problems, SPOOR_SEVERITY_ERROR,
                              _ ("Enemy %u starts in the mode “%s”, which its brain lacks"), index + 1,
                              enemy->mode),
          enemy);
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

static void
check_transitions (const SpoorBrain *brain, GPtrArray *problems)
{
  for (guint i = 0; i < brain->transitions->len; i++)
    {
      const SpoorTransition *transition = spoor_brain_get_transition (brain, i);
      const char *missing =
          spoor_brain_find_mode (brain, transition->to) == SPOOR_NO_MODE ? transition->to : NULL;

      for (char **from = transition->from; from != NULL && *from != NULL; from++)
        missing = spoor_brain_find_mode (brain, *from) == SPOOR_NO_MODE ? *from : missing;
      if (missing != NULL)
        spoor_problems_add (problems, SPOOR_SEVERITY_ERROR,
                            _ ("Transition %u of “%s” names the mode “%s”, which the brain lacks"), i + 1,
                            spoor_brain_get_title (brain), missing);
    }
}

static void
check_brains (const SpoorMazeLevel *level, GPtrArray *problems)
{
  const SpoorMazeLevel *shared = (const SpoorMazeLevel *) level->base.shared;
  g_autoptr (GPtrArray) used = shared != NULL ? spoor_maze_list_used_brains (level) : NULL;

  for (guint i = 0; i < level->brains->len; i++)
    check_transitions (level->brains->pdata[i], problems);
  for (guint i = 0; used != NULL && i < used->len; i++)
    if (g_hash_table_lookup (shared->brains_by_name, ((const SpoorBrain *) used->pdata[i])->name) ==
        used->pdata[i])
      check_transitions (used->pdata[i], problems);
}

/* The name of a counter that the conditions read and that belongs to `least` or a later sort of owner; or
 * NULL. */
static const char *
find_foreign_counter (const SpoorMazeLevel *level, const SpoorConditions *conditions, SpoorOwner least)
{
  for (guint i = 0; i < conditions->len; i++)
    {
      const SpoorCondition *condition = &conditions->list[i];
      int counter = spoor_maze_find_counter (level, condition->name);

      if (spoor_conditions[condition->type].parameter == SPOOR_PARAMETER_COUNTER &&
          counter != SPOOR_NO_COUNTER && level->counters[counter]->each >= least)
        return condition->name;
    }
  return NULL;
}

static void
check_needs (const SpoorMazeLevel *level, const char *name, const SpoorConditions *needs, GPtrArray *problems)
{
  const char *counter = find_foreign_counter (level, needs, SPOOR_OF_EACH_ENEMY);

  if (counter != NULL)
    spoor_problems_add (problems, SPOOR_SEVERITY_ERROR,
                        _ ("What “%s” needs cannot depend on “%s”, which each enemy has"), name, counter);
}

static void
check_legend (const SpoorMazeLevel *level, GPtrArray *problems)
{
  for (SpoorTerrain terrain = SPOOR_N_TERRAINS; terrain < level->n_types; terrain++)
    {
      const SpoorTileType *type = level->types[terrain];
      const char *counter = find_foreign_counter (level, &type->active, SPOOR_OF_EACH_PLAYER);

      if (counter != NULL)
        spoor_problems_add (
            problems, SPOOR_SEVERITY_ERROR,
            _ ("Whether “%s” is active cannot depend on “%s”, which each player or enemy has"), type->name,
            counter);
      check_needs (level, type->name, &type->needs, problems);
    }
  if (level->action != NULL)
    check_needs (level, level->action->name, &level->action->needs, problems);
}

static bool
lacks (const SpoorMazeLevel *level, SpoorTileTraits trait)
{
  return spoor_maze_count_tiles (level, spoor_maze_get_types (level, trait)) == 0;
}

static const char *
find_goal_fault (const SpoorMazeLevel *level)
{
  if (level->settings.goal == SPOOR_GOAL_RETRIEVE)
    return lacks (level, SPOOR_TILE_CARRIED) ? _ ("There is no item to retrieve") : NULL;
  if (level->settings.goal == SPOOR_GOAL_ESCAPE)
    return lacks (level, SPOOR_TILE_EXIT) ? _ ("There is no exit to escape by") : NULL;
  if (level->settings.goal == SPOOR_GOAL_SURVIVE)
    return level->settings.turn_limit == 0 ? _ ("There is no turn limit to survive until") : NULL;
  return lacks (level, SPOOR_TILE_SCORES) ? _ ("There is no gold, gem or candy to collect") : NULL;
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
  check_brains (maze, problems);
  check_legend (maze, problems);
  if (goal_fault != NULL)
    spoor_problems_add (problems, SPOOR_SEVERITY_ERROR, "%s", goal_fault);
}
