#include "course/geometry.h"

#define SERIES_TERMS 9

/* Taylor's series for 0 to 45 degrees, where nine terms reach the last bit. */
static SpoorPoint
get_octant_vector (double degrees)
{
  double x = degrees * (G_PI / 180);
  double cosine = 1;
  double sine = 1;

  for (int term = SERIES_TERMS; term > 0; term--)
    {
      cosine = 1 - cosine * x * x / ((2 * term - 1) * (2 * term));
      sine = 1 - sine * x * x / ((2 * term) * (2 * term + 1));
    }
  return (SpoorPoint){ cosine, degrees == 45 ? cosine : sine * x };
}

double
spoor_heading_wrap (double heading)
{
  /* fmod() is exact, so it is the same everywhere. */
  double wrapped = fmod (heading, 360);

  return wrapped > 180 ? wrapped - 360 : wrapped <= -180 ? wrapped + 360 : wrapped + 0.0;
}

SpoorPoint
spoor_heading_to_vector (double heading)
{
  double wrapped = spoor_heading_wrap (heading);
  bool is_leftward = fabs (wrapped) > 90;
  double acute = is_leftward ? 180 - fabs (wrapped) : fabs (wrapped);
  SpoorPoint vector = get_octant_vector (acute > 45 ? 90 - acute : acute);

  if (acute > 45)
    vector = (SpoorPoint){ vector.y, vector.x };
  return (SpoorPoint){ is_leftward ? -vector.x : vector.x, wrapped < 0 ? -vector.y : vector.y };
}

double
spoor_heading_of (SpoorPoint vector)
{
  return spoor_heading_wrap (atan2 (vector.y, vector.x) * 180 / G_PI);
}

SpoorPoint
spoor_segment_get_nearest (SpoorPoint a, SpoorPoint b, SpoorPoint point)
{
  SpoorPoint way = spoor_point_sub (b, a);
  double squared = spoor_point_dot (way, way);
  double amount = squared > 0 ? spoor_point_dot (spoor_point_sub (point, a), way) / squared : 0;

  return spoor_point_along (a, way, CLAMP (amount, 0, 1));
}

static bool
straddles (SpoorPoint a, SpoorPoint b, SpoorPoint c, SpoorPoint d)
{
  SpoorPoint way = spoor_point_sub (b, a);

  return spoor_point_cross (way, spoor_point_sub (c, a)) * spoor_point_cross (way, spoor_point_sub (d, a)) <=
         0;
}

bool
spoor_segments_meet (SpoorPoint a, SpoorPoint b, SpoorPoint c, SpoorPoint d)
{
  SpoorBox first = spoor_box_between (a, b);
  SpoorBox second = spoor_box_between (c, d);

  return spoor_boxes_meet (&first, &second) && straddles (a, b, c, d) && straddles (c, d, a, b);
}
