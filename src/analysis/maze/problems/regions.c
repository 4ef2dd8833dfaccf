#include "analysis/maze/problems/regions.h"

#include "analysis/maze/reach-graph.h"

static void
flood (const SpoorReachGraph *graph, SpoorRegion *regions, guint start, SpoorRegion region)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (guint));

  regions[start] = region;
  g_array_append_val (pending, start);
  while (pending->len > 0)
    {
      guint tile = g_array_index (pending, guint, --pending->len);
      guint next[2 * SPOOR_MAX_LINKS];
      guint count = spoor_reach_graph_list (graph, tile, 0xF, false, next);

      if (graph->jumps != NULL || graph->links[tile] >> 4 != (graph->links[tile] & 0xF))
        count += spoor_reach_graph_list (graph, tile, 0xF, true, next + count);
      while (count-- > 0)
        if (regions[next[count]] == SPOOR_NO_REGION)
          {
            regions[next[count]] = region;
            g_array_append_val (pending, next[count]);
          }
    }
}

SpoorRegion *
spoor_maze_find_regions (const SpoorMazeLevel *level, bool by_players)
{
  g_autoptr (SpoorReachGraph) graph = spoor_reach_graph_new (level, SPOOR_ENEMY);
  g_autoptr (SpoorReachGraph) players = by_players ? spoor_reach_graph_new (level, SPOOR_PLAYER) : NULL;
  SpoorRegion *regions = g_new0 (SpoorRegion, graph->n_tiles);
  SpoorRegion last = SPOOR_NO_REGION;

  for (guint tile = 0; players != NULL && tile < graph->n_tiles; tile++)
    {
      graph->links[tile] |= players->links[tile];
      if (graph->jumps != NULL)
        graph->jumps[tile] |= players->jumps[tile];
    }
  for (SpoorActorType type = SPOOR_PLAYER; type <= SPOOR_ENEMY; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      {
        SpoorTile at = spoor_maze_get_actor (level, type, i)->at;
        const SpoorTileType *under = spoor_maze_get_drawn_type (level, at);

        if ((!spoor_tile_type_is_built_in (under) || spoor_tile_type_is (under, SPOOR_TILE_WALKABLE)) &&
            regions[spoor_grid_index (&level->grid, at)] == SPOOR_NO_REGION)
          flood (graph, regions, spoor_grid_index (&level->grid, at), ++last);
      }
  return regions;
}
