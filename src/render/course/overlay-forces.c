/* The pull that the piece would feel at each point, from the very query that its flight uses. */
#include <glib/gi18n-lib.h>

#include "render/course/painter.h"

/* In picture pixels. */
#define ARROW_SPACING 20

/* The pull that draws an arrow of half the greatest length. */
#define HALF_PULL 500

static void
path_arrow (cairo_t *cr, SpoorPoint from, SpoorPoint to, double head)
{
  spoor_path_line (cr, from, to);
  spoor_path_arrow_head (cr, from, to, head);
}

static void
stroke_edged (cairo_t *cr, SpoorColour colour, double width)
{
  spoor_set_colour (cr, SPOOR_LOOM_SHADOW, 0.55);
  cairo_set_line_width (cr, width + 1.8);
  cairo_stroke_preserve (cr);
  spoor_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_field (const SpoorDrawing *drawing)
{
  const SpoorCourseLevel *course = spoor_scene_get_course (drawing->scene);
  const SpoorCamera *camera = drawing->camera;
  g_autoptr (SpoorBoard) board = spoor_board_new (course);
  double spacing = ARROW_SPACING / camera->scale;
  SpoorPoint end = spoor_camera_to_level (camera, (SpoorPoint){ camera->width, camera->height });

  /* These few points would not repay the making of row sums. */
  spoor_board_set_budget (board, 0);
  for (int row = (int) (MAX (camera->origin.y, 0) / spacing);
       (row + 0.5) * spacing < MIN (end.y, course->height); row++)
    for (int column = (int) (MAX (camera->origin.x, 0) / spacing);
         (column + 0.5) * spacing < MIN (end.x, course->width); column++)
      {
        SpoorPoint at = { (column + 0.5) * spacing, (row + 0.5) * spacing };
        SpoorPoint pull = spoor_board_get_force (board, at, NULL).pull;
        double size = spoor_point_length (pull);
        double half = 0.6 * ARROW_SPACING / (size + HALF_PULL);

        at = spoor_camera_to_picture (camera, at);
        if (size > SPOOR_BASE_DRAG)
          path_arrow (drawing->cr, spoor_point_along (at, pull, -half), spoor_point_along (at, pull, half),
                      MIN (2 + half * size / 2, 5));
      }
  stroke_edged (drawing->cr, 0xFFFFFF, 1.2);
}

static void
draw_piece (const SpoorDrawing *drawing)
{
  const SpoorCourseTrace *trace = spoor_course_trace (drawing->scene->trace);
  SpoorForce force;
  SpoorPoint at;
  SpoorPoint tip;
  double size;

  if (trace == NULL || drawing->scene->step == SPOOR_WHOLE_TURN)
    return;
  force = spoor_course_trace_get_tick (trace, drawing->scene->step + 1)->force;
  at = spoor_camera_to_picture (drawing->camera, spoor_course_state (drawing->scene->state)->at);
  size = spoor_point_length (force.pull);
  tip = spoor_point_along (at, force.pull, 90 / (size + HALF_PULL));
  if (size > 0)
    {
      path_arrow (drawing->cr, at, tip, 8);
      stroke_edged (drawing->cr, 0xF9F06B, 2.5);
    }
  if (size > 0 || force.drag > SPOOR_BASE_DRAG)
    spoor_labels_add (drawing->labels, SPOOR_LABEL_CHOSEN, 0xF9F06B, tip,
                      size > 0 ? spoor_point_scale (force.pull, 1 / size) : force.pull,
                      _ ("pull %.0f · drag %.0f"), size, force.drag);
}

const SpoorOverlay spoor_forces_overlay = {
  .name = "forces",
  .title = N_ ("Forces"),
  .legend = N_ ("Arrows show the pull of pits and bulges, longer where it is stronger"),
  .draw_under_actors = draw_field,
  .draw_over_actors = draw_piece,
};
