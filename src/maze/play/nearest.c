/* Finding the nearest tile of a type, as the crow flies. */
#include "maze/play/workspace.h"

/* With more tiles of a type than this, one is likely to be near. */
#define MOST_LISTED 1024

typedef struct
{
  const SpoorMazeLevel *level;
  const SpoorMazeState *state;
  SpoorTile from;
  SpoorTerrain terrain;
  SpoorTile best;
  gint64 least;
} Search;

static void
consider (Search *search, SpoorTile tile)
{
  gint64 distance2 = spoor_tile_distance2 (search->from, tile);
  bool is_earlier = tile.y < search->best.y || (tile.y == search->best.y && tile.x < search->best.x);

  if (distance2 > search->least || (distance2 == search->least && !is_earlier) ||
      !spoor_grid_contains (&search->level->grid, tile) ||
      spoor_maze_terrain_at (search->level, search->state, tile) != search->terrain)
    return;
  search->best = tile;
  search->least = distance2;
}

/* Returns how many tiles it looked at. */
static guint64
search_outwards (Search *search)
{
  const SpoorGrid *grid = &search->level->grid;
  SpoorTile from = search->from;
  gint64 ring = 0;

  for (; ring < MAX (grid->width, grid->height) && ring * ring <= search->least; ring++)
    for (int along = -ring; along <= ring; along++)
      {
        consider (search, (SpoorTile){ from.x + along, from.y - ring });
        consider (search, (SpoorTile){ from.x + along, from.y + ring });
        consider (search, (SpoorTile){ from.x - ring, from.y + along });
        consider (search, (SpoorTile){ from.x + ring, from.y + along });
      }
  return 4 * ring * ring;
}

SpoorTile
spoor_maze_find_nearest (SpoorMazeWorkspace *workspace,
                         const SpoorMazeState *state,
                         SpoorTile from,
                         SpoorTerrain terrain)
{
  const SpoorMazeLevel *level = workspace->level;
  Search search = { level, state, from, terrain, SPOOR_NO_TILE, G_MAXINT64 };

  if (terrain == SPOOR_NO_TERRAIN || spoor_type_set_has (state->inactive, terrain))
    return SPOOR_NO_TILE;
  if (terrain == SPOOR_FLOOR || level->grid.counts[terrain] > MOST_LISTED)
    {
      workspace->pathfinder->n_searched += search_outwards (&search);
      return search.best;
    }
  if (workspace->places[terrain] == NULL)
    workspace->places[terrain] = spoor_maze_list_tiles (level, spoor_type_set_of (terrain));
  for (guint i = 0; i < workspace->places[terrain]->len; i++)
    consider (&search, spoor_grid_tile (&level->grid, g_array_index (workspace->places[terrain], guint, i)));
  return search.best;
}
