/* Changing the size of pixels. */
#pragma once

#include <glib.h>

typedef struct
{
  guint32 *pixels;
  int width;
  int height;
  int stride;
} SpoorPixels;

/* Makes each pixel the average of what it covers of the source. */
void spoor_pixels_resample (const SpoorPixels *to, const SpoorPixels *from);
