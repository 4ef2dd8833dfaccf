/* What a pit, a bulge or a slow zone does to the pixels under the piece.
 *
 * Each pixel's unit vector is rounded to 1/65536, so sums are whole numbers and exact in any order. A field
 * keeps running sums along its rows, made when first needed, and then a row of the piece costs one
 * subtraction. */
#pragma once

#include "course/level.h"

#define SPOOR_PIECE_ROWS (2 * SPOOR_PIECE_RADIUS + 1)

#define SPOOR_FOOTPRINT_SLOTS 20

/* The board's pixels under the piece: in each row, those from `begin` up to but not including `end`. */
typedef struct
{
  int top;
  int n_rows;
  int column; /* under the centre */
  int begin[SPOOR_FOOTPRINT_SLOTS];
  int end[SPOOR_FOOTPRINT_SLOTS];
} SpoorFootprint;

typedef struct
{
  SpoorPoint pull; /* in pixels a second, a second */
  double drag;
} SpoorForce;

typedef struct SpoorForceField SpoorForceField;

void spoor_footprint_init (SpoorFootprint *footprint, const SpoorCourseLevel *course, SpoorPoint at);

/* The field borrows the obstacle and the budget, the bytes that fields may still spend on sums. Once those
 * run out it visits each pixel, with the same result. */
SpoorForceField *
spoor_force_field_new (const SpoorCourseLevel *course, const SpoorObstacle *obstacle, gsize *budget);
void spoor_force_field_free (SpoorForceField *field);

/* Returns whether any of the pixels is inside, and only then sets the force. */
bool spoor_force_field_measure (SpoorForceField *field, const SpoorFootprint *footprint, SpoorForce *force);
