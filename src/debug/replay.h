/* Turning a list of moves into a timeline, at once if that is quick and otherwise in the background. */
#pragma once

#include "base/system/job.h"
#include "core/timeline.h"

/* Starts zeroed. */
typedef struct
{
  SpoorTimeline *timeline; /* NULL until it is complete */
  GError *error;           /* why the level cannot run */
  SpoorJob job;

  /*< private >*/
  void (*finished) (gpointer data);
  gpointer data;
} SpoorReplay;

/* `finished` is called only if the work outlasts this call. The replay must not move meanwhile. */
void spoor_replay_start (SpoorReplay *replay,
                         SpoorLevel *level,
                         guint64 seed,
                         const GArray *moves,
                         void (*finished) (gpointer data),
                         gpointer data);
void spoor_replay_clear (SpoorReplay *replay);

/* Whether it has been started since it was last cleared. */
bool spoor_replay_is_started (const SpoorReplay *replay);
