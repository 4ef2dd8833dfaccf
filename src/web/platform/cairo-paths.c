/* cairo's transformations and paths. A path is kept in pixels, and its arcs as curves. */
#include <math.h>

#include "web/platform/canvas.h"

#define LONGEST_ARC (G_PI / 4)

void
cairo_transform (cairo_t *cr, const cairo_matrix_t *by)
{
  cairo_matrix_t m = cr->pen.matrix;

  cr->pen.matrix =
      (cairo_matrix_t){ m.xx * by->xx + m.xy * by->yx,        m.yx * by->xx + m.yy * by->yx,
                        m.xx * by->xy + m.xy * by->yy,        m.yx * by->xy + m.yy * by->yy,
                        m.xx * by->x0 + m.xy * by->y0 + m.x0, m.yx * by->x0 + m.yy * by->y0 + m.y0 };
}

void
cairo_translate (cairo_t *cr, double x, double y)
{
  cairo_transform (cr, &(cairo_matrix_t){ 1, 0, 0, 1, x, y });
}

void
cairo_scale (cairo_t *cr, double across, double down)
{
  cairo_transform (cr, &(cairo_matrix_t){ across, 0, 0, down });
}

void
cairo_rotate (cairo_t *cr, double angle)
{
  cairo_transform (cr, &(cairo_matrix_t){ cos (angle), sin (angle), -sin (angle), cos (angle) });
}

void
cairo_get_matrix (cairo_t *cr, cairo_matrix_t *matrix)
{
  *matrix = cr->pen.matrix;
}

void
cairo_set_matrix (cairo_t *cr, const cairo_matrix_t *matrix)
{
  cr->pen.matrix = *matrix;
}

void
cairo_identity_matrix (cairo_t *cr)
{
  cr->pen.matrix = (cairo_matrix_t){ 1, 0, 0, 1 };
}

void
cairo_user_to_device_distance (cairo_t *cr, double *x, double *y)
{
  double across = *x;

  *x = cr->pen.matrix.xx * across + cr->pen.matrix.xy * *y;
  *y = cr->pen.matrix.yx * across + cr->pen.matrix.yy * *y;
}

void
cairo_user_to_device (cairo_t *cr, double *x, double *y)
{
  cairo_user_to_device_distance (cr, x, y);
  *x += cr->pen.matrix.x0;
  *y += cr->pen.matrix.y0;
}

cairo_matrix_t
spoor_cairo_get_pixel_matrix (const cairo_t *cr)
{
  const cairo_matrix_t *m = &cr->pen.matrix;
  double s = cr->pen.target->scale;

  return (cairo_matrix_t){ s * m->xx, s * m->yx, s * m->xy, s * m->yy, s * m->x0, s * m->y0 };
}

void
cairo_get_current_point (cairo_t *cr, double *x, double *y)
{
  cairo_matrix_t m = spoor_cairo_get_pixel_matrix (cr);
  double determinant = m.xx * m.yy - m.xy * m.yx;

  *x = cr->has_point ? ((cr->x - m.x0) * m.yy - (cr->y - m.y0) * m.xy) / determinant : 0;
  *y = cr->has_point ? ((cr->y - m.y0) * m.xx - (cr->x - m.x0) * m.yx) / determinant : 0;
}

cairo_bool_t
cairo_has_current_point (cairo_t *cr)
{
  return cr->has_point;
}

static void
add_verb (cairo_t *cr, cairo_path_data_type_t verb)
{
  g_array_append_vals (cr->path, &(double){ verb }, 1);
}

static void
add_point (cairo_t *cr, double x, double y)
{
  cairo_user_to_device (cr, &x, &y);
  cr->x = x * cr->pen.target->scale;
  cr->y = y * cr->pen.target->scale;
  cr->has_point = true;
  g_array_append_vals (cr->path, (double[]){ cr->x, cr->y }, 2);
}

void
cairo_move_to (cairo_t *cr, double x, double y)
{
  add_verb (cr, CAIRO_PATH_MOVE_TO);
  add_point (cr, x, y);
  cr->start_x = cr->x;
  cr->start_y = cr->y;
}

void
cairo_line_to (cairo_t *cr, double x, double y)
{
  if (!cr->has_point)
    {
      cairo_move_to (cr, x, y);
      return;
    }
  add_verb (cr, CAIRO_PATH_LINE_TO);
  add_point (cr, x, y);
}

void
cairo_rel_line_to (cairo_t *cr, double across, double down)
{
  double x, y;

  cairo_get_current_point (cr, &x, &y);
  cairo_line_to (cr, x + across, y + down);
}

void
cairo_curve_to (cairo_t *cr, double x1, double y1, double x2, double y2, double x3, double y3)
{
  if (!cr->has_point)
    cairo_move_to (cr, x1, y1);
  add_verb (cr, CAIRO_PATH_CURVE_TO);
  add_point (cr, x1, y1);
  add_point (cr, x2, y2);
  add_point (cr, x3, y3);
}

void
cairo_rel_curve_to (cairo_t *cr, double x1, double y1, double x2, double y2, double x3, double y3)
{
  double x, y;

  cairo_get_current_point (cr, &x, &y);
  cairo_curve_to (cr, x + x1, y + y1, x + x2, y + y2, x + x3, y + y3);
}

void
cairo_close_path (cairo_t *cr)
{
  if (!cr->has_point)
    return;
  add_verb (cr, CAIRO_PATH_CLOSE_PATH);
  cr->x = cr->start_x;
  cr->y = cr->start_y;
}

void
cairo_rectangle (cairo_t *cr, double x, double y, double width, double height)
{
  cairo_move_to (cr, x, y);
  cairo_line_to (cr, x + width, y);
  cairo_line_to (cr, x + width, y + height);
  cairo_line_to (cr, x, y + height);
  cairo_close_path (cr);
}

static void
add_arc (cairo_t *cr, double x, double y, double radius, double from, double sweep)
{
  int count = radius > 0 ? (int) ceil (fabs (sweep) / LONGEST_ARC) : 0;

  radius = MAX (radius, 0);
  cairo_line_to (cr, x + radius * cos (from), y + radius * sin (from));
  for (int i = 0; i < count; i++)
    {
      double a = from + sweep * i / count, b = from + sweep * (i + 1) / count;
      double handle = radius * 4 / 3 * tan ((b - a) / 4);

      cairo_curve_to (cr, x + radius * cos (a) - handle * sin (a), y + radius * sin (a) + handle * cos (a),
                      x + radius * cos (b) + handle * sin (b), y + radius * sin (b) - handle * cos (b),
                      x + radius * cos (b), y + radius * sin (b));
    }
}

/* An arc that would run backwards goes on round instead. */
static double
find_sweep (double difference)
{
  return difference >= 0 ? difference : difference - 2 * G_PI * floor (difference / (2 * G_PI));
}

void
cairo_arc (cairo_t *cr, double x, double y, double radius, double from, double to)
{
  add_arc (cr, x, y, radius, from, find_sweep (to - from));
}

void
cairo_arc_negative (cairo_t *cr, double x, double y, double radius, double from, double to)
{
  add_arc (cr, x, y, radius, from, -find_sweep (from - to));
}

void
cairo_new_sub_path (cairo_t *cr)
{
  cr->has_point = false;
}

void
cairo_new_path (cairo_t *cr)
{
  g_array_set_size (cr->path, 0);
  cr->has_point = false;
}
