/* All that can be said against a level without searching it. */
#pragma once

#include "core/level.h"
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

/* These return a copy of a level that can run, with winning SpoorMoves as its run "Solution". A run of that
 * name is replaced only if it fails, and no run moves. The moves are played with the level's seed, or with
 * another. */
SpoorLevel *spoor_level_with_solution (SpoorLevel *level, const GArray *moves);
SpoorLevel *spoor_level_with_seeded_solution (SpoorLevel *level, guint64 seed, const GArray *moves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorCheck, spoor_check_free)
