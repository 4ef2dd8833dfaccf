#include "analysis/maze/goal-distance.h"

struct SpoorGoalDistance
{
  const SpoorMazeLevel *level;
  SpoorReachGraph *graph;
  guint32 *fields[SPOOR_MAX_PLAYERS][2];

  /* For finding the nearest point; all by tile but the queue. */
  guint8 *scores;
  guint8 *first_steps; /* zero between searches */
  guint *queue;
};

/* Marks, in `first_steps`, a tile whose layer of the search is closed. */
#define CLOSED 0x80

SpoorGoalDistance *
spoor_goal_distance_new (const SpoorMazeLevel *level, const SpoorTaboos *taboos)
{
  SpoorGoalDistance *distance = g_new0 (SpoorGoalDistance, 1);

  distance->level = level;
  distance->graph = spoor_reach_graph_new (level, SPOOR_PLAYER);
  if (taboos != NULL)
    spoor_reach_graph_forbid (distance->graph, taboos);
  if (spoor_goal_is_points (level->settings.goal))
    {
      g_autoptr (GArray) points =
          spoor_maze_list_tiles (level, spoor_maze_get_player_types (level, SPOOR_TILE_SCORES));

      distance->scores = g_new0 (guint8, distance->graph->n_tiles);
      distance->first_steps = g_new0 (guint8, distance->graph->n_tiles);
      distance->queue = g_new (guint, distance->graph->n_tiles);
      for (guint i = 0; i < points->len; i++)
        distance->scores[g_array_index (points, guint, i)] = true;
    }
  return distance;
}

void
spoor_goal_distance_free (SpoorGoalDistance *distance)
{
  for (guint player = 0; player < SPOOR_MAX_PLAYERS; player++)
    {
      g_free (distance->fields[player][false]);
      g_free (distance->fields[player][true]);
    }
  spoor_reach_graph_free (distance->graph);
  g_free (distance->scores);
  g_free (distance->first_steps);
  g_free (distance->queue);
  g_free (distance);
}

const SpoorReachGraph *
spoor_goal_distance_get_graph (const SpoorGoalDistance *distance)
{
  return distance->graph;
}

static int
compare_steps (gconstpointer a, gconstpointer b, gpointer data)
{
  guint32 first = ((const guint32 *) data)[*(const guint *) a];
  guint32 second = ((const guint32 *) data)[*(const guint *) b];

  return (first > second) - (first < second);
}

/* The steps to an item and from there home. */
static guint32 *
measure_errand (const SpoorReachGraph *graph, const guint32 *home)
{
  g_autoptr (GArray) items =
      spoor_maze_list_tiles (graph->level, spoor_maze_get_player_types (graph->level, SPOOR_TILE_CARRIED));
  g_autofree guint32 *ways_home = g_new (guint32, items->len);
  guint count = 0;

  g_array_sort_with_data (items, compare_steps, (gpointer) home);
  for (; count < items->len && home[g_array_index (items, guint, count)] != SPOOR_TOO_FAR; count++)
    ways_home[count] = home[g_array_index (items, guint, count)];
  return spoor_reach_graph_measure (graph, (const guint *) items->data, ways_home, count);
}

const guint32 *
spoor_goal_distance_get_field (SpoorGoalDistance *distance, guint player, bool holds_item)
{
  bool is_escape = distance->level->settings.goal == SPOOR_GOAL_ESCAPE;
  guint32 **field = is_escape ? &distance->fields[0][false] : &distance->fields[player][holds_item];

  if (G_LIKELY (*field != NULL))
    return *field;
  if (is_escape)
    {
      g_autoptr (GArray) exits = spoor_maze_list_tiles (
          distance->level, spoor_maze_get_player_types (distance->level, SPOOR_TILE_EXIT));

      *field = spoor_reach_graph_measure (distance->graph, (const guint *) exits->data, NULL, exits->len);
    }
  else if (holds_item)
    {
      guint home = spoor_grid_index (&distance->level->grid,
                                     spoor_maze_get_actor (distance->level, SPOOR_PLAYER, player)->at);

      *field = spoor_reach_graph_measure (distance->graph, &home, NULL, 1);
    }
  else
    *field = measure_errand (distance->graph, spoor_goal_distance_get_field (distance, player, true));
  return *field;
}

static SpoorBearing
descend (const SpoorReachGraph *graph, const guint32 *field, guint from, SpoorDirections ways)
{
  SpoorBearing bearing = { SPOOR_TOO_FAR };

  for (; ways != 0; ways &= ways - 1)
    {
      guint next[SPOOR_MAX_LINKS];

      for (guint i = spoor_reach_graph_list (graph, from, ways & -ways, false, next); i-- > 0;)
        {
          if (field[next[i]] == SPOOR_TOO_FAR)
            continue;
          if (field[next[i]] + 1 < bearing.steps)
            bearing = (SpoorBearing){ field[next[i]] + 1 };
          if (field[next[i]] + 1 == bearing.steps)
            bearing.ways |= ways & -ways;
        }
    }
  return bearing;
}

/* Spreads from a tile into the next layer. Tiles pass on every first step that reaches them soonest. */
static inline guint
spread (SpoorGoalDistance *distance,
        guint tile,
        SpoorDirections ways,
        SpoorDirections first_steps,
        guint tail)
{
  guint next[SPOOR_MAX_LINKS];
  guint count = spoor_reach_graph_list (distance->graph, tile, ways, false, next);

  for (guint i = 0; i < count; i++)
    {
      if (distance->first_steps[next[i]] & CLOSED)
        continue;
      if (distance->first_steps[next[i]] == 0)
        distance->queue[tail++] = next[i];
      distance->first_steps[next[i]] |= first_steps;
    }
  return tail;
}

static SpoorBearing
find_nearest_point (SpoorGoalDistance *distance,
                    const SpoorMazeState *state,
                    guint from,
                    SpoorDirections ways)
{
  SpoorBearing bearing = { 0 };
  guint head = 0;
  guint tail = 0;

  distance->first_steps[from] = CLOSED;
  for (; ways != 0; ways &= ways - 1)
    tail = spread (distance, from, ways & -ways, ways & -ways, tail);
  while (head < tail && bearing.ways == 0)
    {
      guint end = tail;

      bearing.steps++;
      for (guint i = head; i < end; i++)
        {
          guint tile = distance->queue[i];

          if (distance->scores[tile] &&
              !spoor_tile_set_has (&state->taken, spoor_grid_tile (&distance->level->grid, tile)))
            bearing.ways |= distance->first_steps[tile];
          distance->first_steps[tile] |= CLOSED;
        }
      for (; head < end && bearing.ways == 0; head++)
        tail = spread (distance, distance->queue[head], 0xF,
                       distance->first_steps[distance->queue[head]] & ~CLOSED, tail);
    }
  distance->first_steps[from] = 0;
  for (guint i = 0; i < tail; i++)
    distance->first_steps[distance->queue[i]] = 0;
  return bearing.ways != 0 ? bearing : (SpoorBearing){ SPOOR_TOO_FAR };
}

SpoorBearing
spoor_goal_distance_read (SpoorGoalDistance *distance,
                          const SpoorMazeState *state,
                          guint player,
                          SpoorDirections allowed)
{
  guint from = spoor_grid_index (&distance->level->grid, state->players[player].at);
  SpoorDirections ways = allowed & spoor_reach_graph_get_exits (distance->graph, from);

  if (distance->level->settings.goal == SPOOR_GOAL_SURVIVE)
    return (SpoorBearing){ distance->level->settings.turn_limit - state->base.turn };
  if (distance->scores != NULL)
    return find_nearest_point (distance, state, from, ways);
  return descend (distance->graph,
                  spoor_goal_distance_get_field (distance, player, state->players[player].n_items > 0), from,
                  ways);
}
