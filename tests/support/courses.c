#include "support/courses.h"

#include "course/aim.h"
#include "kinds/kinds.h"

SpoorCourseLevel *
spoor_test_course (const char *members)
{
  g_autofree char *text =
      g_strdup_printf ("{'spoor': 1, 'kind': 'course'%s%s}", *members != '\0' ? ", " : "", members);
  g_autoptr (GError) error = NULL;
  SpoorLevel *level = spoor_level_parse (g_strdelimit (text, "'", '"'), &error);

  g_assert_no_error (error);
  return (SpoorCourseLevel *) level;
}

static SpoorObstacle *
roll_obstacle (SpoorRolls *rolls)
{
  SpoorObstacleType type = spoor_roll (rolls, 0, 1) ? SPOOR_OBSTACLE_BARRIER : spoor_roll (rolls, 1, 3);
  SpoorPoint centre = { spoor_roll (rolls, 160, 960), 0 };
  SpoorPoint points[8];
  int n = spoor_roll (rolls, 1, 8);

  centre.y = spoor_roll (rolls, 0, 240);
  if (n < 3)
    return spoor_obstacle_new_circle (type, centre, spoor_roll (rolls, 10, 600) / 10.0);
  for (int i = 0; i < n; i++)
    {
      SpoorPoint way = spoor_heading_to_vector ((i + spoor_roll (rolls, 0, 40) / 100.0) * 360 / n);

      points[i] = spoor_point_along (centre, way, spoor_roll (rolls, 2, 70));
    }
  return spoor_obstacle_new_polygon (type, points, n);
}

SpoorCourseLevel *
spoor_test_random_course (SpoorRolls *rolls)
{
  SpoorCourseLevel *course = spoor_course_level_new ();

  course->threads.drag = spoor_roll (rolls, 0, 12);
  course->goal.gap = spoor_roll (rolls, 10, 260);
  for (int n = spoor_roll (rolls, 1, 20); n > 0; n--)
    {
      SpoorObstacle *obstacle = roll_obstacle (rolls);

      if (!spoor_obstacle_is_solid (obstacle))
        obstacle->strength = spoor_roll (rolls, 100, n % 7 == 0 ? SPOOR_MAX_STRENGTH : 2000);
      g_ptr_array_add (course->obstacles, obstacle);
    }
  return course;
}

SpoorShot
spoor_test_random_shot (SpoorRolls *rolls, const SpoorCourseLevel *course)
{
  SpoorShot shot = { .places = true, .heading = spoor_roll (rolls, -1800, 1800) / 10.0 };

  shot.speed = spoor_roll (rolls, 1, SPOOR_MAX_SHOT_SPEED);
  spoor_aim_place (&shot, course, spoor_roll (rolls, 0, course->height));
  return shot;
}

SpoorMoment *
spoor_test_shoot (const char *members, const char *shots)
{
  g_autoptr (SpoorCourseLevel) course = spoor_test_course (members);
  g_autoptr (SpoorTimeline) timeline = spoor_timeline_new (&course->base, course->base.seed, NULL);
  g_autoptr (GArray) moves = spoor_course_kind.parse_moves ((const char *const[]){ shots, NULL }, NULL);

  for (guint i = 0; i < moves->len; i++)
    spoor_timeline_play (timeline, &g_array_index (moves, SpoorMove, i));
  return spoor_timeline_seek (timeline, G_MAXUINT, SPOOR_WHOLE_TURN);
}

bool
spoor_test_is_steady (SpoorCourseLevel *course, const SpoorShot shots[2])
{
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&course->base, NULL);

  for (int hands = 0; hands < 81; hands++)
    {
      g_autoptr (SpoorState) state = spoor_state_new (workspace, 0);

      for (int i = 0, rest = hands; i < 2; i++, rest /= 9)
        {
          int degrees = rest % 3 - 1;
          int steps = rest / 3 % 3 - 1;

          spoor_course_shoot (workspace, state, spoor_shot_shake (shots[i], degrees, steps * 0.02), NULL);
        }
      if (state->status != SPOOR_STATUS_WON)
        return false;
    }
  return true;
}
