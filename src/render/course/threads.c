#include "render/course/loom.h"

/* A field bends the threads this many radii out, so that they ease into it. */
#define BEND_REACH 1.3

/* The strength that gives half of the greatest bend. */
#define HALF_BEND 650

/* In picture pixels. */
#define CLOSEST_THREADS 4
#define CURVE_STEP 8

/* Where a point of a straight thread is drawn, given one obstacle, as an offset. */
static SpoorPoint
get_bend (const SpoorObstacle *obstacle, SpoorPoint point)
{
  SpoorPoint inward = spoor_point_sub (obstacle->centre, point);
  double reach = BEND_REACH * obstacle->radius;
  double nearness = MAX (1 - spoor_point_dot (inward, inward) / (reach * reach), 0);

  return spoor_point_scale (inward, spoor_obstacle_traits[obstacle->type].pull * nearness * nearness *
                                        obstacle->strength / (obstacle->strength + HALF_BEND));
}

static void
path_thread (const SpoorLoom *loom, double x, GPtrArray *near)
{
  const SpoorCourseLevel *course = loom->course;
  double top = course->height;
  double bottom = 0;
  int n_steps;

  g_ptr_array_set_size (near, 0);
  for (guint i = 0; i < course->obstacles->len; i++)
    {
      const SpoorObstacle *obstacle = spoor_course_get_obstacle (course, i);
      double reach = BEND_REACH * obstacle->radius;

      if (spoor_obstacle_traits[obstacle->type].pull == 0 || fabs (obstacle->centre.x - x) >= reach)
        continue;
      g_ptr_array_add (near, (gpointer) obstacle);
      top = CLAMP (obstacle->centre.y - reach, 0, top);
      bottom = CLAMP (obstacle->centre.y + reach, bottom, course->height);
    }
  n_steps = (int) MIN (ceil ((bottom - top) * loom->scale / CURVE_STEP), 200);
  cairo_move_to (loom->cr, x, 0);
  for (int step = 0; n_steps > 0 && step <= n_steps; step++)
    {
      SpoorPoint point = { x, top + (bottom - top) * step / n_steps };
      double slack = CLAMP (MIN (point.y, course->height - point.y) / 24, 0, 1); /* the ends are tied */
      SpoorPoint bent = point;

      for (guint i = 0; i < near->len; i++)
        bent = spoor_point_along (bent, get_bend (near->pdata[i], point), slack);
      cairo_line_to (loom->cr, bent.x, bent.y);
    }
  cairo_line_to (loom->cr, x, course->height);
}

void
spoor_loom_draw_threads (const SpoorLoom *loom)
{
  const SpoorCourseLevel *course = loom->course;
  g_autoptr (GPtrArray) near = g_ptr_array_new ();
  guint every = (guint) ceil (CLOSEST_THREADS / (course->threads.spacing * loom->scale));
  SpoorBox reach = spoor_box_grow (loom->visible, 200);

  /* Heavier threads take more speed. */
  cairo_set_line_width (loom->cr, MAX (0.7 + MIN (course->threads.drag, 30) / 14, 0.6 / loom->scale));
  cairo_set_line_join (loom->cr, CAIRO_LINE_JOIN_BEVEL);
  cairo_set_line_cap (loom->cr, CAIRO_LINE_CAP_BUTT);
  spoor_set_colour (loom->cr, SPOOR_LOOM_LINEN, loom->high_contrast ? 0.8 : 0.42);
  for (guint i = 0; i < spoor_course_count_threads (course); i += every)
    {
      double x = spoor_course_mirror (course, course->start + i * course->threads.spacing);

      if (x < reach.left || x > reach.right)
        continue;
      path_thread (loom, x, near);
      cairo_stroke (loom->cr);
    }
  cairo_set_line_join (loom->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (loom->cr, CAIRO_LINE_CAP_ROUND);
}
