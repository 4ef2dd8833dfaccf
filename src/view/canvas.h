/* The widget that shows a level: it owns the camera, zooms and pans, and turns pointer events into level
 * coordinates. What is drawn is up to its owner. It draws only when asked to.
 *
 * Signals:
 *   "pointer" (const SpoorPointer *)
 *   "camera-changed" ()
 */
#pragma once

#include <gtk/gtk.h>

#include "edit/pointer.h"
#include "render/scene.h"

#define SPOOR_TYPE_CANVAS (spoor_canvas_get_type ())
G_DECLARE_FINAL_TYPE (SpoorCanvas, spoor_canvas, SPOOR, CANVAS, GtkWidget)

/* The context is in the canvas's pixels. */
typedef void (*SpoorCanvasDrawFunc) (cairo_t *cr, const SpoorCamera *camera, gpointer data);

void spoor_canvas_set_draw_func (SpoorCanvas *canvas, SpoorCanvasDrawFunc draw, gpointer data);

/* Says how large the thing shown is, in level units, and how many pixels a unit has at 100%. */
void spoor_canvas_set_extent (SpoorCanvas *canvas, SpoorPoint size, double natural_scale);

/* The same, from a level's painter. */
void spoor_canvas_set_level (SpoorCanvas *canvas, const SpoorLevel *level);

const SpoorCamera *spoor_canvas_get_camera (SpoorCanvas *canvas);

/* 1 at 100%. */
double spoor_canvas_get_zoom (SpoorCanvas *canvas);

/* Shows everything, and keeps doing so through resizes until the camera is moved. */
void spoor_canvas_fit (SpoorCanvas *canvas);
bool spoor_canvas_is_fitted (SpoorCanvas *canvas);

void spoor_canvas_zoom_by (SpoorCanvas *canvas, double factor);
void spoor_canvas_look_at (SpoorCanvas *canvas, SpoorPoint centre, double scale);

/* Pans just enough to bring a point well into view. */
void spoor_canvas_reveal (SpoorCanvas *canvas, SpoorPoint point);

void spoor_canvas_copy_camera (SpoorCanvas *canvas, SpoorCanvas *source);

/* While this is on, a drag with the primary button pans. */
void spoor_canvas_set_panning (SpoorCanvas *canvas, bool panning);
