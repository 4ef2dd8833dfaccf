/* What a level's rules read and write, summed up from the rows of the tables. It is all that analysis knows
 * of them. */
#pragma once

#include "maze/brain/rules.h"

/* A period this long never comes round, and an age this high is never reached. */
#define SPOOR_NEVER G_MAXUINT32

/* It starts as SPOOR_NO_USAGE, and only gains. */
typedef struct
{
  SpoorFacts reads;
  SpoorFacts writes;
  guint32 counters_read; /* a bit for each */
  guint32 counters_written;
  SpoorTypeSet taken_read; /* the types whose being taken is read */
  guint32 settled;         /* after this turn, the rules repeat with `period` */
  guint32 period;
  bool hears;
} SpoorUsage;

#define SPOOR_NO_USAGE ((SpoorUsage){ .period = 1 })

/* The types that are drawn; and those with the action. */
void spoor_usage_add_tiles (SpoorUsage *usage, const SpoorMazeLevel *level);
void spoor_usage_add_world (SpoorUsage *usage, const SpoorMazeLevel *level);

/* `spot` is what the spot of these effects depends on. */
void spoor_usage_add_effects (SpoorUsage *usage,
                              const SpoorMazeLevel *level,
                              const SpoorEffects *effects,
                              SpoorFacts spot);
void spoor_usage_add_brain (SpoorUsage *usage, const SpoorMazeLevel *level, const SpoorBrain *brain);

/* The brains of some enemies, each once, and their switching. */
void spoor_usage_add_enemies (SpoorUsage *usage, const SpoorMazeLevel *level, guint first, guint end);
void spoor_usage_add_period (SpoorUsage *usage, guint64 period);

/* The world and every enemy. */
SpoorUsage spoor_usage_of_level (const SpoorMazeLevel *level);

/* The greatest age in a mode that its rules and its ways out can tell from a greater one. */
guint32 spoor_usage_find_oldest (const SpoorBrain *brain, guint mode);
