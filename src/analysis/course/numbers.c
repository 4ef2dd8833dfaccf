#include <glib/gi18n-lib.h>
#include <math.h>

#include "analysis/course/analyst-private.h"

#define PIXEL_NOTCH 10

void
spoor_course_list_numbers (const SpoorLevel *level, GPtrArray *numbers)
{
  const SpoorCourseLevel *course = spoor_course_level (level);

  spoor_numbers_add (numbers, (SpoorNumber){ g_strdup ("moves"), g_strdup (_ ("Shots allowed")), NULL,
                                             course->moves, 1, SPOOR_MAX_COURSE_MOVES, .notch = 1 });
  spoor_numbers_add (numbers, (SpoorNumber){ g_strdup ("goal.gap"), g_strdup (_ ("The goal’s gap")), NULL,
                                             (int) lround (course->goal.gap), 1, SPOOR_MAX_COURSE_SIDE,
                                             .notch = PIXEL_NOTCH });
  spoor_numbers_add (numbers, (SpoorNumber){ g_strdup ("threads.drag"), g_strdup (_ ("The threads’ drag")),
                                             NULL, (int) lround (course->threads.drag), 0,
                                             SPOOR_MAX_THREAD_DRAG, .notch = 1 });
}

void
spoor_course_set_number (SpoorLevel *level, const SpoorNumber *number, int value)
{
  SpoorCourseLevel *course = (SpoorCourseLevel *) level;

  if (g_str_equal (number->id, "moves"))
    course->moves = value;
  else
    *(g_str_equal (number->id, "goal.gap") ? &course->goal.gap : &course->threads.drag) = value;
}
