/* Coordinates along the top and the left of a level. */
#pragma once

#include <cairo.h>

#include "render/camera.h"

/* `size` is the level's. The context is in the picture's pixels. */
void spoor_rulers_draw (SpoorPoint size, const SpoorCamera *camera, cairo_t *cr);
