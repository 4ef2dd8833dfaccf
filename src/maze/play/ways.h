/* The ways that enemies can walk: exits, distances and dead ends, worked out on demand and cached.
 *
 * Everywhere here, `state` may be NULL for the level as it is drawn. The level need not be finished. */
#pragma once

#include "maze/play/state.h"

#define SPOOR_UNREACHABLE (-1)

/* Set in a link for a tile whose exits cannot be told from the level alone, or lead round an edge. */
#define SPOOR_LINK_IRREGULAR 0x10

typedef struct SpoorField SpoorField;

typedef struct
{
  const SpoorMazeLevel *level; /* borrowed */
  guint8 *links;               /* by tile: its exits, or SPOOR_LINK_IRREGULAR */

  /* distance.c */
  GPtrArray *fields;
  GHashTable *fields_by_target;
  guint64 field_clock;
  guint64 n_searched; /* tiles, in all */

  /* dead-ends.c */
  SpoorDirections *dead_ends;
  guint64 dead_ends_digging;
} SpoorWays;

SpoorWays *spoor_ways_new (const SpoorMazeLevel *level);
void spoor_ways_free (SpoorWays *ways);

/* The slow way to a tile's exits, which needs no SpoorWays. */
SpoorDirections
spoor_maze_find_exits (const SpoorMazeLevel *level, const SpoorMazeState *state, SpoorTile tile);

/* The tile must be on the grid, here and below; a target may be anywhere. */
static inline SpoorDirections
spoor_ways_get_exits (const SpoorWays *ways, const SpoorMazeState *state, SpoorTile tile)
{
  guint8 link = ways->links[spoor_grid_index (&ways->level->grid, tile)];

  return G_LIKELY (link < SPOOR_LINK_IRREGULAR) ? link : spoor_maze_find_exits (ways->level, state, tile);
}

/* distance.c. Returns the distances to a target, or NULL if it is not open. The field is borrowed, and is
 * good until the next one is asked for. It searches only as far as it is asked about, and enemies with the
 * same target share it. */
SpoorField *spoor_ways_get_field (SpoorWays *ways, const SpoorMazeState *state, SpoorTile target);

/* The steps from a tile to the target, or SPOOR_UNREACHABLE. */
int spoor_field_measure (SpoorField *field, SpoorTile tile);

/* The exits of a tile that are on a shortest way to the target. */
SpoorDirections spoor_field_find_descents (SpoorField *field, SpoorTile tile);

/* Finishes the search. Returns, by tile index, the steps plus one, or 0 where there is no way. */
const guint32 *spoor_field_complete (SpoorField *field);

/* Appends the SpoorTiles that `path` would walk with this order of directions, without the first, at most
 * `limit` of them. */
void spoor_field_list_way (SpoorField *field,
                           SpoorTile from,
                           const SpoorDirection order[SPOOR_N_DIRECTIONS],
                           guint limit,
                           GArray *tiles);

void spoor_field_free (SpoorField *field);

/* dead-ends.c. The exits of a tile that are dead ends. */
SpoorDirections spoor_ways_get_dead_ends (SpoorWays *ways, const SpoorMazeState *state, SpoorTile tile);

/* The first of some directions in a brain's order, or SPOOR_DIRECTION_NONE. */
static inline SpoorDirection
spoor_directions_first (SpoorDirections set, const SpoorDirection order[SPOOR_N_DIRECTIONS])
{
  for (int i = 0; i < SPOOR_N_DIRECTIONS; i++)
    if (spoor_directions_have (set, order[i]))
      return order[i];
  return SPOOR_DIRECTION_NONE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorWays, spoor_ways_free)
