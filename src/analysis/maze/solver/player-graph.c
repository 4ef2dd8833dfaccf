#include "analysis/maze/solver/player-graph.h"

static void
link_tiles (SpoorWalks *walks, guint from, guint to, SpoorDirection direction, bool wraps)
{
  guint bits = wraps ? 0x11 : 0x01;

  walks->links[from] |= bits << direction;
  walks->links[to] |= bits << spoor_direction_reverse (direction);
}

SpoorWalks *
spoor_walks_new (const SpoorMazeLevel *level)
{
  int width = level->grid.width;
  int height = level->grid.height;
  int span = width * (height - 1);
  SpoorWalks *walks = g_new (SpoorWalks, 1);
  guint8 row[SPOOR_MAX_SIDE];
  guint8 below[SPOOR_MAX_SIDE];

  *walks = (SpoorWalks){ level,
                         width * height,
                         g_new0 (guint8, width * height),
                         { { -width, width, -1, 1 }, { span, -span, width - 1, 1 - width } } };
  for (int y = 0; y < height; y++)
    {
      bool is_last_row = y == height - 1;

      spoor_grid_get_row (&level->grid, y, row);
      spoor_grid_get_row (&level->grid, is_last_row ? 0 : y + 1, below);
      for (int x = 0; x < width; x++)
        {
          bool is_last = x == width - 1;
          guint tile = y * width + x;

          if (!spoor_terrains[row[x]].walkable)
            continue;
          if ((!is_last || level->settings.wrap) && spoor_terrains[row[is_last ? 0 : x + 1]].walkable)
            link_tiles (walks, tile, tile + walks->offsets[is_last][SPOOR_RIGHT], SPOOR_RIGHT, is_last);
          if ((!is_last_row || level->settings.wrap) && spoor_terrains[below[x]].walkable)
            link_tiles (walks, tile, tile + walks->offsets[is_last_row][SPOOR_DOWN], SPOOR_DOWN, is_last_row);
        }
    }
  return walks;
}

void
spoor_walks_free (SpoorWalks *walks)
{
  g_free (walks->links);
  g_free (walks);
}

GArray *
spoor_walks_list (const SpoorWalks *walks, guint terrains)
{
  const SpoorGrid *grid = &walks->level->grid;
  GArray *tiles = g_array_new (FALSE, FALSE, sizeof (guint));
  guint8 row[SPOOR_MAX_SIDE];

  for (int y = 0; y < grid->height; y++)
    {
      spoor_grid_get_row (grid, y, row);
      for (int x = 0; x < grid->width; x++)
        if (terrains >> row[x] & 1)
          g_array_append_vals (tiles, &(guint){ y * grid->width + x }, 1);
    }
  return tiles;
}

guint32 *
spoor_walks_measure (const SpoorWalks *walks,
                     const guint *sources,
                     const guint32 *head_starts,
                     guint n_sources)
{
  guint32 *steps = memset (g_new (guint32, walks->n_tiles), 0xFF, walks->n_tiles * sizeof (guint32));
  g_autofree guint *queue = g_new (guint, walks->n_tiles);
  guint head = 0;
  guint tail = 0;
  guint source = 0;

  for (guint32 distance = 0; head < tail || source < n_sources; distance++)
    {
      for (; source < n_sources && (head_starts == NULL || head_starts[source] <= distance); source++)
        if (steps[sources[source]] == SPOOR_TOO_FAR)
          steps[queue[tail++] = sources[source]] = distance;
      for (guint end = tail; head < end; head++)
        for (guint exits = spoor_walks_get_exits (walks, queue[head]); exits != 0; exits &= exits - 1)
          {
            guint next = spoor_walks_next (walks, queue[head], __builtin_ctz (exits));

            if (steps[next] == SPOOR_TOO_FAR)
              steps[queue[tail++] = next] = distance + 1;
          }
    }
  return steps;
}

guint
spoor_scoring_terrains (void)
{
  guint terrains = 0;

  for (guint terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
    terrains |= (guint) spoor_terrains[terrain].scores << terrain;
  return terrains;
}
