/* Paths and text that all the drawing shares. They work in whatever units the context has. */
#pragma once

#include <pango/pangocairo.h>
#include <stdbool.h>

#include "base/point.h"

/* Each adds a sub-path. */
void spoor_path_circle (cairo_t *cr, double x, double y, double radius);
void spoor_path_rounded (cairo_t *cr, double x, double y, double width, double height, double radius);
void spoor_path_line (cairo_t *cr, SpoorPoint from, SpoorPoint to);
void spoor_path_cross (cairo_t *cr, SpoorPoint at, double radius);

/* An open arrow head at `to`, to be stroked. */
void spoor_path_arrow_head (cairo_t *cr, SpoorPoint from, SpoorPoint to, double size);

/* Plain text, never markup, `size` pixels high. The caller owns the layout. */
PangoLayout *spoor_text_layout (cairo_t *cr, const char *text, double size, bool bold);

/* Draws text centred on a point, in the current colour. The context must be in pixels. */
void spoor_draw_text (cairo_t *cr, SpoorPoint centre, const char *text, double size, bool bold);

/* For a ruler: the smallest of 1, 2, 5, 10, 20… units that takes up this many pixels. */
int spoor_choose_tick (double scale, double pixels);
