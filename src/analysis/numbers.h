/* The numbers of a level and its brains that a designer may tune. */
#pragma once

#include "core/level.h"

typedef struct
{
  char *id;    /* as the command line names it, such as "guard.speed" */
  char *title; /* translated, with whose it is */
  char *brain; /* the name of the brain that has it, or NULL */
  int value;
  int min; /* what a file may hold */
  int max;
  int low; /* what is worth trying */
  int high;
  int notch;     /* the least change that matters */
  bool is_reach; /* a speed or a range, which a mend may change */
} SpoorNumber;

/* Returns an array that owns its SpoorNumbers. */
GPtrArray *spoor_numbers_list (const SpoorLevel *level);

/* In any letter case. Returns NULL, with the nearest id in the error, if there is none. */
const SpoorNumber *spoor_numbers_find (const GPtrArray *numbers, const char *id, GError **error);

/* Returns a new level. A brain that changes becomes that level's own. */
SpoorLevel *spoor_number_set (const SpoorLevel *level, const SpoorNumber *number, int value);

/* Returns up to `count` ints from `low` to `high`, ascending, and the present value too if it lies between.
 */
GArray *spoor_number_spread (const SpoorNumber *number, int low, int high, guint count);

/* For a kind's list. It takes the strings, and works out what is worth trying unless `high` is set. */
void spoor_numbers_add (GPtrArray *numbers, SpoorNumber number);
