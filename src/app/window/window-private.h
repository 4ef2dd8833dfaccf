/* What the files that make up the window share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "app/window/parts.h"
#include "app/window/window.h"
#include "debug/replay.h"
#include "edit/drafts.h"
#include "edit/file-watch.h"
#include "player/play-view.h"

struct _SpoorWindow
{
  AdwApplicationWindow parent;
  /* What files.c needs of the rooms above this one. */
  SpoorWindow *(*new_window) (GtkApplication *application);
  void (*import_map) (SpoorWindow *window, const char *path);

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

  SpoorReplay resumed; /* the game that Play mode is to go on from */
  guint64 resumed_seed;
  SpoorReplay recorded; /* the line that is being saved as a run */
  char *run_name;

  SpoorJob save_job;
  char *next_save;  /* the path of a Save As that waits for it */
  bool saves_again; /* a plain save waits for it, and goes wherever the document then belongs */
  bool closes_after_save;
  bool overwrites; /* the next save, even if something else has changed the file */

  GtkBox *waits;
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
  GtkBox *side;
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
void spoor_window_init_saving (SpoorWindow *window);
void spoor_window_init_recovery (SpoorWindow *window);
void spoor_window_init_editing (SpoorWindow *window);
void spoor_window_init_levels (SpoorWindow *window);
void spoor_window_init_debugging (SpoorWindow *window);

/* focus.c */
void spoor_window_init_focus (SpoorWindow *window);

/* files.c. Reads a level or a pack in the background, and says so if it cannot. */
typedef void (*SpoorPackRead) (SpoorWindow *window, SpoorPack *pack, const SpoorOrigin *origin);
void spoor_window_read_pack (SpoorWindow *window, const char *path, SpoorPackRead read);

/* saving.c */
void spoor_window_save (SpoorWindow *window, bool then_close);

/* playing.c. Asking for Play mode sets it once the game so far has been replayed. */
void spoor_window_ask_to_play (SpoorWindow *window);
void spoor_window_start_playing (SpoorWindow *window);
void spoor_window_stop_playing (SpoorWindow *window);

/* waits.c */
void spoor_window_abandon_jobs (SpoorWindow *window);

/* recovery.c. Asks about each draft that a crash left behind. */
void spoor_window_offer_drafts (SpoorWindow *window);

/* pictures.c. The second adds a picture to the open level as a sheet, and returns false for any other file.
 */
void spoor_window_init_pictures (SpoorWindow *window);
bool spoor_window_take_picture (SpoorWindow *window, const char *path);
