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

/* Neighbours are mostly alike, and adding to one counter twice running makes the processor wait. So tiles
 * take turns at four sets of counters. */
typedef guint32 Tally[4][SPOOR_N_TERRAINS];

static void
count_tiles (Tally tally, const guint8 *tiles, int length)
{
  if (memcmp (tiles, tiles + 1, length - 1) == 0)
    tally[0][tiles[0]] += length;
  else
#pragma GCC unroll 4
    for (int i = 0; i < length; i++)
      tally[i & 3][tiles[i]]++;
}

void
spoor_grid_set_tiles (SpoorGrid *grid, SpoorTile first, int count, const guint8 *tiles)
{
  Tally removed = { { 0 } }, added = { { 0 } };

  for (int x = first.x, length; count > 0; x += length, tiles += length, count -= length)
    {
      const guint8 *old = &grid->bands[first.y / SPOOR_CHUNK_SIDE]
                               ->chunks[x / SPOOR_CHUNK_SIDE]
                               ->tiles[first.y % SPOOR_CHUNK_SIDE][x % SPOOR_CHUNK_SIDE];

      length = MIN (SPOOR_CHUNK_SIDE - x % SPOOR_CHUNK_SIDE, count);
      if (memcmp (old, tiles, length) == 0)
        continue;
      count_tiles (removed, old, length);
      count_tiles (added, tiles, length);
      memcpy (own_tile (grid, x, first.y), tiles, length);
    }
  for (int set = 0; set < 4; set++)
    for (SpoorTerrain terrain = 0; terrain < SPOOR_N_TERRAINS; terrain++)
      grid->counts[terrain] += added[set][terrain] - removed[set][terrain];
}

void
spoor_grid_set_row (SpoorGrid *grid, int y, const guint8 *row)
{
  spoor_grid_set_tiles (grid, (SpoorTile){ 0, y }, grid->width, row);
}
