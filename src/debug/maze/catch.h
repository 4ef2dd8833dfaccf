/* "Why was I caught?" */
#pragma once

#include "core/timeline.h"

#define SPOOR_MAX_CAUSES 12

typedef struct
{
  SpoorEvent caught;
  SpoorEvent decision; /* its turn is 0 if no enemy caught the player, or the enemy had made none */
  bool is_chase;       /* otherwise the two just met, and the decision is the enemy's last */

  /* The sightings, alarms and noises that led to it, the earliest first; or the effect of a trap. */
  SpoorEvent causes[SPOOR_MAX_CAUSES];
  guint n_causes;
  bool is_called; /* one of them is an alarm or a noise */
} SpoorCatch;

/* Finds the latest catch up to a turn, or else the next, and how it came about. */
bool spoor_maze_find_catch (const SpoorTimeline *timeline, guint turn, SpoorCatch *result);
