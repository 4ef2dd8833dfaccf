/* Drawing the shapes of edit/mark.h. */
#pragma once

#include <cairo.h>

#include "render/camera.h"

/* The context is in the picture's pixels. */
void spoor_marks_draw (const GArray *marks, const SpoorCamera *camera, cairo_t *cr);
