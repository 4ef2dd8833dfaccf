/* A designer's own pictures in a maze. */
#pragma once

#include "core/level.h"
#include "render/raster.h"

/* For the painter. */
SpoorPoint spoor_maze_get_art_scale (const SpoorLevel *level);
void spoor_maze_paint_art (const SpoorLevel *level, const SpoorRaster *raster);
