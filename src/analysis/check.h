/* All that can be said against a level without searching it. */
#pragma once

#include "analysis/solver.h"
#include "core/problem.h"
#include "core/run.h"

typedef struct
{
  GPtrArray *problems; /* of SpoorProblem: the faults, then the warnings, then an error for each failed run */
  GArray *runs;        /* a SpoorRunResult for each of the level's runs; empty if it cannot run */
  bool can_run;
  bool has_winning_run;
} SpoorCheck;

/* Any thread may call this. The result is incomplete if `cancellable`, which may be NULL, was cancelled. */
SpoorCheck *spoor_check_level (SpoorLevel *level, GCancellable *cancellable);
void spoor_check_free (SpoorCheck *check);

/* Returns a copy of a level that can run, with a win from its start as its first run. */
SpoorLevel *spoor_level_with_solution (SpoorLevel *level, const SpoorSolution *solution);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorCheck, spoor_check_free)
