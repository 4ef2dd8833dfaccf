/* Where the bots' shots went, and where they stopped short. */
#include <glib/gi18n-lib.h>

#include "render/course/painter.h"

static guint32
find_most (const guint32 *counts, int n)
{
  guint32 most = 1;

  for (int i = 0; i < n; i++)
    most = MAX (most, counts[i]);
  return most;
}

static void
draw_visits (cairo_t *cr, const SpoorHeat *heat)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, heat->width, heat->height);
  guint8 *pixels = cairo_image_surface_get_data (image);
  double most = find_most (heat->visits, heat->width * heat->height);

  for (int y = 0; y < heat->height; y++)
    for (int x = 0; x < heat->width; x++)
      pixels[y * cairo_image_surface_get_stride (image) + x] =
          (guint8) (230 * sqrt (heat->visits[y * heat->width + x] / most));
  cairo_surface_mark_dirty (image);
  spoor_set_colour (cr, 0xFFD25E, 1);
  cairo_mask_surface (cr, image, 0, 0);
  cairo_surface_destroy (image);
}

static void
draw (const SpoorDrawing *drawing)
{
  const SpoorHeat *heat = drawing->scene->heat;
  const SpoorCourseLevel *course = spoor_course_level (drawing->scene->level);
  double most;

  if (heat == NULL || course != spoor_scene_get_course (drawing->scene))
    return;
  most = find_most (heat->deaths, heat->width * heat->height);
  spoor_drawing_enter_level (drawing);
  cairo_scale (drawing->cr, (double) course->width / heat->width, (double) course->height / heat->height);
  draw_visits (drawing->cr, heat);
  for (int y = 0; y < heat->height; y++)
    for (int x = 0; x < heat->width; x++)
      if (heat->deaths[y * heat->width + x] > 0)
        spoor_path_cross (drawing->cr, (SpoorPoint){ x + 0.5, y + 0.5 },
                          0.15 + 0.6 * sqrt (heat->deaths[y * heat->width + x] / most));
  cairo_restore (drawing->cr);
  spoor_set_colour (drawing->cr, 0xFF6152, 1);
  cairo_set_line_width (drawing->cr, 1.6);
  cairo_stroke (drawing->cr);
}

const SpoorOverlay spoor_course_heat_overlay = {
  .name = "heat",
  .title = N_ ("Heat"),
  .legend = N_ ("After a playtest: yellow where the bots’ shots flew, crosses where they stopped short"),
  .draw_under_actors = draw,
};
