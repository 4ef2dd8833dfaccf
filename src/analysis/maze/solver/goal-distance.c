#include "analysis/maze/solver/goal-distance.h"

struct SpoorCompass
{
  const SpoorMazeLevel *level;
  SpoorWalks *walks;
  guint32 *fields[SPOOR_MAX_PLAYERS][2];

  /* For finding the nearest point; all by tile but the queue. */
  guint8 *scores;
  guint8 *first_steps; /* zero between searches */
  guint *queue;
};

/* Marks, in `first_steps`, a tile whose layer of the search is closed. */
#define CLOSED 0x80

SpoorCompass *
spoor_compass_new (const SpoorMazeLevel *level)
{
  SpoorCompass *compass = g_new0 (SpoorCompass, 1);

  compass->level = level;
  compass->walks = spoor_walks_new (level);
  if (spoor_goal_is_points (level->settings.goal))
    {
      g_autoptr (GArray) points = spoor_walks_list (compass->walks, spoor_scoring_terrains ());

      compass->scores = g_new0 (guint8, compass->walks->n_tiles);
      compass->first_steps = g_new0 (guint8, compass->walks->n_tiles);
      compass->queue = g_new (guint, compass->walks->n_tiles);
      for (guint i = 0; i < points->len; i++)
        compass->scores[g_array_index (points, guint, i)] = true;
    }
  return compass;
}

void
spoor_compass_free (SpoorCompass *compass)
{
  for (guint player = 0; player < SPOOR_MAX_PLAYERS; player++)
    {
      g_free (compass->fields[player][false]);
      g_free (compass->fields[player][true]);
    }
  spoor_walks_free (compass->walks);
  g_free (compass->scores);
  g_free (compass->first_steps);
  g_free (compass->queue);
  g_free (compass);
}

const SpoorWalks *
spoor_compass_get_walks (const SpoorCompass *compass)
{
  return compass->walks;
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
measure_errand (const SpoorWalks *walks, const guint32 *home)
{
  g_autoptr (GArray) items = spoor_walks_list (walks, 1 << SPOOR_ITEM);
  g_autofree guint32 *ways_home = g_new (guint32, items->len);
  guint count = 0;

  g_array_sort_with_data (items, compare_steps, (gpointer) home);
  for (; count < items->len && home[g_array_index (items, guint, count)] != SPOOR_TOO_FAR; count++)
    ways_home[count] = home[g_array_index (items, guint, count)];
  return spoor_walks_measure (walks, (const guint *) items->data, ways_home, count);
}

const guint32 *
spoor_compass_get_field (SpoorCompass *compass, guint player, bool holds_item)
{
  bool is_escape = compass->level->settings.goal == SPOOR_GOAL_ESCAPE;
  guint32 **field = is_escape ? &compass->fields[0][false] : &compass->fields[player][holds_item];

  if (G_LIKELY (*field != NULL))
    return *field;
  if (is_escape)
    {
      g_autoptr (GArray) exits = spoor_walks_list (compass->walks, 1 << SPOOR_EXIT);

      *field = spoor_walks_measure (compass->walks, (const guint *) exits->data, NULL, exits->len);
    }
  else if (holds_item)
    {
      guint home = spoor_grid_index (&compass->level->grid,
                                     spoor_maze_get_actor (compass->level, SPOOR_PLAYER, player)->at);

      *field = spoor_walks_measure (compass->walks, &home, NULL, 1);
    }
  else
    *field = measure_errand (compass->walks, spoor_compass_get_field (compass, player, true));
  return *field;
}

static SpoorBearing
descend (const SpoorWalks *walks, const guint32 *field, guint from, SpoorDirections ways)
{
  SpoorBearing bearing = { SPOOR_TOO_FAR };

  for (; ways != 0 && field[from] != SPOOR_TOO_FAR; ways &= ways - 1)
    {
      SpoorDirection direction = __builtin_ctz (ways);
      guint32 steps = 1 + field[spoor_walks_next (walks, from, direction)];

      if (steps < bearing.steps)
        bearing = (SpoorBearing){ steps };
      if (steps == bearing.steps)
        bearing.ways |= 1 << direction;
    }
  return bearing;
}

/* Spreads from a tile into the next layer. Tiles pass on every first step that reaches them soonest. */
static inline guint
spread (SpoorCompass *compass, guint tile, SpoorDirections ways, bool is_origin, guint tail)
{
  for (; ways != 0; ways &= ways - 1)
    {
      guint next = spoor_walks_next (compass->walks, tile, __builtin_ctz (ways));

      if (compass->first_steps[next] & CLOSED)
        continue;
      if (compass->first_steps[next] == 0)
        compass->queue[tail++] = next;
      compass->first_steps[next] |= is_origin ? ways & -ways : compass->first_steps[tile] & ~CLOSED;
    }
  return tail;
}

static SpoorBearing
find_nearest_point (SpoorCompass *compass, const SpoorMazeState *state, guint from, SpoorDirections ways)
{
  SpoorBearing bearing = { 0 };
  guint head = 0;
  guint tail;

  compass->first_steps[from] = CLOSED;
  tail = spread (compass, from, ways, true, 0);
  while (head < tail && bearing.ways == 0)
    {
      guint end = tail;

      bearing.steps++;
      for (guint i = head; i < end; i++)
        {
          guint tile = compass->queue[i];

          if (compass->scores[tile] &&
              !spoor_tile_set_has (&state->taken, spoor_grid_tile (&compass->level->grid, tile)))
            bearing.ways |= compass->first_steps[tile];
          compass->first_steps[tile] |= CLOSED;
        }
      for (; head < end && bearing.ways == 0; head++)
        tail = spread (compass, compass->queue[head],
                       spoor_walks_get_exits (compass->walks, compass->queue[head]), false, tail);
    }
  compass->first_steps[from] = 0;
  for (guint i = 0; i < tail; i++)
    compass->first_steps[compass->queue[i]] = 0;
  return bearing.ways != 0 ? bearing : (SpoorBearing){ SPOOR_TOO_FAR };
}

SpoorBearing
spoor_compass_read (SpoorCompass *compass, const SpoorMazeState *state, guint player, SpoorDirections allowed)
{
  guint from = spoor_grid_index (&compass->level->grid, state->players[player].at);
  SpoorDirections ways = allowed & spoor_walks_get_exits (compass->walks, from);

  if (compass->scores != NULL)
    return find_nearest_point (compass, state, from, ways);
  return descend (compass->walks,
                  spoor_compass_get_field (compass, player, state->players[player].n_items > 0), from, ways);
}
