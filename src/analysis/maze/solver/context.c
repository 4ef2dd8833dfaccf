#include "analysis/maze/solver/context.h"

#include "base/file-limits.h"

/* The enemies' links, the players' graph, a distance to the goal and the queue that finds it. */
#define BYTES_PER_TILE 10

/* A tile set at its largest, when it has just doubled. */
static gsize
get_set_bytes (const SpoorTileSet *set, bool is_used)
{
  return is_used ? 2 * sizeof (guint64) * set->n_slots * (1 + set->page_height) : 0;
}

static bool
is_due (gconstpointer data)
{
  SpoorSearchContext *context = (SpoorSearchContext *) data;

  context->was_interrupted |= spoor_budget_is_spent (&context->budget, 0);
  return context->was_interrupted;
}

static guint
find_last_turn (const SpoorMazeLevel *level, const SpoorMazeState *start, guint within)
{
  guint64 last = level->settings.turn_limit != 0 ? (guint) level->settings.turn_limit : G_MAXUINT;

  return within != 0 ? MIN (last, (guint64) start->base.turn + within) : last;
}

/* The enemies' distances get a quarter of the memory at most, and the maps of the level what they must have.
 */
static void
set_aside (SpoorSearchContext *context)
{
  SpoorPathfinder *pathfinder = context->workspace->pathfinder;
  gsize n_tiles = spoor_grid_count_tiles (&pathfinder->level->grid);
  gsize field_bytes = 2 * sizeof (guint32) * n_tiles;

  pathfinder->field_budget = MIN (pathfinder->field_budget, context->budget.max_bytes / 4);
  context->overhead = BYTES_PER_TILE * n_tiles;
  if (context->start->n_enemies > 0)
    context->overhead +=
        MAX (MIN (pathfinder->field_budget, MIN (n_tiles, SPOOR_MAX_FIELDS) * field_bytes), field_bytes);
  context->budget.max_bytes -= MIN (context->overhead, context->budget.max_bytes);
}

void
spoor_context_init (SpoorSearchContext *context,
                    SpoorMazeWorkspace *workspace,
                    const SpoorMazeState *start,
                    const SpoorBudget *budget,
                    SpoorSolution *solution)
{
  const SpoorMazeLevel *level = workspace->level;

  *context = (SpoorSearchContext){
    workspace,
    start,
    *budget,
    solution,
    .movers = level->settings.goal == SPOOR_GOAL_SCORE ? 1 : (1U << start->n_players) - 1,
    .last_turn = find_last_turn (level, start, budget->restriction.within),
    .trace = spoor_trace_new (&spoor_maze_kind, SPOOR_TRACE_EVENTS),
    .closest = G_MAXUINT64,
    .outer_interrupt = workspace->base.interrupt,
    .outer_field_budget = workspace->pathfinder->field_budget,
  };
  workspace->base.interrupt = (SpoorInterrupt){ is_due, context };
  set_aside (context);
  spoor_taboos_init (&context->taboos, level, budget->restriction.without, NULL);
  spoor_key_plan_init (&context->plan, workspace, NULL);
  context->distance = spoor_goal_distance_new (level, &context->taboos);
  context->bound = spoor_bound_new (context->distance, start, &context->plan.usage, context->movers);
  context->state_bytes =
      spoor_maze_state_size (start) +
      get_set_bytes (&start->taken,
                     spoor_maze_count_tiles (level, spoor_maze_get_types (level, SPOOR_TILE_TAKEABLE)) > 0) +
      get_set_bytes (&start->dots, level->settings.trail);
  solution->uses_dice = context->plan.uses_dice;
  solution->reach = spoor_heat_new (level->grid.width, level->grid.height);
}

void
spoor_context_clear (SpoorSearchContext *context)
{
  context->workspace->base.interrupt = context->outer_interrupt;
  context->workspace->pathfinder->field_budget = context->outer_field_budget;
  spoor_taboos_clear (&context->taboos);
  spoor_trace_free (context->trace);
  spoor_key_plan_clear (&context->plan);
  spoor_bound_free (context->bound);
  spoor_goal_distance_free (context->distance);
}

bool
spoor_context_claim (SpoorSearchContext *context, gsize bytes)
{
  if (bytes > context->budget.max_bytes - context->bytes)
    {
      context->solution->ran_out_of_memory = true;
      return false;
    }
  context->bytes += bytes;
  context->solution->bytes = MAX (context->solution->bytes, context->bytes);
  return true;
}

void
spoor_context_release (SpoorSearchContext *context, gsize bytes)
{
  context->bytes -= bytes;
}

gpointer
spoor_context_alloc (SpoorSearchContext *context, gsize bytes)
{
  /* The system may have less than the budget. Room is left for the allocations that cannot fail. */
  g_autofree gpointer headroom = g_try_malloc ((gsize) 16 << 20);
  gpointer memory;

  if (!spoor_context_claim (context, bytes))
    return NULL;
  memory = headroom != NULL ? g_try_malloc0 (bytes) : NULL;
  if (memory != NULL)
    return memory;
  spoor_context_release (context, bytes);
  context->budget.max_bytes = context->bytes;
  context->solution->ran_out_of_memory = true;
  return NULL;
}

/* As digits of a SpoorMoveCode, a bit for each. */
static guint
list_choices (const SpoorSearchContext *context, const SpoorPlayerState *player)
{
  const SpoorMazeLevel *level = context->workspace->level;
  guint ways = spoor_reach_graph_get_exits (spoor_goal_distance_get_graph (context->distance),
                                            spoor_grid_index (&level->grid, player->at));

  if (player->lives == 0 || player->stall > 0)
    return 1;
  /* Walking into a wall is a wait, unless some rule minds which way the player faces. */
  if (context->plan.usage.reads & SPOOR_FACT_PLAYER_FACING)
    ways |= 0xF & ~(1U << player->facing);
  return 1 | ways << 1 | (level->action != NULL && !context->taboos.action) << SPOOR_CHOICE_ACT;
}

guint
spoor_context_list_moves (const SpoorSearchContext *context,
                          const SpoorMazeState *state,
                          guint movers,
                          SpoorMoveCode codes[SPOOR_N_MOVE_CODES])
{
  guint count = 1;

  codes[0] = 0;
  for (guint player = 0, unit = 1; movers >> player != 0; player++, unit *= SPOOR_N_CHOICES)
    {
      guint others = count;

      for (guint digits = movers >> player & 1 ? list_choices (context, &state->players[player]) & ~1U : 0;
           digits != 0; digits ^= 1U << (g_bit_storage (digits) - 1))
        for (guint i = 0; i < others; i++)
          codes[count++] = codes[i] + unit * (g_bit_storage (digits) - 1);
    }
  return count;
}

bool
spoor_maze_is_win (const SpoorState *state)
{
  return state->status == SPOOR_STATUS_WON ||
         (state->status == SPOOR_STATUS_FINISHED && ((const SpoorMazeState *) state)->points_left == 0);
}

static guint64
measure (SpoorSearchContext *context, const SpoorMazeState *state, guint player, guint tile)
{
  const SpoorMazeSettings *settings = &context->workspace->level->settings;

  if (spoor_goal_is_points (settings->goal))
    return state->points_left;
  if (settings->goal == SPOOR_GOAL_SURVIVE)
    return settings->turn_limit - state->base.turn;
  return spoor_goal_distance_get_field (context->distance, player, state->players[player].n_items > 0)[tile];
}

bool
spoor_context_note (SpoorSearchContext *context, const SpoorMazeState *state)
{
  guint64 closest = context->closest;

  /* A game that broke a taboo got nowhere. */
  if (context->was_interrupted || (state->base.status == SPOOR_STATUS_LOST && !context->taboos.is_empty))
    return false;
  for (guint player = 0; context->movers >> player != 0; player++)
    {
      guint tile = spoor_grid_index (&context->workspace->level->grid, state->players[player].at);
      guint64 distance =
          state->players[player].lives > 0 ? measure (context, state, player, tile) : G_MAXUINT64;

      if (state->players[player].lives > 0)
        context->solution->reach->visits[tile] = 1;
      if (distance >= context->closest)
        continue;
      context->closest = distance;
      context->closest_holds_item = state->players[player].n_items > 0;
    }
  return context->closest < closest;
}

void
spoor_context_offer_win (SpoorSearchContext *context, GArray *moves)
{
  SpoorSolution *solution = context->solution;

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
spoor_context_offer_attempt (SpoorSearchContext *context, GArray *moves)
{
  g_clear_pointer (&context->solution->attempt, g_array_unref);
  context->solution->attempt = moves;
}
