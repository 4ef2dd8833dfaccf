/* A playground is drawn in one quarter and mirrored, so that neither start is the better. A harder one has
 * more candy, more watchers, fewer hedges and less time. */
#include <glib/gi18n-lib.h>

#include "analysis/maze/generate/generators.h"
#include "core/run.h"

#define TURNS_PER_SECOND 4
#define USUAL_QUARTER 84

static SpoorTile
reflect (const SpoorMazeLevel *level, SpoorTile tile, int quarter)
{
  return (SpoorTile){ quarter & 1 ? level->grid.width - 1 - tile.x : tile.x,
                      quarter & 2 ? level->grid.height - 1 - tile.y : tile.y };
}

static SpoorArea
get_quarter (const SpoorMazeLevel *level)
{
  return (SpoorArea){ 1, 1, (level->grid.width - 1) / 2, (level->grid.height - 1) / 2 };
}

static bool
is_free (const SpoorMazeLevel *level, SpoorTile tile)
{
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      if (spoor_tile_distance2 (tile, spoor_maze_get_actor (level, type, i)->at) <=
          (type == SPOOR_CHECKPOINT ? 0 : 2))
        return false;
  return spoor_grid_get (&level->grid, tile) == SPOOR_FLOOR;
}

/* Lays straight strips in every quarter: so many on a level of the usual size, and in proportion on others.
 */
static void
scatter (SpoorMazeLevel *level, SpoorLuck *luck, SpoorTerrain terrain, int count, int length)
{
  SpoorArea area = get_quarter (level);
  int left = MAX (1, (count * area.width * area.height + USUAL_QUARTER / 2) / USUAL_QUARTER);

  for (int tries = 20 * left; tries > 0 && left > 0; tries--)
    {
      SpoorTile tile = spoor_draft_pick_tile (luck, area);
      SpoorDirection direction = spoor_luck_pick (luck, 0xF);

      left -= is_free (level, tile);
      for (int i = 0; i < length && is_free (level, tile); i++, tile = spoor_tile_ahead (tile, direction, 1))
        for (int quarter = 0; quarter < 4; quarter++)
          spoor_grid_set (&level->grid, reflect (level, tile, quarter), terrain);
    }
}

/* Eight, clockwise, each looking across the playground both ways. */
static void
add_checkpoints (SpoorMazeLevel *level)
{
  static const int quarters[] = { 0, 1, 3, 2 };
  SpoorArea area = get_quarter (level);
  const SpoorTile posts[2] = { { 2, area.height / 2 + 1 }, { area.width * 2 / 3, 2 } };

  for (int i = 0; i < 8; i++)
    {
      int quarter = quarters[i / 2];
      const SpoorDirection looks[] = { quarter & 1 ? SPOOR_LEFT : SPOOR_RIGHT,
                                       quarter & 2 ? SPOOR_UP : SPOOR_DOWN };

      g_array_append_vals (
          spoor_maze_add_actor (level, SPOOR_CHECKPOINT, reflect (level, posts[(i + i / 2) % 2], quarter))
              ->looks,
          looks, 2);
    }
}

static SpoorMazeLevel *
draw (const SpoorRecipe *recipe, SpoorLuck *luck)
{
  SpoorMazeLevel *level =
      spoor_draft_new (recipe, SPOOR_FLOOR, _ ("Playground"),
                       _ ("Candy rustles, and the seeker comes to look. A hedge hides you."));
  SpoorTile centre = { get_quarter (level).width, get_quarter (level).height };

  level->settings.theme = SPOOR_THEME_PLAYGROUND;
  level->settings.goal = SPOOR_GOAL_SCORE;
  level->settings.penalty = SPOOR_PENALTY_POINT;
  level->settings.turns_per_second = TURNS_PER_SECOND;
  level->settings.grace = 3 * TURNS_PER_SECOND;
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 1, 1 });
  spoor_maze_add_actor (level, SPOOR_PLAYER, reflect (level, (SpoorTile){ 1, 1 }, 3))->facing = SPOOR_LEFT;
  add_checkpoints (level);
  for (int i = 0; i < 1 + recipe->difficulty / 3; i++)
    spoor_draft_add_enemy (level, reflect (level, centre, i % 2 == 0 ? 1 : 2),
                           i % 2 == 0 ? "seeker" : "sentry")
        ->facing = i % 2 == 0 ? SPOOR_DOWN : SPOOR_UP;
  scatter (level, luck, SPOOR_WALL, 2, 2);
  scatter (level, luck, SPOOR_FENCE, 2, 3);
  spoor_draft_seal_pockets (level);
  scatter (level, luck, SPOOR_CANDY, 3 + 2 * recipe->difficulty, 1);
  scatter (level, luck, SPOOR_HEDGE, 9 - recipe->difficulty / 2, 3);
  return level;
}

SpoorLevel *
spoor_generate_playground (const SpoorRecipe *recipe, GCancellable *cancellable)
{
  g_autoptr (SpoorLevel) untimed = spoor_draft_until_won (draw, recipe, cancellable);
  SpoorLevel *level = untimed != NULL ? spoor_level_copy (untimed) : NULL;
  int period = 5 * TURNS_PER_SECOND;
  int turns;

  if (level == NULL)
    return NULL;

  /* From twice the time that one player needs alone, down to little more than it; in whole fives of seconds.
   */
  turns =
      (int) strlen (((const SpoorRun *) level->runs->pdata[0])->moves[0]) * (21 - recipe->difficulty) / 10;
  ((SpoorMazeLevel *) level)->settings.turn_limit = (turns / period + 1) * period;
  return level;
}
