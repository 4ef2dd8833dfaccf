/* What other formats need to know of a maze's file form. */
#pragma once

#include "maze/level/level.h"

/* The key of each list of actors. */
extern const char *const spoor_actor_keys[SPOOR_N_ACTOR_TYPES];
