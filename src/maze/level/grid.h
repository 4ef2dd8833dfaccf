/* A maze's tiles, in chunks that copies of the grid share until one of them writes. So a copy, and an undo
 * step, cost about the same on any size of level. */
#pragma once

#include "maze/level/geometry.h"
#include "maze/level/tile-type.h"

#define SPOOR_MIN_SIDE 3
#define SPOOR_MAX_SIDE 4096
#define SPOOR_CHUNK_SIDE 64
#define SPOOR_MAX_CHUNKS_ACROSS (SPOOR_MAX_SIDE / SPOOR_CHUNK_SIDE)

typedef struct
{
  gatomicrefcount references;
  guint8 tiles[SPOOR_CHUNK_SIDE][SPOOR_CHUNK_SIDE];
} SpoorChunk;

/* One row of chunks. */
typedef struct
{
  gatomicrefcount references;
  SpoorChunk *chunks[SPOOR_MAX_CHUNKS_ACROSS];
} SpoorBand;

typedef struct
{
  int width;
  int height;
  guint32 counts[SPOOR_MAX_TILE_TYPES]; /* how many tiles there are of each */
  SpoorBand *bands[SPOOR_MAX_CHUNKS_ACROSS];
} SpoorGrid;

/* `grid` and `copy` must be empty: zeroed, or cleared. */
void spoor_grid_init (SpoorGrid *grid, int width, int height, SpoorTerrain fill);
void spoor_grid_init_copy (SpoorGrid *copy, const SpoorGrid *grid);
void spoor_grid_clear (SpoorGrid *grid);

/* Returns whether anything changed. A tile off the grid is ignored. */
bool spoor_grid_set (SpoorGrid *grid, SpoorTile tile, SpoorTerrain terrain);

/* A whole row at a time, as `width` SpoorTerrains of a byte each. */
void spoor_grid_get_row (const SpoorGrid *grid, int y, guint8 *row);
void spoor_grid_set_row (SpoorGrid *grid, int y, const guint8 *row);

/* The tiles of an area no larger than a chunk, from its top left corner. */
typedef struct
{
  guint8 tiles[SPOOR_CHUNK_SIDE][SPOOR_CHUNK_SIDE];
} SpoorBlock;

/* The area must lie on the grid. */
void spoor_grid_get_block (const SpoorGrid *grid, SpoorArea area, SpoorBlock *block);

/* The quick way to change many tiles: `rewrite` gets each part of the area that lies in one chunk, to alter.
 */
typedef void (*SpoorRewrite) (SpoorArea part, SpoorBlock *block, gconstpointer data);
void spoor_grid_rewrite (SpoorGrid *grid, SpoorArea area, SpoorRewrite rewrite, gconstpointer data);

static inline SpoorArea
spoor_grid_get_area (const SpoorGrid *grid)
{
  return (SpoorArea){ 0, 0, grid->width, grid->height };
}

static inline bool
spoor_grid_contains (const SpoorGrid *grid, SpoorTile tile)
{
  return (guint) tile.x < (guint) grid->width && (guint) tile.y < (guint) grid->height;
}

/* Outside the grid is wall. */
static inline SpoorTerrain
spoor_grid_get (const SpoorGrid *grid, SpoorTile tile)
{
  guint x = tile.x;
  guint y = tile.y;

  if (!spoor_grid_contains (grid, tile))
    return SPOOR_WALL;
  return grid->bands[y / SPOOR_CHUNK_SIDE]->chunks[x / SPOOR_CHUNK_SIDE]->tiles[y % SPOOR_CHUNK_SIDE]
                                                                               [x % SPOOR_CHUNK_SIDE];
}

/* Tiles are numbered row by row. */
static inline guint
spoor_grid_index (const SpoorGrid *grid, SpoorTile tile)
{
  return (guint) tile.y * grid->width + tile.x;
}

static inline SpoorTile
spoor_grid_tile (const SpoorGrid *grid, guint index)
{
  return (SpoorTile){ index % grid->width, index / grid->width };
}

static inline gsize
spoor_grid_count_tiles (const SpoorGrid *grid)
{
  return (gsize) grid->width * grid->height;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorGrid, spoor_grid_clear)
