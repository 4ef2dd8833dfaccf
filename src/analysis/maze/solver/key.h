/* What a search remembers of a state: a fingerprint of only that which can still matter in this level. Two
 * states with one key are won by the same moves, but for the turn limit, which the later one meets sooner. */
#pragma once

#include "maze/play/workspace.h"

/* With 128 bits, the chance that any two of a billion states collide is below one in 10²⁰. */
typedef struct
{
  guint64 lanes[2];
} SpoorKey;

/* Tells every trail from every other. */
#define SPOOR_EVERY_TRAIL G_MAXUINT32

typedef struct
{
  bool uses_dice;
  bool uses_dots;
  bool uses_facing; /* a player's */
  bool uses_last_seen;
  bool uses_noise;
  bool uses_alarm;
  bool uses_awake;
  bool uses_lives;
  guint32 settled; /* after this turn, the rules repeat with `period` */
  guint32 period;
  SpoorTileSet idle; /* tiles whose taking changes nothing */
} SpoorKeyPlan;

void spoor_key_plan_init (SpoorKeyPlan *plan, const SpoorMazeWorkspace *workspace);
void spoor_key_plan_clear (SpoorKeyPlan *plan);

/* Trails are sorted at random into `n_trails` classes, and the key tells only the classes apart. */
SpoorKey spoor_key_of (const SpoorKeyPlan *plan, const SpoorMazeState *state, guint32 n_trails);

static inline bool
spoor_key_equal (SpoorKey a, SpoorKey b)
{
  return a.lanes[0] == b.lanes[0] && a.lanes[1] == b.lanes[1];
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorKeyPlan, spoor_key_plan_clear)
