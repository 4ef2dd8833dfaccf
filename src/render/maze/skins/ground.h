/* Floor, soil, hedges and walls as joined shapes.
 *
 * The ground is cut into cells that are centred on the tiles' corners. Four tiles then settle all that a cell
 * shows, so a theme needs few different cells however tangled the maze is. */
#pragma once

#include "render/maze/skins/theme.h"

/* The materials of the tiles round a corner, two bits each, clockwise from the top left. */
typedef guint8 SpoorCell;

static inline SpoorCell
spoor_cell_of (SpoorMaterial top_left,
               SpoorMaterial top_right,
               SpoorMaterial bottom_right,
               SpoorMaterial bottom_left)
{
  return top_left | top_right << 2 | bottom_right << 4 | bottom_left << 6;
}

bool spoor_ground_shows_texture (const SpoorMaterialStyle *style, double tile_pixels);

/* A cell is its stencil, which is clear wherever a texture shows, laid over a quarter of each of its textured
 * tiles. They meet half way across, rounded down to a whole pixel. */
SpoorMotif spoor_ground_get_stencil (SpoorTheme theme, bool high_contrast, SpoorCell cell);
SpoorMotif spoor_ground_get_tile (SpoorTheme theme, bool high_contrast, SpoorMaterial material, int x, int y);

/* Draws the cells at an area of corners, which are listed row by row, as seamless vectors. The context counts
 * in tiles. */
void spoor_ground_draw (cairo_t *cr, const SpoorThemeStyle *style, const SpoorCell *cells, SpoorArea corners);
