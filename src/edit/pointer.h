/* What the pointer did, in level units and free of any toolkit. */
#pragma once

#include <stdbool.h>

#include "base/point.h"

/* A press is followed by any number of drags, then a release or a cancel. */
typedef enum
{
  SPOOR_POINTER_HOVER,
  SPOOR_POINTER_LEAVE,
  SPOOR_POINTER_PRESS,
  SPOOR_POINTER_DRAG,
  SPOOR_POINTER_RELEASE,
  SPOOR_POINTER_CANCEL,
} SpoorPointerPhase;

typedef struct
{
  SpoorPointerPhase phase;
  SpoorPoint at;
  double pixel;      /* one pixel of the screen in level units, for hitting handles */
  bool is_secondary; /* the right button */
  bool is_double;    /* the second press of a double click */
  bool shift;
  bool control;
  bool alt;
  bool is_passing; /* a place that a drag passed on its way to a later one in the same frame */
} SpoorPointer;
