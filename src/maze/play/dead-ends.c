/* An exit is a dead end when every onward exit of the tile that it arrives on is one. That spreads backwards
 * from the tiles with a single exit. */
#include "maze/play/pathfinder.h"

typedef struct
{
  const SpoorPathfinder *pathfinder;
  SpoorWalker walker;
  SpoorTypeSet ignores;
  SpoorDirections *dead; /* by tile */
  GArray *pending;
} Spread;

/* Marks the ways into a tile that its live exits no longer lead on from, and queues their tiles. */
static void
close_entrances (Spread *spread, SpoorTile tile)
{
  const SpoorGrid *grid = &spread->pathfinder->level->grid;
  SpoorDirections live =
      spoor_pathfinder_get_exits (spread->pathfinder, spread->walker.state, spread->ignores, tile) &
      ~spread->dead[spoor_grid_index (grid, tile)];

  if (spoor_directions_are_several (live))
    return;
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      SpoorTile origin;

      if ((live & ~(1 << spoor_direction_reverse (direction))) != 0)
        continue;
      origin = spoor_walker_find_origin (&spread->walker, tile, direction);
      if (!spoor_tile_exists (origin) ||
          spoor_directions_have (spread->dead[spoor_grid_index (grid, origin)], direction))
        continue;
      spread->dead[spoor_grid_index (grid, origin)] |= 1 << direction;
      if (spoor_walker_may_enter (&spread->walker, origin))
        g_array_append_val (spread->pending, origin);
    }
}

static SpoorDirections *
find_dead_ends (const SpoorPathfinder *pathfinder, const SpoorMazeState *state, SpoorTypeSet ignores)
{
  const SpoorGrid *grid = &pathfinder->level->grid;
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (SpoorTile));
  Spread spread = { pathfinder, spoor_pathfinder_get_walker (pathfinder, state, ignores), ignores,
                    g_new0 (SpoorDirections, spoor_grid_count_tiles (grid)), pending };

  for (SpoorTile tile = { 0, 0 }; tile.y < grid->height; tile.y++)
    for (tile.x = 0; tile.x < grid->width; tile.x++)
      {
        if (spoor_walker_may_enter (&spread.walker, tile))
          close_entrances (&spread, tile);
        while (pending->len > 0)
          {
            SpoorTile next = g_array_index (pending, SpoorTile, pending->len - 1);

            g_array_set_size (pending, pending->len - 1);
            close_entrances (&spread, next);
          }
      }
  return spread.dead;
}

SpoorDirections
spoor_pathfinder_get_dead_ends (SpoorPathfinder *pathfinder,
                                const SpoorMazeState *state,
                                SpoorTypeSet ignores,
                                SpoorTile tile)
{
  SpoorTypeSet floors =
      spoor_pathfinder_get_walker (pathfinder, state, ignores).floors & pathfinder->changeable;
  guint64 digging = state != NULL ? state->digging : 0;
  SpoorDeadEnds *kept = pathfinder->dead_ends;

  /* A map of the same floors takes the place of its elder, and otherwise they take turns. */
  while (kept < pathfinder->dead_ends + SPOOR_N_DEAD_END_MAPS && kept->exits != NULL &&
         kept->floors != floors)
    kept++;
  if (kept == pathfinder->dead_ends + SPOOR_N_DEAD_END_MAPS)
    kept = &pathfinder->dead_ends[pathfinder->dead_ends_clock++ % SPOOR_N_DEAD_END_MAPS];
  if (kept->exits == NULL || kept->floors != floors || kept->digging != digging)
    {
      g_free (kept->exits);
      *kept = (SpoorDeadEnds){ find_dead_ends (pathfinder, state, ignores), floors, digging };
      pathfinder->n_searched += spoor_grid_count_tiles (&pathfinder->level->grid);
    }
  return kept->exits[spoor_grid_index (&pathfinder->level->grid, tile)];
}
