/* A board whose tiles are too small for pictures: a flat colour each, averaged where several share a pixel.
 */
#include <math.h>

#include "render/maze/board/board.h"

/* Below this many pixels a tile, showing tiles one by one gives a moiré. */
#define SMALLEST_SINGLE 1.5

/* Colours are summed with each channel in 21 bits of its own, which holds a block of 64 × 64 tiles. */
#define LARGEST_BLOCK 64

typedef struct
{
  const SpoorBoard *board;
  int side;  /* of the blocks of tiles that are averaged: 1, or even, since mazes repeat every two tiles */
  int first; /* the first block of a row that is in view */
  int count;
  guint32 colours[SPOOR_N_TILE_CODES];
  guint64 *pair_sums; /* by two tiles' bytes as one number */
  guint8 *tiles;      /* two rows */
  guint64 *sums;
} Overview;

static guint64
spread (guint32 colour)
{
  return (guint64) (colour >> 16 & 0xFF) << 42 | (guint64) (colour >> 8 & 0xFF) << 21 | (colour & 0xFF);
}

static void
make_palette (Overview *overview)
{
  guint8 codes[SPOOR_N_TILE_CODES];
  int n_codes = 0;

  for (guint code = 0; code < SPOOR_N_TILE_CODES; code++)
    if (spoor_code_get_terrain (code) < overview->board->level->n_types)
      {
        overview->colours[code] = 0xFF000000 | spoor_board_get_flat_colour (overview->board, code);
        codes[n_codes++] = code;
      }
  for (int a = 0; a < n_codes && overview->side > 1; a++)
    for (int b = 0; b < n_codes; b++)
      overview->pair_sums[codes[a] << 8 | codes[b]] =
          spread (overview->colours[codes[a]]) + spread (overview->colours[codes[b]]);
}

/* A block that hangs over the level's edge repeats the last tiles. */
static void
read_tiles (const Overview *overview, int y, guint8 *tiles)
{
  const SpoorGrid *grid = &overview->board->level->grid;
  int x = overview->first * overview->side;
  int wanted = overview->count * overview->side;
  int there = MIN (wanted, grid->width - x);

  spoor_board_read_row (overview->board, x, MIN (y, grid->height - 1), there, tiles);
  memset (tiles + there, tiles[there - 1], wanted - there);
}

/* Sums two rows and two columns of tiles at a time, down a row of blocks and then across each. */
static void
average_blocks (const Overview *overview, int y, guint32 *line)
{
  int side = overview->side, n_pairs = overview->count * side / 2;
  guint64 share = ((1 << 24) + side * side - 1) / (side * side);
  const guint64 *pair_sums = overview->pair_sums;
  const guint16 *upper = (const void *) overview->tiles, *lower = upper + n_pairs;
  guint64 *sums = overview->sums;

  memset (sums, 0, n_pairs * sizeof *sums);
  for (int row = 0; row < side; row += 2)
    {
      read_tiles (overview, y * side + row, overview->tiles);
      read_tiles (overview, y * side + row + 1, overview->tiles + 2 * n_pairs);
      for (int i = 0; i < n_pairs; i++)
        sums[i] += pair_sums[upper[i]] + pair_sums[lower[i]];
    }
  for (int i = 0; i < overview->count; i++)
    {
      guint64 sum = 0;

      for (int pair = 0; pair < side / 2; pair++)
        sum += *sums++;
      line[i] =
          0xFF000000 | (guint32) ((sum >> 42) * share >> 24 << 16 |
                                  (sum >> 21 & 0x1FFFFF) * share >> 24 << 8 | (sum & 0x1FFFFF) * share >> 24);
    }
}

static void
colour_line (const Overview *overview, int y, guint32 *line)
{
  if (overview->side > 1)
    {
      average_blocks (overview, y, line);
      return;
    }
  read_tiles (overview, y, overview->tiles);
  for (int i = 0; i < overview->count; i++)
    line[i] = overview->colours[overview->tiles[i]];
}

static int
find_block (const SpoorRaster *raster, int pixel, int side, int n_tiles)
{
  return MIN ((int) ((pixel + 0.5) / raster->scale), n_tiles - 1) / side;
}

void
spoor_board_paint_overview (const SpoorBoard *board, const SpoorRaster *raster)
{
  const SpoorGrid *grid = &board->level->grid;
  int side = raster->scale >= SMALLEST_SINGLE ? 1 : (int) MIN (2 * ceil (0.5 / raster->scale), LARGEST_BLOCK);
  int first = find_block (raster, raster->left, side, grid->width);
  int count = find_block (raster, raster->left + raster->width - 1, side, grid->width) - first + 1;
  g_autofree guint64 *pair_sums = g_new (guint64, SPOOR_N_TILE_CODES << 8);
  g_autofree guint8 *tiles = g_malloc ((gsize) 2 * count * side);
  g_autofree guint64 *sums = g_new (guint64, count * side);
  g_autofree guint32 *line = g_new (guint32, count);
  g_autofree int *columns = g_new (int, raster->width);
  Overview overview = { board, side, first, count, .pair_sums = pair_sums, tiles, sums };
  int width = raster->width, shown = -1;

  make_palette (&overview);
  for (int x = 0; x < width; x++)
    columns[x] = find_block (raster, raster->left + x, side, grid->width) - first;
  for (int y = 0; y < raster->height; y++)
    {
      guint32 *pixels = raster->pixels + (gsize) y * width;
      int block = find_block (raster, raster->top + y, side, grid->height);

      if (block == shown)
        {
          memcpy (pixels, pixels - width, width * sizeof *pixels);
          continue;
        }
      colour_line (&overview, block, line);
      for (int x = 0; x < width; x++)
        pixels[x] = line[columns[x]];
      shown = block;
    }
}
