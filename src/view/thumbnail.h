/* A level as a picture for lists and cards. It is drawn when first shown, and again only at another size. */
#pragma once

#include <gtk/gtk.h>

#include "core/level.h"

#define SPOOR_TYPE_THUMBNAIL (spoor_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (SpoorThumbnail, spoor_thumbnail, SPOOR, THUMBNAIL, GObject)

/* Keeps a reference to the level. The size is the natural one; the level is fitted into whatever is given. */
GdkPaintable *spoor_thumbnail_new (SpoorLevel *level, int width, int height);

SpoorLevel *spoor_thumbnail_get_level (SpoorThumbnail *thumbnail);
