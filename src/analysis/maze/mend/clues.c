#include "analysis/maze/mend/clues.h"

#include "analysis/maze/goal-distance.h"

/* In steps: what it costs to pass where no try could. */
#define TOLL 15
#define N_BUCKETS (TOLL + 2)
#define FAR (G_MAXUINT32 / 4)

/* The best try is walked on towards the goal for so many turns, to see who stops it. */
#define LAST_DASH 40

/* Dijkstra's search, with a bucket for each cost. `costs` starts at 0 on the sources and FAR elsewhere, and a
 * step costs 1 and the toll of the tile that it enters. `tolls` may be NULL. */
static void
spread (const SpoorMazeLevel *level, const guint8 *tolls, guint32 *costs)
{
  GArray *buckets[N_BUCKETS];
  guint n_open = 0;

  for (guint i = 0; i < N_BUCKETS; i++)
    buckets[i] = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint tile = 0; tile < spoor_grid_count_tiles (&level->grid); tile++)
    if (costs[tile] == 0)
      n_open = g_array_append_val (buckets[0], tile)->len;
  for (guint32 cost = 0; n_open > 0; cost++)
    {
      GArray *bucket = buckets[cost % N_BUCKETS];

      for (guint i = 0; i < bucket->len; i++, n_open--)
        for (SpoorDirection way = 0;
             way < SPOOR_N_DIRECTIONS && costs[g_array_index (bucket, guint, i)] == cost; way++)
          {
            SpoorTile to = spoor_maze_next_tile (
                level, spoor_grid_tile (&level->grid, g_array_index (bucket, guint, i)), way);
            guint next = spoor_grid_index (&level->grid, to);

            if (!spoor_grid_contains (&level->grid, to) ||
                costs[next] <= cost + 1 + (tolls != NULL ? tolls[next] : 0))
              continue;
            costs[next] = cost + 1 + (tolls != NULL ? tolls[next] : 0);
            g_array_append_val (buckets[costs[next] % N_BUCKETS], next);
            n_open++;
          }
      g_array_set_size (bucket, 0);
    }
  for (guint i = 0; i < N_BUCKETS; i++)
    g_array_unref (buckets[i]);
}

static guint32 *
new_field (const SpoorMazeLevel *level)
{
  guint32 *field = g_new (guint32, spoor_grid_count_tiles (&level->grid));

  for (guint tile = 0; tile < spoor_grid_count_tiles (&level->grid); tile++)
    field[tile] = FAR;
  return field;
}

static void
init (SpoorClues *clues, const SpoorMazeLevel *level)
{
  *clues = (SpoorClues){ new_field (level), new_field (level),
                         g_new0 (bool, spoor_grid_count_tiles (&level->grid)),
                         g_new0 (guint, spoor_maze_count_actors (level, SPOOR_ENEMY) + 1) };
}

void
spoor_clues_clear (SpoorClues *clues)
{
  g_free (clues->nearness);
  g_free (clues->detour);
  g_free (clues->is_reached);
  g_free (clues->blame);
}

static void
play_turn (SpoorClues *clues,
           SpoorWorkspace *workspace,
           SpoorState *state,
           const SpoorMove *move,
           SpoorTrace *trace)
{
  const SpoorGrid *grid = &spoor_maze_level (workspace->level)->grid;

  spoor_step (workspace, state, move, trace);
  for (guint i = 0; i < trace->events->len; i++)
    {
      const SpoorEvent *event = &g_array_index (trace->events, SpoorEvent, i);
      guint tile = spoor_grid_index (grid, (SpoorTile){ event->x, event->y });

      if (event->type == SPOOR_EVENT_SIGHTED)
        clues->blame[event->actor]++;
      if (event->type == SPOOR_EVENT_CAUGHT && event->subject != SPOOR_NOBODY)
        clues->blame[event->subject] += 2;
      if (clues->is_unwanted_win ? event->type == SPOOR_EVENT_MOVED
                                 : event->type == SPOOR_EVENT_CAUGHT || event->type == SPOOR_EVENT_SIGHTED)
        clues->nearness[tile] = 0;
    }
}

void
spoor_clues_init_from_win (SpoorClues *clues, SpoorWorkspace *workspace, const GArray *win)
{
  const SpoorMazeLevel *level = spoor_maze_level (workspace->level);
  g_autoptr (SpoorState) state = spoor_state_new (workspace, level->base.seed);
  g_autoptr (SpoorTrace) trace = spoor_trace_new (&spoor_maze_kind, SPOOR_TRACE_EVENTS);

  init (clues, level);
  clues->is_unwanted_win = true;
  clues->shortfall = -(gint64) win->len;
  for (guint i = 0; i < win->len; i++)
    play_turn (clues, workspace, state, &g_array_index (win, SpoorMove, i), trace);
  spread (level, NULL, clues->nearness);
}

/* Returns the steps that the try was short of a win. */
static guint32
follow_best_try (SpoorClues *clues, SpoorWorkspace *workspace, const GArray *attempt)
{
  const SpoorMazeLevel *level = spoor_maze_level (workspace->level);
  g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, level->base.seed);
  g_autoptr (SpoorTrace) trace = spoor_trace_new (&spoor_maze_kind, SPOOR_TRACE_EVENTS);
  g_autoptr (SpoorGoalDistance) distance = spoor_goal_distance_new (level, NULL);
  guint32 left;

  clues->is_walled_off = level->settings.goal != SPOOR_GOAL_SURVIVE && state->n_players == 1 &&
                         spoor_goal_distance_read (distance, state, 0, 0xF).steps == SPOOR_TOO_FAR;
  for (guint i = 0; attempt != NULL && i < attempt->len; i++)
    play_turn (clues, workspace, &state->base, &g_array_index (attempt, SpoorMove, i), trace);
  clues->nearness[spoor_grid_index (&level->grid, state->players[0].at)] = 0;
  left = spoor_goal_is_points (level->settings.goal) ? state->points_left
         : level->settings.goal == SPOOR_GOAL_SURVIVE
             ? level->settings.turn_limit - state->base.turn
             : spoor_goal_distance_read (distance, state, 0, 0xF).steps;
  for (guint i = 0; i < LAST_DASH && state->base.status == SPOOR_STATUS_PLAYING; i++)
    {
      SpoorDirections ways = spoor_goal_distance_read (distance, state, 0, 0xF).ways;
      SpoorMove move = spoor_maze_move (0, __builtin_ctz (ways | 1U << SPOOR_DIRECTION_NONE));

      play_turn (clues, workspace, &state->base, &move, trace);
    }
  return MIN (left, G_MAXUINT16);
}

static guint8 *
set_tolls (const SpoorClues *clues, const SpoorMazeLevel *level)
{
  guint8 *tolls = g_new0 (guint8, spoor_grid_count_tiles (&level->grid));
  SpoorTypeSet shut = ~spoor_maze_get_player_types (level, SPOOR_TILE_WALKABLE) |
                      spoor_maze_get_types (level, SPOOR_TILE_LOCKED);

  shut &= ~spoor_maze_get_types (level, SPOOR_TILE_NOT_FOR_PLAYERS);
  for (guint tile = 0; tile < spoor_grid_count_tiles (&level->grid); tile++)
    {
      SpoorTile at = spoor_grid_tile (&level->grid, tile);
      bool is_barred = spoor_type_set_has (shut, spoor_grid_get (&level->grid, at));

      /* Floor that is next to where the players got, yet was never reached, is guarded. */
      for (SpoorDirection way = 0; way < SPOOR_N_DIRECTIONS; way++)
        {
          SpoorTile next = spoor_maze_next_tile (level, at, way);

          is_barred |= spoor_grid_contains (&level->grid, next) &&
                       clues->is_reached[spoor_grid_index (&level->grid, next)];
        }
      tolls[tile] = is_barred && !clues->is_reached[tile] ? TOLL : 0;
    }
  return tolls;
}

/* Returns the cost of the best way to a tile of some types that was not reached, or 0 if there is none. */
static guint32
find_detours (SpoorClues *clues,
              const SpoorMazeLevel *level,
              const guint8 *tolls,
              const guint32 *from_reach,
              SpoorTypeSet types)
{
  g_autofree guint32 *to_missed = new_field (level);
  guint32 best = FAR;

  for (guint tile = 0; tile < spoor_grid_count_tiles (&level->grid); tile++)
    if (!clues->is_reached[tile] &&
        spoor_type_set_has (types, spoor_grid_get (&level->grid, spoor_grid_tile (&level->grid, tile))))
      {
        to_missed[tile] = 0;
        best = MIN (best, from_reach[tile]);
      }
  if (best == FAR)
    return 0;
  spread (level, tolls, to_missed);
  for (guint tile = 0; tile < spoor_grid_count_tiles (&level->grid); tile++)
    {
      guint32 through = from_reach[tile] + to_missed[tile] - tolls[tile];

      clues->detour[tile] = MIN (clues->detour[tile], through - MIN (best, through));
    }
  return best;
}

void
spoor_clues_init_from_failure (SpoorClues *clues, SpoorWorkspace *workspace, const SpoorSolution *solution)
{
  const SpoorMazeLevel *level = spoor_maze_level (workspace->level);
  g_autofree guint32 *from_reach = new_field (level);
  g_autofree guint8 *tolls = NULL;
  guint n_missed = 0;
  guint32 left;
  guint32 way;

  init (clues, level);
  for (guint tile = 0; tile < spoor_grid_count_tiles (&level->grid); tile++)
    {
      clues->is_reached[tile] = solution->reach != NULL && solution->reach->visits[tile] != 0;
      from_reach[tile] = clues->is_reached[tile] ? 0 : FAR;
      n_missed += !clues->is_reached[tile];
    }
  left = follow_best_try (clues, workspace, solution->attempt);
  tolls = set_tolls (clues, level);
  spread (level, NULL, clues->nearness);
  spread (level, tolls, from_reach);
  way = find_detours (clues, level, tolls, from_reach, spoor_maze_find_goal_types (level));
  way += find_detours (clues, level, tolls, from_reach, spoor_maze_find_means (level));
  clues->shortfall = (gint64) (way / TOLL) << 40 | (gint64) left << 20 | n_missed;
}
