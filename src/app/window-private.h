/* What the files that make up the window share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "app/panels.h"
#include "app/window.h"
#include "edit/drafts.h"
#include "edit/file-watch.h"
#include "player/play-view.h"

struct _SpoorWindow
{
  AdwApplicationWindow parent;
  SpoorSession *session;
  SpoorDraftKeeper *drafts;
  SpoorFileWatch *watch;
  SpoorMode shown_mode;
  SpoorCanvas *canvas;
  SpoorPlayView *play_view;
  bool is_pointing; /* the pointer has been used since Tab was */

  guint playback; /* the tick callback while the debugger plays by itself */
  gint64 playback_time;
  double playback_due;

  AdwToastOverlay *toasts;
  AdwToastOverlay *stage_toasts;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *history_box;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkStack *header_centre;
  GtkBox *header_slot;
  GtkWidget *header_tools;
  GMenu *recent_menu;
  GMenu *new_menu;
  GtkStack *pages;
  AdwBin *welcome;
  AdwBin *stage;
  AdwBin *play;
  GtkStack *left;
  GtkStack *right;
  GtkStack *bottom;
  GtkBox *edit_tools;
  GtkBox *debug_tools;
  GtkBox *debug_slot;
  GtkBox *debug_column;
  AdwBin *level_list;
  AdwBin *run_list;
  AdwBin *edit_inspector;
  AdwBin *debug_inspector;
  AdwBin *status_bar;
  AdwBin *transport;
  AdwBin *timeline;
};

static inline SpoorDocument *
spoor_window_get_document (SpoorWindow *window)
{
  return spoor_session_get_document (window->session);
}

static inline SpoorDebugger *
spoor_window_get_debugger (SpoorWindow *window)
{
  return spoor_session_get_debugger (window->session);
}

/* window.c */
void spoor_window_enable_action (SpoorWindow *window, const char *name, bool enabled);

/* Each of these files adds its actions, and keeps them enabled as the session allows. */
void spoor_window_init_files (SpoorWindow *window);
void spoor_window_init_recovery (SpoorWindow *window);
void spoor_window_init_editing (SpoorWindow *window);
void spoor_window_init_levels (SpoorWindow *window);
void spoor_window_init_debugging (SpoorWindow *window);

/* window-focus.c */
void spoor_window_init_focus (SpoorWindow *window);

/* window-files.c */
void spoor_window_save (SpoorWindow *window, bool then_close);

/* window-recovery.c. Asks about each draft that a crash left behind. */
void spoor_window_offer_drafts (SpoorWindow *window);
