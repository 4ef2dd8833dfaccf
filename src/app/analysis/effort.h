/* How hard the window's searches try, and how they keep out of the way of drawing. */
#pragma once

#include "analysis/solver.h"

/* Each step after SPOOR_EFFORT_ASKED is another press of "Search Longer". */
typedef enum
{
  SPOOR_EFFORT_GLANCE,
  SPOOR_EFFORT_UNASKED, /* the most that is spent of the window's own accord */
  SPOOR_EFFORT_ASKED,
} SpoorEffort;

double spoor_effort_get_seconds (SpoorEffort effort);
SpoorBudget spoor_effort_get_budget (SpoorEffort effort, GCancellable *cancellable);

/* For a job's thread: does the work at a lower priority than the window's, and returns its result. */
gpointer spoor_work_quietly (gpointer (*work) (gpointer input, GCancellable *cancellable),
                             gpointer input,
                             GCancellable *cancellable);
