#include "maze/play/walker.h"

struct SpoorPortals
{
  GArray *tiles[SPOOR_MAX_TILE_TYPES]; /* of indexes; NULL for other types */
};

SpoorPortals *
spoor_portals_new (const SpoorMazeLevel *level)
{
  SpoorTypeSet types = spoor_maze_get_types (level, SPOOR_TILE_PORTAL) & spoor_maze_get_drawn_types (level);
  SpoorPortals *portals = types != 0 ? g_new0 (SpoorPortals, 1) : NULL;

  for (; types != 0; types &= types - 1)
    portals->tiles[__builtin_ctzll (types)] = spoor_maze_list_tiles (level, types & -types);
  return portals;
}

void
spoor_portals_free (SpoorPortals *portals)
{
  for (guint i = 0; i < SPOOR_MAX_TILE_TYPES; i++)
    g_clear_pointer (&portals->tiles[i], g_array_unref);
  g_free (portals);
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

guint
spoor_tiles_find (GArray *tiles, const SpoorGrid *grid, SpoorTile tile)
{
  guint index = spoor_grid_index (grid, tile);
  guint place = 0;

  g_array_binary_search (tiles, &index, compare_indexes, &place);
  return place;
}

SpoorTile
spoor_portals_follow (const SpoorPortals *portals,
                      const SpoorMazeLevel *level,
                      SpoorTile portal,
                      bool backwards)
{
  SpoorTerrain terrain = spoor_grid_get (&level->grid, portal);
  g_autoptr (GArray) listed =
      portals == NULL ? spoor_maze_list_tiles (level, spoor_type_set_of (terrain)) : NULL;
  GArray *tiles = portals != NULL ? portals->tiles[terrain] : listed;
  guint place = spoor_tiles_find (tiles, &level->grid, portal) + (backwards ? tiles->len - 1 : 1);

  return spoor_grid_tile (&level->grid, g_array_index (tiles, guint, place % tiles->len));
}

SpoorDirections
spoor_walker_find_exits (const SpoorWalker *walker, SpoorTile tile)
{
  SpoorDirections exits = 0;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    exits |= (spoor_walker_step (walker, tile, direction).bar == SPOOR_BAR_NONE) << direction;
  return exits;
}

SpoorTile
spoor_walker_find_origin (const SpoorWalker *walker, SpoorTile to, SpoorDirection direction)
{
  const SpoorMazeLevel *level = walker->level;
  const SpoorTileType *type = level->types[spoor_walker_get_terrain (walker, to)];
  SpoorTile entered = type->portal ? spoor_portals_follow (walker->portals, level, to, true) : to;
  SpoorTile from = spoor_maze_next_tile (level, entered, spoor_direction_reverse (direction));

  if (!spoor_grid_contains (&level->grid, from) ||
      spoor_find_bar (level->types[spoor_walker_get_terrain (walker, from)], type, direction,
                      walker->passes) != SPOOR_BAR_NONE)
    return SPOOR_NO_TILE;
  return from;
}
