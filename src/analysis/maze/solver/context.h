/* What the searches for one verdict share: the game, the budget, and the best that any of them has found. */
#pragma once

#include "analysis/maze/solver/bound.h"
#include "analysis/maze/solver/key.h"
#include "analysis/solver.h"
#include "maze/play/step.h"

/* A player has the four directions and a wait. */
#define SPOOR_N_MOVES (SPOOR_N_DIRECTIONS + 1)

typedef struct
{
  SpoorMazeWorkspace *workspace;
  const SpoorMazeState *start;
  SpoorBudget budget;
  SpoorSolution *solution;
  SpoorKeyPlan plan;
  SpoorCompass *compass;
  SpoorBound *bound;
  gsize state_bytes; /* the most that one whole state can take */
  gsize bytes;       /* claimed now */
  guint64 closest;   /* how far from a win the solution's attempt ends */
} SpoorHunt;

void spoor_hunt_init (SpoorHunt *hunt,
                      SpoorMazeWorkspace *workspace,
                      const SpoorMazeState *start,
                      const SpoorBudget *budget,
                      SpoorSolution *solution);
void spoor_hunt_clear (SpoorHunt *hunt);

static inline bool
spoor_hunt_is_over (const SpoorHunt *hunt)
{
  return spoor_budget_is_spent (&hunt->budget, hunt->solution->states);
}

/* Counts memory against the budget. Claiming returns false, and counts nothing, if there is not enough. */
bool spoor_hunt_claim (SpoorHunt *hunt, gsize bytes);
void spoor_hunt_release (SpoorHunt *hunt, gsize bytes);

/* Claims and returns zeroed memory, or NULL. */
gpointer spoor_hunt_alloc (SpoorHunt *hunt, gsize bytes);

/* The moves that can differ from each other, as a set of directions with a bit for the wait. */
guint spoor_hunt_get_moves (const SpoorHunt *hunt, const SpoorMazeState *state);

/* Makes `state` what follows `from`. */
static inline void
spoor_hunt_step (const SpoorHunt *hunt,
                 SpoorMazeState *state,
                 const SpoorMazeState *from,
                 SpoorDirection direction)
{
  SpoorMove move = spoor_maze_move (0, direction);

  if (state != from)
    spoor_maze_state_assign (state, from);
  spoor_maze_step (hunt->workspace, state, &move, NULL);
}

bool spoor_maze_is_win (const SpoorState *state);

/* Notes where the player got to, and returns whether no game so far has come this close. */
bool spoor_hunt_note (SpoorHunt *hunt, const SpoorMazeState *state);

/* These take the SpoorMoves. A win is kept if it is the shortest so far. */
void spoor_hunt_offer_win (SpoorHunt *hunt, GArray *moves);
void spoor_hunt_offer_attempt (SpoorHunt *hunt, GArray *moves);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorHunt, spoor_hunt_clear)
