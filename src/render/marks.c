#include "render/marks.h"

#include "edit/mark.h"

#include <math.h>

#include "render/colour.h"
#include "render/shapes.h"

#define SHADOW 0x101018
#define MARGIN 16

static const SpoorColour colours[] = {
  [SPOOR_MARK_PREVIEW] = 0xFFFFFF,   [SPOOR_MARK_SELECTION] = 0x78AEED, [SPOOR_MARK_GUIDE] = 0xFFFFFF,
  [SPOOR_MARK_HIGHLIGHT] = 0xF9F06B, [SPOOR_MARK_WARNING] = 0xF5C211,   [SPOOR_MARK_ERROR] = 0xFF6152,
};

/* A dark edge keeps a light line visible on any board. */
static void
stroke (cairo_t *cr, SpoorMarkRole role)
{
  bool is_guide = role == SPOOR_MARK_GUIDE;

  cairo_set_dash (cr, (const double[]){ 5, 5 }, is_guide ? 2 : 0, 0);
  spoor_set_colour (cr, SHADOW, is_guide ? 0.3 : 0.55);
  cairo_set_line_width (cr, is_guide ? 3 : 4);
  cairo_stroke_preserve (cr);
  spoor_set_colour (cr, colours[role], is_guide ? 0.7 : 1);
  cairo_set_line_width (cr, is_guide ? 1 : 2);
  cairo_stroke (cr);
}

static void
draw_knob (cairo_t *cr, const SpoorMark *mark, SpoorPoint at)
{
  bool is_badge = mark->shape == SPOOR_MARK_BADGE;

  spoor_path_circle (cr, at.x, at.y, is_badge ? 7 : 4.5);
  spoor_set_colour (cr, is_badge ? colours[mark->role] : 0xFFFFFF, 1);
  cairo_fill_preserve (cr);
  stroke (cr, mark->role);
  if (!is_badge)
    return;
  spoor_set_colour (cr, SHADOW, 1);
  cairo_rectangle (cr, at.x - 1, at.y - 5, 2, 6);
  cairo_rectangle (cr, at.x - 1, at.y + 3, 2, 2);
  cairo_fill (cr);
}

static void
draw_mark (cairo_t *cr, const SpoorMark *mark, SpoorPoint a, SpoorPoint b)
{
  switch (mark->shape)
    {
    case SPOOR_MARK_BOX:
    case SPOOR_MARK_PATCH:
      cairo_rectangle (cr, round (a.x), round (a.y), round (b.x) - round (a.x), round (b.y) - round (a.y));
      spoor_set_colour (cr, colours[mark->role],
                        mark->shape == SPOOR_MARK_PATCH  ? 0.3
                        : mark->role == SPOOR_MARK_GUIDE ? 0
                                                         : 0.16);
      cairo_fill_preserve (cr);
      if (mark->shape == SPOOR_MARK_PATCH)
        cairo_new_path (cr);
      break;
    case SPOOR_MARK_ELLIPSE:
      if (a.x == b.x || a.y == b.y)
        return;
      cairo_save (cr);
      cairo_translate (cr, (a.x + b.x) / 2, (a.y + b.y) / 2);
      cairo_scale (cr, (b.x - a.x) / 2, (b.y - a.y) / 2);
      spoor_path_circle (cr, 0, 0, 1);
      cairo_restore (cr);
      break;
    case SPOOR_MARK_LINE:
    case SPOOR_MARK_ARROW:
      spoor_path_line (cr, a, b);
      if (mark->shape == SPOOR_MARK_ARROW)
        spoor_path_arrow_head (cr, a, b, 8);
      break;
    case SPOOR_MARK_HANDLE:
    case SPOOR_MARK_BADGE:
    default:
      draw_knob (cr, mark, a);
      break;
    }
  if (cairo_has_current_point (cr))
    stroke (cr, mark->role);
}

void
spoor_marks_draw (const GArray *marks, const SpoorCamera *camera, cairo_t *cr)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  for (guint i = 0; i < marks->len; i++)
    {
      const SpoorMark *mark = &g_array_index (marks, SpoorMark, i);
      SpoorPoint a = spoor_camera_to_picture (camera, mark->a);
      SpoorPoint b = spoor_camera_to_picture (camera, mark->b);

      if (MAX (a.x, b.x) > -MARGIN && MAX (a.y, b.y) > -MARGIN && MIN (a.x, b.x) < camera->width + MARGIN &&
          MIN (a.y, b.y) < camera->height + MARGIN)
        draw_mark (cr, mark, a, b);
    }
  cairo_restore (cr);
}
