#include "analysis/maze/generate/generators.h"

#include "analysis/check.h"
#include "analysis/maze/reach-graph.h"

#define MAX_DRAFTS 40
#define STATES_PER_TILE 400

SpoorMazeLevel *
spoor_draft_new (const SpoorRecipe *recipe, SpoorTerrain fill, const char *title, const char *hint)
{
  SpoorMazeLevel *level = spoor_maze_level_new (recipe->size.width, recipe->size.height, SPOOR_WALL);
  g_autofree char *name = g_strdup_printf ("%s %" G_GUINT64_FORMAT, title, recipe->seed);

  spoor_set_text (&level->base.name, name);
  spoor_set_text (&level->base.hint, hint);
  level->base.seed = recipe->seed;
  spoor_draft_fill (level, spoor_draft_get_inside (level), fill);
  return level;
}

SpoorTile
spoor_draft_pick_tile (SpoorLuck *luck, SpoorArea area)
{
  int x = area.x + spoor_luck_below (luck, area.width);

  return (SpoorTile){ x, area.y + spoor_luck_below (luck, area.height) };
}

SpoorArea
spoor_draft_get_inside (const SpoorMazeLevel *level)
{
  return (SpoorArea){ 1, 1, level->grid.width - 2, level->grid.height - 2 };
}

void
spoor_draft_fill (SpoorMazeLevel *level, SpoorArea area, SpoorTerrain terrain)
{
  area = spoor_area_intersect (area, spoor_draft_get_inside (level));
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      spoor_grid_set (&level->grid, (SpoorTile){ x, y }, terrain);
}

void
spoor_draft_seal_pockets (SpoorMazeLevel *level)
{
  g_autoptr (SpoorReachGraph) graph = spoor_reach_graph_new (level, SPOOR_PLAYER);
  guint start = spoor_grid_index (&level->grid, spoor_maze_get_actor (level, SPOOR_PLAYER, 0)->at);
  g_autofree guint32 *steps = spoor_reach_graph_measure_from (graph, &start, 1);

  for (guint i = 0; i < graph->n_tiles; i++)
    {
      SpoorTile tile = spoor_grid_tile (&level->grid, i);

      if (steps[i] == SPOOR_TOO_FAR &&
          spoor_tile_type_is (spoor_maze_get_drawn_type (level, tile), SPOOR_TILE_WALKABLE))
        spoor_grid_set (&level->grid, tile, SPOOR_WALL);
    }
}

SpoorActor *
spoor_draft_add_enemy (SpoorMazeLevel *level, SpoorTile at, const char *brain)
{
  SpoorActor *enemy = spoor_maze_add_actor (level, SPOOR_ENEMY, at);

  spoor_actor_set_brain (enemy, brain);
  return enemy;
}

SpoorSolution *
spoor_draft_solve (SpoorMazeLevel *level, guint64 max_states, bool any_win, GCancellable *cancellable)
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  SpoorBudget budget = spoor_budget_for (G_MAXINT32, cancellable);

  budget.max_states = max_states;
  budget.any_win = any_win;
  budget.skips_progress = true;
  return spoor_solve (workspace, NULL, &budget);
}

SpoorLevel *
spoor_draft_until_won (SpoorDraw draw, const SpoorRecipe *recipe, GCancellable *cancellable)
{
  SpoorLuck luck = { recipe->seed };

  for (int i = 0; i < MAX_DRAFTS && !g_cancellable_is_cancelled (cancellable); i++)
    {
      g_autoptr (SpoorMazeLevel) level = draw (recipe, &luck);
      g_autoptr (SpoorCheck) check = spoor_check_level (&level->base, cancellable);
      g_autoptr (SpoorSolution) solution = NULL;

      if (check->problems->len > 0)
        continue;
      solution = spoor_draft_solve (level, STATES_PER_TILE * spoor_grid_count_tiles (&level->grid), true,
                                    cancellable);
      if (solution->verdict == SPOOR_VERDICT_SOLVED)
        return spoor_level_with_solution (&level->base, solution->moves);
    }
  return NULL;
}
