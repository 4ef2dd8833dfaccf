/* A game on a course. */
#pragma once

#include "course/flight.h"
#include "course/yarn.h"

#define SPOOR_COURSE_POINTS 100
#define SPOOR_LOOP_POINTS 120
#define SPOOR_COURSE_MOVES 2
#define SPOOR_LANDING_MOVES 1

/* A completed course stays in the state until the next shot, which is the first on the course after it. */
typedef struct
{
  SpoorState base;
  SpoorCourseLevel *course; /* a reference: the level, or in an endless game a generated course */
  guint number;             /* of that course, from 0 */
  bool is_complete;
  int moves;
  gint64 score;

  /* NULL until the piece is placed. A state paused in flight shares the whole shot's yarn, and has only
   * reached some of it. */
  SpoorYarn *yarn;
  guint n_stitches;
  guint n_loops;
  SpoorPoint at;
  SpoorPoint facing; /* a unit vector; for looks only */
} SpoorCourseState;

static inline const SpoorCourseState *
spoor_course_state (const SpoorState *state)
{
  return (const SpoorCourseState *) state;
}

/* Whether the next shot chooses its y. */
static inline bool
spoor_course_state_is_placing (const SpoorCourseState *state)
{
  return state->yarn == NULL || state->is_complete;
}

/* Returns the state some ticks into a shot, from those before and after it. The move is paid for and loops
 * have scored, but the course's rewards are yet to come. */
SpoorState *spoor_course_state_pause (const SpoorCourseState *before,
                                      const SpoorCourseState *after,
                                      const SpoorCourseTrace *trace,
                                      guint tick);

/* Sets `facing` from the yarn that has been reached. */
void spoor_course_state_face_forward (SpoorCourseState *state);
