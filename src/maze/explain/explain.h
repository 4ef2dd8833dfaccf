/* A recorded step in words. Nothing here works a decision out again: it all comes from the trace. */
#pragma once

#include "maze/brain/rules.h"

typedef struct
{
  const char *name; /* borrowed from the brain */
  SpoorRuleResult result;
  char *reason;
  GArray *tiles; /* the SpoorTiles that the reason speaks of */
} SpoorRuleExplanation;

typedef struct
{
  bool chosen;
  char *reason;
  SpoorTile tile;
} SpoorOptionExplanation;

typedef struct
{
  char *headline; /* "Guardian went left" */
  char *sentence;
  char *tie_break; /* these two are NULL where there was none */
  char *roll;
  SpoorOptionExplanation options[SPOOR_N_DIRECTIONS];
  guint n_rules;
  SpoorRuleExplanation rules[]; /* every rule of the brain */
} SpoorExplanation;

/* The results as JSON output spells them. */
extern const char *const spoor_rule_result_words[];

/* The trace must be a full one. */
SpoorExplanation *spoor_explain_step (const SpoorMazeLevel *level, const SpoorMazeTrace *trace, guint index);
void spoor_explanation_free (SpoorExplanation *explanation);

/* Why an enemy took no step in a turn, as a sentence. `state` is the one after the turn. */
char *spoor_explain_rest (const SpoorMazeState *state, const SpoorMazeTrace *trace, guint enemy);

typedef struct
{
  guint index;    /* in the brain */
  const char *to; /* borrowed from the brain */
  SpoorRuleResult result;
  bool holds;      /* one that was not reached may or may not */
  char *reason;    /* the conditions that failed; with none, those that held */
  char *brief;     /* the same in few words, to stand under the conditions */
  double nearness; /* from 0 to 1: how far the least advanced of its conditions has come */
} SpoorTransitionExplanation;

/* Returns a SpoorTransitionExplanation for each transition of an enemy's check, in a new array that frees
 * them. The trace is a full one of a turn, or one from spoor_maze_probe_transitions(). */
GArray *spoor_explain_check (const SpoorMazeLevel *level, const SpoorMazeTrace *trace, guint enemy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorExplanation, spoor_explanation_free)
