#include "course/kind-private.h"

void
spoor_course_set_defaults (SpoorCourseLevel *course)
{
  *course = (SpoorCourseLevel){
    .base = course->base,
    .width = 960,
    .height = 240,
    .start = 80,
    .moves = 5,
    .loop_limit = 3,
    .goal = { .width = 120, .gap = 80, .centre = 120 },
    .threads = { .spacing = 24, .drag = 10 },
    .obstacles = spoor_obstacles_new (),
  };
}

SpoorCourseLevel *
spoor_course_level_new (void)
{
  SpoorCourseLevel *course = (SpoorCourseLevel *) spoor_level_alloc (&spoor_course_kind);

  spoor_course_set_defaults (course);
  return course;
}

void
spoor_course_copy (SpoorLevel *copy, const SpoorLevel *level)
{
  SpoorCourseLevel *to = (SpoorCourseLevel *) copy;
  const SpoorCourseLevel *from = spoor_course_level (level);
  SpoorLevel base = *copy;

  *to = *from;
  to->base = base;
  to->goal.unknown = g_strdup (from->goal.unknown);
  to->threads.unknown = g_strdup (from->threads.unknown);
  to->obstacles = spoor_obstacles_new ();
  for (guint i = 0; i < from->obstacles->len; i++)
    g_ptr_array_add (to->obstacles, spoor_obstacle_ref (from->obstacles->pdata[i]));
}

void
spoor_course_clear (SpoorLevel *level)
{
  SpoorCourseLevel *course = (SpoorCourseLevel *) level;

  g_free (course->goal.unknown);
  g_free (course->threads.unknown);
  g_clear_pointer (&course->obstacles, g_ptr_array_unref);
}

SpoorCourseLevel *
spoor_course_level_copy (const SpoorCourseLevel *course)
{
  return (SpoorCourseLevel *) spoor_level_copy (&course->base);
}

SpoorCourseLevel *
spoor_course_level_ref (const SpoorCourseLevel *course)
{
  return (SpoorCourseLevel *) spoor_level_ref ((SpoorLevel *) &course->base);
}

void
spoor_course_level_unref (SpoorCourseLevel *course)
{
  spoor_level_unref (&course->base);
}

SpoorObstacle *
spoor_course_edit_obstacle (SpoorCourseLevel *course, guint index)
{
  g_autoptr (SpoorObstacle) shared = course->obstacles->pdata[index];

  course->obstacles->pdata[index] = spoor_obstacle_copy (shared);
  return course->obstacles->pdata[index];
}

SpoorPoint
spoor_course_get_mouth_edge (const SpoorCourseLevel *course, bool lower)
{
  double y = course->goal.centre + (lower ? course->goal.gap : -course->goal.gap) / 2;

  return (SpoorPoint){ spoor_course_mirror (course, spoor_course_get_goal_line (course)),
                       CLAMP (y, 0, course->height) };
}

SpoorObstacle *
spoor_course_make_funnel (const SpoorCourseLevel *course, bool lower)
{
  SpoorPoint edge = spoor_course_get_mouth_edge (course, lower);
  double border = lower ? course->height : 0;
  double foot = spoor_course_mirror (course, spoor_course_get_goal_line (course) - SPOOR_FUNNEL_LENGTH);
  SpoorPoint points[] = { { foot, border }, edge, { edge.x, border } };

  return edge.y != border ? spoor_obstacle_new_polygon (SPOOR_OBSTACLE_BARRIER, points, 3) : NULL;
}

guint
spoor_course_count_threads (const SpoorCourseLevel *course)
{
  return course->start > course->width
             ? 0
             : (guint) ((course->width - course->start) / course->threads.spacing) + 1;
}

static bool
is_in_the_way (const SpoorObstacle *obstacle, SpoorPoint at)
{
  SpoorBox piece = spoor_box_grow (spoor_box_between (at, at), SPOOR_PIECE_RADIUS);

  return obstacle != NULL && spoor_obstacle_is_solid (obstacle) &&
         spoor_boxes_meet (&piece, &obstacle->box) &&
         spoor_obstacle_get_distance (obstacle, at) < SPOOR_PIECE_RADIUS;
}

bool
spoor_course_has_room (const SpoorCourseLevel *course, SpoorPoint at)
{
  double along = spoor_course_mirror (course, at.x);

  if (at.y < SPOOR_PIECE_RADIUS || at.y > course->height - SPOOR_PIECE_RADIUS || along < SPOOR_PIECE_RADIUS)
    return false;
  if (fabs (along - spoor_course_get_goal_line (course)) < SPOOR_FUNNEL_LENGTH + SPOOR_PIECE_RADIUS)
    {
      g_autoptr (SpoorObstacle) upper = spoor_course_make_funnel (course, false);
      g_autoptr (SpoorObstacle) lower = spoor_course_make_funnel (course, true);

      if (is_in_the_way (upper, at) || is_in_the_way (lower, at))
        return false;
    }
  for (guint i = 0; i < course->obstacles->len; i++)
    if (is_in_the_way (spoor_course_get_obstacle (course, i), at))
      return false;
  return true;
}

bool
spoor_course_find_start (const SpoorCourseLevel *course, double y, SpoorPoint *at)
{
  *at = (SpoorPoint){ spoor_course_mirror (course, course->start / 2),
                      CLAMP (y, SPOOR_PIECE_RADIUS, course->height - SPOOR_PIECE_RADIUS) };
  if (spoor_course_has_room (course, *at))
    return true;

  /* Only whole pixels are tried, so that whether there is a place does not depend on `y`. */
  for (int i = 0; i <= 2 * course->height; i++)
    {
      int offset = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
      SpoorPoint tried = { at->x, round (at->y) + offset };

      if (spoor_course_has_room (course, tried))
        {
          *at = tried;
          return true;
        }
    }
  return false;
}
