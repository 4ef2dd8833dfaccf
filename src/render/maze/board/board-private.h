/* What the three ways of drawing a board share: an overview of a pixel a tile, sprites, and vectors. */
#pragma once

#include "render/maze/painter.h"
#include "render/maze/skins/ground.h"

/* In a row of tiles, this is added to the SpoorTerrain of a tile with a dot. */
#define SPOOR_DOTTED 0x10
#define SPOOR_N_TILE_CODES (2 * SPOOR_DOTTED)

/* Whatever is drawn over the ground has a number, so that its picture need be looked up only once. */
#define SPOOR_N_PROPS ((SPOOR_N_TERRAINS + 2) * 16)

typedef struct
{
  const SpoorMazeLevel *level;
  const SpoorMazeState *state; /* may be NULL */
  SpoorThemeStyle style;
  bool high_contrast;
  bool has_scenery;
  SpoorArea area; /* the tiles in view */
} SpoorBoard;

typedef struct
{
  gint16 x;
  gint16 y;
  guint8 number;
} SpoorProp;

/* board-tiles.c */

/* Reads tiles that lie on the grid, as they are now. */
void spoor_board_read_row (const SpoorBoard *board, int x, int y, int count, guint8 *row);

/* The cells at all the corners of the tiles in view, row by row. The caller frees them. */
SpoorCell *spoor_board_list_cells (const SpoorBoard *board);

/* Returns the SpoorProps that may reach into view, in the order in which they are drawn. */
GArray *spoor_board_list_props (const SpoorBoard *board);
SpoorMotif spoor_board_get_prop_motif (const SpoorBoard *board, guint number);

/* board-overview.c and board-sprites.c. Each sets every pixel. */
void spoor_board_paint_overview (const SpoorBoard *board, const SpoorRaster *raster);
void spoor_board_paint_sprites (const SpoorBoard *board, const SpoorRaster *raster);
