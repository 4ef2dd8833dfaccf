/* The intents that a maze offers, and their sentences. The functions are those of a SpoorAnalyst. */
#pragma once

#include "core/level.h"

void spoor_maze_offer_intents (const SpoorLevel *level, GPtrArray *intents);
char *spoor_maze_describe_intent (const SpoorLevel *level, const SpoorIntent *intent);
