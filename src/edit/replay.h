/* Turning a list of moves into a timeline, at once if that is quick and otherwise in the background. */
#pragma once

#include "core/timeline.h"
#include "edit/job.h"

typedef struct SpoorReplayWork SpoorReplayWork;

/* Starts zeroed. */
typedef struct
{
  SpoorTimeline *timeline; /* NULL until it is complete */
  GError *error;           /* why the level cannot run */

  /*< private >*/
  SpoorJob job;
  SpoorReplayWork *work;
  void (*finished) (gpointer data);
  gpointer data;
} SpoorReplay;

/* `finished` is called only if the work goes to the background. The replay must not move meanwhile. */
void spoor_replay_start (SpoorReplay *replay,
                         SpoorLevel *level,
                         guint64 seed,
                         const GArray *moves,
                         void (*finished) (gpointer data),
                         gpointer data);
void spoor_replay_clear (SpoorReplay *replay);

/* Whether it has been started since it was last cleared. */
bool spoor_replay_is_started (const SpoorReplay *replay);

/* From 0 to 1 while it is in the background, and otherwise -1. */
double spoor_replay_get_progress (const SpoorReplay *replay);
