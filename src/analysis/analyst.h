/* What the analysis layer needs to know about one kind of level. The rest of the layer is the same for all
 * kinds. Every function here may be called from any thread. */
#pragma once

#include "analysis/generator.h"
#include "analysis/playtest.h"
#include "analysis/solver.h"

typedef struct
{
  const SpoorKind *kind;

  /* Adds warnings to the level's faults. The level may be unfinished. */
  void (*find_warnings) (const SpoorLevel *level, GPtrArray *problems, GCancellable *cancellable);

  /* Whether a game has ended in what the solver looks for. */
  bool (*is_win) (const SpoorState *state);

  /* Whether all but the first player wait throughout. May be NULL if no level has more players. */
  bool (*is_solo) (const SpoorLevel *level, const GArray *moves);

  /* Searches from a game that is still on, and fills in a solution that starts zeroed and unknown.
   * spoor_solve() replays its moves, and sets `seed`. */
  void (*solve) (SpoorWorkspace *workspace,
                 const SpoorState *from,
                 const SpoorBudget *budget,
                 SpoorSolution *solution);

  /* Bots, from the weakest, ending with a NULL name. The last is the default. */
  const SpoorBot *bots;

  /* Seats a bot at a level, with whatever it keeps between games. A seat serves one thread. */
  gpointer (*seat_new) (SpoorWorkspace *workspace, const SpoorBot *bot);
  void (*seat_free) (gpointer seat);

  /* Plays a whole game, which depends on nothing but the level, the bot and the game's seed. */
  void (*play) (gpointer seat, SpoorBotGame *game, GCancellable *cancellable);

  SpoorHeat *(*heat_new) (const SpoorLevel *level);
  guint (*count_players) (const SpoorLevel *level);

  /* Names a SpoorDeath's cause with two new strings, such as an enemy and its rule. */
  void (*describe_cause) (const SpoorLevel *level, guint32 cause, char **who, char **why);

  /* Ending with a NULL name. */
  const SpoorGenerator *generators;
} SpoorAnalyst;

/* analysts.c. NULL-terminated, with one for each kind. */
extern const SpoorAnalyst *const spoor_analysts[];

const SpoorAnalyst *spoor_analyst_for (const SpoorKind *kind);
