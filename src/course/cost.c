/* What one shot may cost, in rough nanoseconds. */
#include "course/flight.h"
#include "course/kind-private.h"

#define HEAVY 60e6
#define PER_FIELD_TICK 30
#define PER_CORNER_TICK 8
#define PER_PIXEL_SUMMED 6
#define N_STRIPS 64

static int
get_strip (const SpoorCourseLevel *course, double x)
{
  return (int) CLAMP (x * N_STRIPS / course->width, 0, N_STRIPS - 1);
}

/* The longest flight in the most crowded upright strip, and summing every field's pixels. */
bool
spoor_course_is_heavy (const SpoorLevel *level)
{
  const SpoorCourseLevel *course = spoor_course_level (level);
  double changes[N_STRIPS + 1] = { 0 };
  double summing = 0;
  double tick = 0;
  double dearest_tick = 0;

  for (guint i = 0; i < course->obstacles->len; i++)
    {
      const SpoorObstacle *obstacle = spoor_course_get_obstacle (course, i);
      SpoorBox box = spoor_box_grow (obstacle->box, SPOOR_PIECE_RADIUS);
      bool is_solid = spoor_obstacle_is_solid (obstacle);
      double cost = is_solid ? PER_CORNER_TICK * (obstacle->n_points + 1) : PER_FIELD_TICK;

      changes[get_strip (course, box.left)] += cost;
      changes[get_strip (course, box.right) + 1] -= cost;
      if (!is_solid)
        summing += MIN (box.bottom - box.top, course->height) *
                   (MIN (box.right - box.left, course->width) + obstacle->n_points) * PER_PIXEL_SUMMED;
    }
  for (int i = 0; i < N_STRIPS; i++)
    {
      tick += changes[i];
      dearest_tick = MAX (dearest_tick, tick);
    }
  return summing + dearest_tick * SPOOR_MAX_TICKS > HEAVY;
}
