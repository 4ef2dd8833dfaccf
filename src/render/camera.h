/* Which part of a level a picture shows. */
#pragma once

#include "base/point.h"

typedef struct
{
  SpoorPoint origin; /* the level's point at the picture's top left */
  double scale;      /* pixels for one level unit */
  int width;         /* of the picture, in pixels */
  int height;
} SpoorCamera;

static inline SpoorPoint
spoor_camera_to_picture (const SpoorCamera *camera, SpoorPoint point)
{
  return (SpoorPoint){ (point.x - camera->origin.x) * camera->scale,
                       (point.y - camera->origin.y) * camera->scale };
}

static inline SpoorPoint
spoor_camera_to_level (const SpoorCamera *camera, SpoorPoint pixel)
{
  return (SpoorPoint){ camera->origin.x + pixel.x / camera->scale,
                       camera->origin.y + pixel.y / camera->scale };
}

static inline void
spoor_camera_centre_on (SpoorCamera *camera, SpoorPoint point)
{
  camera->origin = (SpoorPoint){ point.x - camera->width / camera->scale / 2,
                                 point.y - camera->height / camera->scale / 2 };
}

/* The camera that shows all of a level of this size, centred, with at least `margin` pixels round it. */
static inline SpoorCamera
spoor_camera_fit (SpoorPoint size, int width, int height, double margin)
{
  SpoorCamera camera = {
    .scale = MIN (MAX (width - 2 * margin, 1) / size.x, MAX (height - 2 * margin, 1) / size.y), width, height
  };

  spoor_camera_centre_on (&camera, (SpoorPoint){ size.x / 2, size.y / 2 });
  return camera;
}
