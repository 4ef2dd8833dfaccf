/* Plane geometry for courses. All but spoor_heading_of() give the same bits on every machine. */
#pragma once

#include <math.h>
#include <stdbool.h>

#include "base/point.h"

typedef struct
{
  double left;
  double top;
  double right;
  double bottom;
} SpoorBox;

static inline SpoorPoint
spoor_point_add (SpoorPoint a, SpoorPoint b)
{
  return (SpoorPoint){ a.x + b.x, a.y + b.y };
}

static inline SpoorPoint
spoor_point_sub (SpoorPoint a, SpoorPoint b)
{
  return (SpoorPoint){ a.x - b.x, a.y - b.y };
}

static inline SpoorPoint
spoor_point_scale (SpoorPoint a, double factor)
{
  return (SpoorPoint){ a.x * factor, a.y * factor };
}

/* The point `amount` times `way` on from `from`. */
static inline SpoorPoint
spoor_point_along (SpoorPoint from, SpoorPoint way, double amount)
{
  return (SpoorPoint){ from.x + way.x * amount, from.y + way.y * amount };
}

static inline double
spoor_point_dot (SpoorPoint a, SpoorPoint b)
{
  return a.x * b.x + a.y * b.y;
}

/* Positive if `b` lies clockwise of `a` on the screen. */
static inline double
spoor_point_cross (SpoorPoint a, SpoorPoint b)
{
  return a.x * b.y - a.y * b.x;
}

static inline double
spoor_point_length (SpoorPoint a)
{
  return sqrt (spoor_point_dot (a, a));
}

static inline double
spoor_point_distance (SpoorPoint a, SpoorPoint b)
{
  return spoor_point_length (spoor_point_sub (a, b));
}

static inline SpoorBox
spoor_box_between (SpoorPoint a, SpoorPoint b)
{
  return (SpoorBox){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x), MAX (a.y, b.y) };
}

static inline SpoorBox
spoor_box_join (SpoorBox a, SpoorBox b)
{
  return (SpoorBox){ MIN (a.left, b.left), MIN (a.top, b.top), MAX (a.right, b.right),
                     MAX (a.bottom, b.bottom) };
}

static inline SpoorBox
spoor_box_grow (SpoorBox box, double margin)
{
  return (SpoorBox){ box.left - margin, box.top - margin, box.right + margin, box.bottom + margin };
}

static inline SpoorPoint
spoor_box_get_centre (SpoorBox box)
{
  return (SpoorPoint){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

static inline bool
spoor_boxes_meet (const SpoorBox *a, const SpoorBox *b)
{
  return a->left <= b->right && b->left <= a->right && a->top <= b->bottom && b->top <= a->bottom;
}

/* The unit vector of a heading in degrees, where 0 is right and 90 is down. It is exact at multiples of 90,
 * and mirrored headings give mirrored vectors. */
SpoorPoint spoor_heading_to_vector (double heading);

/* The same heading, above -180 and at most 180. */
double spoor_heading_wrap (double heading);

/* For display and for aiming only: its last bit depends on the C library. */
double spoor_heading_of (SpoorPoint vector);

SpoorPoint spoor_segment_get_nearest (SpoorPoint a, SpoorPoint b, SpoorPoint point);

/* Whether two segments have any point in common. */
bool spoor_segments_meet (SpoorPoint a, SpoorPoint b, SpoorPoint c, SpoorPoint d);

/* Rounds to the nearest multiple of 1 / `parts`, which a file then holds in few digits. Never gives -0. */
static inline double
spoor_round_to (double number, double parts)
{
  return round (number * parts) / parts + 0.0;
}
