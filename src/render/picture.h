/* A scene as a file. */
#pragma once

#include "render/scene.h"

#define SPOOR_MAX_PICTURE_SIDE 8192

/* Writes PNG, SVG or PDF, by the path's extension, atomically. `zoom` is 1 for the natural size, and 0 for
 * one that suits the level. */
bool spoor_picture_save (const SpoorScene *scene, double zoom, const char *path, GError **error);

/* Writes the level's own art alone, as a PNG at the size at which it was drawn. */
bool spoor_picture_save_art (const SpoorLevel *level, const char *path, GError **error);

/* Whether the path has one of those extensions. */
bool spoor_picture_is_supported (const char *path);
