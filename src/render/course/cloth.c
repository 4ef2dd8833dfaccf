#include "render/course/loom.h"
#include "render/shapes.h"

#define START_CLOTH 0x24555A
#define START_TRIM 0x7FD8C0
#define GOAL_CLOTH 0x6B4A2B
#define WEFT_SPACING 6
#define MOTIF 30

/* A band of the board between two distances from the near end. */
static void
path_band (const SpoorLoom *loom, double from, double to)
{
  double x = spoor_course_mirror (loom->course, CLAMP (from, 0, loom->course->width));

  cairo_rectangle (loom->cr, x, 0, spoor_course_mirror (loom->course, CLAMP (to, 0, loom->course->width)) - x,
                   loom->course->height);
}

/* Edges on whole pixels fill several times faster, and the cloth is most of the picture. */
static void
fill_crisp (cairo_t *cr, SpoorColour colour, double alpha)
{
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  spoor_set_colour (cr, colour, alpha);
  cairo_fill (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}

static void
draw_weft (const SpoorLoom *loom)
{
  if (loom->scale * WEFT_SPACING < 4 || loom->high_contrast || loom->has_backdrop)
    return;
  for (int row = (int) MAX (loom->visible.top, 0) / WEFT_SPACING;
       (row + 0.5) * WEFT_SPACING <= MIN (loom->visible.bottom + WEFT_SPACING, loom->course->height); row++)
    cairo_rectangle (loom->cr, 0, row * WEFT_SPACING, loom->course->width,
                     MAX (round (loom->scale * 1.5), 1) / loom->scale);
  fill_crisp (loom->cr, SPOOR_LOOM_SHADOW, 0.14);
}

static void
path_diamond (cairo_t *cr, double x, double y, double radius)
{
  cairo_move_to (cr, x - radius, y);
  cairo_line_to (cr, x, y - radius);
  cairo_line_to (cr, x + radius, y);
  cairo_line_to (cr, x, y + radius);
  cairo_close_path (cr);
}

/* The goal is cloth that has already been woven, in a diamond twill. */
static void
draw_goal_pattern (const SpoorLoom *loom)
{
  const SpoorCourseLevel *course = loom->course;
  double width = MIN (course->goal.width, course->width);
  int columns = (int) (width / MOTIF);
  int rows = course->height / MOTIF;

  for (int inner = 0; inner < 2 && loom->scale * MOTIF >= 8; inner++)
    {
      for (int column = 0; column < columns; column++)
        for (int row = 0; row < rows; row++)
          {
            SpoorPoint at = { spoor_course_mirror (course, course->width - (column + 0.5) * width / columns),
                              (row + 0.5) * course->height / rows };
            SpoorBox box = spoor_box_grow (spoor_box_between (at, at), MOTIF / 2.0);

            if (spoor_boxes_meet (&box, &loom->visible) && (!inner || (row + column) % 2 == 0))
              path_diamond (loom->cr, at.x, at.y, inner ? 4.5 : 12);
          }
      spoor_set_colour (loom->cr, spoor_colour_mix (GOAL_CLOTH, SPOOR_LOOM_GOLD, inner ? 0.75 : 0.2), 1);
      cairo_fill (loom->cr);
    }
}

static void
draw_start_pattern (const SpoorLoom *loom)
{
  const SpoorCourseLevel *course = loom->course;
  double x = spoor_course_mirror (course, course->start / 2);
  double forward = course->from == SPOOR_FROM_LEFT ? 1 : -1;
  int rows = course->height / MOTIF;

  for (int row = 0; row < rows; row++)
    {
      double y = (row + 0.5) * course->height / rows;

      cairo_move_to (loom->cr, x - 3 * forward, y - 6);
      cairo_line_to (loom->cr, x + 3 * forward, y);
      cairo_line_to (loom->cr, x - 3 * forward, y + 6);
    }
  spoor_set_colour (loom->cr, START_TRIM, 0.4);
  cairo_set_line_width (loom->cr, 2);
  cairo_stroke (loom->cr);
}

void
spoor_loom_draw_cloth (const SpoorLoom *loom)
{
  const SpoorCourseLevel *course = loom->course;
  double alpha = loom->has_backdrop ? 0.6 : 1;

  if (!loom->has_backdrop)
    {
      path_band (loom, 0, course->width);
      fill_crisp (loom->cr, loom->high_contrast ? SPOOR_LOOM_SHADOW : SPOOR_LOOM_CLOTH, 1);
    }
  path_band (loom, 0, course->start);
  fill_crisp (loom->cr, START_CLOTH, alpha);
  path_band (loom, spoor_course_get_goal_line (course), course->width);
  fill_crisp (loom->cr, GOAL_CLOTH, alpha);
  draw_goal_pattern (loom);
  draw_weft (loom);
  draw_start_pattern (loom);
}

static void
draw_funnel (const SpoorLoom *loom, bool lower)
{
  g_autoptr (SpoorObstacle) funnel = spoor_course_make_funnel (loom->course, lower);
  SpoorPoint edge = spoor_course_get_mouth_edge (loom->course, lower);

  if (funnel == NULL)
    return;
  spoor_loom_draw_obstacle (loom->cr, funnel);
  spoor_path_circle (loom->cr, edge.x + (loom->course->from == SPOOR_FROM_LEFT ? -7 : 7),
                     edge.y + (lower ? 11 : -11), 3);
  spoor_set_colour (loom->cr, SPOOR_LOOM_GOLD, 1);
  cairo_fill (loom->cr);
}

/* A beam along the top, the near end and the bottom, between two distances out from the board. */
static void
fill_beam (const SpoorLoom *loom, double inner, double outer, SpoorColour colour, double alpha)
{
  const SpoorCourseLevel *course = loom->course;
  double far = spoor_course_mirror (course, course->width);

  cairo_move_to (loom->cr, far, -outer);
  cairo_line_to (loom->cr, spoor_course_mirror (course, -outer), -outer);
  cairo_line_to (loom->cr, spoor_course_mirror (course, -outer), course->height + outer);
  cairo_line_to (loom->cr, far, course->height + outer);
  cairo_line_to (loom->cr, far, course->height + inner);
  cairo_line_to (loom->cr, spoor_course_mirror (course, -inner), course->height + inner);
  cairo_line_to (loom->cr, spoor_course_mirror (course, -inner), -inner);
  cairo_line_to (loom->cr, far, -inner);
  cairo_close_path (loom->cr);
  fill_crisp (loom->cr, colour, alpha);
}

/* Each thread is tied to the beams. */
static void
draw_ties (const SpoorLoom *loom)
{
  const SpoorCourseLevel *course = loom->course;

  if (course->threads.spacing * loom->scale < 8)
    return;
  for (guint i = 0; i < spoor_course_count_threads (course); i++)
    {
      double x = spoor_course_mirror (course, course->start + i * course->threads.spacing);

      cairo_rectangle (loom->cr, x - 1, -SPOOR_LOOM_FRAME, 2, SPOOR_LOOM_FRAME + 1);
      cairo_rectangle (loom->cr, x - 1, course->height - 1, 2, SPOOR_LOOM_FRAME + 1);
    }
  fill_crisp (loom->cr, SPOOR_LOOM_LINEN, 0.75);
}

void
spoor_loom_draw_frame (const SpoorLoom *loom)
{
  cairo_save (loom->cr);
  path_band (loom, 0, loom->course->width);
  cairo_clip (loom->cr);
  draw_funnel (loom, false);
  draw_funnel (loom, true);
  cairo_restore (loom->cr);

  fill_beam (loom, -4, 0, SPOOR_LOOM_SHADOW, 0.25);
  fill_beam (loom, -1, SPOOR_LOOM_FRAME, spoor_colour_mix (SPOOR_LOOM_WOOD, SPOOR_LOOM_SHADOW, 0.35), 1);
  fill_beam (loom, -1, SPOOR_LOOM_FRAME - 3, SPOOR_LOOM_WOOD, 1);
  fill_beam (loom, -1, 1.5, spoor_colour_mix (SPOOR_LOOM_WOOD, SPOOR_LOOM_LINEN, 0.45), 1);
  draw_ties (loom);
}
