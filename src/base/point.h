/* A place in level units: a course's pixel, or a maze's tile, where tile [x, y] is the square from (x, y) to
 * (x + 1, y + 1). */
#pragma once

#include <glib.h>

typedef struct
{
  double x;
  double y;
} SpoorPoint;
