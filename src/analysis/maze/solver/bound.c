#include "analysis/maze/solver/bound.h"

#include "base/dice.h"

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
  SpoorCompass *compass;
  guint home;
  bool can_respawn;     /* being caught is then a way to travel */
  bool can_win_unmoved; /* a waiting player may be on an exit */
  bool has_lost_point;

  /* With few points left, the distances from each. */
  guint n_points;
  SpoorTile points[MAX_TOURED];
  guint32 *fields[MAX_TOURED];
  guint32 gaps[MAX_TOURED][MAX_TOURED];
  Tree trees[N_REMEMBERED_TREES];
};

static guint32
get_steps (const SpoorBound *bound, const guint32 *field, guint from)
{
  return bound->can_respawn ? MIN (field[from], field[bound->home]) : field[from];
}

static void
survey_points (SpoorBound *bound, const SpoorMazeState *start)
{
  const SpoorWalks *walks = spoor_compass_get_walks (bound->compass);
  const SpoorGrid *grid = &bound->level->grid;
  g_autoptr (GArray) points = spoor_walks_list (walks, spoor_scoring_terrains ());
  g_autofree guint32 *from_home = spoor_walks_measure (walks, &bound->home, NULL, 1);
  bool tours =
      start->points_left <= MAX_TOURED && (gsize) start->points_left * walks->n_tiles <= MAX_TOUR_TILES;

  for (const guint *point = (const guint *) points->data; point < (const guint *) points->data + points->len;
       point++)
    {
      if (spoor_tile_set_has (&start->taken, spoor_grid_tile (grid, *point)))
        continue;
      bound->has_lost_point |= from_home[*point] == SPOOR_TOO_FAR;
      if (!tours)
        continue;
      bound->points[bound->n_points] = spoor_grid_tile (grid, *point);
      bound->fields[bound->n_points++] = spoor_walks_measure (walks, point, NULL, 1);
    }
  for (guint a = 0; a < bound->n_points; a++)
    for (guint b = 0; b < bound->n_points; b++)
      {
        guint32 there = get_steps (bound, bound->fields[a], spoor_grid_index (grid, bound->points[b]));
        guint32 back = get_steps (bound, bound->fields[b], spoor_grid_index (grid, bound->points[a]));

        bound->gaps[a][b] = MAX (MIN (there, back), 1);
      }
}

SpoorBound *
spoor_bound_new (SpoorCompass *compass, const SpoorMazeState *start)
{
  const SpoorMazeLevel *level = spoor_compass_get_walks (compass)->level;
  SpoorBound *bound = g_new0 (SpoorBound, 1);

  bound->level = level;
  bound->compass = compass;
  bound->home = spoor_grid_index (&level->grid, spoor_maze_get_actor (level, SPOOR_PLAYER, 0)->at);
  bound->can_respawn = level->settings.respawn && start->n_enemies > 0 &&
                       (start->players[0].lives > 1 || level->grid.counts[SPOOR_HEART] > 0 ||
                        level->settings.penalty == SPOOR_PENALTY_POINT);
  for (guint i = 1; level->settings.goal == SPOOR_GOAL_ESCAPE && i < start->n_players; i++)
    bound->can_win_unmoved |=
        spoor_grid_get (&level->grid, spoor_maze_get_actor (level, SPOOR_PLAYER, i)->at) == SPOOR_EXIT;
  if (spoor_goal_is_points (level->settings.goal))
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
  return spoor_goal_is_points (bound->level->settings.goal) && bound->n_points == 0;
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
bound_tour (SpoorBound *bound, const SpoorMazeState *state, guint from)
{
  guint32 nearest = SPOOR_TOO_FAR;
  guint64 left = 0;

  if (bound->has_lost_point)
    return SPOOR_TOO_FAR;
  for (guint i = 0; i < bound->n_points; i++)
    if (!spoor_tile_set_has (&state->taken, bound->points[i]))
      {
        left |= G_GUINT64_CONSTANT (1) << i;
        nearest = MIN (nearest, get_steps (bound, bound->fields[i], from));
      }
  return left != 0 ? MAX (nearest, 1) + span (bound, left) : state->points_left;
}

guint32
spoor_bound_get (SpoorBound *bound, const SpoorMazeState *state)
{
  const SpoorPlayerState *player = &state->players[0];
  guint from = spoor_grid_index (&bound->level->grid, player->at);
  guint32 steps;

  if (bound->can_win_unmoved)
    return 1;
  if (player->lives == 0)
    return SPOOR_TOO_FAR;
  if (spoor_goal_is_points (bound->level->settings.goal))
    return bound_tour (bound, state, from);
  steps = spoor_compass_get_field (bound->compass, 0, player->n_items > 0)[from];
  if (bound->can_respawn)
    steps = MIN (steps, spoor_compass_get_field (bound->compass, 0, false)[bound->home]);
  return MAX (steps, 1);
}
