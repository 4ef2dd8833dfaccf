/* What the parts of the course game share. */
#pragma once

#include "course/aim.h"
#include "course/state.h"
#include "course/trace.h"
#include "game/course/backdrop.h"
#include "game/course/game.h"
#include "game/course/stack.h"

/* How long a shot's rewards are shown, and how long the stack takes to slide. */
#define SPOOR_REWARD_SECONDS 0.9
#define SPOOR_SLIDE_SECONDS 0.7

typedef enum
{
  SPOOR_PHASE_AIMING,
  SPOOR_PHASE_FIRING, /* the shot is being worked out */
  SPOOR_PHASE_FLYING,
  SPOOR_PHASE_RESTING, /* the last shot on a course is over, and its rewards show */
  SPOOR_PHASE_SLIDING,
  SPOOR_PHASE_OVER,
} SpoorCoursePhase;

typedef struct
{
  SpoorGame base;
  SpoorCoursePhase phase;
  SpoorCourseStack *stack; /* NULL unless endless */

  /* What is on show, which lags the timeline during a flight, and between courses is ahead of it. */
  SpoorCourseState *shown;
  SpoorMoment *moment; /* the latest shot, or NULL */
  double clock;        /* seconds since it was fired */
  guint n_heard;       /* its happenings that have made their sound */
  double slid;         /* from 0 to 1 */

  SpoorBackdrop backdrops[SPOOR_STACK_HEIGHT + 1]; /* by course number, round and round */

  SpoorShot aim;
  SpoorAimGrip grip;
  bool fires_on_release;
  double held_seconds;
} SpoorCourseGame;

/* view.c */
void spoor_course_game_draw (SpoorGame *game, const SpoorCamera *camera, cairo_t *cr);
SpoorPoint spoor_course_game_get_extent (const SpoorGame *game);

/* How far down the extent the course being played lies. */
double spoor_course_game_get_top (const SpoorCourseGame *self);

/* words.c */
char *spoor_course_describe_goal (const SpoorLevel *level);
char *spoor_course_describe_controls (const SpoorLevel *level, const SpoorKeyCaps *caps);
SpoorTouchButtons spoor_course_get_touch_buttons (const SpoorLevel *level);
char *spoor_course_describe_record (const SpoorLevel *level, SpoorRecord record);
void spoor_course_list_gauges (const SpoorGame *game, GArray *gauges);
SpoorResult spoor_course_get_result (const SpoorGame *game);
