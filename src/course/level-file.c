/* A course as JSON. */
#include "course/kind-private.h"
#include "course/obstacle-file.h"

const char *const spoor_course_keys[] = { "size",    "from", "start",   "moves",     "loop_limit",
                                          "endless", "goal", "threads", "obstacles", NULL };

static const char *const side_words[] = { "left", "right", NULL };

static void
read_size (SpoorCourseLevel *course, const SpoorValue *object)
{
  SpoorValue size = spoor_value_member (object, "size");
  int *sides[] = { &course->width, &course->height };

  if (spoor_value_is_pair (&size, "[width, height]"))
    for (guint i = 0; i < 2; i++)
      {
        SpoorValue side = spoor_value_element (&size, i);

        if (spoor_value_require (&side))
          *sides[i] = spoor_value_int (&side, SPOOR_MIN_COURSE_SIDE, SPOOR_MAX_COURSE_SIDE, *sides[i]);
      }
}

static void
read_goal (SpoorCourseLevel *course, const SpoorValue *object)
{
  static const char *const keys[] = { "width", "gap", "centre", NULL };
  SpoorValue goal = spoor_value_member (object, "goal");

  if (!spoor_value_is_object (&goal))
    return;
  course->goal.width = spoor_read_number (&goal, "width", 1, SPOOR_MAX_COURSE_SIDE, course->goal.width);
  course->goal.gap = spoor_read_number (&goal, "gap", 1, SPOOR_MAX_COURSE_SIDE, course->goal.gap);
  course->goal.centre = spoor_read_number (&goal, "centre", 0, SPOOR_MAX_COURSE_SIDE, course->goal.centre);
  course->goal.unknown = spoor_read_unknown (&goal, keys);
}

static void
read_threads (SpoorCourseLevel *course, const SpoorValue *object)
{
  static const char *const keys[] = { "spacing", "drag", NULL };
  SpoorValue threads = spoor_value_member (object, "threads");

  if (!spoor_value_is_object (&threads))
    return;
  course->threads.spacing =
      spoor_read_number (&threads, "spacing", 1, SPOOR_MAX_COURSE_SIDE, course->threads.spacing);
  course->threads.drag = spoor_read_number (&threads, "drag", 0, SPOOR_MAX_THREAD_DRAG, course->threads.drag);
  course->threads.unknown = spoor_read_unknown (&threads, keys);
}

void
spoor_course_read (SpoorLevel *level, const SpoorValue *object)
{
  SpoorCourseLevel *course = (SpoorCourseLevel *) level;

  spoor_course_set_defaults (course);
  read_size (course, object);
  course->from = spoor_read_word (object, "from", side_words, course->from);
  course->start = spoor_read_number (object, "start", SPOOR_MIN_START, SPOOR_MAX_COURSE_SIDE, course->start);
  course->moves = spoor_read_int (object, "moves", 1, SPOOR_MAX_COURSE_MOVES, course->moves);
  course->loop_limit = spoor_read_int (object, "loop_limit", 0, SPOOR_MAX_LOOP_LIMIT, course->loop_limit);
  course->endless = spoor_read_bool (object, "endless", course->endless);
  read_goal (course, object);
  read_threads (course, object);
  spoor_obstacles_read (course->obstacles, object);
}

void
spoor_course_write (const SpoorLevel *level, SpoorWriter *writer)
{
  const SpoorCourseLevel *course = spoor_course_level (level);

  spoor_write_pair (writer, "size", course->width, course->height);
  spoor_write_text (writer, "from", side_words[course->from]);
  spoor_write_number (writer, "start", course->start);
  spoor_write_int (writer, "moves", course->moves);
  spoor_write_int (writer, "loop_limit", course->loop_limit);
  if (course->endless)
    spoor_write_bool (writer, "endless", true);

  spoor_write_object (writer, "goal", SPOOR_LAYOUT_INLINE);
  spoor_write_number (writer, "width", course->goal.width);
  spoor_write_number (writer, "gap", course->goal.gap);
  spoor_write_number (writer, "centre", course->goal.centre);
  spoor_write_unknown (writer, course->goal.unknown);
  spoor_write_end (writer);

  spoor_write_object (writer, "threads", SPOOR_LAYOUT_INLINE);
  spoor_write_number (writer, "spacing", course->threads.spacing);
  spoor_write_number (writer, "drag", course->threads.drag);
  spoor_write_unknown (writer, course->threads.unknown);
  spoor_write_end (writer);

  spoor_obstacles_write (course->obstacles, writer);
}
