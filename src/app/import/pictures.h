/* The tileset pictures that a map links to. Once loaded they are immutable. */
#pragma once

#include <gtk/gtk.h>

#include "formats/import/source.h"

typedef struct SpoorPictures SpoorPictures;

/* Slow, so for a background thread. Pictures that are missing, broken or huge are done without. */
SpoorPictures *spoor_pictures_load (const SpoorSource *source, GCancellable *cancellable);
void spoor_pictures_free (SpoorPictures *pictures);

/* Returns a symbol's picture, fitted into a square of so many pixels, else a patch of its colour, or NULL. */
GdkTexture *spoor_pictures_cut (const SpoorPictures *pictures, const SpoorSymbol *symbol, int side);
