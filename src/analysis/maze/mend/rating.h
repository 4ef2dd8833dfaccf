/* What a mend costs the level, and which of two is the better. */
#pragma once

#include "analysis/maze/mend/trial.h"

typedef struct
{
  SpoorMend *mend;
  SpoorChangeSet changes;
  SpoorDemands broken;
  guint n_failed_runs;
  guint n_pieces; /* the level's own tile types that the win steps on */
  guint n_drastic;
  int slack; /* the turns by which the win is longer than a walk */
} SpoorRating;

/* `level` is the designer's, and `passing` has the indices of its runs that pass, as guint. The changes are
 * known to meet `demands`, and `win` is taken. */
SpoorRating spoor_rate_mend (SpoorTrials *trials,
                             const SpoorMazeLevel *level,
                             const GArray *passing,
                             const SpoorChangeSet *changes,
                             SpoorDemands demands,
                             GArray *win);

/* The better comes first. */
int spoor_ratings_compare (gconstpointer a, gconstpointer b);
