/* The picture of a course, kept from frame to frame: a course does not change while it is played. */
#pragma once

#include "render/scene.h"

typedef struct
{
  SpoorLevel *course; /* a reference */
  double scale;
  double device_scale;
  bool high_contrast;
  cairo_surface_t *surface;
} SpoorBackdrop;

/* Draws the board of a scene's level, from the backdrop if that still fits. A backdrop starts zeroed. */
void spoor_backdrop_draw (SpoorBackdrop *backdrop,
                          const SpoorScene *scene,
                          const SpoorCamera *camera,
                          cairo_t *cr);
void spoor_backdrop_clear (SpoorBackdrop *backdrop);
