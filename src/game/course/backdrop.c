#include "game/course/backdrop.h"

#include "render/course/painter.h"

/* A larger picture is mostly out of view, and cheaper to draw than to keep. */
#define MAX_PIXELS 8e6

void
spoor_backdrop_clear (SpoorBackdrop *backdrop)
{
  g_clear_pointer (&backdrop->course, spoor_level_unref);
  g_clear_pointer (&backdrop->surface, cairo_surface_destroy);
}

static void
draw_board (const SpoorScene *scene, const SpoorCamera *camera, cairo_t *cr)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  spoor_course_painter.draw_board (&(SpoorDrawing){ cr, scene, camera });
  cairo_restore (cr);
}

static void
repaint (SpoorBackdrop *backdrop, const SpoorScene *scene, const SpoorCamera *whole, double device_scale)
{
  cairo_t *cr;

  spoor_backdrop_clear (backdrop);
  *backdrop =
      (SpoorBackdrop){ spoor_level_ref ((SpoorLevel *) scene->level), whole->scale, device_scale,
                       scene->high_contrast,
                       cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) (whole->width * device_scale),
                                                   (int) (whole->height * device_scale)) };
  cairo_surface_set_device_scale (backdrop->surface, device_scale, device_scale);
  cr = cairo_create (backdrop->surface);
  draw_board (scene, whole, cr);
  cairo_destroy (cr);
}

void
spoor_backdrop_draw (SpoorBackdrop *backdrop, const SpoorScene *scene, const SpoorCamera *camera, cairo_t *cr)
{
  const SpoorCourseLevel *course = spoor_course_level (scene->level);
  SpoorCamera whole = { { -SPOOR_LOOM_FRAME, -SPOOR_LOOM_FRAME },
                        camera->scale,
                        (int) ceil ((course->width + 2 * SPOOR_LOOM_FRAME) * camera->scale),
                        (int) ceil ((course->height + 2 * SPOOR_LOOM_FRAME) * camera->scale) };
  SpoorPoint at = spoor_camera_to_picture (camera, whole.origin);
  double device_scale;

  cairo_surface_get_device_scale (cairo_get_target (cr), &device_scale, NULL);
  if (device_scale * whole.width * device_scale * whole.height > MAX_PIXELS)
    {
      draw_board (scene, camera, cr);
      return;
    }
  if (backdrop->course != scene->level || backdrop->scale != camera->scale ||
      backdrop->device_scale != device_scale || backdrop->high_contrast != scene->high_contrast)
    repaint (backdrop, scene, &whole, device_scale);
  cairo_set_source_surface (cr, backdrop->surface, round (at.x), round (at.y));
  cairo_paint (cr);
}
