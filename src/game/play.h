/* A pack being played: who has joined, the countdown, pausing, results and what every key does then. A front
 * end forwards input and time to it, and shows what it says. */
#pragma once

#include "core/journal.h"
#include "game/framing.h"
#include "game/keyboard.h"
#include "game/progress.h"
#include "game/seats.h"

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

/* A card's buttons come in this order. */
typedef enum
{
  SPOOR_COMMAND_PROCEED,
  SPOOR_COMMAND_NEXT,
  SPOOR_COMMAND_RESTART,
  SPOOR_COMMAND_UNDO,
  SPOOR_COMMAND_PLAYERS,
  SPOOR_COMMAND_PAUSE,
  SPOOR_COMMAND_RETIRE,
  /* The front end carries out the rest. */
  SPOOR_COMMAND_LEAVE,
  SPOOR_COMMAND_DEBUG,
  SPOOR_COMMAND_REPORT,
  SPOOR_COMMAND_SAVE_GAMES,
  SPOOR_COMMAND_MUTE,
  SPOOR_N_COMMANDS,
} SpoorCommand;

/* What has changed. */
typedef enum
{
  SPOOR_NEWS_GAME,       /* another has been loaded */
  SPOOR_NEWS_NEXT_LEVEL, /* it has gone on to another level by itself */
  SPOOR_NEWS_WORDS,      /* those that name keys */
  SPOOR_NEWS_PHASE,
  SPOOR_NEWS_CARD,
  SPOOR_NEWS_INPUT, /* something may move, so spoor_play_advance() is wanted */
} SpoorNews;

/* Each is given the `data` of spoor_play_new(). */
typedef struct
{
  void (*hear) (SpoorNews news, gpointer data);
  void (*run) (SpoorCommand command, gpointer data);
  void (*play_sounds) (SpoorSounds sounds, gpointer data);
  void (*announce) (const char *text, gpointer data);
  bool (*save_progress) (gpointer data, GError **error);
  /* Takes a game for the journal. The same one may come again, further on. */
  void (*keep_game) (SpoorPlayedGame *game, gpointer data);
  const SpoorWorker *worker; /* may be NULL */
  guint lacks;               /* a bit for each SpoorCommand that it does not offer */
} SpoorFrontEnd;

/* A front end reads these, and sets only the last group. */
typedef struct
{
  const SpoorFrontEnd *front_end;
  gpointer data;

  SpoorPack *pack;
  guint level_index;
  guint64 seed;
  guint64 dice;
  SpoorProgress *progress;

  SpoorGame *game;          /* NULL for an unfinished level */
  SpoorGame *previous_game; /* the last before it that had any moves */
  bool has_restarted;       /* so the previous game is of this level and seed */
  SpoorSeats seats;
  bool is_seated; /* the players have been through the join screen */

  SpoorPhase phase;
  int count; /* of the countdown */
  double count_seconds;
  bool is_recorded;  /* the game's result has gone into the progress */
  bool ends_pack;    /* it was the win that leads to the pack's ending */
  char *record_note; /* how it compared with the best; may be NULL */
  guint64 game_id;   /* in the journal */
  guint kept_turns;  /* how long the game was when the journal last got it */
  char *fingerprint; /* of the level as it was drawn; NULL until it is needed */
  SpoorKeyboard keyboard;

  SpoorFraming framing;
  bool reduced_motion;
  bool high_contrast;
  bool is_touched; /* it is played with fingers */
} SpoorPlay;

/* All that a card shows. It owns its text, of which any may be NULL. */
typedef struct
{
  char *heading;
  char *body;
  char *note;
  GArray *seats; /* of SpoorGauge; may be NULL */
  guint offers;  /* a bit for each SpoorCommand */
  char *proceed; /* the label of SPOOR_COMMAND_PROCEED */
  SpoorCardPlace place;
} SpoorPlayCard;

/* What became of a press. */
typedef enum
{
  SPOOR_PRESS_TAKEN,
  SPOOR_PRESS_FOR_CARD, /* or for whatever else has the focus */
} SpoorPressResult;

/* `entropy` is any random number: the games that must differ each time get their seeds from it. */
SpoorPlay *spoor_play_new (const SpoorFrontEnd *front_end, gpointer data, guint64 entropy);
void spoor_play_free (SpoorPlay *play);

/* Makes it a game in its own right, with this borrowed progress of the pack that is started next. Results are
 * then recorded, players who have not joined are left out, and an endless game is new each time. Without
 * progress the moves always fit the level as it was drawn. */
void spoor_play_set_progress (SpoorPlay *play, SpoorProgress *progress);
/* Plays a level from the end of `timeline`, which it takes, or with NULL from the start. It keeps a reference
 * to the pack. An unfinished level shows why it cannot be played. */
void
spoor_play_start (SpoorPlay *play, SpoorPack *pack, guint level_index, guint64 seed, SpoorTimeline *timeline);
/* Stops the clock and the input. The game stays as it was left. */
void spoor_play_stop (SpoorPlay *play);

bool spoor_play_is_live (const SpoorPlay *play);
/* As it is played, which may be with fewer players than it was drawn with. */
SpoorLevel *spoor_play_get_level (const SpoorPlay *play);
/* The game on show, or after a restart with no move yet the one before. May be NULL. */
const SpoorGame *spoor_play_get_last_game (const SpoorPlay *play);

/* Lets time pass, and returns whether it wants another frame. */
bool spoor_play_advance (SpoorPlay *play, double seconds);
void spoor_play_draw (SpoorPlay *play, const SpoorCamera *camera, cairo_t *cr);

/* play-commands.c */
bool spoor_play_can_run (const SpoorPlay *play, SpoorCommand command);
/* Does nothing if it cannot. */
void spoor_play_run (SpoorPlay *play, SpoorCommand command);
const char *spoor_command_get_name (SpoorCommand command);
/* Translated, as a card's button. */
const char *spoor_command_get_label (SpoorCommand command);
char *spoor_play_describe_command (const SpoorPlay *play, SpoorCommand command);

/* play-input.c. `is_on_game` is whether the picture, and no button, has the focus. */
SpoorPressResult spoor_play_press_key (SpoorPlay *play, SpoorKey key, bool is_repeat, bool is_on_game);
void spoor_play_release_key (SpoorPlay *play, SpoorKey key);
void spoor_play_learn_key (SpoorPlay *play, char place, char letter);
/* A button on the screen, which is the first player's. */
void spoor_play_touch_button (SpoorPlay *play, SpoorButton button, bool is_down);
SpoorPressResult spoor_play_set_pad_button (SpoorPlay *play, guint pad, SpoorButton button, bool is_down);
void spoor_play_plug_pad (SpoorPlay *play, guint pad, bool is_in);
void spoor_play_point (SpoorPlay *play, const SpoorPointer *pointer);
/* Lets go of every button, and pauses a game that would otherwise run on unattended. */
void spoor_play_interrupt (SpoorPlay *play);

/* play-cards.c. The text is newly allocated. */
char *spoor_play_describe_goal (const SpoorPlay *play);
char *spoor_play_describe_controls (const SpoorPlay *play);
/* Its heading is NULL in a phase that has none. */
SpoorPlayCard spoor_play_get_card (const SpoorPlay *play);
void spoor_play_card_clear (SpoorPlayCard *card);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorPlay, spoor_play_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorPlayCard, spoor_play_card_clear)
