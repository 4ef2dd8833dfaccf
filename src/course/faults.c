/* What keeps a course from running. */
#include <glib/gi18n-lib.h>

#include "core/problem.h"
#include "course/generate.h"
#include "course/kind-private.h"

void
spoor_course_find_faults (const SpoorLevel *level, GPtrArray *problems)
{
  const SpoorCourseLevel *course = spoor_course_level (level);
  SpoorPoint start;

  if (course->start > spoor_course_get_goal_line (course))
    spoor_problems_add (problems, SPOOR_SEVERITY_ERROR, _ ("The start area and the goal area overlap"));
  else if (!spoor_course_find_start (course, course->height / 2.0, &start))
    spoor_problem_set_place (spoor_problems_add (problems, SPOOR_SEVERITY_ERROR,
                                                 _ ("Barriers leave the shuttle no room in the start area")),
                             start.x, start.y);

  if (course->endless && !spoor_course_can_generate (course->width, course->height))
    spoor_problems_add (problems, SPOOR_SEVERITY_ERROR,
                        _ ("An endless course must be from %d × %d to %d × %d pixels"),
                        SPOOR_MIN_GENERATED_WIDTH, SPOOR_MIN_GENERATED_HEIGHT, SPOOR_MAX_GENERATED_WIDTH,
                        SPOOR_MAX_GENERATED_HEIGHT);

  for (guint i = 0; i < course->obstacles->len; i++)
    {
      const SpoorObstacle *obstacle = spoor_course_get_obstacle (course, i);
      g_autofree char *name = obstacle->is_simple ? NULL : spoor_obstacle_describe (obstacle, i);

      if (name != NULL)
        spoor_problem_set_place (spoor_problems_add (problems, SPOOR_SEVERITY_ERROR,
                                                     _ ("The outline of %s crosses or touches itself"), name),
                                 obstacle->centre.x, obstacle->centre.y);
    }
}
