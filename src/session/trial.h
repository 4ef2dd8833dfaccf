/* A shot flown to see what it would do. On a heavy course it is flown in the background. */
#pragma once

#include "base/system/job.h"
#include "core/level.h"
#include "core/seek.h"

/* Starts zeroed but for `landed` and `data`, and must not move. */
typedef struct
{
  void (*landed) (gpointer data); /* called only for a flight that outlasts the call that asked for it */
  gpointer data;

  /*< private >*/
  SpoorLevel *level;
  SpoorWorkspace *workspace;
  guint epoch;
  SpoorMove move;
  SpoorMoment *flight;
  SpoorJob job;
  bool is_asking;
} SpoorTrial;

/* Returns NULL while the shot is being flown, and if the course cannot run. `from` is NULL for the level's
 * start; `epoch` changes whenever it does. The flight is borrowed until another is asked for. */
const SpoorMoment *
spoor_trial_fly (SpoorTrial *trial, SpoorLevel *level, const SpoorState *from, guint epoch, SpoorMove move);

void spoor_trial_clear (SpoorTrial *trial);
