/* The few strokes from which the maze's art is made. */
#pragma once

#include "render/colour.h"
#include "render/shapes.h"

#define SPOOR_INK 0x17131F
#define SPOOR_WHITE 0xFFFFFF

/* These two use up the current path. */
void spoor_fill (cairo_t *cr, SpoorColour colour, double alpha);
void spoor_stroke (cairo_t *cr, SpoorColour colour, double alpha, double width);

/* Fills the current path, inside a dark outline that sets it off from any ground. */
void spoor_fill_outlined (cairo_t *cr, SpoorColour colour);

void spoor_disc (cairo_t *cr, double x, double y, double radius, SpoorColour colour, double alpha);

/* Each adds a sub-path. */
void spoor_path_ellipse (cairo_t *cr, double x, double y, double across, double down, double angle);
void spoor_path_star (cairo_t *cr, double x, double y, int n_tips, double outer, double inner);
void spoor_path_points (cairo_t *cr, const double *coordinates, gsize n_coordinates);

/* Takes x, y, x, y and so on. */
#define SPOOR_POLYLINE(cr, ...)                                                                              \
  spoor_path_points (cr, (const double[]){ __VA_ARGS__ },                                                    \
                     sizeof ((const double[]){ __VA_ARGS__ }) / sizeof (double))
#define SPOOR_POLYGON(cr, ...) (SPOOR_POLYLINE (cr, __VA_ARGS__), cairo_close_path (cr))

/* Draws a number of this height round a point, in the current colour, whatever the context's scale. */
void spoor_draw_number (cairo_t *cr, double x, double y, guint number, double height);

/* A number from 0 up to 1 that is always the same for the same three. */
double spoor_scatter (int x, int y, int index);
