/* What the analysis layer needs to know about one kind of level. The rest of the layer is the same for all
 * kinds. Every function here may be called from any thread. */
#pragma once

#include "analysis/generator.h"
#include "analysis/mend.h"
#include "analysis/numbers.h"
#include "analysis/playtest.h"
#include "analysis/solver.h"

typedef struct
{
  const SpoorKind *kind;

  /* Adds warnings to the level's faults. The level may be unfinished. */
  void (*find_warnings) (const SpoorLevel *level, GPtrArray *problems, GCancellable *cancellable);

  /* Whether a game has ended in what the solver looks for. */
  bool (*is_win) (const SpoorState *state);

  /* Whether the players of two games stand in the same places, with no fewer lives in the second. May be
   * NULL. */
  bool (*players_are_alike) (const SpoorState *a, const SpoorState *b);

  /* These three may be NULL if the kind has one player, and nothing for a win to do without. The first is
   * whether the solver moves only the first of several players. The last plays some moves on a state, and
   * tells whether they win as the solver may. */
  bool (*others_wait) (const SpoorLevel *level);
  bool (*check_without) (const SpoorLevel *level, GStrv without, GError **error);
  bool (*wins_by) (SpoorWorkspace *workspace,
                   SpoorState *state,
                   const GArray *moves,
                   guint count,
                   const SpoorRestriction *restriction);

  /* These may be NULL likewise. The first adds the SpoorIntents that a designer may want; the second returns
   * NULL for one that it cannot read. */
  void (*offer_intents) (const SpoorLevel *level, GPtrArray *intents);
  char *(*describe_intent) (const SpoorLevel *level, const SpoorIntent *intent);

  /* Searches from a game that is still on, and fills in a solution that starts zeroed and unknown.
   * spoor_solve() replays its moves, and sets `seed`. */
  void (*solve) (SpoorWorkspace *workspace,
                 const SpoorState *from,
                 const SpoorBudget *budget,
                 SpoorSolution *solution);

  /* Fills in a report that starts with no mends. May be NULL. */
  bool (*mend) (SpoorLevel *level, const SpoorBudget *budget, SpoorMendReport *report, GError **error);

  /* The second changes a level that nothing else holds yet. */
  void (*list_numbers) (const SpoorLevel *level, GPtrArray *numbers);
  void (*set_number) (SpoorLevel *level, const SpoorNumber *number, int value);

  /* Bots, from the weakest, ending with a NULL name. */
  const SpoorBot *bots;
  const char *default_bot;

  /* Names the one whose win rate means most in a level. May be NULL, for the default. */
  const char *(*suggest_bot) (const SpoorLevel *level);

  /* Seats a bot at a level, with whatever it keeps between games. A seat serves one thread. */
  gpointer (*seat_new) (SpoorWorkspace *workspace, const SpoorBot *bot);
  void (*seat_free) (gpointer seat);

  /* Plays a whole game, which depends on nothing but the level, the bot and the game's seed. */
  void (*play) (gpointer seat, SpoorBotGame *game, GCancellable *cancellable);

  SpoorHeat *(*heat_new) (const SpoorLevel *level);
  guint (*count_players) (const SpoorLevel *level);
  /* A new level with only the first few. May be NULL if no level has more than one. */
  SpoorLevel *(*keep_players) (const SpoorLevel *level, guint count);

  /* Names a SpoorDeath's cause with two new strings, such as an enemy and its rule. */
  void (*describe_cause) (const SpoorLevel *level, guint32 cause, char **who, char **why);

  /* A new array of the SpoorModeTallies that its games count, at zero. May be NULL for a kind with none. */
  GArray *(*list_tallies) (const SpoorLevel *level);

  /* Ending with a NULL name. */
  const SpoorGenerator *generators;
} SpoorAnalyst;

/* analysts.c. NULL-terminated, with one for each kind. */
extern const SpoorAnalyst *const spoor_analysts[];

const SpoorAnalyst *spoor_analyst_for (const SpoorKind *kind);
