/* Where a level goes wrong, as its best tries or an unwanted win show it. Clues only set the order in which
 * changes are tried, so they may be rough. */
#pragma once

#include "analysis/maze/mend/change.h"

typedef struct
{
  /* By tile. */
  guint32 *nearness; /* the steps, through anything, to where tries fail or the unwanted win passes */
  guint32 *detour;   /* how much dearer than the best a way through it is, from where players get to what they
                        miss */
  bool *is_reached;

  guint *blame;       /* by enemy: how often it stopped a try */
  bool is_walled_off; /* no enemy matters */
  bool is_unwanted_win;
  gint64 shortfall; /* how far the level is from being mended, to compare with others; less is nearer */
} SpoorClues;

/* For a search that found no win, and for the SpoorMoves of a win that should not be. */
void
spoor_clues_init_from_failure (SpoorClues *clues, SpoorWorkspace *workspace, const SpoorSolution *solution);
void spoor_clues_init_from_win (SpoorClues *clues, SpoorWorkspace *workspace, const GArray *win);
void spoor_clues_clear (SpoorClues *clues);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorClues, spoor_clues_clear)
