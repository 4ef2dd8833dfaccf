/* Floor, soil, hedges and walls as joined shapes.
 *
 * The ground is cut into cells that are centred on the tiles' corners. Four tiles then settle all that a cell
 * shows, so a theme needs few different cells however tangled the maze is. */
#pragma once

#include "render/maze/theme.h"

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

/* One cell, whose corner is the top left of a tile at this place in the textures' repeat. */
SpoorArt spoor_ground_get_art (SpoorTheme theme, bool high_contrast, SpoorCell cell, int x, int y, int side);

/* Draws the cells at an area of corners, which are listed row by row, as seamless vectors. The context counts
 * in tiles. */
void spoor_ground_draw (cairo_t *cr, const SpoorThemeStyle *style, const SpoorCell *cells, SpoorArea corners);
