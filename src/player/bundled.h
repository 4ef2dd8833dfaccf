/* The games that come with Spoor. */
#pragma once

#include "core/pack.h"

/* Returns a new array of SpoorPack: labyrinth, mine, arcade, playground, loom, heist, haunt. */
GPtrArray *spoor_load_bundled_packs (void);
