/* A course: a strip of a loom, with a start, a goal, threads and obstacles. Units are pixels and seconds. */
#pragma once

#include "core/level.h"
#include "course/obstacle.h"

#define SPOOR_PIECE_RADIUS 8
#define SPOOR_FUNNEL_LENGTH 160

#define SPOOR_MIN_COURSE_SIDE 32
#define SPOOR_MAX_COURSE_SIDE 8192
#define SPOOR_MIN_START (2 * SPOOR_PIECE_RADIUS)
#define SPOOR_MAX_COURSE_MOVES 999
#define SPOOR_MAX_LOOP_LIMIT 999
#define SPOOR_MAX_THREAD_DRAG 1000

typedef enum
{
  SPOOR_FROM_LEFT,
  SPOOR_FROM_RIGHT,
} SpoorCourseSide;

typedef struct
{
  SpoorLevel base;
  int width;
  int height;
  SpoorCourseSide from;
  double start;
  int moves;
  int loop_limit;
  bool endless;
  struct
  {
    double width;
    double gap;
    double centre;
    char *unknown;
  } goal;
  struct
  {
    double spacing;
    double drag;
    char *unknown;
  } threads;
  GPtrArray *obstacles; /* of SpoorObstacle */
} SpoorCourseLevel;

extern const SpoorKind spoor_course_kind;

static inline const SpoorCourseLevel *
spoor_course_level (const SpoorLevel *level)
{
  return (const SpoorCourseLevel *) level;
}

/* An empty course with every value at its default. */
SpoorCourseLevel *spoor_course_level_new (void);
SpoorCourseLevel *spoor_course_level_copy (const SpoorCourseLevel *course);
SpoorCourseLevel *spoor_course_level_ref (const SpoorCourseLevel *course);
void spoor_course_level_unref (SpoorCourseLevel *course);

static inline const SpoorObstacle *
spoor_course_get_obstacle (const SpoorCourseLevel *course, guint index)
{
  return course->obstacles->pdata[index];
}

/* Puts a copy in an obstacle's place and returns it, to be changed. */
SpoorObstacle *spoor_course_edit_obstacle (SpoorCourseLevel *course, guint index);

/* Turns an x into the distance from the near end, and that distance back into an x. */
static inline double
spoor_course_mirror (const SpoorCourseLevel *course, double x)
{
  return course->from == SPOOR_FROM_LEFT ? x : course->width - x;
}

/* The heading straight toward the far end. */
static inline double
spoor_course_get_forward (const SpoorCourseLevel *course)
{
  return course->from == SPOOR_FROM_LEFT ? 0 : 180;
}

/* How far from the near end the goal area begins. */
static inline double
spoor_course_get_goal_line (const SpoorCourseLevel *course)
{
  return course->width - course->goal.width;
}

/* The upper or lower edge of the goal's mouth, kept on the board. */
SpoorPoint spoor_course_get_mouth_edge (const SpoorCourseLevel *course, bool lower);

/* Returns the barrier above or below the mouth, or NULL if the mouth reaches the border there. */
SpoorObstacle *spoor_course_make_funnel (const SpoorCourseLevel *course, bool lower);

guint spoor_course_count_threads (const SpoorCourseLevel *course);

/* Whether the piece fits at a point, clear of the mirrors, the funnel and the barriers. */
bool spoor_course_has_room (const SpoorCourseLevel *course, SpoorPoint at);

/* Finds the place in the start area nearest to `y` where the piece fits. Returns false if there is none. */
bool spoor_course_find_start (const SpoorCourseLevel *course, double y, SpoorPoint *at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorCourseLevel, spoor_course_level_unref)
