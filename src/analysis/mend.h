/* The smallest edits that make an impossible level winnable, or a broken intent hold. */
#pragma once

#include "analysis/solver.h"
#include "base/point.h"

#define SPOOR_MAX_MEND_STEPS 3
#define SPOOR_MAX_MENDS 8

/* One change. */
typedef struct
{
  const char *type; /* as JSON output spells it */
  char *text;       /* translated */
  bool has_place;
  SpoorPoint from; /* tiles; they are the same unless something moves */
  SpoorPoint to;
} SpoorMendStep;

typedef struct
{
  SpoorLevel *level; /* as mended */
  SpoorMendStep steps[SPOOR_MAX_MEND_STEPS];
  guint n_steps;
  GArray *win;       /* replayed SpoorMoves */
  GArray *trail;     /* two SpoorPoints for each step that a player takes in it */
  bool is_walkover;  /* the win is as short as a walk with no enemies and no doors */
  GPtrArray *breaks; /* translated: each run that passed and now fails, and each intent that is broken */
  GPtrArray *doubts; /* the same for intents that were not decided */
} SpoorMend;

typedef enum
{
  SPOOR_MEND_FOUND,
  SPOOR_MEND_NOT_NEEDED,
  SPOOR_MEND_NONE,      /* no one change does it, nor any of the likeliest two or three */
  SPOOR_MEND_UNDECIDED, /* the budget ran out first */
} SpoorMendOutcome;

typedef struct
{
  SpoorMendOutcome outcome;
  char *trouble;    /* a translated sentence on what is wrong, or that nothing is */
  GPtrArray *mends; /* of SpoorMend, the best first */
  guint n_tried;
} SpoorMendReport;

/* As JSON output spells the outcomes. */
extern const char *const spoor_mend_outcome_words[];

/* With the budget's `any_win` it stops at the first mend. Fails for a level that cannot run, or is too large.
 */
SpoorMendReport *spoor_find_mends (SpoorLevel *level, const SpoorBudget *budget, GError **error);
void spoor_mend_report_free (SpoorMendReport *report);
void spoor_mend_free (SpoorMend *mend);

/* Translated: the changes; what comes of them; and why there are none, which is NULL if that needs no saying.
 */
char *spoor_mend_describe (const SpoorMend *mend);
char *spoor_mend_explain (const SpoorMend *mend);
const char *spoor_mend_report_explain (const SpoorMendReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorMendReport, spoor_mend_report_free)
