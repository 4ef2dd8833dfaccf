/* What a search remembers of a state: a fingerprint of only that which can still matter in this level. Two
 * states with one key are won by the same moves, but for the turn limit, which the later one meets sooner. */
#pragma once

#include "analysis/maze/usage.h"
#include "maze/play/step.h"

/* With 128 bits, the chance that any two of a billion states collide is below one in 10²⁰. */
typedef struct
{
  guint64 lanes[2];
} SpoorKey;

/* Tells every trail from every other. */
#define SPOOR_EVERY_TRAIL G_MAXUINT32

/* The bytes of an actor's state that a key has, as a mask for each four of them. */
#define SPOOR_MAX_ACTOR_WORDS (sizeof (SpoorEnemyState) / sizeof (guint32))

typedef struct
{
  guint32 masks[SPOOR_MAX_ACTOR_WORDS + 1];
  guint8 pairs[SPOOR_MAX_ACTOR_WORDS]; /* the first word of each two with a mask, not counting turns */
  guint n_pairs;
  const SpoorStateField *turns[SPOOR_MAX_ACTOR_WORDS]; /* the fields that hold a turn's number */
  guint n_turns;
} SpoorKeyFields;

typedef struct
{
  SpoorUsage usage;
  bool uses_dice;
  bool uses_dots;
  guint first_enemy; /* those that are in the game */
  guint end_enemy;
  SpoorKeyFields player;
  SpoorKeyFields enemy;
  guint32 (*oldest)[SPOOR_MAX_MODES]; /* by enemy and mode; NULL if ages do not matter */
  GArray *counts;                     /* of guint: the places of those that matter */
  SpoorTileSet idle;                  /* tiles whose taking changes nothing */
} SpoorKeyPlan;

/* For the real game, or with an oracle for that relaxed one. */
void spoor_key_plan_init (SpoorKeyPlan *plan, const SpoorMazeWorkspace *workspace, const SpoorOracle *oracle);
void spoor_key_plan_clear (SpoorKeyPlan *plan);

/* Trails are sorted at random into `n_trails` classes, and the key tells only the classes apart. */
SpoorKey spoor_key_of (const SpoorKeyPlan *plan, const SpoorMazeState *state, guint32 n_trails);

static inline bool
spoor_key_equal (SpoorKey a, SpoorKey b)
{
  return a.lanes[0] == b.lanes[0] && a.lanes[1] == b.lanes[1];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorKeyPlan, spoor_key_plan_clear)
