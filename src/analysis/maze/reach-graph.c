#include "analysis/maze/reach-graph.h"

#include <string.h>

/* Between two types: the directions of plain steps in the low four bits, and of jumps in the high four. */
typedef guint8 Passages[SPOOR_MAX_TILE_TYPES][SPOOR_MAX_TILE_TYPES];

static void
find_passages (const SpoorMazeLevel *level, SpoorActorType who, Passages passages)
{
  SpoorWalker walker = who == SPOOR_PLAYER ? spoor_player_walker (level, NULL, NULL)
                                           : spoor_enemy_walker (level, NULL, NULL, 0);
  SpoorTypeSet dug = spoor_maze_get_player_types (level, SPOOR_TILE_TAKEABLE) &
                     spoor_maze_get_types (level, SPOOR_TILE_WALKABLE);
  SpoorTypeSet may_be_floor = walker.floors | dug | spoor_maze_get_types (level, SPOOR_TILE_CONDITIONAL) |
                              (who == SPOOR_ENEMY ? spoor_maze_find_ignored (level) : 0);
  const SpoorTileType *floor = level->types[SPOOR_FLOOR];

  memset (passages, 0, level->n_types * sizeof passages[0]);
  for (SpoorTerrain a = 0; a < level->n_types; a++)
    {
      const SpoorTileType *from = spoor_type_set_has (may_be_floor, a) ? floor : level->types[a];

      /* An actor may start on a type of the level's own that it could not enter, but never on a built-in one.
       */
      if (spoor_tile_type_is_built_in (from) && !spoor_tile_type_is (from, walker.passes))
        continue;
      for (SpoorTerrain b = 0; b < level->n_types; b++)
        for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
          {
            const SpoorTileType *to = level->types[b];

            if (spoor_type_set_has (may_be_floor, b) &&
                spoor_find_bar (from, floor, direction, walker.passes) == SPOOR_BAR_NONE)
              passages[a][b] |= 1 << direction;
            if (!spoor_type_set_has (walker.floors, b) &&
                spoor_find_bar (from, to, direction, walker.passes) == SPOOR_BAR_NONE)
              passages[a][b] |= (to->portal ? 0x10 : 1) << direction;
          }
    }
}

static inline void
link_one_way (SpoorReachGraph *graph, guint from, guint to, SpoorDirection direction, guint8 passage)
{
  guint is_plain = passage >> direction & 1;

  graph->links[from] |= is_plain << direction;
  graph->links[to] |= is_plain << (4 + (direction ^ 1));
  if (graph->jumps != NULL)
    graph->jumps[from] |= passage >> 4 & 1 << direction;
}

SpoorReachGraph *
spoor_reach_graph_new (const SpoorMazeLevel *level, SpoorActorType who)
{
  int width = level->grid.width;
  int height = level->grid.height;
  SpoorReachGraph *graph = g_new (SpoorReachGraph, 1);
  guint8 row[SPOOR_MAX_SIDE];
  guint8 below[SPOOR_MAX_SIDE];
  Passages passages;

  *graph = (SpoorReachGraph){ level, width * height, g_new0 (guint8, width * height),
                              .portals = spoor_portals_new (level) };
  graph->jumps = graph->portals != NULL ? g_new0 (SpoorDirections, graph->n_tiles) : NULL;
  find_passages (level, who, passages);
  for (int y = 0; y < height; y++)
    {
      int next_y = y + 1 < height ? y + 1 : 0;

      spoor_grid_get_row (&level->grid, y, row);
      spoor_grid_get_row (&level->grid, next_y, below);
      for (int x = 0; x < width; x++)
        {
          int next_x = x + 1 < width ? x + 1 : 0;
          guint tile = y * width + x;

          if (next_x > 0 || level->settings.wrap)
            {
              link_one_way (graph, tile, y * width + next_x, SPOOR_RIGHT, passages[row[x]][row[next_x]]);
              link_one_way (graph, y * width + next_x, tile, SPOOR_LEFT, passages[row[next_x]][row[x]]);
            }
          if (next_y > 0 || level->settings.wrap)
            {
              link_one_way (graph, tile, next_y * width + x, SPOOR_DOWN, passages[row[x]][below[x]]);
              link_one_way (graph, next_y * width + x, tile, SPOOR_UP, passages[below[x]][row[x]]);
            }
        }
    }
  return graph;
}

void
spoor_reach_graph_free (SpoorReachGraph *graph)
{
  g_clear_pointer (&graph->portals, spoor_portals_free);
  g_free (graph->jumps);
  g_free (graph->links);
  g_free (graph);
}

void
spoor_reach_graph_forbid (SpoorReachGraph *graph, const SpoorTaboos *taboos)
{
  for (guint tile = 0; tile < graph->n_tiles && (taboos->types != 0 || taboos->tiles.count > 0); tile++)
    {
      if (!spoor_taboos_forbid_tile (taboos, spoor_grid_tile (&graph->level->grid, tile)))
        continue;
      for (guint ways = graph->links[tile] >> 4; ways != 0; ways &= ways - 1)
        graph->links[spoor_reach_graph_next (graph, tile, __builtin_ctz (ways))] &=
            ~(1 << (__builtin_ctz (ways) ^ 1));
      graph->links[tile] &= 0xF;
    }
}

guint
spoor_reach_graph_list_jumps (const SpoorReachGraph *graph,
                              guint tile,
                              SpoorDirections ways,
                              bool backwards,
                              guint *ends)
{
  const SpoorMazeLevel *level = graph->level;
  SpoorTile at = spoor_grid_tile (&level->grid, tile);
  guint count = 0;

  if (backwards && !spoor_maze_get_drawn_type (level, at)->portal)
    return 0;
  if (backwards)
    at = spoor_portals_follow (graph->portals, level, at, true);
  for (ways &= backwards ? 0xF : graph->jumps[tile]; ways != 0; ways &= ways - 1)
    {
      SpoorTile next = spoor_maze_next_tile (level, at, __builtin_ctz (ways));

      if (!backwards)
        ends[count++] =
            spoor_grid_index (&level->grid, spoor_portals_follow (graph->portals, level, next, false));
      else if (spoor_grid_contains (&level->grid, next) &&
               spoor_directions_have (graph->jumps[spoor_grid_index (&level->grid, next)],
                                      __builtin_ctz (ways) ^ 1))
        ends[count++] = spoor_grid_index (&level->grid, next);
    }
  return count;
}

static guint32 *
measure (const SpoorReachGraph *graph,
         const guint *seeds,
         const guint32 *head_starts,
         guint n_seeds,
         bool backwards)
{
  guint32 *steps = memset (g_new (guint32, graph->n_tiles), 0xFF, graph->n_tiles * sizeof (guint32));
  g_autofree guint *queue = g_new (guint, graph->n_tiles);
  guint head = 0;
  guint tail = 0;
  guint seed = 0;

  for (guint32 distance = 0; head < tail || seed < n_seeds; distance++)
    {
      for (; seed < n_seeds && (head_starts == NULL || head_starts[seed] <= distance); seed++)
        if (steps[seeds[seed]] == SPOOR_TOO_FAR)
          steps[queue[tail++] = seeds[seed]] = distance;
      for (guint end = tail; head < end; head++)
        {
          guint next[SPOOR_MAX_LINKS];

          for (guint i = spoor_reach_graph_list (graph, queue[head], 0xF, backwards, next); i-- > 0;)
            if (steps[next[i]] == SPOOR_TOO_FAR)
              steps[queue[tail++] = next[i]] = distance + 1;
        }
    }
  return steps;
}

guint32 *
spoor_reach_graph_measure (const SpoorReachGraph *graph,
                           const guint *targets,
                           const guint32 *head_starts,
                           guint n_targets)
{
  return measure (graph, targets, head_starts, n_targets, true);
}

guint32 *
spoor_reach_graph_measure_from (const SpoorReachGraph *graph, const guint *sources, guint n_sources)
{
  return measure (graph, sources, NULL, n_sources, false);
}
