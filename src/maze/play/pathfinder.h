/* Where enemies can walk: exits, distances and dead ends, worked out on demand and cached.
 *
 * Everywhere here, `state` may be NULL for the level as it is drawn, and `ignores` is that of some mode of an
 * enemy's brain, or 0. The level need not be finished. */
#pragma once

#include "maze/play/walker.h"

#define SPOOR_UNREACHABLE (-1)
#define SPOOR_MAX_FIELDS 1024

/* Set in a link for a tile whose exits cannot be told from the level alone, or lead round an edge. */
#define SPOOR_LINK_IRREGULAR 0x10

typedef struct SpoorField SpoorField;

#define SPOOR_N_DEAD_END_MAPS 4

typedef struct
{
  SpoorDirections *exits; /* by tile; NULL until first used */
  SpoorTypeSet floors;
  guint64 digging;
} SpoorDeadEnds;

typedef struct
{
  const SpoorMazeLevel *level; /* borrowed */
  guint8 *links;               /* by tile: its exits, or SPOOR_LINK_IRREGULAR */
  SpoorPortals *portals;
  SpoorTypeSet changeable; /* the obstacles that may be floor, to some enemy at some time */

  /* distance.c */
  GPtrArray *fields;
  GHashTable *fields_by_target;
  guint64 field_clock;
  gsize field_budget; /* in bytes; it may be lowered before the first search */
  guint64 n_searched; /* tiles, in all */

  /* dead-ends.c */
  SpoorDeadEnds dead_ends[SPOOR_N_DEAD_END_MAPS];
  guint dead_ends_clock;
} SpoorPathfinder;

SpoorPathfinder *spoor_pathfinder_new (const SpoorMazeLevel *level);
void spoor_pathfinder_free (SpoorPathfinder *pathfinder);

static inline SpoorWalker
spoor_pathfinder_get_walker (const SpoorPathfinder *pathfinder,
                             const SpoorMazeState *state,
                             SpoorTypeSet ignores)
{
  return spoor_enemy_walker (pathfinder->level, state, pathfinder->portals, ignores);
}

/* The types that some mode of some enemy ignores. */
SpoorTypeSet spoor_maze_find_ignored (const SpoorMazeLevel *level);

/* The slow ways to the two below. */
SpoorDirections spoor_pathfinder_find_exits (const SpoorPathfinder *pathfinder,
                                             const SpoorMazeState *state,
                                             SpoorTypeSet ignores,
                                             SpoorTile tile);
SpoorTile spoor_pathfinder_find_arrival (const SpoorPathfinder *pathfinder,
                                         const SpoorMazeState *state,
                                         SpoorTypeSet ignores,
                                         SpoorTile tile,
                                         SpoorDirection exit);

/* The tile must be on the grid, here and below; a target may be anywhere. */
static inline SpoorDirections
spoor_pathfinder_get_exits (const SpoorPathfinder *pathfinder,
                            const SpoorMazeState *state,
                            SpoorTypeSet ignores,
                            SpoorTile tile)
{
  guint8 link = pathfinder->links[spoor_grid_index (&pathfinder->level->grid, tile)];

  return G_LIKELY (link < SPOOR_LINK_IRREGULAR)
             ? link
             : spoor_pathfinder_find_exits (pathfinder, state, ignores, tile);
}

/* Where one of a tile's exits leads. */
static inline SpoorTile
spoor_pathfinder_get_arrival (const SpoorPathfinder *pathfinder,
                              const SpoorMazeState *state,
                              SpoorTypeSet ignores,
                              SpoorTile tile,
                              SpoorDirection exit)
{
  if (G_LIKELY (pathfinder->portals == NULL))
    return spoor_maze_next_tile (pathfinder->level, tile, exit);
  return spoor_pathfinder_find_arrival (pathfinder, state, ignores, tile, exit);
}

/* distance.c. Returns the distances to a target, or NULL if it is not open. The field is borrowed, and is
 * good until the next one is asked for. It searches only as far as it is asked about, and enemies with the
 * same target share it. */
SpoorField *spoor_pathfinder_get_field (SpoorPathfinder *pathfinder,
                                        const SpoorMazeState *state,
                                        SpoorTypeSet ignores,
                                        SpoorTile target);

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

/* For pathfinder.c. */
void spoor_pathfinder_init_fields (SpoorPathfinder *pathfinder);

/* dead-ends.c. The exits of a tile that are dead ends. */
SpoorDirections spoor_pathfinder_get_dead_ends (SpoorPathfinder *pathfinder,
                                                const SpoorMazeState *state,
                                                SpoorTypeSet ignores,
                                                SpoorTile tile);

/* The first of some directions in a brain's order, or SPOOR_DIRECTION_NONE. */
static inline SpoorDirection
spoor_directions_first (SpoorDirections set, const SpoorDirection order[SPOOR_N_DIRECTIONS])
{
  for (int i = 0; i < SPOOR_N_DIRECTIONS; i++)
    if (spoor_directions_have (set, order[i]))
      return order[i];
  return SPOOR_DIRECTION_NONE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorPathfinder, spoor_pathfinder_free)
