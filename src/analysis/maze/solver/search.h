/* Best-first search, which can be stopped and taken up again. It offers what it finds to its context. */
#pragma once

#include "analysis/maze/solver/relaxed.h"

typedef struct SpoorSearch SpoorSearch;

typedef struct
{
  /* With every trail told apart, a greed of 1 and all the movers, this is A*: its win is the shortest, and if
   * it runs out of states there is none shorter than the context's. Anything else only finds wins. */
  guint32 n_trails;
  guint greed;                 /* the weight of the turns left against the turns played */
  guint movers;                /* of the context's, those that it moves; 0 for all */
  const SpoorRelaxed *relaxed; /* mapped, or NULL */
  bool explores;               /* go on where a win is already known to be out of reach */
} SpoorSearchStyle;

typedef enum
{
  SPOOR_SEARCH_PAUSED,
  SPOOR_SEARCH_WON,
  SPOOR_SEARCH_EXHAUSTED,
  SPOOR_SEARCH_OVERFLOWED, /* out of memory, or past the longest game that a run can hold */
} SpoorSearchOutcome;

SpoorSearch *spoor_search_new (SpoorSearchContext *context, SpoorSearchStyle style);
void spoor_search_free (SpoorSearch *search);

/* Stores about so many more states. Call it again only if it paused. */
SpoorSearchOutcome spoor_search_run (SpoorSearch *search, guint64 allowance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorSearch, spoor_search_free)
