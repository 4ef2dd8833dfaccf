/* Finding the way in a level with doors, gates and traps: to the goal if the way is open now, and otherwise
 * to something that may open it. It serves one thread. */
#pragma once

#include "analysis/maze/goal-distance.h"

typedef struct SpoorErrands SpoorErrands;

/* Returns NULL for a level in which only walls stand in the way. */
SpoorErrands *spoor_errands_new (SpoorMazeWorkspace *workspace);
void spoor_errands_free (SpoorErrands *errands);

typedef enum
{
  SPOOR_ERRAND_NONE, /* nothing of use can be reached */
  SPOOR_ERRAND_GOAL,
  SPOOR_ERRAND_FETCH,
  SPOOR_ERRAND_SWITCH,
} SpoorErrand;

/* `choice` picks among several switches. The bearing is left as it is if there is no errand. */
SpoorErrand spoor_errands_read (SpoorErrands *errands,
                                const SpoorMazeState *state,
                                guint player,
                                SpoorDirections allowed,
                                guint choice,
                                SpoorBearing *bearing);

/* Whether the action may open a way, or win. */
bool spoor_errands_need_action (const SpoorErrands *errands);
