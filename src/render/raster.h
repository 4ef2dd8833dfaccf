/* Pixels that are put together here and handed to cairo at once. Tens of thousands of tiles may be in view,
 * and a call to cairo for each would cost more than its pixels do. */
#pragma once

#include <cairo.h>
#include <string.h>

#include "render/camera.h"

/* The part of a level that is in view, in premultiplied device pixels. */
typedef struct
{
  guint32 *pixels;
  int width;
  int height;
  int left; /* its place in a picture of the whole level */
  int top;
  double scale;      /* pixels for a level unit across */
  double scale_down; /* the same, but for a map whose tiles are not square, at its own size */
} SpoorRaster;

/* Blending goes by this many pixels, and may touch those after the last without changing them. */
#define SPOOR_PIXEL_GROUP 4

/* The device pixels in one unit of a context. */
double spoor_get_pixel_ratio (cairo_t *cr);

/* The part of a level of this size that a camera shows, with no pixels yet. It may be empty. */
SpoorRaster spoor_raster_frame (const SpoorCamera *camera, cairo_t *cr, SpoorPoint size);

void spoor_raster_allocate (SpoorRaster *raster);
void spoor_raster_clear (SpoorRaster *raster);

/* The box counts in the picture of the whole level, and may reach outside the raster. */
void spoor_raster_fill (const SpoorRaster *raster, cairo_rectangle_int_t box, guint32 pixel);

/* Copies a box from a raster of the same frame. */
void spoor_raster_copy (const SpoorRaster *raster, const SpoorRaster *from, cairo_rectangle_int_t box);

static inline cairo_rectangle_int_t
spoor_raster_get_box (const SpoorRaster *raster)
{
  return (cairo_rectangle_int_t){ raster->left, raster->top, raster->width, raster->height };
}

/* Cuts the level's four corners round, by a radius in its units. */
void spoor_raster_round_corners (const SpoorRaster *raster, SpoorPoint size, double radius);

/* Returns a surface that has taken over the pixels. */
cairo_surface_t *spoor_raster_to_surface (SpoorRaster *raster);

/* Paints that surface where the camera has the raster's frame. */
void spoor_raster_show (const SpoorRaster *raster,
                        cairo_surface_t *surface,
                        const SpoorCamera *camera,
                        cairo_t *cr);

/* The pixel at which a place falls. Quicker than lround(), and the same on both sides of zero. */
static inline int
spoor_round_pixel (double place)
{
  return (int) (gint64) (CLAMP (place, -1e9, 1e9) + (0.5 + (1 << 30))) - (1 << 30);
}

/* The pixels of a box of the level, in the picture of the whole level. */
static inline cairo_rectangle_int_t
spoor_raster_locate (const SpoorRaster *raster, double x, double y, double width, double height)
{
  int left = spoor_round_pixel (x * raster->scale), top = spoor_round_pixel (y * raster->scale_down);

  return (cairo_rectangle_int_t){ left, top, spoor_round_pixel ((x + width) * raster->scale) - left,
                                  spoor_round_pixel ((y + height) * raster->scale_down) - top };
}

static inline guint32
spoor_pixel_blend (guint32 over, guint32 under)
{
  guint32 rest = 256 - (over >> 24);

  return over + (((under & 0xFF00FF) * rest >> 8 & 0xFF00FF) | ((under >> 8 & 0xFF00FF) * rest & 0xFF00FF00));
}

static inline void
spoor_pixel_group_blend (guint32 *to, const guint32 *over, const guint32 *under)
{
  typedef guint32 Pixels __attribute__ ((vector_size (16)));
  typedef guint16 Channels __attribute__ ((vector_size (16)));
  Pixels top, bottom, rest;

  memcpy (&top, over, sizeof top);
  memcpy (&bottom, under, sizeof bottom);
  rest = 256 - (top >> 24);
  rest |= rest << 16;
  top += (Pixels) (((Channels) bottom & 0xFF) * (Channels) rest >> 8 |
                   (((Channels) bottom >> 8) * (Channels) rest & 0xFF00));
  memcpy (to, &top, sizeof top);
}

/* `to` may be `under`. */
static inline void
spoor_pixels_blend (guint32 *to, const guint32 *over, const guint32 *under, int count)
{
  int x = 0;

  for (; x + SPOOR_PIXEL_GROUP <= count; x += SPOOR_PIXEL_GROUP)
    spoor_pixel_group_blend (to + x, over + x, under + x);
  for (; x < count; x++)
    to[x] = spoor_pixel_blend (over[x], under[x]);
}

static inline void
spoor_pixels_copy (guint32 *to, const guint32 *from, int count)
{
  const int piece = SPOOR_PIXEL_GROUP;

  /* Short rows go in pieces of a fixed size, which need no call. */
  if (count < piece || count > 4 * piece)
    {
      memcpy (to, from, count * sizeof *to);
      return;
    }
  for (int i = 0; i < count - piece; i += piece)
    memcpy (to + i, from + i, piece * sizeof *to);
  memcpy (to + count - piece, from + count - piece, piece * sizeof *to);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorRaster, spoor_raster_clear)
