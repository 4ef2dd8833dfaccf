/* The browser's 2D canvases, as page/canvas.js lends them, and the parts of cairo that are made of them. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

#include "web/platform/linkage.h"

typedef int SpoorCanvasId; /* never 0 */

/* A path is a list of doubles: one of cairo_path_data_type_t, then its points in pixels. */
SPOOR_IMPORT (canvas, create) SpoorCanvasId spoor_js_create (int width, int height);
SPOOR_IMPORT (canvas, destroy) void spoor_js_destroy (SpoorCanvasId canvas);
/* These two take whole rows of bytes in the order R, G, B, A, not premultiplied. */
SPOOR_IMPORT (canvas, read) void spoor_js_read (SpoorCanvasId canvas, guint32 *pixels);
SPOOR_IMPORT (canvas, write)
void spoor_js_write (SpoorCanvasId canvas, const guint32 *pixels, int top, int height);
SPOOR_IMPORT (canvas, path) void spoor_js_path (SpoorCanvasId canvas, const double *path, guint length);
SPOOR_IMPORT (canvas, clip) void spoor_js_clip (SpoorCanvasId canvas, bool is_even_odd);
/* Undoes the latest clip. */
SPOOR_IMPORT (canvas, unclip) void spoor_js_unclip (SpoorCanvasId canvas);
/* These hold for the rest. */
SPOOR_IMPORT (canvas, prepare)
void spoor_js_prepare (SpoorCanvasId canvas, const cairo_matrix_t *matrix, double alpha, bool erases);
SPOOR_IMPORT (canvas, colour) void spoor_js_colour (SpoorCanvasId canvas, const double *rgba);
/* `shape` is x, y and radius, twice; a linear one has negative radii. A stop is an offset and a colour. */
SPOOR_IMPORT (canvas, gradient)
void spoor_js_gradient (SpoorCanvasId canvas, const double *shape, const double *stops, guint n_stops);
SPOOR_IMPORT (canvas, fill) void spoor_js_fill (SpoorCanvasId canvas, bool is_even_odd);
SPOOR_IMPORT (canvas, stroke)
void spoor_js_stroke (SpoorCanvasId canvas,
                      double width,
                      cairo_line_cap_t cap,
                      cairo_line_join_t join,
                      const double *dashes,
                      int n_dashes,
                      double offset);
SPOOR_IMPORT (canvas, image) void spoor_js_image (SpoorCanvasId canvas, SpoorCanvasId source, bool is_smooth);
SPOOR_IMPORT (canvas, text)
void spoor_js_text (SpoorCanvasId canvas, const char *text, double size, bool is_bold, double x, double y);
/* Gives the width, ascent and descent of the line, then the left, top, right and bottom of its ink. */
SPOOR_IMPORT (canvas, measure)
void spoor_js_measure (const char *text, double size, bool is_bold, double *sizes);

/* Its picture is in `pixels`, on `canvas`, or in both; each is made when it is first needed. */
struct _cairo_surface
{
  int width;
  int height;
  double scale;
  guint32 *pixels;
  bool owns_pixels;
  SpoorCanvasId canvas;
  bool is_canvas_stale;
  bool are_pixels_stale;
  void *user_data;
  cairo_destroy_func_t free_user_data;
};

struct _cairo_pattern
{
  double colour[4];
  cairo_surface_t *surface; /* may be NULL */
  double shape[6];
  GArray *stops; /* of a gradient */
  cairo_filter_t filter;
};

#define SPOOR_MOST_DASHES 4

/* What cairo_save() keeps. */
typedef struct
{
  cairo_surface_t *target;
  cairo_matrix_t matrix;
  cairo_pattern_t *source;
  cairo_matrix_t source_matrix; /* from the source's units to pixels */
  double line_width;
  cairo_line_cap_t cap;
  cairo_line_join_t join;
  double dashes[SPOOR_MOST_DASHES];
  int n_dashes;
  double dash_offset;
  bool is_even_odd;
  bool erases;
  bool is_aliased;
  int n_clips; /* since it was saved */
} SpoorPen;

struct _cairo
{
  SpoorPen pen;
  GArray *saved; /* of SpoorPen */
  GArray *path;  /* of double */
  bool has_point;
  double x; /* the current point, and the start of its sub-path, in pixels */
  double y;
  double start_x;
  double start_y;
};

/* A surface for a canvas that the page has, and has just cleared. */
cairo_surface_t *spoor_surface_new_for_canvas (SpoorCanvasId canvas, int width, int height);
/* Returns its canvas, up to date. */
SpoorCanvasId spoor_surface_get_canvas (cairo_surface_t *surface);
/* From user space to pixels. */
cairo_matrix_t spoor_cairo_get_pixel_matrix (const cairo_t *cr);
/* Readies the target to be drawn on in the source's colours, and returns its canvas. */
SpoorCanvasId spoor_cairo_prepare (cairo_t *cr, const cairo_matrix_t *matrix, double alpha);
