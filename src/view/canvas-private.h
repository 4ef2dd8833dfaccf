/* What the canvas's camera and its gestures share. */
#pragma once

#include "view/canvas.h"

struct _SpoorCanvas
{
  GtkWidget parent;
  SpoorCanvasDrawFunc draw;
  gpointer draw_data;
  SpoorCamera camera;
  SpoorPoint extent;
  double natural_scale;
  bool is_fitted;
  bool primary_pans;

  enum
  {
    DRAG_NONE,
    DRAG_PAN,
    DRAG_POINTER
  } drag;
  SpoorPoint pointer; /* in pixels */
  SpoorPoint pressed;
  guint32 pressed_time;
  bool is_secondary;
  double pinch_scale;
};

/* In pixels. */
void spoor_canvas_pan_by (SpoorCanvas *self, double dx, double dy);
void spoor_canvas_zoom_at (SpoorCanvas *self, SpoorPoint pixel, double scale);

void spoor_canvas_add_gestures (SpoorCanvas *self);
