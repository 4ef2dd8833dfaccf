/* A shot's speed against time with its events, under a strip of the game's shots. All in pixels. */
#pragma once

#include <cairo.h>

#include "core/timeline.h"
#include "course/trace.h"

#define SPOOR_SPEED_PLOT_HEIGHT 168

typedef struct
{
  const SpoorTimeline *timeline;
  guint turn;       /* the debugger's */
  guint difference; /* the first turn that an edit or a branch changed, or 0 */
  const SpoorCourseLevel *course;
  const SpoorCourseTrace *trace; /* NULL if there is no flight to plot */
  int tick;                      /* of the playhead; -1 for a shot that is only aimed */
  int width;
} SpoorSpeedPlot;

void spoor_speed_plot_draw (const SpoorSpeedPlot *plot, cairo_t *cr);

/* The shot of the strip at a point, from 1, or 0. */
guint spoor_speed_plot_find_shot (const SpoorSpeedPlot *plot, SpoorPoint at);

/* These two need a trace. The second gives the event within a few pixels of an x, or NULL. */
guint spoor_speed_plot_find_tick (const SpoorSpeedPlot *plot, double x);
const SpoorHappening *spoor_speed_plot_find_happening (const SpoorSpeedPlot *plot, double x);
