#include "maze/grid.h"

static int
count_chunks (int side)
{
  return (side + SPOOR_CHUNK_SIDE - 1) / SPOOR_CHUNK_SIDE;
}

static void
release_chunk (SpoorChunk *chunk)
{
  if (g_atomic_ref_count_dec (&chunk->references))
    g_free (chunk);
}

static void
release_band (SpoorBand *band, int width)
{
  if (!g_atomic_ref_count_dec (&band->references))
    return;
  for (int i = 0; i < count_chunks (width); i++)
    release_chunk (band->chunks[i]);
  g_free (band);
}

void
spoor_grid_init (SpoorGrid *grid, int width, int height, SpoorTerrain fill)
{
  SpoorChunk *chunk = g_new (SpoorChunk, 1);
  SpoorBand *band = g_new0 (SpoorBand, 1);

  *grid = (SpoorGrid){ .width = width, .height = height };
  grid->counts[fill] = (guint32) width * height;
  memset (chunk->tiles, fill, sizeof chunk->tiles);
  g_atomic_ref_count_init (&chunk->references);
  g_atomic_ref_count_init (&band->references);
  for (int i = 0; i < count_chunks (width); i++)
    {
      band->chunks[i] = chunk;
      g_atomic_ref_count_inc (&chunk->references);
    }
  for (int i = 0; i < count_chunks (height); i++)
    {
      grid->bands[i] = band;
      g_atomic_ref_count_inc (&band->references);
    }
  release_chunk (chunk);
  release_band (band, width);
}

void
spoor_grid_init_copy (SpoorGrid *copy, const SpoorGrid *grid)
{
  *copy = *grid;
  for (int i = 0; i < count_chunks (grid->height); i++)
    g_atomic_ref_count_inc (&grid->bands[i]->references);
}

void
spoor_grid_clear (SpoorGrid *grid)
{
  for (int i = 0; i < count_chunks (grid->height); i++)
    release_band (grid->bands[i], grid->width);
  *grid = (SpoorGrid){ 0 };
}

static SpoorBand *
own_band (SpoorGrid *grid, int y)
{
  SpoorBand *shared = grid->bands[y / SPOOR_CHUNK_SIDE];
  SpoorBand *band;

  if (g_atomic_ref_count_compare (&shared->references, 1))
    return shared;
  band = g_new (SpoorBand, 1);
  g_atomic_ref_count_init (&band->references);
  for (int i = 0; i < count_chunks (grid->width); i++)
    {
      band->chunks[i] = shared->chunks[i];
      g_atomic_ref_count_inc (&band->chunks[i]->references);
    }
  release_band (shared, grid->width);
  return grid->bands[y / SPOOR_CHUNK_SIDE] = band;
}

/* Returns the tile's byte, in a chunk that this grid alone holds. */
static guint8 *
own_tile (SpoorGrid *grid, int x, int y)
{
  SpoorChunk **slot = &own_band (grid, y)->chunks[x / SPOOR_CHUNK_SIDE];

  if (!g_atomic_ref_count_compare (&(*slot)->references, 1))
    {
      SpoorChunk *chunk = g_new (SpoorChunk, 1);

      g_atomic_ref_count_init (&chunk->references);
      memcpy (chunk->tiles, (*slot)->tiles, sizeof chunk->tiles);
      release_chunk (*slot);
      *slot = chunk;
    }
  return &(*slot)->tiles[y % SPOOR_CHUNK_SIDE][x % SPOOR_CHUNK_SIDE];
}

bool
spoor_grid_set (SpoorGrid *grid, SpoorTile tile, SpoorTerrain terrain)
{
  SpoorTerrain old = spoor_grid_get (grid, tile);

  if (old == terrain || !spoor_grid_contains (grid, tile))
    return false;
  *own_tile (grid, tile.x, tile.y) = terrain;
  grid->counts[old]--;
  grid->counts[terrain]++;
  return true;
}

void
spoor_grid_get_row (const SpoorGrid *grid, int y, guint8 *row)
{
  const SpoorBand *band = grid->bands[y / SPOOR_CHUNK_SIDE];

  for (int x = 0; x < grid->width; x += SPOOR_CHUNK_SIDE)
    memcpy (row + x, band->chunks[x / SPOOR_CHUNK_SIDE]->tiles[y % SPOOR_CHUNK_SIDE],
            MIN (SPOOR_CHUNK_SIDE, grid->width - x));
}

void
spoor_grid_set_row (SpoorGrid *grid, int y, const guint8 *row)
{
  for (int x = 0; x < grid->width; x += SPOOR_CHUNK_SIDE)
    {
      const guint8 *old =
          grid->bands[y / SPOOR_CHUNK_SIDE]->chunks[x / SPOOR_CHUNK_SIDE]->tiles[y % SPOOR_CHUNK_SIDE];
      int length = MIN (SPOOR_CHUNK_SIDE, grid->width - x);

      if (memcmp (old, row + x, length) == 0)
        continue;
      for (int i = 0; i < length; i++)
        {
          grid->counts[old[i]]--;
          grid->counts[row[x + i]]++;
        }
      memcpy (own_tile (grid, x, y), row + x, length);
    }
}
