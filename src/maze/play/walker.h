/* Where a step leads. Play, the enemies' ways, dead ends, steering, the solver's bounds and the warnings all
 * ask here. */
#pragma once

#include "maze/play/state.h"

/* The place of a tile in an array from spoor_maze_list_tiles() that has it. */
guint spoor_tiles_find (GArray *tiles, const SpoorGrid *grid, SpoorTile tile);

/* The tiles of each type of portal, in reading order. */
typedef struct SpoorPortals SpoorPortals;

/* Returns NULL for a level with none. */
SpoorPortals *spoor_portals_new (const SpoorMazeLevel *level);
void spoor_portals_free (SpoorPortals *portals);

/* The next tile of a portal's type, going round, or the one before. With NULL for `portals` it searches the
 * grid. */
SpoorTile spoor_portals_follow (const SpoorPortals *portals,
                                const SpoorMazeLevel *level,
                                SpoorTile portal,
                                bool backwards);

/* The tiles as they are to one actor at one moment. All of it is borrowed. */
typedef struct
{
  const SpoorMazeLevel *level;
  const SpoorMazeState *state; /* NULL for the level as it is drawn */
  const SpoorPortals *portals; /* may be NULL, which is slower */
  SpoorTypeSet floors;         /* the types that are floor to it */
  SpoorTileTraits passes;      /* what a tile must be to let it in */
} SpoorWalker;

/* What stops a step. */
typedef enum
{
  SPOOR_BAR_NONE,
  SPOOR_BAR_EDGE,
  SPOOR_BAR_TILE,
  SPOOR_BAR_OWN_SIDE,
  SPOOR_BAR_NEXT_SIDE,
} SpoorBar;

typedef struct
{
  SpoorTile to;         /* where it arrives; if it is barred, the next tile */
  SpoorTerrain terrain; /* of the next tile, as it is to the walker */
  SpoorBar bar;
} SpoorStride;

static inline SpoorWalker
spoor_player_walker (const SpoorMazeLevel *level, const SpoorMazeState *state, const SpoorPortals *portals)
{
  SpoorTypeSet floors = spoor_maze_get_types (level, SPOOR_TILE_NOT_FOR_PLAYERS);

  return (SpoorWalker){ level, state, portals, floors | (state != NULL ? state->inactive : 0),
                        SPOOR_TILE_WALKABLE };
}

/* spoor_maze_find_types() gives the set for a conduct's `ignores`. */
static inline SpoorWalker
spoor_enemy_walker (const SpoorMazeLevel *level,
                    const SpoorMazeState *state,
                    const SpoorPortals *portals,
                    SpoorTypeSet ignores)
{
  SpoorTypeSet floors = spoor_maze_get_types (level, SPOOR_TILE_NOT_FOR_ENEMIES) | ignores;

  return (SpoorWalker){ level, state, portals, floors | (state != NULL ? state->inactive : 0),
                        SPOOR_TILE_OPEN };
}

/* The tile must be on the grid, or it may count as floor. */
static inline SpoorTerrain
spoor_walker_get_terrain (const SpoorWalker *walker, SpoorTile tile)
{
  SpoorTerrain terrain = spoor_maze_untaken_at (walker->level, walker->state, tile);

  return spoor_type_set_has (walker->floors, terrain) ? SPOOR_FLOOR : terrain;
}

/* Whether a step could end on a tile, from some side. */
static inline bool
spoor_walker_may_enter (const SpoorWalker *walker, SpoorTile tile)
{
  return spoor_grid_contains (&walker->level->grid, tile) &&
         spoor_type_set_has (spoor_maze_get_types (walker->level, walker->passes),
                             spoor_walker_get_terrain (walker, tile));
}

/* The rule itself, between two types. What a tile `needs` of a player is not its concern. */
static inline SpoorBar
spoor_find_bar (const SpoorTileType *from,
                const SpoorTileType *to,
                SpoorDirection direction,
                SpoorTileTraits passes)
{
  SpoorSide out = from->sides[direction];
  SpoorSide in = to->sides[direction ^ 1];

  if (!spoor_tile_type_is (to, passes))
    return SPOOR_BAR_TILE;
  if (out == SPOOR_SIDE_SHUT || out == SPOOR_SIDE_IN)
    return SPOOR_BAR_OWN_SIDE;
  return in == SPOOR_SIDE_SHUT || in == SPOOR_SIDE_OUT ? SPOOR_BAR_NEXT_SIDE : SPOOR_BAR_NONE;
}

/* From a tile on the grid, in one of the four directions. */
static inline SpoorStride
spoor_walker_step (const SpoorWalker *walker, SpoorTile from, SpoorDirection direction)
{
  const SpoorMazeLevel *level = walker->level;
  SpoorStride stride = { spoor_maze_next_tile (level, from, direction), SPOOR_WALL, SPOOR_BAR_EDGE };
  SpoorTerrain underfoot = SPOOR_FLOOR;

  if (!spoor_grid_contains (&level->grid, stride.to))
    return stride;
  if (spoor_maze_get_types (level, SPOOR_TILE_SIDED) != 0)
    underfoot = spoor_walker_get_terrain (walker, from);
  stride.terrain = spoor_walker_get_terrain (walker, stride.to);
  stride.bar =
      spoor_find_bar (level->types[underfoot], level->types[stride.terrain], direction, walker->passes);
  if (G_UNLIKELY (level->types[stride.terrain]->portal) && stride.bar == SPOOR_BAR_NONE)
    stride.to = spoor_portals_follow (walker->portals, level, stride.to, false);
  return stride;
}

SpoorDirections spoor_walker_find_exits (const SpoorWalker *walker, SpoorTile tile);

/* The tile from which a step in a direction arrives on `to`, or SPOOR_NO_TILE. It may be one that cannot be
 * entered. */
SpoorTile spoor_walker_find_origin (const SpoorWalker *walker, SpoorTile to, SpoorDirection direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorPortals, spoor_portals_free)
