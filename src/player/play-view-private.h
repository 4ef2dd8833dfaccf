/* What the play view's files share. */
#pragma once

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "player/play-view.h"
#include "player/scoreboard.h"
#include "player/seats.h"

typedef enum
{
  SPOOR_PHASE_STOPPED,
  SPOOR_PHASE_COUNTDOWN,
  SPOOR_PHASE_PLAYING,

  /* The rest show a card. */
  SPOOR_PHASE_UNFINISHED,
  SPOOR_PHASE_JOINING,
  SPOOR_PHASE_READY,
  SPOOR_PHASE_PAUSED,
  SPOOR_PHASE_RESULTS,
} SpoorPhase;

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
  GtkWidget *retire_button;
  GtkWidget *mute_button;
  GtkWidget *card;
  GtkLabel *card_heading;
  GtkLabel *card_body;
  GtkLabel *card_note;
  SpoorScoreboard *card_seats;
  GtkWidget *card_buttons;
  GtkButton *proceed_button;

  SpoorPack *pack;
  guint level_index;
  guint64 seed;
  SpoorProgress *progress;
  SpoorGame *game;          /* NULL for an unfinished level */
  SpoorGame *previous_game; /* the last before it that had any moves */
  bool has_restarted;       /* so the previous game is of this level and seed */
  SpoorSeats seats;
  bool is_seated; /* the players have been through the join screen */
  SpoorPhase phase;
  bool is_recorded;  /* the game's result has gone into the progress */
  char *record_note; /* how it compared with the best; may be NULL */

  guint tick;
  gint64 frame_time;
  guint countdown_source;
  int count;

  int framed_width; /* the size of picture for which the camera was last placed */
  int framed_height;
  double follow_scale; /* the closest that the camera follows at */
  bool has_zoomed_in;  /* by itself, and not at the user's wish */
  bool is_moving_camera;

  GtkRoot *watched_root;
  guint held_key; /* the code of the last key that went down, while it stays down */
};

/* play-view.c */
void spoor_play_view_enter (SpoorPlayView *self, SpoorPhase phase);
void spoor_play_view_toast (SpoorPlayView *self, const char *text);

/* Starts the level again for those who have joined, and returns whether it can be played. */
bool spoor_play_view_reset (SpoorPlayView *self);

/* The phase in which the game goes on after the join screen. */
SpoorPhase spoor_play_view_get_opening (SpoorPlayView *self);
void spoor_play_view_go_to_level (SpoorPlayView *self, guint index);
guint spoor_play_view_count_playing (SpoorPlayView *self);

/* play-clock.c */
void spoor_play_clock_init (SpoorPlayView *self);

/* Runs frames until nothing moves any more. */
void spoor_play_clock_wake (SpoorPlayView *self);
void spoor_play_clock_stop (SpoorPlayView *self);
void spoor_play_clock_count_down (SpoorPlayView *self);

/* play-cards.c */
void spoor_play_cards_show_level (SpoorPlayView *self);
void spoor_play_cards_show_gauges (SpoorPlayView *self);

/* Shows the phase's card, if it has one. */
void spoor_play_cards_show (SpoorPlayView *self);

/* Records a game that has just ended, so that leaving before its results are shown loses nothing. */
void spoor_play_cards_record (SpoorPlayView *self);

/* play-input.c */
void spoor_play_input_init (SpoorPlayView *self);
void spoor_play_input_watch_gamepads (SpoorPlayView *self);

/* Lets go of every button, and pauses a game that would otherwise run on unattended. */
void spoor_play_input_interrupt (SpoorPlayView *self);

/* play-actions.c */
void spoor_play_actions_install (GtkWidgetClass *widget_class);
void spoor_play_actions_update (SpoorPlayView *self);
