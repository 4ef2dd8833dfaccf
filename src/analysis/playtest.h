/* Bots playing many seeded games, and the counts of what happened. */
#pragma once

#include <gio/gio.h>

#include "core/heat.h"
#include "core/level.h"
#include "core/trace.h"

#define SPOOR_MAX_GAMES 100000000
#define SPOOR_MAX_THREADS 256
#define SPOOR_MAX_STARTS 4

/* A win that n players share counts this ÷ n to each, so that shares stay whole numbers. */
#define SPOOR_WIN_PARTS 12

typedef struct
{
  const char *name;
  const char *title; /* these two are untranslated */
  const char *about;
  gconstpointer skill; /* only its kind can read it */
  bool can_slip;
  int slips; /* unless a plan says otherwise */
} SpoorBot;

/* A catch, or whatever else sets a player back. */
typedef struct
{
  guint64 seed; /* of its game; among given games, that game's index */
  guint32 turn;
  guint32 cause; /* only its kind can read it */
  gint16 x;      /* a tile in a maze, a pixel on a course */
  gint16 y;
  gint32 step; /* of its turn, or SPOOR_WHOLE_TURN */
} SpoorDeath;

/* The turns that enemies with one brain spent in one of its modes. */
typedef struct
{
  char *brain;
  char *mode;
  guint group; /* the same for the modes of one brain */
  guint shape; /* tells whether its transitions are still those that `fired` counts among */
  guint64 turns;
  guint64 fired[2]; /* a bit for each transition that led into it */
} SpoorModeTally;

/* One game by a bot. */
typedef struct
{
  /* Given. The bot adds to each of the four arrays that is not NULL. */
  guint64 seed;
  GArray *moves;  /* of SpoorMove */
  GArray *deaths; /* of SpoorDeath */
  SpoorHeat *heat;
  SpoorModeTally *tallies; /* in the order of the kind's list */
  int slips;
  const GArray *script; /* SpoorMoves to play in place of its own; may be NULL */

  /* Filled in, from zero. */
  SpoorStatus status; /* still playing if the bot gave up */
  guint turns;
  guint8 winners; /* a bit for each player who won or shares the best score */
  bool cleared;   /* it finished with all there was to score, which counts as a win */
  bool was_seen;
  SpoorDeath end; /* the turn, and where a player then was; it has no cause */
} SpoorBotGame;

typedef struct
{
  guint32 value;
  guint64 count;
} SpoorCount;

typedef struct
{
  const SpoorBot *bot;
  guint64 seed; /* game i uses this plus i */
  guint64 games;
  guint64 endings[SPOOR_STATUS_FINISHED + 1]; /* games by SpoorStatus */
  guint64 cleared;                            /* of the finished ones */
  guint64 won_unseen;
  bool has_sight; /* a player was seen in some game, so that the figure above says something */
  int slips;
  GArray *tallies; /* of SpoorModeTally */
  guint n_players;
  guint64 win_parts[SPOOR_MAX_STARTS];
  GArray *lengths; /* of SpoorCount: games by their turns, ascending */
  GArray *causes;  /* of SpoorCount: deaths by their cause, the commonest first */
  GArray *deaths;  /* of SpoorDeath: the earliest at each place from each cause, by game and turn */
  SpoorHeat *heat;
} SpoorPlaytest;

typedef struct
{
  const SpoorBot *bot;
  guint64 seed;
  guint games;
  guint threads; /* 0 for one a core */
  gint *played;  /* may be NULL; counted up atomically, for another thread to show */

  /* Human error: the percentage of a maze bot's moves that are a random step. The bots of a course miss by
   * their aim. */
  int slips;
} SpoorPlaytestPlan;

/* A game that somebody has played. */
typedef struct
{
  SpoorLevel *level; /* the one being counted, or that with fewer players */
  guint64 seed;
  GArray *moves;
  guint person;

  /* Counting fills these in. */
  SpoorStatus status;
  bool is_win;
  SpoorDeath end;
} SpoorGivenGame;

/* A share, with its 95% confidence interval. */
typedef struct
{
  double rate;
  double low;
  double high;
} SpoorRate;

#define SPOOR_MAX_BARS 40

/* Games by their turns, in bars of equal span. */
typedef struct
{
  guint first; /* the fewest turns that the first bar counts */
  guint span;
  guint n_bars;
  guint64 games[SPOOR_MAX_BARS];
  guint64 most; /* in one bar */
} SpoorHistogram;

/* With a NULL name, the kind's default. Returns NULL, with the names in the error, if there is no such bot.
 */
const SpoorBot *spoor_bot_find (const SpoorKind *kind, const char *name, GError **error);

/* The bot whose win rate means most in a level. */
const SpoorBot *spoor_bot_suggest (const SpoorLevel *level);

/* Translated, such as "Planner bot, 3 slips in 100". */
char *spoor_bot_describe (const SpoorBot *bot, int slips);

/* The result is the same for any number of threads. Returns NULL if cancelled, or if the level cannot run. */
SpoorPlaytest *spoor_playtest_run (SpoorLevel *level,
                                   const SpoorPlaytestPlan *plan,
                                   GCancellable *cancellable,
                                   GError **error);
/* The same counts of some SpoorGivenGames, of a level that can run. They have no bot. */
SpoorPlaytest *spoor_playtest_count (SpoorLevel *level, GArray *games, GCancellable *cancellable);
void spoor_playtest_free (SpoorPlaytest *playtest);

/* Plays the first game of a plan, and returns its SpoorMoves. */
GArray *
spoor_playtest_replay (SpoorWorkspace *workspace, const SpoorPlaytestPlan *plan, GCancellable *cancellable);

/* Wilson's interval, which stays honest near 0 and 1. */
SpoorRate spoor_rate_of (double successes, double trials);
SpoorRate spoor_playtest_get_win_rate (const SpoorPlaytest *playtest);

/* Of all the games, those that were won with no player ever seen. */
SpoorRate spoor_playtest_get_unseen_rate (const SpoorPlaytest *playtest);

/* The part of its brain's turns that one of the tallies has. */
double spoor_playtest_get_mode_share (const SpoorPlaytest *playtest, guint tally);

/* The difference of two rates, with Newcombe's interval. */
SpoorRate spoor_rate_subtract (SpoorRate a, SpoorRate b);

/* A start position's share of the games that somebody won. */
SpoorRate spoor_playtest_get_share (const SpoorPlaytest *playtest, guint player);

/* The length that this fraction of the games do not exceed. */
guint spoor_playtest_get_length (const SpoorPlaytest *playtest, double fraction);

SpoorHistogram spoor_playtest_get_histogram (const SpoorPlaytest *playtest, guint max_bars);

/* Translated, such as "41.0% (38.0% to 44.1%)" and "Won: 410 · Lost: 590". */
char *spoor_rate_describe (SpoorRate rate);
char *spoor_playtest_describe_endings (const SpoorPlaytest *playtest);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorPlaytest, spoor_playtest_free)
