#include "support/impossible-mazes.h"

#include "analysis/maze/mend/proposals.h"
#include "support/mazes.h"

#define PROOF_STATES 100000

static SpoorVerdict
judge (SpoorMazeLevel *level, guint64 max_states)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (SpoorSolution) solution = NULL;
  SpoorBudget budget = spoor_budget_for (G_MAXINT, NULL);

  if (workspace == NULL)
    return SPOOR_VERDICT_UNKNOWN;
  budget.max_states = max_states;
  budget.any_win = budget.skips_progress = true;
  solution = spoor_solve (workspace, NULL, &budget);
  return solution->verdict;
}

static SpoorTile
pick_floor (const SpoorMazeLevel *level, GRand *dice)
{
  for (;;)
    {
      int x = g_rand_int_range (dice, 1, level->grid.width - 1);
      SpoorTile tile = { x, g_rand_int_range (dice, 1, level->grid.height - 1) };

      if (spoor_grid_get (&level->grid, tile) == SPOOR_FLOOR && tile.x + tile.y > 4)
        return tile;
    }
}

SpoorMazeLevel *
spoor_test_impossible_maze (guint32 seed, int width, int height)
{
  static const char *const brains[] = { "guardian", "sentry", "pacer", "minotaur", "eye-chaser" };
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (SpoorMazeLevel) level = spoor_test_corridors (width, height, seed, 8, SPOOR_FLOOR);

  level->settings.goal = seed % 2 == 0 ? SPOOR_GOAL_ESCAPE : SPOOR_GOAL_RETRIEVE;
  spoor_maze_add_actor (level, SPOOR_PLAYER, (SpoorTile){ 1, 1 });
  spoor_grid_set (&level->grid, (SpoorTile){ width - 2, height - 2 },
                  seed % 2 == 0 ? SPOOR_EXIT : SPOOR_ITEM);
  if (seed % 5 == 0)
    spoor_grid_set (&level->grid, pick_floor (level, dice), SPOOR_WALL);
  for (int i = 0; seed % 5 == 1 && i < 2; i++)
    {
      SpoorTerrain piece = spoor_test_kit_type (level, i == 0 ? "Red door" : "Red key");

      spoor_grid_set (&level->grid, pick_floor (level, dice), piece);
    }
  for (int i = g_rand_int_range (dice, 1, 3); i > 0; i--)
    {
      SpoorActor *enemy = spoor_maze_add_actor (level, SPOOR_ENEMY, pick_floor (level, dice));

      spoor_actor_set_brain (enemy, brains[g_rand_int_range (dice, 0, G_N_ELEMENTS (brains))]);
      enemy->facing = g_rand_int_range (dice, 0, SPOOR_N_DIRECTIONS);
    }
  return judge (level, PROOF_STATES) == SPOOR_VERDICT_IMPOSSIBLE ? g_steal_pointer (&level) : NULL;
}

static guint
try_change (const SpoorMazeLevel *level, SpoorChange change, guint64 max_states)
{
  g_autoptr (SpoorMazeLevel) changed = spoor_changes_apply (&(SpoorChangeSet){ { change }, 1 }, level);

  return judge (changed, max_states) == SPOOR_VERDICT_SOLVED;
}

static guint
try_tile (const SpoorMazeLevel *level, SpoorTile tile, guint64 max_states)
{
  const SpoorGrid *grid = &level->grid;
  SpoorTypeSet keys = spoor_maze_find_keys (level);
  guint count = 0;

  if (spoor_type_set_has (spoor_maze_find_barriers (level), spoor_grid_get (grid, tile)))
    return try_change (level, (SpoorChange){ SPOOR_CHANGE_OPEN, tile, tile }, max_states);
  if (spoor_grid_get (grid, tile) != SPOOR_FLOOR)
    return 0;
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      if (spoor_tile_equal (spoor_maze_get_actor (level, type, i)->at, tile))
        return 0;
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    count += try_change (
        level,
        (SpoorChange){ SPOOR_CHANGE_MOVE_ENEMY, spoor_maze_get_actor (level, SPOOR_ENEMY, i)->at, tile, i },
        max_states);
  for (guint i = 0; i < spoor_grid_count_tiles (grid); i++)
    if (spoor_type_set_has (keys, spoor_grid_get (grid, spoor_grid_tile (grid, i))))
      count += try_change (level, (SpoorChange){ SPOOR_CHANGE_MOVE_KEY, spoor_grid_tile (grid, i), tile },
                           max_states);
  return count + try_change (level, (SpoorChange){ SPOOR_CHANGE_CLOSE, tile, tile }, max_states);
}

guint
spoor_test_count_single_mends (const SpoorMazeLevel *level, guint64 max_states)
{
  g_autoptr (GPtrArray) numbers = spoor_numbers_list (&level->base);
  guint count = 0;

  for (guint i = 0; i < spoor_grid_count_tiles (&level->grid); i++)
    count += try_tile (level, spoor_grid_tile (&level->grid, i), max_states);
  for (guint i = 0; i < spoor_maze_count_actors (level, SPOOR_ENEMY); i++)
    for (SpoorDirection way = 0; way < SPOOR_N_DIRECTIONS; way++)
      {
        SpoorTile at = spoor_maze_get_actor (level, SPOOR_ENEMY, i)->at;

        count +=
            try_change (level, (SpoorChange){ SPOOR_CHANGE_TURN_ENEMY, at, at, i, .value = way }, max_states);
      }
  for (guint i = 0; i < 2 * numbers->len; i++)
    {
      const SpoorNumber *number = numbers->pdata[i / 2];
      int value = number->value + (i % 2 == 0 ? number->notch : -number->notch);

      if (number->is_reach && value > 0 && value <= number->max)
        count += try_change (
            level, (SpoorChange){ SPOOR_CHANGE_NUMBER, SPOOR_NO_TILE, SPOOR_NO_TILE, 0, number, value },
            max_states);
    }
  return count;
}
