/* Trying changes on a level, by the solver and by replaying what earlier trials found. */
#pragma once

#include "analysis/maze/mend/clues.h"

/* Some of a level's intents, a bit for each. A level must always be winnable too. */
typedef guint32 SpoorDemands;

G_STATIC_ASSERT (SPOOR_MAX_INTENTS <= 32);

typedef enum
{
  SPOOR_TRIAL_UNDECIDED,
  SPOOR_TRIAL_PASSED,
  SPOOR_TRIAL_FAILED,
  SPOOR_TRIAL_USELESS, /* it failed just as the level did before, or cannot run */
} SpoorTrialResult;

typedef struct
{
  SpoorMazeLevel *level; /* borrowed, and with no runs, which would only slow the solver */
  SpoorBudget budget;
  GPtrArray *wins; /* of GArrays of SpoorMove: the latest that any trial found */
  guint64 effort;  /* in states, so that a search goes alike on every machine */
} SpoorTrials;

/* `allowance` is in states. `win` gets a win if it passes. */
SpoorTrialResult spoor_trials_run (SpoorTrials *trials,
                                   const SpoorChangeSet *changes,
                                   SpoorDemands demands,
                                   guint64 allowance,
                                   GArray **win);

/* Looks into the first demand that changes miss. Returns false, and leaves `clues` zeroed, if there is none.
 */
bool spoor_trials_diagnose (SpoorTrials *trials,
                            const SpoorChangeSet *changes,
                            SpoorDemands demands,
                            SpoorClues *clues);

/* Any win under a restriction, which may be NULL. */
SpoorSolution *spoor_trials_solve (SpoorTrials *trials,
                                   SpoorWorkspace *workspace,
                                   const SpoorRestriction *restriction,
                                   guint64 allowance);
