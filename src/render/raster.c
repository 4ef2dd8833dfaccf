#include "render/raster.h"

#include <math.h>

double
spoor_get_pixel_ratio (cairo_t *cr)
{
  double dx = 1, dy = 0, across, down;

  cairo_user_to_device_distance (cr, &dx, &dy);
  cairo_surface_get_device_scale (cairo_get_target (cr), &across, &down);
  return hypot (dx, dy) * across;
}

static cairo_rectangle_int_t
intersect (cairo_rectangle_int_t a, cairo_rectangle_int_t b)
{
  int x = MAX (a.x, b.x), y = MAX (a.y, b.y);

  return (cairo_rectangle_int_t){ x, y, MAX (MIN (a.x + a.width, b.x + b.width) - x, 0),
                                  MAX (MIN (a.y + a.height, b.y + b.height) - y, 0) };
}

static cairo_rectangle_int_t
find_whole (SpoorPoint size, double scale)
{
  return (cairo_rectangle_int_t){ 0, 0, MAX (spoor_round_pixel (size.x * scale), 1),
                                  MAX (spoor_round_pixel (size.y * scale), 1) };
}

SpoorRaster
spoor_raster_frame (const SpoorCamera *camera, cairo_t *cr, SpoorPoint size)
{
  double ratio = spoor_get_pixel_ratio (cr), scale = camera->scale * ratio;

  /* The level moves by whole pixels, so that nothing in it shimmers as the camera does. */
  cairo_rectangle_int_t view = { spoor_round_pixel (camera->origin.x * scale),
                                 spoor_round_pixel (camera->origin.y * scale),
                                 (int) ceil (camera->width * ratio), (int) ceil (camera->height * ratio) };
  cairo_rectangle_int_t shown = intersect (view, find_whole (size, scale));

  if (shown.width == 0 || shown.height == 0)
    shown.width = shown.height = 0;
  return (SpoorRaster){ NULL, shown.width, shown.height, shown.x, shown.y, scale, scale };
}

void
spoor_raster_allocate (SpoorRaster *raster)
{
  gsize count = (gsize) raster->width * raster->height;

  raster->pixels = g_new (guint32, count + SPOOR_PIXEL_GROUP);
  memset (raster->pixels + count, 0, SPOOR_PIXEL_GROUP * sizeof (guint32));
}

void
spoor_raster_clear (SpoorRaster *raster)
{
  g_clear_pointer (&raster->pixels, g_free);
}

static gsize
find_offset (const SpoorRaster *raster, int x, int y)
{
  return (gsize) (y - raster->top) * raster->width + (x - raster->left);
}

void
spoor_raster_fill (const SpoorRaster *raster, cairo_rectangle_int_t box, guint32 pixel)
{
  guint32 *first;

  box = intersect (box, spoor_raster_get_box (raster));
  if (box.width == 0 || box.height == 0)
    return;
  first = raster->pixels + find_offset (raster, box.x, box.y);
  for (int x = 0; x < box.width; x++)
    first[x] = pixel;
  for (int y = 1; y < box.height; y++)
    spoor_pixels_copy (first + (gsize) y * raster->width, first, box.width);
}

void
spoor_raster_copy (const SpoorRaster *raster, const SpoorRaster *from, cairo_rectangle_int_t box)
{
  box = intersect (box, spoor_raster_get_box (raster));
  for (int y = box.y; y < box.y + box.height && box.width > 0; y++)
    spoor_pixels_copy (raster->pixels + find_offset (raster, box.x, y),
                       from->pixels + find_offset (raster, box.x, y), box.width);
}

/* A clip would do it too, but slows the whole copy. */
void
spoor_raster_round_corners (const SpoorRaster *raster, SpoorPoint size, double radius)
{
  cairo_rectangle_int_t whole = find_whole (size, raster->scale);
  int side = (int) (radius * raster->scale);

  for (int corner = 0; corner < 4; corner++)
    for (int j = 0; j < side; j++)
      for (int i = 0; i < side; i++)
        {
          int x = (corner & 1 ? whole.width - 1 - i : i) - raster->left;
          int y = (corner & 2 ? whole.height - 1 - j : j) - raster->top;
          double cover;
          guint32 *pixel, share;

          if (x < 0 || y < 0 || x >= raster->width || y >= raster->height ||
              (cover = side + 0.5 - hypot (side - i - 0.5, side - j - 0.5)) >= 1)
            continue;
          pixel = &raster->pixels[(gsize) y * raster->width + x];
          share = (guint32) (MAX (cover, 0) * 256);
          *pixel =
              ((*pixel & 0xFF00FF) * share >> 8 & 0xFF00FF) | ((*pixel >> 8 & 0xFF00FF) * share & 0xFF00FF00);
        }
}

cairo_surface_t *
spoor_raster_to_surface (SpoorRaster *raster)
{
  static const cairo_user_data_key_t key;
  guint32 *pixels = g_steal_pointer (&raster->pixels);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) pixels, CAIRO_FORMAT_ARGB32, raster->width, raster->height, raster->width * 4);

  if (cairo_surface_set_user_data (surface, &key, pixels, g_free) != CAIRO_STATUS_SUCCESS)
    g_free (pixels);
  return surface;
}

void
spoor_raster_show (const SpoorRaster *raster,
                   cairo_surface_t *surface,
                   const SpoorCamera *camera,
                   cairo_t *cr)
{
  double ratio = spoor_get_pixel_ratio (cr);

  cairo_save (cr);
  cairo_scale (cr, 1 / ratio, 1 / ratio);
  cairo_set_source_surface (cr, surface, raster->left - spoor_round_pixel (camera->origin.x * raster->scale),
                            raster->top - spoor_round_pixel (camera->origin.y * raster->scale));
  cairo_paint (cr);
  cairo_restore (cr);
}
