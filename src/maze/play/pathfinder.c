#include "maze/play/pathfinder.h"

/* What a neighbour adds to a link, before it is shifted to its direction's bit. */
#define OPEN 0x001
#define UNSURE 0x100

/* Makes the tile itself irregular too. */
#define SHAPED 0x1000

SpoorDirections
spoor_pathfinder_find_exits (const SpoorPathfinder *pathfinder,
                             const SpoorMazeState *state,
                             SpoorTypeSet ignores,
                             SpoorTile tile)
{
  SpoorWalker walker = spoor_pathfinder_get_walker (pathfinder, state, ignores);

  return spoor_walker_find_exits (&walker, tile);
}

SpoorTile
spoor_pathfinder_find_arrival (const SpoorPathfinder *pathfinder,
                               const SpoorMazeState *state,
                               SpoorTypeSet ignores,
                               SpoorTile tile,
                               SpoorDirection exit)
{
  SpoorWalker walker = spoor_pathfinder_get_walker (pathfinder, state, ignores);

  return spoor_walker_step (&walker, tile, exit).to;
}

/* The types that an enemy walks differently from floor. */
static SpoorTypeSet
find_obstacles (const SpoorMazeLevel *level)
{
  return (~spoor_maze_get_types (level, SPOOR_TILE_OPEN) | spoor_maze_get_types (level, SPOOR_TILE_SIDED) |
          spoor_maze_get_types (level, SPOOR_TILE_PORTAL)) &
         ~spoor_maze_get_types (level, SPOOR_TILE_NOT_FOR_ENEMIES);
}

SpoorTypeSet
spoor_maze_find_ignored (const SpoorMazeLevel *level)
{
  g_autoptr (GPtrArray) brains = spoor_maze_list_used_brains (level);
  SpoorTypeSet ignored = 0;

  for (guint i = 0; i < brains->len; i++)
    for (guint mode = 0; mode < spoor_brain_count_modes (brains->pdata[i]); mode++)
      ignored |= spoor_maze_find_types (level, spoor_brain_get_conduct (brains->pdata[i], mode).ignores);
  return ignored;
}

static guint16
classify (const SpoorPathfinder *pathfinder, SpoorTerrain terrain)
{
  const SpoorTileType *type = pathfinder->level->types[terrain];

  if (!spoor_type_set_has (find_obstacles (pathfinder->level), terrain))
    return OPEN;
  if (spoor_tile_type_is (type, SPOOR_TILE_SIDED | SPOOR_TILE_PORTAL))
    return UNSURE | SHAPED;
  return spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE) ||
                 spoor_type_set_has (pathfinder->changeable, terrain)
             ? UNSURE
             : 0;
}

/* Fills `classes` from index -1 to the width, for a row from -1 to the height. */
static void
classify_row (const SpoorPathfinder *pathfinder, int y, guint16 *classes)
{
  const SpoorMazeLevel *level = pathfinder->level;
  const SpoorGrid *grid = &level->grid;
  bool is_outside = y < 0 || y == grid->height;
  guint16 beyond_edge = level->settings.wrap ? UNSURE : 0;
  guint16 by_terrain[SPOOR_MAX_TILE_TYPES];
  guint8 row[SPOOR_MAX_SIDE];

  for (SpoorTerrain terrain = 0; terrain < level->n_types; terrain++)
    by_terrain[terrain] = is_outside ? beyond_edge : classify (pathfinder, terrain);
  spoor_grid_get_row (grid, is_outside ? 0 : y, row);
  for (int x = 0; x < grid->width; x++)
    classes[x] = by_terrain[row[x]];
  classes[-1] = classes[grid->width] = beyond_edge;
}

SpoorPathfinder *
spoor_pathfinder_new (const SpoorMazeLevel *level)
{
  const SpoorGrid *grid = &level->grid;
  SpoorPathfinder *pathfinder = g_new0 (SpoorPathfinder, 1);
  gsize stride = grid->width + 2;
  g_autofree guint16 *rows = g_new0 (guint16, 3 * stride);
  guint16 *above = rows + 1;
  guint16 *here = above + stride;
  guint16 *below = here + stride;

  pathfinder->level = level;
  pathfinder->links = g_malloc (spoor_grid_count_tiles (grid));
  pathfinder->portals = spoor_portals_new (level);
  pathfinder->changeable = find_obstacles (level) & (spoor_maze_get_types (level, SPOOR_TILE_CONDITIONAL) |
                                                     spoor_maze_find_ignored (level));
  spoor_pathfinder_init_fields (pathfinder);

  classify_row (pathfinder, -1, above);
  classify_row (pathfinder, 0, here);
  for (int y = 0; y < grid->height; y++)
    {
      guint8 *links = pathfinder->links + (gsize) y * grid->width;
      guint16 *spare = above;

      classify_row (pathfinder, y + 1, below);
      for (int x = 0; x < grid->width; x++)
        {
          guint link = above[x] << SPOOR_UP | below[x] << SPOOR_DOWN | here[x - 1] << SPOOR_LEFT |
                       here[x + 1] << SPOOR_RIGHT | (here[x] & SHAPED);

          links[x] = link < UNSURE ? link : SPOOR_LINK_IRREGULAR;
        }
      above = here;
      here = below;
      below = spare;
    }
  return pathfinder;
}

void
spoor_pathfinder_free (SpoorPathfinder *pathfinder)
{
  g_hash_table_unref (pathfinder->fields_by_target);
  g_ptr_array_unref (pathfinder->fields);
  for (guint i = 0; i < SPOOR_N_DEAD_END_MAPS; i++)
    g_free (pathfinder->dead_ends[i].exits);
  g_clear_pointer (&pathfinder->portals, spoor_portals_free);
  g_free (pathfinder->links);
  g_free (pathfinder);
}
