/* The shot that the designer is working on. In Edit mode it is the test shot. In Debug mode it is the next
 * one, or, during a flight and once the game is over, the one on show, to be tried again. */
#pragma once

#include "course/state.h"
#include "course/trace.h"
#include "edit/course/editor.h"
#include "session/session.h"
#include "session/trial.h"

typedef struct
{
  SpoorLevel *level;
  SpoorState
      *from; /* the game before the shot; NULL if the course cannot run, and then nothing else counts */
  SpoorCourseState waiting; /* the shuttle ready to be shot, for drawing; it owns only its course */
  SpoorShot shot;
  bool is_retry;
  bool is_aimed; /* the designer has changed it since the game came here */
  guint epoch;   /* changes whenever `level` or `from` does */
  SpoorAimGrip grip;

  /*< private >*/
  SpoorSession *session;
  SpoorWorkspace *workspace;
  SpoorMode mode;
  GArray *tried;    /* the moves of the line that spoor_aimer_try() made */
  guint tried_turn; /* while the debugger stays on this turn, the aim keeps to its start */
  bool is_busy;     /* the debugger is on its way to a launch, through points that do not count */
  SpoorTrial preview;
  SpoorTrial test_shot;
} SpoorAimer;

/* A course's widgets can still speak up, losing the focus or the pointer, as a maze's take their place. */
static inline bool
spoor_session_has_course (SpoorSession *session)
{
  return spoor_session_get_level (session)->kind == &spoor_course_kind;
}

static inline SpoorCourseEditor *
spoor_session_get_course_editor (SpoorSession *session)
{
  return (SpoorCourseEditor *) spoor_session_get_editor (session);
}

/* It is up to date until the session next changes. */
SpoorAimer *spoor_session_get_aimer (SpoorSession *session);

/* Turns to the shot that the canvas aims: the next one if there can be one, else the one on show, to whose
 * start the debugger goes back. */
void spoor_aimer_take_up (SpoorAimer *aimer);

/* Changes the aim. A retry takes the debugger back to before the shot. */
void spoor_aimer_set (SpoorAimer *aimer, SpoorShot shot);

/* In Debug mode. Plays the aimed shot, and leaves the debugger at its launch. */
void spoor_aimer_fire (SpoorAimer *aimer);

/* Flies a shot and stays with its start, so that another can be tried. In Debug mode each try takes the place
 * of the one before, rather than adding a line. */
void spoor_aimer_try (SpoorAimer *aimer, SpoorShot shot);

/* What the aimed shot would do, or NULL while that is being worked out. It is borrowed until the next call.
 */
const SpoorCourseTrace *spoor_aimer_preview (SpoorAimer *aimer);

/* The test shot's moment or the debugger's, or NULL if it holds no shot yet. */
const SpoorMoment *spoor_session_get_flight (SpoorSession *session);

static inline guint
spoor_flight_get_tick (const SpoorMoment *flight)
{
  return flight->step == SPOOR_WHOLE_TURN ? flight->trace->n_steps : (guint) flight->step;
}
