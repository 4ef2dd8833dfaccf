/* How a bot chooses one player's move. A pilot serves one thread. */
#pragma once

#include "analysis/maze/bots/errands.h"
#include "analysis/maze/goal-distance.h"
#include "analysis/maze/luck.h"
#include "maze/play/workspace.h"

#define SPOOR_MAX_FORESIGHT 12

typedef struct
{
  bool is_aimless; /* it ignores the goal */
  int foresight;   /* the turns that it looks ahead for a catch */
  bool plans;      /* it is a pilot only while it sees no win */
} SpoorSkill;

/* What a bot remembers for one player during a game. It starts zeroed. */
typedef struct
{
  guint64 nearest; /* to a win, so far */
  guint stalled;   /* turns since it got nearer */
  guint detour;    /* aimless turns still to go */
  guint whim;      /* which switch it tries next */
} SpoorPilotMemory;

typedef struct
{
  SpoorMazeWorkspace *workspace;
  const SpoorSkill *skill;
  SpoorGoalDistance *distance;
  SpoorErrands *errands; /* may be NULL */
  SpoorLuck luck;

  int danger; /* an enemy farther away than this cannot catch anyone within the foresight */
  SpoorMazeState *imagined[SPOOR_MAX_FORESIGHT];
  int thoughts; /* turns that it may still imagine for this option */
} SpoorPilot;

void spoor_pilot_init (SpoorPilot *pilot, SpoorMazeWorkspace *workspace, const SpoorSkill *skill);
void spoor_pilot_clear (SpoorPilot *pilot);

/* Returns a choice, as in maze/play/moves.h. One that `slips` is a random step. */
guint spoor_pilot_choose (SpoorPilot *pilot,
                          const SpoorMazeState *state,
                          guint player,
                          bool slips,
                          SpoorPilotMemory *memory);
