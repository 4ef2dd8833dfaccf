#include "course/aim.h"

#define FIRST_SPEED 400
#define SHORTEST 22.0
#define LONGEST 172.0

SpoorShot
spoor_aim_new (const SpoorCourseLevel *course, bool places)
{
  SpoorShot shot = { .heading = spoor_course_get_forward (course), .speed = FIRST_SPEED, .places = places };

  spoor_aim_place (&shot, course, course->height / 2.0);
  return shot;
}

SpoorPoint
spoor_aim_get_start (const SpoorCourseLevel *course, SpoorShot shot)
{
  SpoorPoint at;

  spoor_course_find_start (course, shot.y, &at);
  return at;
}

double
spoor_aim_get_length (double speed)
{
  return SHORTEST + (LONGEST - SHORTEST) * speed / SPOOR_MAX_SHOT_SPEED;
}

SpoorPoint
spoor_aim_get_tip (SpoorPoint from, SpoorShot shot)
{
  return spoor_point_along (from, spoor_heading_to_vector (shot.heading), spoor_aim_get_length (shot.speed));
}

static void
set_speed (SpoorShot *shot, double speed)
{
  shot->speed = CLAMP (round (speed), 1, SPOOR_MAX_SHOT_SPEED);
}

static void
set_heading (SpoorShot *shot, double heading)
{
  shot->heading = spoor_round_to (spoor_heading_wrap (heading), 10);
}

void
spoor_aim_point_at (SpoorShot *shot, SpoorPoint from, SpoorPoint tip)
{
  set_heading (shot, spoor_heading_of (spoor_point_sub (tip, from)));
  set_speed (shot,
             (spoor_point_distance (tip, from) - SHORTEST) / (LONGEST - SHORTEST) * SPOOR_MAX_SHOT_SPEED);
}

void
spoor_aim_place (SpoorShot *shot, const SpoorCourseLevel *course, double y)
{
  if (shot->places)
    shot->y = spoor_aim_get_start (course, (SpoorShot){ .y = round (y) }).y;
}

/* Steps over a barrier that stands in the start area. */
static void
slide (SpoorShot *shot, const SpoorCourseLevel *course, int distance)
{
  double from = shot->y;
  int sign = distance < 0 ? -1 : 1;

  for (int y = (int) from + distance;
       shot->places && (shot->y - from) * sign <= 0 && y >= 0 && y <= course->height; y += sign)
    spoor_aim_place (shot, course, y);
}

void
spoor_aim_nudge (SpoorShot *shot, const SpoorCourseLevel *course, SpoorAimKey key, bool fine)
{
  double amount = (course->from == SPOOR_FROM_LEFT ? 1 : -1) * (fine ? 0.1 : 1);

  if (key == SPOOR_AIM_UP || key == SPOOR_AIM_DOWN)
    set_heading (shot, shot->heading + (key == SPOOR_AIM_UP ? -amount : amount));
  else if (key == SPOOR_AIM_LEFT || key == SPOOR_AIM_RIGHT)
    set_speed (shot, (fine ? shot->speed : round (shot->speed / 10) * 10) +
                         (key == SPOOR_AIM_LEFT ? -10 : 10) * amount);
  else
    slide (shot, course, (key == SPOOR_AIM_START_UP ? -1 : 1) * (fine ? 1 : 4));
}

SpoorAimGrip
spoor_aim_grip (SpoorShot shot, const SpoorCourseLevel *course, SpoorPoint from, SpoorPoint at)
{
  bool is_in_start = spoor_course_mirror (course, at.x) <= course->start;

  return shot.places && is_in_start && spoor_point_distance (at, from) > 2 * SPOOR_PIECE_RADIUS
             ? SPOOR_GRIP_PLACE
             : SPOOR_GRIP_AIM;
}

bool
spoor_aim_drag (SpoorShot *shot,
                const SpoorCourseLevel *course,
                SpoorAimGrip grip,
                SpoorPoint from,
                SpoorPoint at)
{
  if (grip == SPOOR_GRIP_PLACE)
    spoor_aim_place (shot, course, at.y);
  if (grip != SPOOR_GRIP_AIM || spoor_point_distance (at, from) <= SHORTEST)
    return false;
  spoor_aim_point_at (shot, from, at);
  return true;
}
