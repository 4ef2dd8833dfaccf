/* A designer's own pictures in a course. */
#pragma once

#include "render/raster.h"
#include "render/scene.h"

/* These return false, and draw nothing, if the scene has no such picture. The first takes a context in the
 * picture's pixels, and the second one in the course's; `facing` is a unit vector. */
bool spoor_course_draw_backdrop (const SpoorDrawing *drawing);
bool spoor_course_draw_piece (const SpoorDrawing *drawing, SpoorPoint at, SpoorPoint facing);

/* For the painter. */
SpoorPoint spoor_course_get_art_scale (const SpoorLevel *level);
void spoor_course_paint_art (const SpoorLevel *level, const SpoorRaster *raster);
