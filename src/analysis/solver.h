/* Searching for a win. It moves every player, unless they play against each other for points. */
#pragma once

#include <gio/gio.h>

#include "analysis/restriction.h"
#include "core/heat.h"
#include "core/level.h"

#define SPOOR_DEFAULT_SECONDS 10
#define SPOOR_DEFAULT_MEMORY_MIB 1024

typedef enum
{
  SPOOR_VERDICT_UNKNOWN,
  SPOOR_VERDICT_SOLVED,
  SPOOR_VERDICT_IMPOSSIBLE, /* only when proved */
} SpoorVerdict;

/* What a search may spend. */
typedef struct
{
  gint64 deadline; /* on the monotonic clock */
  gsize max_bytes;
  guint64 max_states;        /* 0 for any number; unlike time, this ends a search alike on every machine */
  bool any_win;              /* stop at the first win, without looking for a shorter one */
  GCancellable *cancellable; /* borrowed; may be NULL */
  bool skips_progress;       /* nobody will ask how far the player can get */
  bool ignores_runs;         /* for a bot, which must not learn from the designer's wins */
  const GArray *hint; /* borrowed SpoorMoves, to use if they win and the search does no better; may be NULL */
  SpoorRestriction restriction; /* borrowed, and checked against the level */
} SpoorBudget;

typedef struct
{
  SpoorVerdict verdict;
  GArray *moves; /* of SpoorMove, from where the search began; NULL unless solved */
  bool shortest; /* only when proved */
  guint64 states;
  gsize bytes; /* the most that the stored states took at once */
  bool ran_out_of_memory;
  bool uses_dice; /* so the verdict holds for this seed only, unless: */
  bool holds_for_any_seed;
  guint64 seed;
  const char *terms; /* an untranslated sentence on what counts as a win, where that needs saying; or NULL */
  bool others_wait;  /* there are more players, whom it did not move */
  bool is_restricted;

  /* Without a win, how far the player can get. Each may be NULL. */
  GArray *attempt;  /* the SpoorMoves that come closest */
  char *progress;   /* a translated sentence about them */
  SpoorHeat *reach; /* visits wherever the search got a player alive */
  bool reach_is_partial;
} SpoorSolution;

/* As JSON output spells the verdicts. */
extern const char *const spoor_verdict_words[];

/* So many seconds from now, and the default memory. */
SpoorBudget spoor_budget_for (double seconds, GCancellable *cancellable);
bool spoor_budget_is_spent (const SpoorBudget *budget, guint64 states);

/* `from` is a state of the workspace's level, or NULL for its start. A win has been replayed. */
SpoorSolution *spoor_solve (SpoorWorkspace *workspace, const SpoorState *from, const SpoorBudget *budget);
void spoor_solution_free (SpoorSolution *solution);

/* The turns in which some SpoorMoves win from a game that is still on, as the solver may; or 0. */
guint spoor_measure_win (SpoorWorkspace *workspace,
                         const SpoorState *start,
                         const GArray *moves,
                         const SpoorRestriction *restriction);

/* A few translated words, such as "Solvable in 51". */
char *spoor_solution_describe (const SpoorSolution *solution);

/* A few translated sentences on what is known and what is not. */
char *spoor_solution_explain (const SpoorSolution *solution);

/* Where a game went wrong. */
typedef struct
{
  SpoorSolution *solution; /* from `turn` if there is one, else the verdict on the start */
  guint turn;              /* the last turn after which a win was found */
  bool is_exact;           /* the turn after it, if there is one, is proved hopeless */
} SpoorLastChance;

/* Finds the last turn of a game after which it could still be won. The caller frees the solution. */
SpoorLastChance spoor_find_last_chance (SpoorWorkspace *workspace,
                                        guint64 seed,
                                        const GArray *moves,
                                        const SpoorBudget *budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorSolution, spoor_solution_free)
