/* What the files of the player's window share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "player/card-grid.h"
#include "player/play-view.h"
#include "player/window.h"

/* In the order of the template's stack. */
typedef enum
{
  SPOOR_SCREEN_GAMES,
  SPOOR_SCREEN_TITLE,
  SPOOR_SCREEN_LEVELS,
  SPOOR_SCREEN_PLAY,
  SPOOR_SCREEN_LOADING,
} SpoorScreen;

struct _SpoorPlayerWindow
{
  AdwWindow parent;

  AdwWindowTitle *title;
  GtkWidget *back_button;
  GtkStack *screens;
  SpoorCardGrid *game_grid;
  SpoorCardGrid *level_grid;
  GtkPicture *cover;
  GtkLabel *pack_name;
  GtkLabel *pack_author;
  GtkLabel *introduction;
  GtkLabel *pack_progress;
  GtkButton *play_button;
  GtkWidget *levels_button;
  GtkWidget *games_button;
  GtkSpinner *spinner;
  SpoorPlayView *view;

  SpoorScreen screen;
  GPtrArray *bundled; /* NULL until they are first shown */
  guint bundled_index;
  SpoorPack *pack;
  SpoorProgressFile *saved;
  guint level_index; /* the last one played, or the next to be */
  GCancellable *loading;
};

/* window-screens.c */
void spoor_player_window_show (SpoorPlayerWindow *self, SpoorScreen screen);
void spoor_player_window_show_pack (SpoorPlayerWindow *self, SpoorPack *pack, const char *path);
void spoor_player_window_play (SpoorPlayerWindow *self, guint level_index);
void spoor_player_window_go_back (SpoorPlayerWindow *self);
void spoor_player_window_on_level_changed (SpoorPlayerWindow *self);
