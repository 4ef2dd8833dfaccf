#include "analysis/maze/solver/bound.h"

#include "base/dice.h"
#include "base/file-limits.h"

#define MAX_TOURED 48
#define MAX_TOUR_TILES ((gsize) 4 << 20)
#define N_REMEMBERED_TREES 1024

typedef struct
{
  guint64 points; /* a bit for each */
  guint32 length;
} Tree;

struct SpoorBound
{
  const SpoorMazeLevel *level;
  SpoorGoalDistance *distance;
  guint movers;
  guint homes[SPOOR_MAX_PLAYERS];
  bool can_respawn;      /* being caught is then a way to travel */
  bool can_win_anywhere; /* by an effect, so that walking tells nothing */
  bool has_lost_point;

  /* With few points left, the distances from each. */
  guint n_points;
  SpoorTile points[MAX_TOURED];
  guint32 *fields[MAX_TOURED];
  guint32 gaps[MAX_TOURED][MAX_TOURED];
  Tree trees[N_REMEMBERED_TREES];
};

static guint32
get_steps (const SpoorBound *bound, const guint32 *field, guint player, guint from)
{
  return bound->can_respawn ? MIN (field[from], field[bound->homes[player]]) : field[from];
}

/* The steps from wherever a player who moves is, or may start again. */
static guint32 *
measure_from_players (const SpoorBound *bound, const SpoorMazeState *start)
{
  guint sources[2 * SPOOR_MAX_PLAYERS];
  guint count = 0;

  for (guint movers = bound->movers; movers != 0; movers &= movers - 1)
    {
      sources[count++] = spoor_grid_index (&bound->level->grid, start->players[__builtin_ctz (movers)].at);
      if (bound->can_respawn)
        sources[count++] = bound->homes[__builtin_ctz (movers)];
    }
  return spoor_reach_graph_measure_from (spoor_goal_distance_get_graph (bound->distance), sources, count);
}

static void
survey_points (SpoorBound *bound, const SpoorMazeState *start)
{
  const SpoorReachGraph *graph = spoor_goal_distance_get_graph (bound->distance);
  const SpoorGrid *grid = &bound->level->grid;
  g_autoptr (GArray) points =
      spoor_maze_list_tiles (bound->level, spoor_maze_get_types (bound->level, SPOOR_TILE_SCORES));
  g_autofree guint32 *from_players = measure_from_players (bound, start);
  bool tours =
      start->points_left <= MAX_TOURED && (gsize) start->points_left * graph->n_tiles <= MAX_TOUR_TILES;

  for (const guint *point = (const guint *) points->data; point < (const guint *) points->data + points->len;
       point++)
    {
      if (spoor_tile_set_has (&start->taken, spoor_grid_tile (grid, *point)))
        continue;
      bound->has_lost_point |=
          from_players[*point] == SPOOR_TOO_FAR ||
          spoor_tile_type_is (spoor_maze_get_drawn_type (bound->level, spoor_grid_tile (grid, *point)),
                              SPOOR_TILE_NOT_FOR_PLAYERS);
      if (!tours)
        continue;
      bound->points[bound->n_points] = spoor_grid_tile (grid, *point);
      bound->fields[bound->n_points++] = spoor_reach_graph_measure (graph, point, NULL, 1);
    }
  for (guint a = 0; a < bound->n_points; a++)
    for (guint b = 0; b < bound->n_points; b++)
      {
        guint32 there = get_steps (bound, bound->fields[a], 0, spoor_grid_index (grid, bound->points[b]));
        guint32 back = get_steps (bound, bound->fields[b], 0, spoor_grid_index (grid, bound->points[a]));

        bound->gaps[a][b] = CLAMP (MIN (there, back), 1, SPOOR_MAX_TURNS + 1);
      }
}

SpoorBound *
spoor_bound_new (SpoorGoalDistance *distance,
                 const SpoorMazeState *start,
                 const SpoorUsage *usage,
                 guint movers)
{
  const SpoorMazeLevel *level = spoor_goal_distance_get_graph (distance)->level;
  SpoorBound *bound = g_new0 (SpoorBound, 1);
  bool survives = spoor_maze_count_tiles (level, spoor_maze_get_types (level, SPOOR_TILE_HEALS)) > 0 ||
                  level->settings.penalty == SPOOR_PENALTY_POINT;

  bound->level = level;
  bound->distance = distance;
  bound->movers = movers;
  for (guint i = 0; i < start->n_players; i++)
    {
      bound->homes[i] = spoor_grid_index (&level->grid, spoor_maze_get_actor (level, SPOOR_PLAYER, i)->at);
      survives |= start->players[i].lives > 1;
    }
  bound->can_respawn =
      level->settings.respawn && survives && (start->n_enemies > 0 || (usage->writes & SPOOR_FACT_LIVES));
  bound->can_win_anywhere = (usage->writes & SPOOR_FACT_WIN) && level->settings.goal != SPOOR_GOAL_SCORE;
  if (spoor_goal_is_points (level->settings.goal) && !bound->can_win_anywhere)
    survey_points (bound, start);
  return bound;
}

void
spoor_bound_free (SpoorBound *bound)
{
  for (guint i = 0; i < bound->n_points; i++)
    g_free (bound->fields[i]);
  g_free (bound);
}

bool
spoor_bound_is_weak (const SpoorBound *bound)
{
  return spoor_goal_is_points (bound->level->settings.goal) && bound->n_points == 0 &&
         !bound->can_win_anywhere;
}

/* No walk through some points is shorter than their minimum spanning tree. */
static guint32
span (SpoorBound *bound, guint64 points)
{
  Tree *tree = &bound->trees[spoor_dice_mix (0, points) % N_REMEMBERED_TREES];
  guint32 gaps[MAX_TOURED];
  guint joined = __builtin_ctzll (points);

  if (tree->points == points)
    return tree->length;
  *tree = (Tree){ points };
  memset (gaps, 0xFF, sizeof gaps);
  while ((points &= ~(G_GUINT64_CONSTANT (1) << joined)) != 0)
    {
      guint nearest = __builtin_ctzll (points);

      for (guint64 rest = points; rest != 0; rest &= rest - 1)
        {
          guint point = __builtin_ctzll (rest);

          gaps[point] = MIN (gaps[point], bound->gaps[joined][point]);
          if (gaps[point] < gaps[nearest])
            nearest = point;
        }
      tree->length += gaps[nearest];
      joined = nearest;
    }
  return tree->length;
}

static guint32
bound_tour (SpoorBound *bound, const SpoorMazeState *state, guint movers)
{
  guint n_movers = __builtin_popcount (movers);
  guint32 nearest = SPOOR_TOO_FAR;
  guint32 farthest = 0;
  guint64 left = 0;

  if (bound->has_lost_point)
    return SPOOR_TOO_FAR;
  for (guint i = 0; i < bound->n_points; i++)
    {
      guint32 steps = SPOOR_TOO_FAR;

      if (spoor_tile_set_has (&state->taken, bound->points[i]))
        continue;
      for (guint rest = movers; rest != 0; rest &= rest - 1)
        {
          guint player = __builtin_ctz (rest);
          guint32 own = get_steps (bound, bound->fields[i], player,
                                   spoor_grid_index (&bound->level->grid, state->players[player].at));

          steps = MIN (steps, own);
        }
      left |= G_GUINT64_CONSTANT (1) << i;
      nearest = MIN (nearest, steps);
      farthest = MAX (farthest, steps);
    }
  if (left != 0 && bound->movers == 1 && farthest != SPOOR_TOO_FAR)
    return MAX (nearest, 1) + span (bound, left);
  return MAX (farthest, (state->points_left + n_movers - 1) / n_movers);
}

static guint32
bound_errand (SpoorBound *bound, const SpoorMazeState *state, guint index)
{
  const SpoorPlayerState *player = &state->players[index];
  guint32 steps = spoor_goal_distance_get_field (
      bound->distance, index, player->n_items > 0)[spoor_grid_index (&bound->level->grid, player->at)];

  return bound->can_respawn
             ? MIN (steps, spoor_goal_distance_get_field (bound->distance, index, false)[bound->homes[index]])
             : steps;
}

guint32
spoor_bound_get (SpoorBound *bound, const SpoorMazeState *state)
{
  const SpoorMazeSettings *settings = &bound->level->settings;
  guint32 steps = SPOOR_TOO_FAR;
  guint movers = 0;

  for (guint i = 0; i < state->n_players; i++)
    movers |= bound->movers & (state->players[i].lives > 0) << i;
  if (movers == 0)
    return SPOOR_TOO_FAR;
  if (bound->can_win_anywhere)
    return 1;
  if (settings->goal == SPOOR_GOAL_SURVIVE)
    return settings->turn_limit - state->base.turn;
  if (spoor_goal_is_points (settings->goal))
    steps = bound_tour (bound, state, movers);
  for (; movers != 0 && !spoor_goal_is_points (settings->goal); movers &= movers - 1)
    {
      guint32 own = bound_errand (bound, state, __builtin_ctz (movers));

      steps = MIN (steps, own);
    }
  return MAX (steps, 1);
}
