#include "maze/level/grid.h"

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

/* The next piece of an area that lies in one chunk, going along each band. Start with a width of 0. */
static bool
next_part (SpoorArea area, SpoorArea *part)
{
  SpoorTile corner = { part->x + part->width, part->y };

  if (part->width == 0)
    corner = (SpoorTile){ area.x, area.y };
  else if (corner.x == area.x + area.width)
    corner = (SpoorTile){ area.x, part->y + part->height };
  *part = spoor_area_intersect (area, (SpoorArea){ corner.x, corner.y,
                                                   SPOOR_CHUNK_SIDE - corner.x % SPOOR_CHUNK_SIDE,
                                                   SPOOR_CHUNK_SIDE - corner.y % SPOOR_CHUNK_SIDE });
  return part->width > 0 && part->height > 0;
}

static const SpoorChunk *
get_chunk (const SpoorGrid *grid, SpoorArea part)
{
  return grid->bands[part.y / SPOOR_CHUNK_SIDE]->chunks[part.x / SPOOR_CHUNK_SIDE];
}

static void
copy_rows (guint8 *to, const guint8 *from, SpoorArea size)
{
  if (size.width == SPOOR_CHUNK_SIDE)
    memcpy (to, from, (gsize) size.height * SPOOR_CHUNK_SIDE);
  else
    for (gsize y = 0; y < (gsize) size.height; y++)
      memcpy (to + y * SPOOR_CHUNK_SIDE, from + y * SPOOR_CHUNK_SIDE, size.width);
}

void
spoor_grid_get_block (const SpoorGrid *grid, SpoorArea area, SpoorBlock *block)
{
  for (SpoorArea part = { 0 }; next_part (area, &part);)
    copy_rows (&block->tiles[part.y - area.y][part.x - area.x],
               &get_chunk (grid, part)->tiles[part.y % SPOOR_CHUNK_SIDE][part.x % SPOOR_CHUNK_SIDE], part);
}

/* Column by column, which the compiler turns into vector instructions. */
static guint32
count_in_rows (const SpoorChunk *chunk, SpoorArea part, guint8 terrain)
{
  guint8 columns[SPOOR_CHUNK_SIDE] = { 0 };
  guint32 count = 0;

  for (int y = 0; y < part.height; y++)
#pragma GCC unroll 4
    for (int x = 0; x < SPOOR_CHUNK_SIDE; x++)
      columns[x] += chunk->tiles[part.y % SPOOR_CHUNK_SIDE + y][x] == terrain;
  for (int x = 0; x < SPOOR_CHUNK_SIDE; x++)
    count += columns[x];
  return count;
}

/* Adds or takes away the whole of the chunk's rows that a part lies in. */
static void
tally (SpoorGrid *grid, SpoorArea part, int sign)
{
  guint32 left = (guint32) part.height * SPOOR_CHUNK_SIDE;

  for (SpoorTerrain terrain = 0; left > 0; terrain++)
    {
      guint32 count = count_in_rows (get_chunk (grid, part), part, terrain);

      grid->counts[terrain] += sign * count;
      left -= count;
    }
}

void
spoor_grid_rewrite (SpoorGrid *grid, SpoorArea area, SpoorRewrite rewrite, gconstpointer data)
{
  area = spoor_area_intersect (area, spoor_grid_get_area (grid));
  for (SpoorArea part = { 0 }; next_part (area, &part);)
    {
      const SpoorChunk *chunk = get_chunk (grid, part);
      SpoorBlock block;
      bool is_same = true;

      spoor_grid_get_block (grid, part, &block);
      rewrite (part, &block, data);
      for (int y = 0; y < part.height && is_same; y++)
        is_same =
            memcmp (block.tiles[y], &chunk->tiles[part.y % SPOOR_CHUNK_SIDE + y][part.x % SPOOR_CHUNK_SIDE],
                    part.width) == 0;
      if (is_same)
        continue;
      tally (grid, part, -1);
      copy_rows (own_tile (grid, part.x, part.y), block.tiles[0], part);
      tally (grid, part, 1);
    }
}
