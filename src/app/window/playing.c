/* Handing the game from the debugger to Play mode, and back. */
#include "app/window/window-private.h"

static void
on_played_level_changed (SpoorWindow *self)
{
  if (self->shown_mode == SPOOR_MODE_PLAY)
    spoor_document_select_level (spoor_window_get_document (self),
                                 spoor_play_view_get_level_index (self->play_view));
}

static void
on_debug_wanted (SpoorWindow *self)
{
  spoor_session_set_mode (self->session, SPOOR_MODE_DEBUG);
}

/* The designer may have played on, or turned to another line, meanwhile. */
static void
on_replayed (gpointer data)
{
  SpoorWindow *self = data;
  SpoorDebugger *debugger = spoor_window_get_debugger (self);
  g_autoptr (GArray) moves = spoor_debugger_copy_moves_so_far (debugger);

  if (self->resumed_seed == spoor_debugger_get_seed (debugger) &&
      spoor_timeline_has_played (self->resumed.timeline, moves))
    spoor_session_set_mode (self->session, SPOOR_MODE_PLAY);
  else
    spoor_window_ask_to_play (self);
}

void
spoor_window_ask_to_play (SpoorWindow *window)
{
  SpoorDebugger *debugger = spoor_window_get_debugger (window);
  g_autoptr (GArray) moves = spoor_debugger_copy_moves_so_far (debugger);

  if (window->shown_mode == SPOOR_MODE_PLAY)
    return;
  spoor_editor_finish (spoor_session_get_editor (window->session), true);
  window->resumed_seed = spoor_debugger_get_seed (debugger);
  spoor_replay_start (&window->resumed, spoor_session_get_level (window->session), window->resumed_seed,
                      moves, on_replayed, window);
  if (spoor_job_is_running (&window->resumed.job))
    spoor_window_show_job (window, &window->resumed.job, _ ("Replaying the game so far…"));
  else
    spoor_session_set_mode (window->session, SPOOR_MODE_PLAY);
}

void
spoor_window_start_playing (SpoorWindow *window)
{
  SpoorDocument *document = spoor_window_get_document (window);
  SpoorTimeline *timeline = g_steal_pointer (&window->resumed.timeline);

  if (window->play_view == NULL)
    {
      window->play_view = SPOOR_PLAY_VIEW (spoor_play_view_new ());
      adw_bin_set_child (window->play, GTK_WIDGET (window->play_view));
      g_signal_connect_object (window->play_view, "debug", G_CALLBACK (on_debug_wanted), window,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (window->play_view, "level-changed", G_CALLBACK (on_played_level_changed),
                               window, G_CONNECT_SWAPPED);
    }

  /* A game that is over starts again, since nobody turns to Play to look at an ending. */
  if (timeline != NULL && !spoor_timeline_can_play (timeline))
    spoor_timeline_truncate (timeline, 0);
  spoor_play_view_start (window->play_view, spoor_document_get_pack (document),
                         spoor_document_get_level_index (document),
                         spoor_debugger_get_seed (spoor_window_get_debugger (window)), timeline);
  if (!spoor_canvas_is_fitted (window->canvas))
    spoor_canvas_copy_camera (spoor_play_view_get_canvas (window->play_view), window->canvas);
}

void
spoor_window_stop_playing (SpoorWindow *window)
{
  const GArray *moves = spoor_play_view_get_moves (window->play_view);
  const GArray *before = spoor_play_view_get_moves_before_restart (window->play_view);

  if (before != NULL)
    spoor_debugger_load (spoor_window_get_debugger (window), _ ("Game before"), before,
                         spoor_play_view_get_seed (window->play_view), before->len);
  if (moves != NULL && moves->len > 0)
    spoor_debugger_load (spoor_window_get_debugger (window), _ ("Played game"), moves,
                         spoor_play_view_get_seed (window->play_view), moves->len);
  spoor_canvas_copy_camera (window->canvas, spoor_play_view_get_canvas (window->play_view));
  spoor_play_view_stop (window->play_view);
}
