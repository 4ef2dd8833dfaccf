/* Enemies that are placed so that they cannot do their job. */
#include <glib/gi18n-lib.h>

#include "analysis/maze/problems/regions.h"
#include "analysis/maze/problems/survey-private.h"

/* Whether any of the enemy's brains is so in any mode. */
static bool
ever (const SpoorMazeLevel *level, const SpoorActor *enemy, bool (*is_so) (const SpoorConduct *conduct))
{
  for (char **name = enemy->brains; *name != NULL; name++)
    {
      const SpoorBrain *brain = spoor_maze_find_brain (level, *name);

      for (guint mode = 0; brain != NULL && mode < spoor_brain_count_modes (brain); mode++)
        {
          SpoorConduct conduct = spoor_brain_get_conduct (brain, mode);

          if (is_so (&conduct))
            return true;
        }
    }
  return false;
}

static bool
patrols (const SpoorConduct *conduct)
{
  for (guint i = 0; i < conduct->rules->len; i++)
    if (spoor_rule_get_uses (spoor_rules_get (conduct->rules, i)) & SPOOR_USES_POSTS)
      return true;
  return false;
}

static bool
catches (const SpoorConduct *conduct)
{
  return !conduct->harmless;
}

static void
find_walled_in (SpoorSurvey *survey, const SpoorRegion *regions)
{
  const SpoorMazeLevel *level = survey->level;
  SpoorWalker walker = spoor_player_walker (level, NULL, NULL);
  SpoorRegion last_of_players = SPOOR_NO_REGION;

  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_PLAYER); i++)
    last_of_players =
        MAX (last_of_players,
             spoor_regions_get (regions, &level->grid, spoor_maze_get_actor (level, SPOOR_PLAYER, i)->at));
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    {
      const SpoorActor *enemy = spoor_maze_get_actor (level, SPOOR_ENEMY, i);
      SpoorRegion region = spoor_regions_get (regions, &level->grid, enemy->at);

      /* One that only watches, such as a camera, does its job from behind a fence. */
      if (region == SPOOR_NO_REGION ||
          (spoor_maze_get_enemy_brain (level, i, 0) != NULL && !ever (level, enemy, catches)))
        continue;
      if (last_of_players != SPOOR_NO_REGION
              ? region > last_of_players
              : level->n_types == SPOOR_N_TERRAINS && spoor_walker_find_exits (&walker, enemy->at) == 0)
        spoor_survey_warn (survey, enemy->at, _ ("Enemy %u is walled in, and can never reach a player"),
                           i + 1);
    }
  spoor_survey_end_sort (survey);
}

static void
find_lost_checkpoints (SpoorSurvey *survey, const SpoorRegion *regions)
{
  const SpoorMazeLevel *level = survey->level;
  guint n_checkpoints = spoor_maze_count_actors (level, SPOOR_CHECKPOINT);
  g_autofree guint *barred = g_new0 (guint, n_checkpoints); /* an enemy that cannot get there, from 1 */

  for (guint i = spoor_maze_count_actors (level, SPOOR_ENEMY); n_checkpoints > 0 && i > 0; i--)
    {
      const SpoorActor *enemy = spoor_maze_get_actor (level, SPOOR_ENEMY, i - 1);
      SpoorRegion region = spoor_regions_get (regions, &level->grid, enemy->at);
      guint length = region != SPOOR_NO_REGION && ever (level, enemy, patrols)
                         ? spoor_maze_route_length (level, enemy)
                         : 0;

      for (guint place = 0; place < length; place++)
        {
          guint post = spoor_maze_route_get (enemy, place);

          if (post < n_checkpoints &&
              spoor_regions_get (regions, &level->grid,
                                 spoor_maze_get_actor (level, SPOOR_CHECKPOINT, post)->at) != region)
            barred[post] = i;
        }
    }
  for (guint i = 0; i < n_checkpoints; i++)
    {
      SpoorTile at = spoor_maze_get_actor (level, SPOOR_CHECKPOINT, i)->at;

      if (barred[i] != 0 && spoor_grid_contains (&level->grid, at))
        spoor_survey_warn (survey, at, _ ("Enemy %u cannot reach checkpoint %u, which is on its route"),
                           barred[i], i + 1);
      else if (spoor_grid_contains (&level->grid, at) &&
               spoor_regions_get (regions, &level->grid, at) == SPOOR_NO_REGION)
        spoor_survey_warn (survey, at, _ ("Nobody can reach checkpoint %u"), i + 1);
    }
  spoor_survey_end_sort (survey);
}

static void
find_faceless (SpoorSurvey *survey)
{
  for (guint i = 0; i < spoor_maze_count_actors (survey->level, SPOOR_ENEMY); i++)
    {
      const SpoorActor *enemy = spoor_maze_get_actor (survey->level, SPOOR_ENEMY, i);
      const SpoorSight *sight = spoor_maze_get_conduct (survey->level, NULL, i).sight;

      if (enemy->facing == SPOOR_DIRECTION_NONE && sight->shape == SPOOR_SIGHT_CONE && sight->angle < 360)
        spoor_survey_warn (
            survey, enemy->at,
            _ ("Enemy %u has a cone of sight but no facing, so it sees all round until it turns"), i + 1);
    }
  spoor_survey_end_sort (survey);
}

void
spoor_survey_enemies (SpoorSurvey *survey)
{
  const SpoorMazeLevel *level = survey->level;
  guint n_enemies = spoor_maze_count_actors (level, SPOOR_ENEMY);
  g_autofree SpoorRegion *regions = NULL;

  if (n_enemies == 0 && (spoor_maze_count_actors (level, SPOOR_CHECKPOINT) == 0 ||
                         spoor_maze_count_actors (level, SPOOR_PLAYER) == 0))
    return;
  regions = spoor_maze_find_regions (level, true);
  find_walled_in (survey, regions);
  find_lost_checkpoints (survey, regions);
  find_faceless (survey);
}
