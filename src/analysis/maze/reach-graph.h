/* Every step that a player, or some enemy, could ever take: with all doors open, all soil dug, and each gate
 * as suits the step. Tiles are numbered as by spoor_grid_index(). */
#pragma once

#include "analysis/maze/taboos.h"

#define SPOOR_TOO_FAR G_MAXUINT32

/* The most tiles that one leads to, or is reached from. */
#define SPOOR_MAX_LINKS (2 * SPOOR_N_DIRECTIONS)

typedef struct
{
  const SpoorMazeLevel *level; /* borrowed */
  guint n_tiles;

  /* By tile: in the low four bits the directions in which a step ends on the next tile, and in the high four
   * those from which one comes. */
  guint8 *links;

  /* Both are NULL on a level with no portals. */
  SpoorDirections *jumps; /* by tile: the steps that go through one */
  SpoorPortals *portals;
} SpoorReachGraph;

/* For SPOOR_PLAYER or SPOOR_ENEMY. The level need not be finished. */
SpoorReachGraph *spoor_reach_graph_new (const SpoorMazeLevel *level, SpoorActorType who);
void spoor_reach_graph_free (SpoorReachGraph *graph);

/* Takes out the steps onto forbidden tiles. */
void spoor_reach_graph_forbid (SpoorReachGraph *graph, const SpoorTaboos *taboos);

static inline SpoorDirections
spoor_reach_graph_get_exits (const SpoorReachGraph *graph, guint tile)
{
  return (graph->links[tile] & 0xF) | (graph->jumps != NULL ? graph->jumps[tile] : 0);
}

/* The next tile, which must exist. */
static inline guint
spoor_reach_graph_next (const SpoorReachGraph *graph, guint tile, SpoorDirection direction)
{
  const SpoorGrid *grid = &graph->level->grid;

  if (G_UNLIKELY (graph->level->settings.wrap))
    return spoor_grid_index (grid,
                             spoor_maze_next_tile (graph->level, spoor_grid_tile (grid, tile), direction));
  return tile + spoor_direction_dx (direction) + spoor_direction_dy (direction) * grid->width;
}

/* The slow part of the function below. */
guint spoor_reach_graph_list_jumps (const SpoorReachGraph *graph,
                                    guint tile,
                                    SpoorDirections ways,
                                    bool backwards,
                                    guint *ends);

/* Lists where a tile's steps in some directions may arrive, or with `backwards` where those onto it may come
 * from. Returns how many there are. */
static inline guint
spoor_reach_graph_list (const SpoorReachGraph *graph,
                        guint tile,
                        SpoorDirections ways,
                        bool backwards,
                        guint ends[SPOOR_MAX_LINKS])
{
  guint count = 0;

  for (guint plain = graph->links[tile] >> 4 * backwards & ways; plain != 0; plain &= plain - 1)
    ends[count++] = spoor_reach_graph_next (graph, tile, __builtin_ctz (plain));
  return G_LIKELY (graph->jumps == NULL)
             ? count
             : count + spoor_reach_graph_list_jumps (graph, tile, ways, backwards, ends + count);
}

/* Returns, by tile, the steps to the nearest of some tiles, or SPOOR_TOO_FAR. Each of them starts at its
 * `head_starts`, which ascend, or at 0 if that is NULL. */
guint32 *spoor_reach_graph_measure (const SpoorReachGraph *graph,
                                    const guint *targets,
                                    const guint32 *head_starts,
                                    guint n_targets);

/* The same for the steps from some tiles. */
guint32 *spoor_reach_graph_measure_from (const SpoorReachGraph *graph, const guint *sources, guint n_sources);

/* The types with a trait, but for those that are floor to players. */
static inline SpoorTypeSet
spoor_maze_get_player_types (const SpoorMazeLevel *level, SpoorTileTraits trait)
{
  return spoor_maze_get_types (level, trait) & ~spoor_maze_get_types (level, SPOOR_TILE_NOT_FOR_PLAYERS);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorReachGraph, spoor_reach_graph_free)
