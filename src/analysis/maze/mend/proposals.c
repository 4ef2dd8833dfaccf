#include "analysis/maze/mend/proposals.h"

#define MAX_KIN 1024
#define MAX_MOVERS 32

/* A family of changes takes its turn every so many places. */
typedef enum
{
  LIKELY = 1,
  POSSIBLE = 3,
  UNLIKELY = 12,
  HOPELESS = 100000,
} Odds;

typedef struct
{
  SpoorChange change;
  guint64 cost; /* among its kin at first, then among all */
} Proposal;

typedef struct
{
  const SpoorMazeLevel *level;
  const SpoorClues *clues;
  bool *is_free; /* by tile: plain floor with no actor on it */
  GArray *all;
  GArray *kin;
  bool is_whole;
} Lister;

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const Proposal *) a)->cost;
  guint64 second = ((const Proposal *) b)->cost;

  return (first > second) - (first < second);
}

static void
propose (Lister *lister, SpoorChange change, guint64 cost)
{
  g_array_append_vals (lister->kin, &(Proposal){ change, cost }, 1);
}

/* Deals a family in among the others, so that no wrong clue can hold all of them up. */
static void
deal (Lister *lister, Odds odds)
{
  g_array_sort (lister->kin, compare_costs);
  lister->is_whole &= lister->kin->len <= MAX_KIN;
  for (guint i = 0; i < MIN (lister->kin->len, MAX_KIN); i++)
    g_array_append_vals (
        lister->all, &(Proposal){ g_array_index (lister->kin, Proposal, i).change, (guint64) (i + 1) * odds },
        1);
  g_array_set_size (lister->kin, 0);
}

static Odds
unless_walled_off (const Lister *lister, Odds odds)
{
  return lister->clues->is_walled_off ? HOPELESS : odds;
}

static guint
count_steps (SpoorTile a, SpoorTile b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y);
}

static void
list_tiles (Lister *lister)
{
  const SpoorGrid *grid = &lister->level->grid;
  const SpoorClues *clues = lister->clues;
  SpoorTypeSet barriers = spoor_maze_find_barriers (lister->level);

  for (guint tile = 0; tile < spoor_grid_count_tiles (grid); tile++)
    {
      SpoorChange change = { SPOOR_CHANGE_OPEN, spoor_grid_tile (grid, tile), spoor_grid_tile (grid, tile) };

      if (spoor_type_set_has (barriers, spoor_grid_get (grid, change.from)))
        propose (lister, change,
                 (guint64) clues->detour[tile] + (clues->is_walled_off ? 0 : clues->nearness[tile]) +
                     (spoor_change_is_drastic (&change, lister->level) ? grid->width + grid->height : 0));
    }
  deal (lister, clues->is_unwanted_win ? UNLIKELY : LIKELY);
  for (guint tile = 0; tile < spoor_grid_count_tiles (grid); tile++)
    if (lister->is_free[tile])
      propose (
          lister,
          (SpoorChange){ SPOOR_CHANGE_CLOSE, spoor_grid_tile (grid, tile), spoor_grid_tile (grid, tile) },
          clues->nearness[tile]);
  deal (lister, unless_walled_off (lister, clues->is_unwanted_win ? LIKELY : UNLIKELY));
}

static void
list_keys (Lister *lister)
{
  const SpoorGrid *grid = &lister->level->grid;
  g_autoptr (GArray) keys = spoor_maze_list_tiles (lister->level, spoor_maze_find_keys (lister->level));

  lister->is_whole &= keys->len <= MAX_MOVERS;
  for (guint i = 0; i < MIN (keys->len, MAX_MOVERS); i++)
    {
      guint key = g_array_index (keys, guint, i);
      SpoorTile from = spoor_grid_tile (grid, key);

      for (guint tile = 0; tile < spoor_grid_count_tiles (grid); tile++)
        if (lister->is_free[tile])
          propose (lister, (SpoorChange){ SPOOR_CHANGE_MOVE_KEY, from, spoor_grid_tile (grid, tile) },
                   count_steps (from, spoor_grid_tile (grid, tile)) +
                       (lister->clues->is_reached[tile] ? 0 : G_MAXUINT16));
      deal (lister, unless_walled_off (
                        lister, lister->clues->is_reached[key] || lister->clues->is_unwanted_win ? UNLIKELY
                                                                                                 : LIKELY));
    }
}

static void
list_for_enemy (Lister *lister, guint index)
{
  const SpoorGrid *grid = &lister->level->grid;
  const SpoorClues *clues = lister->clues;
  const SpoorActor *enemy = spoor_maze_get_actor (lister->level, SPOOR_ENEMY, index);
  Odds odds = unless_walled_off (lister, clues->is_unwanted_win    ? POSSIBLE
                                         : clues->blame[index] > 0 ? LIKELY
                                                                   : UNLIKELY);

  for (guint tile = 0; tile < spoor_grid_count_tiles (grid); tile++)
    if (lister->is_free[tile])
      {
        SpoorTile to = spoor_grid_tile (grid, tile);

        /* The shortest moves come first, and among them those away from the trouble, or into an unwanted win.
         */
        propose (lister, (SpoorChange){ SPOOR_CHANGE_MOVE_ENEMY, enemy->at, to, index },
                 2 * (guint64) count_steps (enemy->at, to) +
                     (clues->is_unwanted_win ? clues->nearness[tile] : G_MAXUINT32 - clues->nearness[tile]));
      }
  deal (lister, odds);
  for (SpoorDirection way = 0; way < SPOOR_N_DIRECTIONS; way++)
    if (way != enemy->facing)
      propose (lister, (SpoorChange){ SPOOR_CHANGE_TURN_ENEMY, enemy->at, enemy->at, index, .value = way },
               0);
  deal (lister, odds * (enemy->facing == SPOOR_DIRECTION_NONE ? UNLIKELY : POSSIBLE));
}

static int
compare_enemies (gconstpointer a, gconstpointer b, gpointer data)
{
  const Lister *lister = data;
  gint64 costs[2];

  for (int i = 0; i < 2; i++)
    {
      guint enemy = *(const guint *) (i == 0 ? a : b);
      guint tile = spoor_grid_index (&lister->level->grid,
                                     spoor_maze_get_actor (lister->level, SPOOR_ENEMY, enemy)->at);

      costs[i] = (gint64) lister->clues->nearness[tile] - ((gint64) lister->clues->blame[enemy] << 16);
    }
  return (costs[0] > costs[1]) - (costs[0] < costs[1]);
}

static void
list_enemies (Lister *lister)
{
  g_autoptr (GArray) order = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < spoor_maze_count_actors (lister->level, SPOOR_ENEMY); i++)
    g_array_append_val (order, i);
  g_array_sort_with_data (order, compare_enemies, lister);
  lister->is_whole &= order->len <= MAX_MOVERS;
  for (guint i = 0; i < MIN (order->len, MAX_MOVERS); i++)
    list_for_enemy (lister, g_array_index (order, guint, i));
}

static void
list_numbers (Lister *lister, const GPtrArray *numbers)
{
  for (guint i = 0; i < numbers->len; i++)
    for (int sign = -1; sign <= 1; sign += 2)
      {
        const SpoorNumber *number = numbers->pdata[i];
        int value = number->value + sign * number->notch;

        /* At 0 an enemy would be as good as removed. */
        if (number->is_reach && value > 0 && value <= number->max)
          propose (lister,
                   (SpoorChange){ SPOOR_CHANGE_NUMBER, SPOOR_NO_TILE, SPOOR_NO_TILE, 0, number, value },
                   (sign > 0) != lister->clues->is_unwanted_win);
      }
  deal (lister, unless_walled_off (lister, POSSIBLE));
}

static bool *
find_free_tiles (const SpoorMazeLevel *level)
{
  bool *is_free = g_new (bool, spoor_grid_count_tiles (&level->grid));

  for (guint tile = 0; tile < spoor_grid_count_tiles (&level->grid); tile++)
    is_free[tile] = spoor_grid_get (&level->grid, spoor_grid_tile (&level->grid, tile)) == SPOOR_FLOOR;
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      if (spoor_grid_contains (&level->grid, spoor_maze_get_actor (level, type, i)->at))
        is_free[spoor_grid_index (&level->grid, spoor_maze_get_actor (level, type, i)->at)] = false;
  return is_free;
}

GArray *
spoor_list_changes (const SpoorMazeLevel *level,
                    const GPtrArray *numbers,
                    const SpoorClues *clues,
                    bool *is_whole)
{
  g_autofree bool *is_free = find_free_tiles (level);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Proposal));
  g_autoptr (GArray) kin = g_array_new (FALSE, FALSE, sizeof (Proposal));
  Lister lister = { level, clues, is_free, all, kin, true };
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (SpoorChange));

  list_tiles (&lister);
  list_keys (&lister);
  list_enemies (&lister);
  list_numbers (&lister, numbers);
  g_array_sort (all, compare_costs);
  for (guint i = 0; i < all->len; i++)
    g_array_append_val (changes, g_array_index (all, Proposal, i).change);
  *is_whole = lister.is_whole;
  return changes;
}
