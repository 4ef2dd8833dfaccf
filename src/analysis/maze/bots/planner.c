#include "analysis/maze/bots/planner.h"

#include "analysis/maze/usage.h"
#include "analysis/solver.h"

#define HORIZON_TURNS 150
#define HORIZON_STATES 12000
#define OPENING_STATES 300000 /* it studies a level before its first move */
#define FIRST_PAUSE 4

/* Games go alike until a slip, and so ask the same questions. */
#define REMEMBERED_BYTES ((gsize) 16 << 20)

struct SpoorPlanner
{
  SpoorMazeWorkspace *workspace;
  bool has_dice;
  GHashTable *answers; /* by Position: the SpoorMoves of a win, or NULL */
  gsize bytes;
  GArray *plan; /* the moves still to make */
  guint pause;  /* the turns to go on without one, after the next search that fails */
  guint32 next_search;
};

typedef struct
{
  const SpoorMazeLevel *level;
  SpoorMazeState *state;
} Position;

static guint
hash_position (gconstpointer data)
{
  const SpoorMazeState *state = ((const Position *) data)->state;

  return spoor_maze_state_checksum (state) * 31 + state->base.turn;
}

static gboolean
positions_are_equal (gconstpointer a, gconstpointer b)
{
  return spoor_maze_state_equal (((const Position *) a)->level, ((const Position *) a)->state,
                                 ((const Position *) b)->state);
}

static void
free_position (gpointer position)
{
  spoor_maze_state_free (((Position *) position)->state);
  g_free (position);
}

static void
free_answer (gpointer moves)
{
  if (moves != NULL)
    g_array_unref (moves);
}

SpoorPlanner *
spoor_planner_new (SpoorMazeWorkspace *workspace)
{
  SpoorPlanner *planner = g_new (SpoorPlanner, 1);

  *planner =
      (SpoorPlanner){ workspace, spoor_usage_of_level (workspace->level).reads & SPOOR_FACT_DICE,
                      g_hash_table_new_full (hash_position, positions_are_equal, free_position, free_answer),
                      .plan = spoor_moves_new () };
  return planner;
}

void
spoor_planner_free (SpoorPlanner *planner)
{
  g_hash_table_unref (planner->answers);
  g_array_unref (planner->plan);
  g_free (planner);
}

void
spoor_planner_reset (SpoorPlanner *planner)
{
  g_array_set_size (planner->plan, 0);
  planner->pause = FIRST_PAUSE;
  planner->next_search = 0;
}

static const GArray *
find_win (SpoorPlanner *planner, const SpoorMazeState *state, GCancellable *cancellable)
{
  SpoorBudget budget = spoor_budget_for (G_MAXINT, cancellable);
  Position position = { planner->workspace->level, (SpoorMazeState *) state };
  g_autoptr (SpoorSolution) solution = NULL;
  gpointer moves;

  if (g_hash_table_lookup_extended (planner->answers, &position, NULL, &moves))
    return moves;
  budget.max_states = state->base.turn == 0 ? OPENING_STATES : HORIZON_STATES;
  budget.restriction.within = HORIZON_TURNS;
  budget.any_win = budget.skips_progress = budget.ignores_runs = true;
  solution = spoor_solve (&planner->workspace->base, &state->base, &budget);
  moves = g_steal_pointer (&solution->moves);
  if (planner->bytes > REMEMBERED_BYTES)
    {
      g_hash_table_remove_all (planner->answers);
      planner->bytes = 0;
    }
  planner->bytes += spoor_maze_state_size (state) + HORIZON_TURNS * sizeof (SpoorMove);
  position.state = spoor_maze_state_copy (state);
  g_hash_table_insert (planner->answers, g_memdup2 (&position, sizeof position), moves);
  return moves;
}

static void
think (SpoorPlanner *planner, const SpoorMazeState *state, GCancellable *cancellable)
{
  g_autoptr (SpoorMazeState) imagined = spoor_maze_state_copy (state);
  const GArray *win;

  imagined->base.seed = G_MAXUINT64;
  if (planner->plan->len > 0 && spoor_measure_win (&planner->workspace->base, &imagined->base, planner->plan,
                                                   &(SpoorRestriction){ 0 }) > 0)
    return;
  g_array_set_size (planner->plan, 0);
  win = find_win (planner, imagined, cancellable);
  if (win != NULL)
    g_array_append_vals (planner->plan, win->data, win->len);
  else
    {
      planner->next_search = state->base.turn + planner->pause;
      planner->pause *= 2;
    }
}

bool
spoor_planner_choose (SpoorPlanner *planner,
                      const SpoorMazeState *state,
                      bool has_slipped,
                      SpoorMove *move,
                      GCancellable *cancellable)
{
  if (state->base.turn >= planner->next_search &&
      (planner->plan->len == 0 || has_slipped || planner->has_dice))
    think (planner, state, cancellable);
  if (planner->plan->len == 0)
    return false;
  *move = g_array_index (planner->plan, SpoorMove, 0);
  g_array_remove_index (planner->plan, 0);
  return true;
}
