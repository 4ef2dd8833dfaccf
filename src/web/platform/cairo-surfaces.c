/* cairo's image surfaces and patterns. */
#include "web/platform/canvas.h"

#define FEWEST_RETIRED_PIXELS 100000

/* The last large picture that was given up. The next is mostly the same board again, and then only the rows
 * that differ need to go to its canvas. */
static cairo_surface_t retired;

cairo_surface_t *
cairo_image_surface_create (cairo_format_t format, int width, int height)
{
  g_return_val_if_fail (format == CAIRO_FORMAT_ARGB32, NULL);
  return g_atomic_rc_box_dup (sizeof (cairo_surface_t),
                              (&(cairo_surface_t){ MAX (width, 1), MAX (height, 1), 1 }));
}

cairo_surface_t *
cairo_image_surface_create_for_data (unsigned char *data,
                                     cairo_format_t format,
                                     int width,
                                     int height,
                                     int stride)
{
  cairo_surface_t *surface = cairo_image_surface_create (format, width, height);

  g_return_val_if_fail (stride == 4 * width, surface);
  surface->pixels = (void *) data;
  surface->is_canvas_stale = true;
  return surface;
}

cairo_surface_t *
spoor_surface_new_for_canvas (SpoorCanvasId canvas, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  surface->canvas = canvas;
  return surface;
}

cairo_surface_t *
cairo_surface_reference (cairo_surface_t *surface)
{
  return g_atomic_rc_box_acquire (surface);
}

static void
release (const cairo_surface_t *surface)
{
  if (surface->canvas != 0)
    spoor_js_destroy (surface->canvas);
  if (surface->owns_pixels)
    g_free (surface->pixels);
  if (surface->free_user_data != NULL)
    surface->free_user_data (surface->user_data);
}

static void
clear_surface (gpointer data)
{
  cairo_surface_t *surface = data;
  bool keeps_pixels = surface->pixels != NULL && (surface->owns_pixels || surface->free_user_data != NULL);

  if (!keeps_pixels || surface->canvas == 0 || surface->is_canvas_stale || surface->are_pixels_stale ||
      surface->width * surface->height < FEWEST_RETIRED_PIXELS)
    {
      release (surface);
      return;
    }
  release (&retired);
  retired = *surface;
}

void
cairo_surface_destroy (cairo_surface_t *surface)
{
  if (surface != NULL)
    g_atomic_rc_box_release_full (surface, clear_surface);
}

static inline guint32
swap_red_and_blue (guint32 pixel)
{
  return (pixel & 0xFF00FF00) | (pixel >> 16 & 0xFF) | (pixel & 0xFF) << 16;
}

/* Multiplies the three colours by a fraction. */
static guint32
scale_pixel (guint32 pixel, guint32 above, guint32 below)
{
  guint32 scaled = pixel & 0xFF000000;

  for (int shift = 0; shift < 24 && below > 0; shift += 8)
    scaled |= MIN (((pixel >> shift & 0xFF) * above + below / 2) / below, 255) << shift;
  return scaled;
}

static void
send_rows (const cairo_surface_t *surface, int top, int height)
{
  gsize count = (gsize) surface->width * height;
  const guint32 *pixels = surface->pixels + (gsize) surface->width * top;
  g_autofree guint32 *plain = g_new (guint32, count);

  for (gsize i = 0; i < count; i++)
    plain[i] = swap_red_and_blue (pixels[i] >= 0xFF000000 ? pixels[i]
                                                          : scale_pixel (pixels[i], 255, pixels[i] >> 24));
  spoor_js_write (surface->canvas, plain, top, height);
}

/* wasi-libc's memcmp() goes a byte at a time. */
static bool
row_differs (const cairo_surface_t *surface, int y)
{
  const guint32 *new = surface->pixels + (gsize) y * surface->width,
                *old = retired.pixels + (gsize) y * surface->width;
  guint64 difference = new[surface->width - 1] ^ old[surface->width - 1];

  for (int x = 0; x + 2 <= surface->width; x += 2)
    {
      guint64 pairs[2];

      memcpy (&pairs[0], new + x, sizeof *pairs);
      memcpy (&pairs[1], old + x, sizeof *pairs);
      difference |= pairs[0] ^ pairs[1];
    }
  return difference != 0;
}

static void
succeed_retired (cairo_surface_t *surface)
{
  surface->canvas = retired.canvas;
  retired.canvas = 0;
  for (int top = 0, end; top < surface->height; top = end + 1)
    {
      for (end = top; end < surface->height && row_differs (surface, end);)
        end++;
      if (end > top)
        send_rows (surface, top, end - top);
    }
  release (&retired);
  retired = (cairo_surface_t){ 0 };
  surface->is_canvas_stale = false;
}

SpoorCanvasId
spoor_surface_get_canvas (cairo_surface_t *surface)
{
  if (surface->canvas == 0 && surface->is_canvas_stale && surface->width == retired.width &&
      surface->height == retired.height)
    succeed_retired (surface);
  if (surface->canvas == 0)
    surface->canvas = spoor_js_create (surface->width, surface->height);
  if (surface->is_canvas_stale)
    send_rows (surface, 0, surface->height);
  surface->is_canvas_stale = false;
  return surface->canvas;
}

void
cairo_surface_flush (cairo_surface_t *surface)
{
  guint32 *pixels = surface->pixels;

  if (pixels == NULL || !surface->are_pixels_stale)
    return;
  spoor_js_read (surface->canvas, pixels);
  for (gsize i = 0; i < (gsize) surface->width * surface->height; i++)
    pixels[i] = swap_red_and_blue (pixels[i] >= 0xFF000000 ? pixels[i]
                                                           : scale_pixel (pixels[i], pixels[i] >> 24, 255));
  surface->are_pixels_stale = false;
}

unsigned char *
cairo_image_surface_get_data (cairo_surface_t *surface)
{
  if (surface->pixels == NULL)
    {
      surface->pixels = g_new0 (guint32, (gsize) surface->width * surface->height);
      surface->owns_pixels = true;
    }
  cairo_surface_flush (surface);
  return (unsigned char *) surface->pixels;
}

void
cairo_surface_mark_dirty (cairo_surface_t *surface)
{
  surface->is_canvas_stale = surface->pixels != NULL;
}

int
cairo_image_surface_get_stride (cairo_surface_t *surface)
{
  return 4 * surface->width;
}

cairo_surface_type_t
cairo_surface_get_type (cairo_surface_t *surface)
{
  return CAIRO_SURFACE_TYPE_IMAGE;
}

void
cairo_surface_set_device_scale (cairo_surface_t *surface, double across, double down)
{
  surface->scale = across;
}

void
cairo_surface_get_device_scale (cairo_surface_t *surface, double *across, double *down)
{
  if (across != NULL)
    *across = surface->scale;
  if (down != NULL)
    *down = surface->scale;
}

cairo_status_t
cairo_surface_set_user_data (cairo_surface_t *surface,
                             const cairo_user_data_key_t *key,
                             void *data,
                             cairo_destroy_func_t free_data)
{
  g_return_val_if_fail (surface->user_data == NULL, CAIRO_STATUS_NO_MEMORY);
  surface->user_data = data;
  surface->free_user_data = free_data;
  return CAIRO_STATUS_SUCCESS;
}

cairo_pattern_t *
cairo_pattern_create_rgba (double red, double green, double blue, double alpha)
{
  return g_atomic_rc_box_dup (sizeof (cairo_pattern_t), (&(cairo_pattern_t){ { red, green, blue, alpha } }));
}

cairo_pattern_t *
cairo_pattern_create_for_surface (cairo_surface_t *surface)
{
  return g_atomic_rc_box_dup (
      sizeof (cairo_pattern_t),
      (&(cairo_pattern_t){ .surface = cairo_surface_reference (surface), .filter = CAIRO_FILTER_GOOD }));
}

cairo_pattern_t *
cairo_pattern_create_radial (double x0, double y0, double radius0, double x1, double y1, double radius1)
{
  cairo_pattern_t pattern = { .shape = { x0, y0, radius0, x1, y1, radius1 },
                              g_array_new (FALSE, FALSE, 5 * sizeof (double)) };

  return g_atomic_rc_box_dup (sizeof pattern, &pattern);
}

cairo_pattern_t *
cairo_pattern_create_linear (double x0, double y0, double x1, double y1)
{
  return cairo_pattern_create_radial (x0, y0, -1, x1, y1, -1);
}

void
cairo_pattern_add_color_stop_rgba (cairo_pattern_t *pattern,
                                   double offset,
                                   double red,
                                   double green,
                                   double blue,
                                   double alpha)
{
  g_array_append_vals (pattern->stops, (double[]){ CLAMP (offset, 0, 1), red, green, blue, alpha }, 1);
}

void
cairo_pattern_set_filter (cairo_pattern_t *pattern, cairo_filter_t filter)
{
  pattern->filter = filter;
}

cairo_pattern_t *
cairo_pattern_reference (cairo_pattern_t *pattern)
{
  return g_atomic_rc_box_acquire (pattern);
}

static void
clear_pattern (gpointer data)
{
  cairo_pattern_t *pattern = data;

  cairo_surface_destroy (pattern->surface);
  g_clear_pointer (&pattern->stops, g_array_unref);
}

void
cairo_pattern_destroy (cairo_pattern_t *pattern)
{
  if (pattern != NULL)
    g_atomic_rc_box_release_full (pattern, clear_pattern);
}
