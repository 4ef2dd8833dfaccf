/* A level's art with nothing else, at the size at which its pictures were drawn. */
#pragma once

#include <cairo.h>

#include "core/level.h"

/* Returns an image surface that is clear where there is no art. Fails for a level that has none, has a
 * damaged picture, or is too large. */
cairo_surface_t *spoor_art_draw_alone (const SpoorLevel *level, GError **error);
