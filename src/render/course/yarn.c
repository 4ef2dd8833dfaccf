#include "render/course/loom.h"
#include "render/shapes.h"

#define YARN_WIDTH 3.2

/* Yarn that strays less than this from straight, in picture pixels, is drawn straight. */
#define STRAIGHT_ENOUGH 0.25

/* Past this many stitches the twist costs more than it is worth. */
#define MAX_TWISTED 4000

SpoorColour
spoor_yarn_colour (guint index)
{
  static const SpoorColour colours[] = { 0xFF6B5E, 0xFFD25E, 0x5FD7F5, 0xA5E86B, 0xFF9AD5, 0xFFA24C };

  return colours[index % G_N_ELEMENTS (colours)];
}

/* Adds lines through the stitches from `first` to `last`, both included. */
static void
path_stitches (const SpoorLoom *loom, const SpoorYarn *yarn, guint first, guint last)
{
  SpoorPoint from = yarn->stitches[first].at;
  SpoorPoint way = { 0, 0 };

  cairo_line_to (loom->cr, from.x, from.y);
  for (guint i = first + 1; i <= last; i++)
    {
      SpoorPoint at = yarn->stitches[i].at;
      SpoorPoint step = spoor_point_sub (at, yarn->stitches[i - 1].at);

      if (spoor_point_dot (step, way) > 0 &&
          fabs (spoor_point_cross (way, spoor_point_sub (at, from))) * loom->scale < 4 * STRAIGHT_ENOUGH)
        continue;
      from = yarn->stitches[i - 1].at;
      way = spoor_point_scale (step, 1 / spoor_point_length (step));
      cairo_line_to (loom->cr, from.x, from.y);
    }
  cairo_line_to (loom->cr, yarn->stitches[last].at.x, yarn->stitches[last].at.y);
}

/* Sheer enough that the obstacles under them can still be aimed at. */
void
spoor_loom_draw_loops (const SpoorLoom *loom, const SpoorCourseState *state)
{
  for (guint i = 0; i < state->n_loops; i++)
    {
      const SpoorLoop *loop = &g_array_index (state->yarn->loops, SpoorLoop, i);
      bool scores = i < (guint) state->course->loop_limit;

      cairo_move_to (loom->cr, loop->at.x, loop->at.y);
      path_stitches (loom, state->yarn, (guint) loop->from + 1, (guint) loop->to);
      spoor_set_colour (loom->cr, scores ? spoor_yarn_colour (state->number + i + 1) : SPOOR_LOOM_LINEN,
                        scores ? 0.4 : 0.1);
      cairo_fill (loom->cr);
    }
}

static void
draw_strand (const SpoorLoom *loom, const SpoorCourseState *state, guint first, guint last, double alpha)
{
  cairo_t *cr = loom->cr;
  SpoorColour colour = spoor_yarn_colour (state->number + state->yarn->stitches[last].shot);

  path_stitches (loom, state->yarn, first, last);
  if (last + 1 == state->n_stitches)
    cairo_line_to (cr, state->at.x, state->at.y);
  spoor_set_colour (cr, SPOOR_LOOM_SHADOW, 0.5 * alpha);
  cairo_set_line_width (cr, YARN_WIDTH + 2);
  cairo_stroke_preserve (cr);
  spoor_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, YARN_WIDTH);
  cairo_stroke_preserve (cr);
  if (state->n_stitches > MAX_TWISTED || loom->scale < 0.6)
    {
      cairo_new_path (cr);
      return;
    }
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, (const double[]){ 3.5, 4.5 }, 2, 0);
  spoor_set_colour (cr, spoor_colour_mix (colour, 0xFFFFFF, 0.55), alpha);
  cairo_set_line_width (cr, YARN_WIDTH * 0.4);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
spoor_loom_draw_yarn (const SpoorLoom *loom, const SpoorCourseState *state, double alpha)
{
  guint first = 0;

  for (guint i = 0; i < state->n_stitches; i++)
    {
      const SpoorStitch *stitches = state->yarn->stitches;

      if (i + 1 < state->n_stitches && stitches[i + 1].shot == stitches[i].shot)
        continue;
      draw_strand (loom, state, first, i, alpha);

      /* A knot where the shot began. */
      spoor_path_circle (loom->cr, stitches[first].at.x, stitches[first].at.y, YARN_WIDTH * 1.2);
      spoor_set_colour (loom->cr, spoor_yarn_colour (state->number + stitches[i].shot), alpha);
      cairo_fill (loom->cr);
      first = i;
    }
}
