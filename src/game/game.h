/* A level being played: what turns buttons and the passing of time into moves, and moves into pictures and
 * sounds. Games know nothing of GTK. A kind's game starts with a SpoorGame. */
#pragma once

#include "edit/pointer.h"
#include "game/button.h"
#include "game/chore.h"
#include "game/keyboard.h"
#include "game/sounds.h"
#include "render/scene.h"

#define SPOOR_MAX_SEATS 4
#define SPOOR_NO_SEAT (-1)
#define SPOOR_NO_PICTURE (-1)

typedef struct SpoorGameKind SpoorGameKind;

typedef struct SpoorGame SpoorGame;

/* Owns the moment. */
typedef void (*SpoorTurnPlayed) (SpoorGame *game, SpoorMoment *moment);

struct SpoorGame
{
  const SpoorGameKind *kind;
  SpoorTimeline *timeline;     /* the game plays its moves on this */
  guint held[SPOOR_MAX_SEATS]; /* a bit for each SpoorButton that is down */
  SpoorSounds sounds;          /* the game adds to these, and a SpoorPlay takes them */
  const SpoorWorker *worker;   /* may be NULL */
  SpoorChore turn_chore;       /* on a heavy level, the next turn is worked out on this */
  SpoorMove awaited;
  SpoorTurnPlayed on_played;
  double seconds; /* for which its pictures have been moving */
  bool reduced_motion;
  bool high_contrast;
};

/* One figure on the scoreboard. */
typedef struct
{
  char *title;
  char *value;
  int picture; /* a seat, if it is that player's; a higher number of the kind's own; or SPOOR_NO_PICTURE */
} SpoorGauge;

/* Of two records the better has more points, then fewer turns. */
typedef struct
{
  gint64 score;
  guint turns;
} SpoorRecord;

/* How a game ended. It owns its text. */
typedef struct
{
  bool is_cleared; /* it counts as progress, and has a record */
  SpoorRecord record;
  char *heading;
  char *body;
} SpoorResult;

/* What the camera must keep in view, in level units. */
typedef struct
{
  SpoorPoint low;
  SpoorPoint high;
} SpoorInterest;

/* The labels of the buttons beside the pad on a touch screen. They are borrowed. */
typedef struct
{
  const char *action;
  const char *use; /* NULL in a level that has no action of its own */
} SpoorTouchButtons;

/* How one kind of level is played. All text is translated, plain and newly allocated. */
struct SpoorGameKind
{
  const SpoorKind *kind;
  gsize size;

  /* The goal in a sentence or two, the controls in a few short phrases, and a record in a few words. */
  char *(*describe_goal) (const SpoorLevel *level);
  char *(*describe_controls) (const SpoorLevel *level,
                              const SpoorKeyCaps *caps); /* NULL for a touch screen */
  char *(*describe_record) (const SpoorLevel *level, SpoorRecord record);

  SpoorTouchButtons (*get_touch_buttons) (const SpoorLevel *level);

  /* Takes up the game at the timeline's end: at first, when the kind's own fields are zero, and again
   * whenever a turn has been taken back. */
  void (*resume) (SpoorGame *game);
  void (*clear) (SpoorGame *game);

  /* A button has gone down, and is now in `held`. Keys do not repeat: to repeat, watch `held` in `advance`.
   */
  void (*press) (SpoorGame *game, guint seat, SpoorButton button);

  /* Lets time pass. It is called after any input, and then for each frame for as long as it returns true. The
   * results are shown when the game is over and it returns false. */
  bool (*advance) (SpoorGame *game, double seconds);

  void (*draw) (SpoorGame *game, const SpoorCamera *camera, cairo_t *cr);
  void (*list_gauges) (const SpoorGame *game, GArray *gauges);
  SpoorResult (*get_result) (const SpoorGame *game);

  /* The rest may be left out. */

  void (*point) (SpoorGame *game, const SpoorPointer *pointer);

  /* The size of what `draw` shows, if it is not the level's. It may change from frame to frame. */
  SpoorPoint (*get_extent) (const SpoorGame *game);

  /* A level that would fit the window only below `smallest_scale` is shown in part, and the camera follows.
   */
  SpoorInterest (*get_interest) (const SpoorGame *game);
  double smallest_scale;

  /* Whether its picture moves even while nothing happens. */
  bool (*is_animated) (const SpoorGame *game);
  /* A real-time game has a countdown, pauses by itself, and cannot take a turn back. */
  bool (*is_real_time) (const SpoorLevel *level);
  /* An endless game is dealt from its seed, cannot take a turn back either, and ends by retiring. */
  bool (*is_endless) (const SpoorLevel *level);
  void (*retire) (SpoorGame *game);

  /* For more players than one: how many, and a new level with only the first few. */
  guint (*count_seats) (const SpoorLevel *level);
  SpoorLevel *(*keep_seats) (const SpoorLevel *level, guint count);

  /* For a kind whose gauges have pictures. */
  void (*draw_picture) (const SpoorLevel *level, guint picture, cairo_t *cr, double size);
};

/* game-kinds.c */
const SpoorGameKind *spoor_game_kind_for (const SpoorLevel *level);

guint spoor_level_count_seats (const SpoorLevel *level);

/* Takes the timeline, and goes on from its end. `worker` may be NULL. */
SpoorGame *spoor_game_new (SpoorTimeline *timeline, const SpoorWorker *worker);
void spoor_game_free (SpoorGame *game);

SpoorLevel *spoor_game_get_level (const SpoorGame *game);
bool spoor_game_is_over (const SpoorGame *game);
bool spoor_game_is_real_time (const SpoorGame *game);
bool spoor_game_is_endless (const SpoorGame *game);
/* The size of what it draws, in level units. */
SpoorPoint spoor_game_get_extent (const SpoorGame *game);

void spoor_game_set_button (SpoorGame *game, guint seat, SpoorButton button, bool is_down);
void spoor_game_release_buttons (SpoorGame *game);

static inline bool
spoor_game_is_held (const SpoorGame *game, guint seat, SpoorButton button)
{
  return game->held[seat] >> button & 1;
}

static inline void
spoor_game_add_sound (SpoorGame *game, SpoorSound sound)
{
  game->sounds |= 1U << sound;
}

/* Plays a turn that can be played as a chore, and adds it to the timeline before `played` is called. */
void spoor_game_work_out (SpoorGame *game, SpoorMove move, SpoorTurnPlayed played);

/* Whether this game ever lets a turn be taken back. */
bool spoor_game_allows_undo (const SpoorGame *game);
void spoor_game_undo (SpoorGame *game);

/* Each returns a new array of SpoorGauge, which owns their text. */
GArray *spoor_gauges_new (void);
GArray *spoor_game_list_gauges (const SpoorGame *game);
void spoor_gauges_add (GArray *gauges, int picture, const char *title, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

void spoor_result_clear (SpoorResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorGame, spoor_game_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorResult, spoor_result_clear)
