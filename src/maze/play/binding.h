/* Conditions, effects and brains with their names looked up in one level, as the step function runs them.
 * They borrow from what they were made of. */
#pragma once

#include "maze/brain/rules.h"

typedef struct
{
  int index; /* or SPOOR_NO_COUNTER */
  SpoorOwner each;
  guint first; /* of its values among a state's counts */
} SpoorCounterSlot;

struct SpoorClause
{
  SpoorConditionTrace (*test) (const SpoorDecision *decision, const SpoorClause *clause);
  int value;
  guint period; /* of a cycle, and its shift within that */
  guint shift;
  SpoorCounterSlot counter;
  SpoorTypeSet types;
};

typedef struct
{
  const SpoorClause *list;
  guint len;
} SpoorClauses;

struct SpoorBoundEffect
{
  const SpoorEffect *effect;
  SpoorCounterSlot counter;
  SpoorClauses when;
};

typedef struct
{
  const SpoorBoundEffect *list;
  guint len;
} SpoorBoundEffects;

typedef struct
{
  const SpoorRule *rule;
  SpoorClauses when;
  bool (*act) (SpoorDecision *decision);
  const SpoorBrain *partner; /* may be NULL */
  SpoorTerrain terrain;      /* that it looks for, or SPOOR_NO_TERRAIN */
} SpoorBoundRule;

typedef struct
{
  SpoorClauses when;
  SpoorBoundEffects effects;
  SpoorTrigger on;
  guint8 index; /* in its brain */
  guint8 to;
} SpoorBoundTransition;

/* Those that leave one mode, in the brain's order. */
typedef struct
{
  const SpoorBoundTransition *list;
  guint len;
} SpoorBoundTransitions;

typedef struct
{
  const SpoorBoundRule *rules;
  guint n_rules;
  int energy; /* gained on each turn; negative where that depends on the turn */
  SpoorTypeSet ignores;
  SpoorBoundTransitions on_turn;
  SpoorBoundTransitions on_meeting;
  SpoorConduct conduct;
} SpoorBoundMode;

typedef struct
{
  SpoorClauses active;
  SpoorClauses needs;
  SpoorBoundEffects effects;
} SpoorBoundType;

SpoorClause spoor_bind_condition (const SpoorMazeLevel *level, const SpoorCondition *condition);

/* These add what they allocate to `memory`, an array that frees its elements. The last returns each mode of a
 * brain that has no faults. */
SpoorClauses
spoor_bind_conditions (GPtrArray *memory, const SpoorMazeLevel *level, const SpoorConditions *conditions);
SpoorBoundEffects
spoor_bind_effects (GPtrArray *memory, const SpoorMazeLevel *level, const SpoorEffects *effects);
const SpoorBoundMode *
spoor_bind_brain (GPtrArray *memory, const SpoorMazeLevel *level, const SpoorBrain *brain);

/* Speed is a percentage, kept in sixtieths so that 167 is exactly five steps in three turns. */
static inline int
spoor_speed_to_energy (int speed)
{
  return (3 * speed + 2) / 5;
}
