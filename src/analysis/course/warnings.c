/* What is probably a mistake in a course that can still run. */
#include <glib/gi18n-lib.h>

#include "analysis/course/analyst-private.h"
#include "analysis/course/approach.h"
#include "base/system/job.h"
#include "core/problem.h"

static void
warn (GPtrArray *problems, SpoorPoint at, const char *message)
{
  spoor_problem_set_place (spoor_problems_add (problems, SPOOR_SEVERITY_WARNING, "%s", message), at.x, at.y);
}

static bool
meets_segment (const SpoorObstacle *obstacle, SpoorPoint a, SpoorPoint b)
{
  for (guint i = 0; i < obstacle->n_points; i++)
    if (spoor_segments_meet (a, b, obstacle->points[i], spoor_obstacle_get_next (obstacle, i)))
      return true;
  return spoor_obstacle_contains (obstacle, spoor_segment_get_nearest (a, b, obstacle->centre));
}

static bool
meets_box (const SpoorObstacle *obstacle, SpoorBox box)
{
  const SpoorPoint corners[] = {
    { box.left, box.top }, { box.right, box.top }, { box.right, box.bottom }, { box.left, box.bottom }
  };
  SpoorPoint own = obstacle->n_points > 0 ? obstacle->points[0] : obstacle->centre;
  SpoorBox dot = spoor_box_between (own, own);

  for (int i = 0; i < 4; i++)
    if (meets_segment (obstacle, corners[i], corners[(i + 1) % 4]))
      return true;
  return spoor_boxes_meet (&dot, &box);
}

static void
check_obstacle (const SpoorCourseLevel *course, guint index, GPtrArray *problems)
{
  const SpoorObstacle *obstacle = spoor_course_get_obstacle (course, index);
  double start = spoor_course_mirror (course, course->start / 2);
  g_autofree char *name = spoor_obstacle_describe (obstacle, index);
  g_autofree char *message = NULL;

  if (!meets_box (obstacle, (SpoorBox){ 0, 0, course->width, course->height }))
    message = g_strdup_printf (_ ("%s is off the board"), name);
  else if (!spoor_obstacle_is_solid (obstacle))
    message =
        obstacle->strength == 0 ? g_strdup_printf (_ ("%s has no strength, so it does nothing"), name) : NULL;
  else if (meets_box (obstacle, (SpoorBox){ start - SPOOR_PIECE_RADIUS, 0, start + SPOOR_PIECE_RADIUS,
                                            course->height }))
    message = g_strdup_printf (_ ("%s blocks part of the start area"), name);
  else if (meets_segment (obstacle, spoor_course_get_mouth_edge (course, false),
                          spoor_course_get_mouth_edge (course, true)))
    message = g_strdup_printf (_ ("%s stands in the goal’s mouth"), name);
  if (message != NULL)
    warn (problems, obstacle->centre, message);
}

static bool
has_way (const SpoorCourseLevel *course, GCancellable *cancellable)
{
  g_autoptr (SpoorApproach) approach = spoor_approach_new (course, spoor_interrupt_on_cancel (cancellable));

  for (int y = 0; y < course->height; y++)
    if (isfinite (spoor_approach_get_distance (
            approach, (SpoorPoint){ spoor_course_mirror (course, course->start / 2), y })))
      return true;
  return false;
}

void
spoor_course_find_warnings (const SpoorLevel *level, GPtrArray *problems, GCancellable *cancellable)
{
  const SpoorCourseLevel *course = spoor_course_level (level);
  SpoorBox mouth = spoor_box_between (spoor_course_get_mouth_edge (course, false),
                                      spoor_course_get_mouth_edge (course, true));

  if (mouth.bottom - mouth.top <= 2 * SPOOR_PIECE_RADIUS)
    warn (problems, spoor_box_get_centre (mouth), _ ("The goal’s mouth is too narrow for the shuttle"));
  else if (problems->len == 0 && !has_way (course, cancellable))
    warn (problems, spoor_box_get_centre (mouth), _ ("Barriers block every way from the start to the goal"));
  for (guint i = 0; i < course->obstacles->len; i++)
    check_obstacle (course, i, problems);
}
