/* Finding out whether a level is what its designer means it to be. */
#pragma once

#include "analysis/solver.h"

typedef enum
{
  SPOOR_INTENT_UNDECIDED,
  SPOOR_INTENT_HOLDS,  /* proved, or shown by a replayed win */
  SPOOR_INTENT_BROKEN, /* likewise; or it names something that the level lacks */
} SpoorIntentStatus;

typedef struct
{
  SpoorIntentStatus status;
  GArray *win;  /* the SpoorMoves that break it or show it, from the level's seed; may be NULL */
  char *reason; /* a few translated words */
} SpoorJudgement;

/* As JSON output spells the statuses. */
extern const char *const spoor_intent_status_words[];

/* The wins that an intent is about. `without` lends the result its list. */
SpoorRestriction spoor_intent_get_restriction (const SpoorIntent *intent, char *without[2]);

/* Whether one of those wins breaks it; if not, it takes one to hold. */
static inline bool
spoor_intent_forbids (const SpoorIntent *intent)
{
  return intent->type != SPOOR_INTENT_AVOIDABLE;
}

/* Translated, such as "Needs the red key". */
char *spoor_intent_describe (const SpoorIntent *intent, const SpoorLevel *level);

SpoorJudgement
spoor_intent_judge (SpoorWorkspace *workspace, const SpoorIntent *intent, const SpoorBudget *budget);
void spoor_judgement_clear (SpoorJudgement *judgement);

/* Returns a SpoorJudgement for each of the level's intents, which share the budget's time. */
GArray *spoor_intents_judge (SpoorWorkspace *workspace, const SpoorBudget *budget);
guint spoor_judgements_count (const GArray *judgements, SpoorIntentStatus status);

bool spoor_level_has_intent (const SpoorLevel *level, const SpoorIntent *intent);

/* Returns the SpoorIntents that make sense in a level, need no number or place, and are about nothing that
 * one of its own is. */
GPtrArray *spoor_intents_offer (const SpoorLevel *level);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorJudgement, spoor_judgement_clear)
