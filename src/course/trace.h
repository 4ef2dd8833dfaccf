/* What one shot did. Its steps are ticks: step n is the point after n ticks. */
#pragma once

#include "core/trace.h"
#include "course/flight.h"
#include "course/shot.h"

/* The type of a SpoorEvent or a SpoorHappening, and what its subject is. */
typedef enum
{
  SPOOR_COURSE_EVENT_BOUNCE, /* an obstacle or a SpoorBoardPart */
  SPOOR_COURSE_EVENT_THREAD, /* the thread, counted from the start */
  SPOOR_COURSE_EVENT_ENTER,  /* the field */
  SPOOR_COURSE_EVENT_LEAVE,  /* the same; it also comes when the flight ends inside */
  SPOOR_COURSE_EVENT_LOOP,   /* the points scored */
  SPOOR_COURSE_EVENT_END,    /* the SpoorOutcome */
} SpoorCourseEventType;

/* What one field did from the piece's entering it to its leaving. */
typedef struct
{
  int obstacle;
  guint ticks;
  double turned; /* degrees, clockwise */
  double gained; /* speed, by its pull */
  double dragged;
} SpoorPassage;

/* An event with its numbers. */
typedef struct
{
  SpoorCourseEventType type;
  guint tick;
  int subject;
  SpoorPoint at;
  SpoorPoint before; /* velocities */
  SpoorPoint after;
  SpoorPassage passage; /* on leaving */
  double area;          /* of a loop */
} SpoorHappening;

/* The piece as a tick ended, and the force on it during that tick, with the drag that is everywhere. */
typedef struct
{
  SpoorPoint at;
  SpoorPoint velocity;
  SpoorForce force;
} SpoorTick;

struct SpoorCourseTrace
{
  SpoorTrace base;
  SpoorShot shot; /* as it was played */
  SpoorFlight flight;
  guint loops;
  int points;
  int moves_won;
  GArray *happenings; /* of SpoorHappening, by tick */
  GArray *ticks;      /* of SpoorTick, from the launch at 0; empty after retiring */

  /* Used during the flight. */
  GArray *shares;   /* of SpoorFieldShare */
  GArray *passages; /* of SpoorPassage: the fields that the piece is in */
};

static inline const SpoorCourseTrace *
spoor_course_trace (const SpoorTrace *trace)
{
  return (const SpoorCourseTrace *) trace;
}

static inline const SpoorHappening *
spoor_course_trace_get_happening (const SpoorCourseTrace *trace, guint index)
{
  return &g_array_index (trace->happenings, SpoorHappening, index);
}

static inline const SpoorTick *
spoor_course_trace_get_tick (const SpoorCourseTrace *trace, guint tick)
{
  return &g_array_index (trace->ticks, SpoorTick, MIN (tick, trace->ticks->len - 1));
}

/* For the step function. A happening goes after all others of its tick. */
void spoor_course_trace_add (SpoorCourseTrace *trace, const SpoorHappening *happening);
void spoor_course_trace_add_tick (SpoorCourseTrace *trace, SpoorTick tick);

/* Counts the trace's `shares` toward the fields' passages. */
void spoor_course_trace_note_fields (SpoorCourseTrace *trace, guint tick, SpoorPoint at, SpoorPoint velocity);
void
spoor_course_trace_leave_fields (SpoorCourseTrace *trace, guint tick, SpoorPoint at, SpoorPoint velocity);

/* Makes the events from the happenings. */
void spoor_course_trace_finish (SpoorCourseTrace *trace, guint turn);
