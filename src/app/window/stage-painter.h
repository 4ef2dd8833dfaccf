/* Draws the stage's scenes. The overlays of a heavy level may search all of it, so those scenes are drawn by
 * a serial job, and shown without their overlays until it is done. */
#pragma once

#include <gtk/gtk.h>

#include "base/system/job.h"
#include "render/scene.h"

/* Starts zeroed but for the canvas, and must not move. */
typedef struct
{
  GtkWidget *canvas;

  /*< private >*/
  SpoorJob job;
  struct SpoorPainting *latest;
  bool is_drawing;
} SpoorStagePainter;

void spoor_stage_painter_draw (SpoorStagePainter *painter,
                               const SpoorScene *scene,
                               const SpoorCamera *camera,
                               cairo_t *cr);
void spoor_stage_painter_clear (SpoorStagePainter *painter);
