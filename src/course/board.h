/* A course made ready to fly over: it answers what pulls at a point and what a movement hits. It fills caches
 * as it is used, so it serves one thread. */
#pragma once

#include "base/interrupt.h"
#include "course/force-field.h"

#define SPOOR_ROW_SUM_BUDGET ((gsize) 64 << 20)

/* What the piece can meet, beside the level's obstacles, which go by their index. */
typedef enum
{
  SPOOR_PART_TOP = -1,
  SPOOR_PART_BOTTOM = -2,
  SPOOR_PART_NEAR_END = -3,
  SPOOR_PART_FUNNEL = -4,
} SpoorBoardPart;

typedef struct
{
  double fraction; /* of the movement that comes before it */
  SpoorPoint normal;
  int part; /* an obstacle's index or a SpoorBoardPart */
} SpoorContact;

typedef struct
{
  int obstacle;
  SpoorForce force;
} SpoorFieldShare;

typedef struct SpoorBoard SpoorBoard;

SpoorBoard *spoor_board_new (const SpoorCourseLevel *course);
void spoor_board_free (SpoorBoard *board);

const SpoorCourseLevel *spoor_board_get_course (const SpoorBoard *board);

/* Sets the bytes that may yet go to row sums. It changes the speed and never a result. */
void spoor_board_set_budget (SpoorBoard *board, gsize bytes);

/* A flight over the board ends, as if out of time, once this borrowed interrupt is due. */
void spoor_board_set_interrupt (SpoorBoard *board, const SpoorInterrupt *interrupt);
bool spoor_board_is_interrupted (const SpoorBoard *board);

/* What all the fields do to the piece at a point. If `shares` is not NULL, it is filled with a
 * SpoorFieldShare for each field that the piece overlaps, in the level's order. */
SpoorForce spoor_board_get_force (SpoorBoard *board, SpoorPoint at, GArray *shares);

/* Finds the first mirror or barrier that the piece meets as it moves from a point. */
bool spoor_board_sweep (const SpoorBoard *board, SpoorPoint from, SpoorPoint movement, SpoorContact *contact);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorBoard, spoor_board_free)
