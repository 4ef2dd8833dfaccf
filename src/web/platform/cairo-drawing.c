/* cairo's contexts: what they remember, and filling, stroking, clipping and painting. */
#include <math.h>

#include "web/platform/canvas.h"

cairo_t *
cairo_create (cairo_surface_t *target)
{
  cairo_t *cr = g_new0 (cairo_t, 1);

  cr->pen = (SpoorPen){
    cairo_surface_reference (target), { 1, 0, 0, 1 }, cairo_pattern_create_rgba (0, 0, 0, 1), .line_width = 2
  };
  cr->saved = g_array_new (FALSE, FALSE, sizeof (SpoorPen));
  cr->path = g_array_new (FALSE, FALSE, sizeof (double));
  return cr;
}

static void
clear_pen (SpoorPen *pen)
{
  for (; pen->n_clips > 0; pen->n_clips--)
    spoor_js_unclip (pen->target->canvas);
  cairo_pattern_destroy (pen->source);
  cairo_surface_destroy (pen->target);
}

void
cairo_save (cairo_t *cr)
{
  g_array_append_val (cr->saved, cr->pen);
  cairo_surface_reference (cr->pen.target);
  cairo_pattern_reference (cr->pen.source);
  cr->pen.n_clips = 0;
}

void
cairo_restore (cairo_t *cr)
{
  g_return_if_fail (cr->saved->len > 0);
  clear_pen (&cr->pen);
  cr->pen = g_array_index (cr->saved, SpoorPen, cr->saved->len - 1);
  g_array_set_size (cr->saved, cr->saved->len - 1);
}

void
cairo_destroy (cairo_t *cr)
{
  while (cr->saved->len > 0)
    cairo_restore (cr);
  clear_pen (&cr->pen);
  g_array_unref (cr->saved);
  g_array_unref (cr->path);
  g_free (cr);
}

cairo_surface_t *
cairo_get_target (cairo_t *cr)
{
  return cr->saved->len > 0 ? g_array_index (cr->saved, SpoorPen, 0).target : cr->pen.target;
}

void
cairo_set_line_width (cairo_t *cr, double width)
{
  cr->pen.line_width = width;
}

void
cairo_set_line_cap (cairo_t *cr, cairo_line_cap_t cap)
{
  cr->pen.cap = cap;
}

void
cairo_set_line_join (cairo_t *cr, cairo_line_join_t join)
{
  cr->pen.join = join;
}

void
cairo_set_dash (cairo_t *cr, const double *dashes, int count, double offset)
{
  g_return_if_fail (count <= SPOOR_MOST_DASHES);
  for (int i = 0; i < count; i++)
    cr->pen.dashes[i] = dashes[i];
  cr->pen.n_dashes = count;
  cr->pen.dash_offset = offset;
}

void
cairo_set_fill_rule (cairo_t *cr, cairo_fill_rule_t rule)
{
  cr->pen.is_even_odd = rule == CAIRO_FILL_RULE_EVEN_ODD;
}

void
cairo_set_operator (cairo_t *cr, cairo_operator_t operation)
{
  g_return_if_fail (operation == CAIRO_OPERATOR_OVER || operation == CAIRO_OPERATOR_CLEAR);
  cr->pen.erases = operation == CAIRO_OPERATOR_CLEAR;
}

void
cairo_set_antialias (cairo_t *cr, cairo_antialias_t antialias)
{
  cr->pen.is_aliased = antialias == CAIRO_ANTIALIAS_NONE;
}

/* The browser flattens curves as it sees fit. */
void
cairo_set_tolerance (cairo_t *cr, double tolerance)
{
}

static void
take_source (cairo_t *cr, cairo_pattern_t *source)
{
  cairo_pattern_destroy (cr->pen.source);
  cr->pen.source = source;
  cr->pen.source_matrix = spoor_cairo_get_pixel_matrix (cr);
}

void
cairo_set_source (cairo_t *cr, cairo_pattern_t *source)
{
  take_source (cr, cairo_pattern_reference (source));
}

cairo_pattern_t *
cairo_get_source (cairo_t *cr)
{
  return cr->pen.source;
}

void
cairo_set_source_rgba (cairo_t *cr, double red, double green, double blue, double alpha)
{
  take_source (cr, cairo_pattern_create_rgba (red, green, blue, alpha));
}

void
cairo_set_source_surface (cairo_t *cr, cairo_surface_t *surface, double x, double y)
{
  cairo_matrix_t user = cr->pen.matrix, *m = &cr->pen.source_matrix;

  cairo_translate (cr, x, y);
  cairo_scale (cr, 1 / surface->scale, 1 / surface->scale);
  take_source (cr, cairo_pattern_create_for_surface (surface));
  cr->pen.matrix = user;
  /* Screens have scales such as 2.625, at which a picture of the right size would land between pixels. */
  if (fabs (m->xx - 1) + fabs (m->yy - 1) + fabs (m->xy) + fabs (m->yx) < 1e-6)
    *m = (cairo_matrix_t){ 1, 0, 0, 1, round (m->x0), round (m->y0) };
}

void
cairo_push_group (cairo_t *cr)
{
  cairo_surface_t *below = cr->pen.target;

  cairo_save (cr);
  cr->pen.target = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, below->width, below->height);
  cr->pen.target->scale = below->scale;
  cairo_surface_destroy (below);
}

void
cairo_pop_group_to_source (cairo_t *cr)
{
  cairo_pattern_t *group = cairo_pattern_create_for_surface (cr->pen.target);

  cairo_restore (cr);
  take_source (cr, group);
  cr->pen.source_matrix = (cairo_matrix_t){ 1, 0, 0, 1 };
}

SpoorCanvasId
spoor_cairo_prepare (cairo_t *cr, const cairo_matrix_t *matrix, double alpha)
{
  SpoorCanvasId canvas = spoor_surface_get_canvas (cr->pen.target);
  const cairo_pattern_t *source = cr->pen.source;

  cr->pen.target->are_pixels_stale = true;
  spoor_js_prepare (canvas, matrix, CLAMP (alpha, 0, 1), cr->pen.erases);
  if (cr->pen.erases)
    spoor_js_colour (canvas, (double[]){ 0, 0, 0, 1 });
  else if (source->stops != NULL)
    spoor_js_gradient (canvas, source->shape, (void *) source->stops->data, source->stops->len);
  else if (source->surface == NULL)
    spoor_js_colour (canvas, source->colour);
  return canvas;
}

/* A canvas always smooths edges, so those that should be hard are moved onto whole pixels. */
static SpoorCanvasId
send_path (cairo_t *cr, double *path, guint length)
{
  SpoorCanvasId canvas = spoor_surface_get_canvas (cr->pen.target);

  for (guint i = 0; i < length && cr->pen.is_aliased; i++)
    path[i] = round (path[i]);
  spoor_js_path (canvas, path, length);
  return canvas;
}

static void
draw_image (cairo_t *cr, double alpha)
{
  SpoorCanvasId source = spoor_surface_get_canvas (cr->pen.source->surface);

  spoor_js_image (spoor_cairo_prepare (cr, &cr->pen.source_matrix, alpha), source,
                  cr->pen.source->filter != CAIRO_FILTER_NEAREST);
}

void
cairo_fill_preserve (cairo_t *cr)
{
  SpoorCanvasId canvas = send_path (cr, (void *) cr->path->data, cr->path->len);

  if (cr->pen.source->surface == NULL || cr->pen.erases)
    {
      cairo_matrix_t matrix =
          cr->pen.source->stops != NULL ? cr->pen.source_matrix : (cairo_matrix_t){ 1, 0, 0, 1 };

      spoor_js_fill (spoor_cairo_prepare (cr, &matrix, 1), cr->pen.is_even_odd);
      return;
    }
  spoor_js_clip (canvas, cr->pen.is_even_odd);
  draw_image (cr, 1);
  spoor_js_unclip (canvas);
}

void
cairo_fill (cairo_t *cr)
{
  cairo_fill_preserve (cr);
  cairo_new_path (cr);
}

void
cairo_stroke_preserve (cairo_t *cr)
{
  const SpoorPen *pen = &cr->pen;
  cairo_matrix_t matrix = spoor_cairo_get_pixel_matrix (cr);

  if (pen->line_width <= 0)
    return;
  send_path (cr, (void *) cr->path->data, cr->path->len);
  spoor_js_stroke (spoor_cairo_prepare (cr, &matrix, 1), pen->line_width, pen->cap, pen->join, pen->dashes,
                   pen->n_dashes, pen->dash_offset);
}

void
cairo_stroke (cairo_t *cr)
{
  cairo_stroke_preserve (cr);
  cairo_new_path (cr);
}

void
cairo_clip_preserve (cairo_t *cr)
{
  spoor_js_clip (send_path (cr, (void *) cr->path->data, cr->path->len), cr->pen.is_even_odd);
  cr->pen.n_clips++;
}

void
cairo_clip (cairo_t *cr)
{
  cairo_clip_preserve (cr);
  cairo_new_path (cr);
}

void
cairo_paint_with_alpha (cairo_t *cr, double alpha)
{
  double width = cr->pen.target->width, height = cr->pen.target->height;
  double whole[] = { CAIRO_PATH_MOVE_TO, 0,     0,      CAIRO_PATH_LINE_TO, width, 0,
                     CAIRO_PATH_LINE_TO, width, height, CAIRO_PATH_LINE_TO, 0,     height };
  cairo_matrix_t matrix =
      cr->pen.source->stops != NULL ? cr->pen.source_matrix : (cairo_matrix_t){ 1, 0, 0, 1 };

  if (cr->pen.source->surface != NULL && !cr->pen.erases)
    {
      draw_image (cr, alpha);
      return;
    }
  send_path (cr, whole, G_N_ELEMENTS (whole));
  spoor_js_fill (spoor_cairo_prepare (cr, &matrix, alpha), false);
}

void
cairo_paint (cairo_t *cr)
{
  cairo_paint_with_alpha (cr, 1);
}
