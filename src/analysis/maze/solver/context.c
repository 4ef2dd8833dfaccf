#include "analysis/maze/solver/context.h"

/* A tile set at its largest, when it has just doubled. */
static gsize
get_set_bytes (const SpoorTileSet *set, bool is_used)
{
  return is_used ? 2 * sizeof (guint64) * set->n_slots * (1 + set->page_height) : 0;
}

void
spoor_hunt_init (SpoorHunt *hunt,
                 SpoorMazeWorkspace *workspace,
                 const SpoorMazeState *start,
                 const SpoorBudget *budget,
                 SpoorSolution *solution)
{
  const SpoorMazeLevel *level = workspace->level;

  *hunt = (SpoorHunt){ workspace, start, *budget, solution, .closest = G_MAXUINT64 };
  spoor_key_plan_init (&hunt->plan, workspace);
  hunt->compass = spoor_compass_new (level);
  hunt->bound = spoor_bound_new (hunt->compass, start);
  hunt->state_bytes = spoor_maze_state_size (start) + get_set_bytes (&start->taken, true) +
                      get_set_bytes (&start->dots, level->settings.trail);
  solution->uses_dice = hunt->plan.uses_dice;
  solution->reach = spoor_heat_new (level->grid.width, level->grid.height);
}

void
spoor_hunt_clear (SpoorHunt *hunt)
{
  spoor_key_plan_clear (&hunt->plan);
  spoor_bound_free (hunt->bound);
  spoor_compass_free (hunt->compass);
}

bool
spoor_hunt_claim (SpoorHunt *hunt, gsize bytes)
{
  if (bytes > hunt->budget.max_bytes - hunt->bytes)
    {
      hunt->solution->ran_out_of_memory = true;
      return false;
    }
  hunt->bytes += bytes;
  hunt->solution->bytes = MAX (hunt->solution->bytes, hunt->bytes);
  return true;
}

void
spoor_hunt_release (SpoorHunt *hunt, gsize bytes)
{
  hunt->bytes -= bytes;
}

gpointer
spoor_hunt_alloc (SpoorHunt *hunt, gsize bytes)
{
  /* The system may have less than the budget. Room is left for the allocations that cannot fail. */
  g_autofree gpointer headroom = g_try_malloc ((gsize) 16 << 20);
  gpointer memory;

  if (!spoor_hunt_claim (hunt, bytes))
    return NULL;
  memory = headroom != NULL ? g_try_malloc0 (bytes) : NULL;
  if (memory != NULL)
    return memory;
  spoor_hunt_release (hunt, bytes);
  hunt->budget.max_bytes = hunt->bytes;
  hunt->solution->ran_out_of_memory = true;
  return NULL;
}

guint
spoor_hunt_get_moves (const SpoorHunt *hunt, const SpoorMazeState *state)
{
  guint tile = spoor_grid_index (&hunt->workspace->level->grid, state->players[0].at);
  guint moves = spoor_walks_get_exits (spoor_compass_get_walks (hunt->compass), tile);

  /* Walking into a wall is a wait, unless some brain minds which way the player faces. */
  if (hunt->plan.uses_facing)
    moves |= 0xF & ~(1U << state->players[0].facing);
  return moves | 1 << SPOOR_DIRECTION_NONE;
}

bool
spoor_maze_is_win (const SpoorState *state)
{
  return state->status == SPOOR_STATUS_WON ||
         (state->status == SPOOR_STATUS_FINISHED && ((const SpoorMazeState *) state)->points_left == 0);
}

bool
spoor_hunt_note (SpoorHunt *hunt, const SpoorMazeState *state)
{
  const SpoorMazeLevel *level = hunt->workspace->level;
  guint tile = spoor_grid_index (&level->grid, state->players[0].at);
  guint64 distance = spoor_goal_is_points (level->settings.goal)
                         ? state->points_left
                         : spoor_compass_get_field (hunt->compass, 0, state->players[0].n_items > 0)[tile];

  if (state->players[0].lives == 0)
    return false;
  hunt->solution->reach->visits[tile] = 1;
  if (distance >= hunt->closest)
    return false;
  hunt->closest = distance;
  return true;
}

void
spoor_hunt_offer_win (SpoorHunt *hunt, GArray *moves)
{
  SpoorSolution *solution = hunt->solution;

  solution->verdict = SPOOR_VERDICT_SOLVED;
  if (solution->moves != NULL && solution->moves->len <= moves->len)
    {
      g_array_unref (moves);
      return;
    }
  g_clear_pointer (&solution->moves, g_array_unref);
  solution->moves = moves;
}

void
spoor_hunt_offer_attempt (SpoorHunt *hunt, GArray *moves)
{
  g_clear_pointer (&hunt->solution->attempt, g_array_unref);
  hunt->solution->attempt = moves;
}
