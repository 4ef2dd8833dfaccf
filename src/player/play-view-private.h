/* What the play view's files share. */
#pragma once

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "game/play.h"
#include "player/play-view.h"
#include "player/scoreboard.h"

struct _SpoorPlayView
{
  GtkWidget parent;

  AdwToastOverlay *toasts;
  SpoorCanvas *canvas;
  GtkLabel *goal;
  GtkLabel *hint;
  GtkLabel *controls;
  GtkLabel *countdown;
  SpoorScoreboard *scoreboard;
  GtkWidget *undo_button;
  GtkWidget *restart_button;
  GtkWidget *retire_button;
  GtkWidget *mute_button;
  GtkWidget *card;
  AdwClamp *card_clamp;
  GtkWidget *card_box;
  GtkLabel *card_heading;
  GtkLabel *card_body;
  GtkLabel *card_note;
  SpoorScoreboard *card_seats;
  GtkWidget *card_buttons; /* one for each SpoorCommand */

  SpoorPlay *play;
  SpoorProgressFile *progress;

  guint tick;
  gint64 frame_time;
  bool is_moving_camera;
  GtkRoot *watched_root;
  guint held_key; /* the code of the last key that went down, while it stays down */
};

/* play-view.c */
void spoor_play_view_toast (SpoorPlayView *self, const char *text);

/* play-clock.c */
void spoor_play_clock_init (SpoorPlayView *self);
/* Runs frames until nothing moves any more. */
void spoor_play_clock_wake (SpoorPlayView *self);
void spoor_play_clock_stop (SpoorPlayView *self);

/* play-labels.c */
void spoor_play_labels_init (SpoorPlayView *self);
void spoor_play_labels_show_level (SpoorPlayView *self);
void spoor_play_labels_show_gauges (SpoorPlayView *self);
/* Shows the phase's card, if it has one. */
void spoor_play_labels_show_card (SpoorPlayView *self);

/* play-events.c */
void spoor_play_events_init (SpoorPlayView *self);
void spoor_play_events_watch_gamepads (SpoorPlayView *self);
void spoor_play_events_interrupt (SpoorPlayView *self);

/* play-actions.c */
void spoor_play_actions_install (GtkWidgetClass *widget_class);
void spoor_play_actions_update (SpoorPlayView *self);
/* Carries out a command that is the front end's. */
void spoor_play_actions_run (SpoorCommand command, gpointer view);
