#include "app/analysis/last-win.h"

#include <glib/gi18n-lib.h>

#include "analysis/parting.h"

typedef struct
{
  SpoorLevel *old;
  SpoorLevel *level;
  GArray *moves;
  guint turn;
} Failure;

void
spoor_last_win_set (SpoorLastWin *win, SpoorLevel *level, guint level_id, GArray *moves)
{
  SpoorLastWin fresh = { spoor_level_ref (level), level_id, g_array_ref (moves) };

  spoor_last_win_clear (win);
  *win = fresh;
}

void
spoor_last_win_clear (SpoorLastWin *win)
{
  g_clear_pointer (&win->level, spoor_level_unref);
  g_clear_pointer (&win->moves, g_array_unref);
}

void
spoor_last_win_tell_loss (SpoorLastWin *win, SpoorWindow *window, const char *verdict, bool can_run)
{
  g_autofree char *news = g_strdup_printf (_ ("It was solvable, and is now “%s”"), verdict);

  if (win->level == NULL || win->is_loss_told)
    return;
  win->is_loss_told = true;
  spoor_window_toast (window, news, can_run ? _ ("Show _Where It Fails") : NULL,
                      can_run ? "win.show-failed-win" : NULL);
}

static Failure *
copy_failure (Failure failure)
{
  spoor_level_ref (failure.old);
  spoor_level_ref (failure.level);
  g_array_ref (failure.moves);
  return g_memdup2 (&failure, sizeof failure);
}

static void
free_failure (gpointer data)
{
  Failure *failure = data;

  spoor_level_unref (failure->old);
  spoor_level_unref (failure->level);
  g_array_unref (failure->moves);
  g_free (failure);
}

static gpointer
find_turn (gpointer input, GCancellable *cancellable)
{
  Failure *failure = copy_failure (*(Failure *) input);

  failure->turn = spoor_find_parting (failure->old, failure->level, failure->moves, cancellable);
  return failure;
}

static void
on_turn_found (gpointer result, gpointer window)
{
  Failure *failure = result;
  SpoorSession *session = spoor_window_get_session (window);

  if (failure->level == spoor_session_get_level (session))
    {
      spoor_session_debug (session, _ ("The last win"), failure->moves, failure->level->seed, failure->turn);
      spoor_session_notice (session, _ ("The last win goes wrong on turn %u"), failure->turn);
    }
  free_failure (failure);
}

void
spoor_last_win_show_failure (const SpoorLastWin *win, SpoorWindow *window)
{
  static const SpoorJobType type = { find_turn, free_failure, free_failure, on_turn_found };
  SpoorLevel *level = spoor_session_get_level (spoor_window_get_session (window));

  spoor_window_run_job (window, _ ("Replaying the last win"), &type,
                        copy_failure ((Failure){ win->level, level, win->moves }));
}
