/* What the searches for one verdict share: the game, the budget, and the best that any of them has found. */
#pragma once

#include "analysis/maze/solver/bound.h"
#include "analysis/maze/solver/key.h"
#include "analysis/solver.h"

/* A whole move in a few bits: each player's choice as a digit, with 0 for a wait. */
typedef guint16 SpoorMoveCode;

#define SPOOR_N_MOVE_CODES (SPOOR_N_CHOICES * SPOOR_N_CHOICES * SPOOR_N_CHOICES * SPOOR_N_CHOICES)
#define SPOOR_MOVE_CODE_BITS 11

G_STATIC_ASSERT (SPOOR_MAX_PLAYERS == 4 && SPOOR_N_MOVE_CODES <= 1 << SPOOR_MOVE_CODE_BITS);

typedef struct
{
  SpoorMazeWorkspace *workspace;
  const SpoorMazeState *start;
  SpoorBudget budget;
  SpoorSolution *solution;
  guint movers;    /* a bit for each player whom the solver moves */
  guint last_turn; /* on which a win still counts */
  SpoorTaboos taboos;
  SpoorTrace *trace;
  SpoorKeyPlan plan;
  SpoorGoalDistance *distance;
  SpoorBound *bound;
  gsize state_bytes; /* the most that one whole state can take */
  gsize bytes;       /* claimed now */
  gsize overhead;    /* set aside for what grows with the level alone */

  /* The solution's attempt ends so far from a win, and with an item or without. */
  guint64 closest;
  bool closest_holds_item;

  /* A turn was cut short, so that running out of states proves nothing. */
  bool was_interrupted;
  SpoorInterrupt outer_interrupt;
  gsize outer_field_budget;
} SpoorSearchContext;

/* The context must not move, and has the workspace to itself until it is cleared. */
void spoor_context_init (SpoorSearchContext *context,
                         SpoorMazeWorkspace *workspace,
                         const SpoorMazeState *start,
                         const SpoorBudget *budget,
                         SpoorSolution *solution);
void spoor_context_clear (SpoorSearchContext *context);

static inline bool
spoor_context_is_over (const SpoorSearchContext *context)
{
  return context->was_interrupted || spoor_budget_is_spent (&context->budget, context->solution->states);
}

/* Counts memory against the budget. Claiming returns false, and counts nothing, if there is not enough. */
bool spoor_context_claim (SpoorSearchContext *context, gsize bytes);
void spoor_context_release (SpoorSearchContext *context, gsize bytes);

/* Claims and returns zeroed memory, or NULL. */
gpointer spoor_context_alloc (SpoorSearchContext *context, gsize bytes);

/* Lists the moves of some players that can differ from each other, and returns how many there are. */
guint spoor_context_list_moves (const SpoorSearchContext *context,
                                const SpoorMazeState *state,
                                guint movers,
                                SpoorMoveCode codes[SPOOR_N_MOVE_CODES]);

static inline SpoorMove
spoor_move_from_code (guint code)
{
  static const guint8 choices[] = { SPOOR_DIRECTION_NONE, SPOOR_UP,    SPOOR_DOWN,
                                    SPOOR_LEFT,           SPOOR_RIGHT, SPOOR_CHOICE_ACT };
  SpoorMove move = { { 0 } };

  for (guint player = 0; code != 0; player++, code /= SPOOR_N_CHOICES)
    spoor_move_set_choice (&move, player, choices[code % SPOOR_N_CHOICES]);
  return move;
}

/* Makes `state` what follows `from`. `oracle` may be NULL. */
static inline void
spoor_context_step (const SpoorSearchContext *context,
                    SpoorMazeState *state,
                    const SpoorMazeState *from,
                    guint code,
                    const SpoorOracle *oracle)
{
  SpoorMove move = spoor_move_from_code (code);

  if (state != from)
    spoor_maze_state_assign (state, from);
  spoor_taboos_step (&context->taboos, context->workspace, state, &move, oracle, context->trace);
}

bool spoor_maze_is_win (const SpoorState *state);

/* Notes where the players got to, and returns whether no game so far has come this close. */
bool spoor_context_note (SpoorSearchContext *context, const SpoorMazeState *state);

/* These take the SpoorMoves. A win is kept if it is the shortest so far. */
void spoor_context_offer_win (SpoorSearchContext *context, GArray *moves);
void spoor_context_offer_attempt (SpoorSearchContext *context, GArray *moves);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorSearchContext, spoor_context_clear)
