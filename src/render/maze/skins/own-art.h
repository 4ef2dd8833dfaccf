/* The parts of the skin that is made of a designer's own pictures. The level must have art. */
#pragma once

#include "render/maze/skins/skin.h"

/* What stands in where the art has no picture. */
typedef enum
{
  SPOOR_FALLBACK_THEME,
  SPOOR_FALLBACK_COLOURS, /* the theme's, one for a tile */
  SPOOR_FALLBACK_NOTHING,
} SpoorFallback;

/* own-board.c. The first paints what lies below the actors, and the second the rest, onto a clear raster. */
void spoor_own_board_paint (const SpoorBoard *board, const SpoorRaster *raster, SpoorFallback fallback);
void spoor_own_board_paint_above (const SpoorBoard *board,
                                  const SpoorRaster *raster,
                                  SpoorFallback fallback,
                                  double alpha);

/* A type's look in the level's skin, or NULL if it has none that can be drawn. */
const SpoorSkinLook *
spoor_own_find_look (const SpoorMazeLevel *level, const SpoorTileType *type, bool is_active);

/* The built-in type that is nothing but this ground. */
SpoorTerrain spoor_material_get_terrain (SpoorMaterial material);

/* own-overview.c */
void spoor_own_overview_paint (const SpoorBoard *board, const SpoorRaster *raster);

/* own-skin.c: for the painter. */
SpoorPoint spoor_maze_get_art_scale (const SpoorLevel *level);
void spoor_maze_paint_art (const SpoorLevel *level, const SpoorRaster *raster);
