/* An enemy looks like what its brain does, so a designer's own brain gets a fitting look unasked. */
#pragma once

#include "maze/level/level.h"

/* A brain is the first of these that fits it. */
typedef enum
{
  SPOOR_BREED_TRACKER,  /* follows a scent: pricked ears */
  SPOOR_BREED_LISTENER, /* has hearing: big round ears */
  SPOOR_BREED_SENTRY,   /* patrols: a peaked cap */
  SPOOR_BREED_SNEAK,    /* minds being watched: a knotted bandana */
  SPOOR_BREED_SHY,      /* backs away: drooping ears */
  SPOOR_BREED_FLANKER,  /* works with a partner: fins */
  SPOOR_BREED_STALKER,  /* keeps behind the player: a tall hood */
  SPOOR_BREED_AMBUSHER, /* gets ahead of the player: horns */
  SPOOR_BREED_WATCHER,  /* chases what it sees: feelers */
  SPOOR_BREED_HUNTER,   /* finds the way to the player: a crown */
  SPOOR_BREED_CHASER,   /* heads straight for the player: spikes */
  SPOOR_BREED_DRIFTER,  /* anything else: bare */
  SPOOR_BREED_UNKNOWN,  /* no such brain: a question mark */
  SPOOR_N_BREEDS,
} SpoorBreed;

/* `brain` may be NULL. */
SpoorBreed spoor_brain_get_breed (const SpoorBrain *brain);

/* Whether it stands still until something wakes it. */
bool spoor_brain_sleeps (const SpoorBrain *brain);
