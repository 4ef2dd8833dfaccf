/* One shot's flight, tick by tick. Its arithmetic is part of the file format: saved runs rest on every bit.
 */
#pragma once

#include "course/board.h"

#define SPOOR_TICKS_PER_SECOND 120
#define SPOOR_MAX_TICKS 3600
#define SPOOR_BASE_DRAG 20

typedef struct SpoorCourseTrace SpoorCourseTrace;
typedef struct SpoorYarn SpoorYarn;

typedef enum
{
  SPOOR_OUTCOME_STOPPED,
  SPOOR_OUTCOME_LANDED,
  SPOOR_OUTCOME_OVERSHOT,
  SPOOR_OUTCOME_RETIRED,
} SpoorOutcome;

typedef enum
{
  SPOOR_ENDING_REST,    /* no speed, and too little pull to start it again */
  SPOOR_ENDING_TRAPPED, /* half a second within a pixel of one spot */
  SPOOR_ENDING_TIME,
  SPOOR_ENDING_FAR_END,
} SpoorFlightEnding;

typedef struct
{
  SpoorOutcome outcome;
  SpoorFlightEnding ending;
  SpoorPoint at;
  guint ticks;
  guint bounces;
  guint threads;
} SpoorFlight;

/* The outcomes as JSON output spells them, NULL-terminated. */
extern const char *const spoor_outcome_words[];

static inline bool
spoor_outcome_completes (SpoorOutcome outcome)
{
  return outcome == SPOOR_OUTCOME_LANDED || outcome == SPOOR_OUTCOME_OVERSHOT;
}

/* Flies the piece from a point where it fits. Its path is added to `yarn`, and what happens to `trace`;
 * either may be NULL. */
SpoorFlight spoor_fly (SpoorBoard *board,
                       SpoorPoint from,
                       double heading,
                       double speed,
                       SpoorYarn *yarn,
                       SpoorCourseTrace *trace);
