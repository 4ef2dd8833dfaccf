/* An exit is a dead end when every onward exit of the tile behind it is one. That spreads inward from the
 * tiles with a single exit. */
#include "maze/play/ways.h"

/* Marks the ways into a tile that its live exits no longer lead on from, and queues their tiles. */
static void
close_entrances (SpoorWays *ways, const SpoorMazeState *state, SpoorTile tile, GArray *pending)
{
  const SpoorMazeLevel *level = ways->level;
  SpoorDirections exits = spoor_ways_get_exits (ways, state, tile);
  SpoorDirections live = exits & ~ways->dead_ends[spoor_grid_index (&level->grid, tile)];

  if (spoor_directions_are_several (live))
    return;
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      SpoorTile neighbour = spoor_maze_next_tile (level, tile, direction);
      SpoorDirections *dead;

      if (!spoor_directions_have (live != 0 ? live : exits, direction))
        continue;
      dead = &ways->dead_ends[spoor_grid_index (&level->grid, neighbour)];
      if (!spoor_directions_have (*dead, spoor_direction_reverse (direction)))
        {
          *dead |= 1 << spoor_direction_reverse (direction);
          g_array_append_val (pending, neighbour);
        }
    }
}

static void
find_dead_ends (SpoorWays *ways, const SpoorMazeState *state)
{
  const SpoorGrid *grid = &ways->level->grid;
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (SpoorTile));

  g_free (ways->dead_ends);
  ways->dead_ends = g_new0 (SpoorDirections, spoor_grid_count_tiles (grid));
  for (SpoorTile tile = { 0, 0 }; tile.y < grid->height; tile.y++)
    for (tile.x = 0; tile.x < grid->width; tile.x++)
      {
        if (spoor_terrains[spoor_maze_terrain_at (ways->level, state, tile)].open)
          close_entrances (ways, state, tile, pending);
        while (pending->len > 0)
          {
            SpoorTile next = g_array_index (pending, SpoorTile, pending->len - 1);

            g_array_set_size (pending, pending->len - 1);
            close_entrances (ways, state, next, pending);
          }
      }
}

SpoorDirections
spoor_ways_get_dead_ends (SpoorWays *ways, const SpoorMazeState *state, SpoorTile tile)
{
  guint64 digging = state != NULL ? state->digging : 0;

  if (ways->dead_ends == NULL || ways->dead_ends_digging != digging)
    {
      find_dead_ends (ways, state);
      ways->dead_ends_digging = digging;
    }
  return ways->dead_ends[spoor_grid_index (&ways->level->grid, tile)];
}
