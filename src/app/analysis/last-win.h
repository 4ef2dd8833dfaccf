/* The latest win that the solver found in the current level, and the way to where an edit has spoilt it. */
#pragma once

#include "app/window/window.h"

/* Starts zeroed. */
typedef struct
{
  SpoorLevel *level; /* as it was then; NULL while there is none */
  guint level_id;
  GArray *moves;
  bool is_loss_told;
} SpoorLastWin;

void spoor_last_win_set (SpoorLastWin *win, SpoorLevel *level, guint level_id, GArray *moves);
void spoor_last_win_clear (SpoorLastWin *win);

/* Says, once for each win, that the level now has this other verdict. If it can run, the toast offers
 * "win.show-failed-win". */
void spoor_last_win_tell_loss (SpoorLastWin *win, SpoorWindow *window, const char *verdict, bool can_run);

/* Opens it in the debugger, on the turn at which it now goes wrong. The level must be able to run. */
void spoor_last_win_show_failure (const SpoorLastWin *win, SpoorWindow *window);
