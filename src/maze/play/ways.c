#include "maze/play/ways.h"

/* What a neighbour adds to a link, before it is shifted to its direction's bit. */
#define OPEN 0x001
#define UNSURE 0x100

SpoorDirections
spoor_maze_find_exits (const SpoorMazeLevel *level, const SpoorMazeState *state, SpoorTile tile)
{
  SpoorDirections exits = 0;

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    exits |=
        spoor_terrains[spoor_maze_terrain_at (level, state, spoor_maze_next_tile (level, tile, direction))]
            .open
        << direction;
  return exits;
}

static guint16
classify (SpoorTerrain terrain)
{
  return spoor_terrains[terrain].open ? OPEN : spoor_terrains[terrain].takeable ? UNSURE : 0;
}

/* Fills `classes` from index -1 to the width, for a row from -1 to the height. */
static void
classify_row (const SpoorMazeLevel *level, int y, guint16 *classes)
{
  const SpoorGrid *grid = &level->grid;
  bool is_outside = y < 0 || y == grid->height;
  guint16 beyond_edge = level->settings.wrap ? UNSURE : 0;
  guint16 by_terrain[SPOOR_N_TERRAINS];
  guint8 row[SPOOR_MAX_SIDE];

  for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    by_terrain[terrain] = is_outside ? beyond_edge : classify (terrain);
  spoor_grid_get_row (grid, is_outside ? 0 : y, row);
  for (int x = 0; x < grid->width; x++)
    classes[x] = by_terrain[row[x]];
  classes[-1] = classes[grid->width] = beyond_edge;
}

SpoorWays *
spoor_ways_new (const SpoorMazeLevel *level)
{
  const SpoorGrid *grid = &level->grid;
  SpoorWays *ways = g_new0 (SpoorWays, 1);
  gsize stride = grid->width + 2;
  g_autofree guint16 *rows = g_new (guint16, 3 * stride);
  guint16 *above = rows + 1;
  guint16 *here = above + stride;
  guint16 *below = here + stride;

  ways->level = level;
  ways->links = g_malloc (spoor_grid_count_tiles (grid));
  ways->fields = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_field_free);
  ways->fields_by_target = g_hash_table_new (NULL, NULL);

  classify_row (level, -1, above);
  classify_row (level, 0, here);
  for (int y = 0; y < grid->height; y++)
    {
      guint8 *links = ways->links + (gsize) y * grid->width;
      guint16 *spare = above;

      classify_row (level, y + 1, below);
      for (int x = 0; x < grid->width; x++)
        {
          guint link = above[x] << SPOOR_UP | below[x] << SPOOR_DOWN | here[x - 1] << SPOOR_LEFT |
                       here[x + 1] << SPOOR_RIGHT;

          links[x] = link < UNSURE ? link : SPOOR_LINK_IRREGULAR;
        }
      above = here;
      here = below;
      below = spare;
    }
  return ways;
}

void
spoor_ways_free (SpoorWays *ways)
{
  g_hash_table_unref (ways->fields_by_target);
  g_ptr_array_unref (ways->fields);
  g_free (ways->dead_ends);
  g_free (ways->links);
  g_free (ways);
}
