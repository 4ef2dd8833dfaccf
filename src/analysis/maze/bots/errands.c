#include "analysis/maze/bots/errands.h"

#include "analysis/maze/usage.h"
#include "base/dice.h"

#define MAX_SWITCHES 64

typedef struct
{
  guint tile;
  SpoorBearing bearing;
} Place;

struct SpoorErrands
{
  SpoorMazeWorkspace *workspace;
  SpoorTypeSet passing; /* they open and shut by the clock, so one can wait for them */
  SpoorTypeSet deadly;
  SpoorTypeSet winning;
  SpoorTypeSet useful;
  bool needs_action;
  bool *is_queued; /* by tile; false between searches */
  Place *queue;
};

/* What one search has come upon. */
typedef struct
{
  SpoorBearing goal;
  SpoorBearing fetch;
  Place switches[MAX_SWITCHES];
  guint n_switches;
} Finds;

static SpoorUsage
get_usage (const SpoorMazeLevel *level, const SpoorEffects *effects)
{
  SpoorUsage usage = SPOOR_NO_USAGE;

  spoor_usage_add_effects (&usage, level, effects, 0);
  return usage;
}

static bool
goes_by_the_clock (const SpoorTileType *type)
{
  for (guint i = 0; i < type->active.len; i++)
    if (spoor_conditions[type->active.list[i].type].reads != SPOOR_FACT_TURN)
      return false;
  return type->active.len > 0;
}

static void
sort_type (SpoorErrands *errands, const SpoorUsage *world, SpoorTerrain terrain)
{
  const SpoorTileType *type = errands->workspace->level->types[terrain];
  SpoorUsage usage = get_usage (errands->workspace->level, &type->effects);
  SpoorTypeSet set = spoor_type_set_of (terrain);

  errands->passing |= goes_by_the_clock (type) && !spoor_tile_type_is (type, SPOOR_TILE_WALKABLE) ? set : 0;
  errands->deadly |=
      (usage.writes & (SPOOR_FACT_LIVES | SPOOR_FACT_LOSS)) && !goes_by_the_clock (type) ? set : 0;
  errands->winning |= usage.writes & SPOOR_FACT_WIN ? set : 0;
  if ((usage.counters_written & world->counters_read) != 0 || spoor_tile_type_is (type, SPOOR_TILE_CARRIED) ||
      (spoor_tile_type_is (type, SPOOR_TILE_SCORES) && (world->reads & SPOOR_FACT_POINTS_LEFT)) ||
      (terrain != SPOOR_FLOOR && spoor_type_set_has (errands->workspace->watched, terrain)))
    errands->useful |= set;
}

SpoorErrands *
spoor_errands_new (SpoorMazeWorkspace *workspace)
{
  const SpoorMazeLevel *level = workspace->level;
  SpoorUsage world = SPOOR_NO_USAGE;
  SpoorErrands *errands;

  spoor_usage_add_world (&world, level);
  if (workspace->conditional == 0 &&
      spoor_maze_count_tiles (level, spoor_maze_get_types (level, SPOOR_TILE_LOCKED)) == 0 &&
      !(world.writes & (SPOOR_FACT_WIN | SPOOR_FACT_LOSS | SPOOR_FACT_LIVES)))
    return NULL;
  errands = g_new (SpoorErrands, 1);
  *errands = (SpoorErrands){ workspace, .is_queued = g_new0 (bool, spoor_grid_count_tiles (&level->grid)),
                             .queue = g_new (Place, spoor_grid_count_tiles (&level->grid)) };
  for (SpoorTerrain terrain = 0; terrain < level->n_types; terrain++)
    sort_type (errands, &world, terrain);
  if (level->action != NULL)
    {
      SpoorUsage action = get_usage (level, &level->action->effects);
      SpoorUsage tiles = SPOOR_NO_USAGE;

      spoor_usage_add_tiles (&tiles, level);
      errands->needs_action =
          (action.writes & SPOOR_FACT_WIN) || (action.counters_written & tiles.counters_read) != 0;
    }
  return errands;
}

void
spoor_errands_free (SpoorErrands *errands)
{
  g_free (errands->is_queued);
  g_free (errands->queue);
  g_free (errands);
}

bool
spoor_errands_need_action (const SpoorErrands *errands)
{
  return errands->needs_action;
}

static bool
is_goal (const SpoorErrands *errands, const SpoorMazeState *state, guint player, SpoorStride stride)
{
  const SpoorMazeLevel *level = errands->workspace->level;
  const SpoorTileType *type = level->types[stride.terrain];
  SpoorGoal goal = level->settings.goal;

  if (spoor_type_set_has (errands->winning, stride.terrain))
    return true;
  if (goal == SPOOR_GOAL_RETRIEVE && state->players[player].n_items > 0)
    return spoor_tile_equal (stride.to, spoor_maze_get_actor (level, SPOOR_PLAYER, player)->at);
  return goal != SPOOR_GOAL_SURVIVE &&
         spoor_tile_type_is (type, goal == SPOOR_GOAL_RETRIEVE ? SPOOR_TILE_CARRIED
                                   : goal == SPOOR_GOAL_ESCAPE ? SPOOR_TILE_EXIT
                                                               : SPOOR_TILE_SCORES);
}

/* Keeps every first step that is as good as the first found. */
static void
offer (SpoorBearing *best, SpoorBearing bearing)
{
  if (best->ways == 0 || bearing.steps == best->steps)
    *best = (SpoorBearing){ bearing.steps, best->ways | bearing.ways };
}

/* Breadth first. Unless it is `careless`, it goes on from no switch, which that would throw, and enters no
 * trap. */
static void
search (SpoorErrands *errands,
        const SpoorMazeState *state,
        guint player,
        SpoorDirections allowed,
        bool careless,
        Finds *finds)
{
  const SpoorMazeLevel *level = errands->workspace->level;
  SpoorWalker walker = spoor_player_walker (level, state, errands->workspace->pathfinder->portals);
  SpoorTypeSet barred = careless ? 0 : errands->deadly;
  guint tail = 1;

  walker.floors |= errands->passing;
  for (SpoorTypeSet locked = spoor_maze_get_types (level, SPOOR_TILE_LOCKED); locked != 0;
       locked &= locked - 1)
    barred |= spoor_maze_meets_needs (errands->workspace, state, player, __builtin_ctzll (locked))
                  ? 0
                  : locked & -locked;
  errands->queue[0] = (Place){ spoor_grid_index (&level->grid, state->players[player].at) };
  errands->is_queued[errands->queue[0].tile] = true;
  for (guint head = 0;
       head < tail && (finds->goal.ways == 0 || errands->queue[head].bearing.steps < finds->goal.steps);
       head++)
    for (SpoorDirections ways = head == 0 ? allowed : 0xF; ways != 0; ways &= ways - 1)
      {
        const Place *from = &errands->queue[head];
        SpoorStride stride =
            spoor_walker_step (&walker, spoor_grid_tile (&level->grid, from->tile), __builtin_ctz (ways));
        Place next = { spoor_grid_index (&level->grid, stride.to),
                       { from->bearing.steps + 1, head == 0 ? ways & -ways : from->bearing.ways } };
        bool is_useful = spoor_type_set_has (errands->useful, stride.terrain);
        bool is_switch = is_useful && !spoor_tile_type_is (level->types[stride.terrain], SPOOR_TILE_TAKEABLE);

        if (stride.bar != SPOOR_BAR_NONE || spoor_type_set_has (barred, stride.terrain) ||
            errands->is_queued[next.tile])
          continue;
        if (is_goal (errands, state, player, stride))
          offer (&finds->goal, next.bearing);
        else if (is_switch && finds->n_switches < MAX_SWITCHES)
          finds->switches[finds->n_switches++] = next;
        else if (is_useful && !is_switch)
          offer (&finds->fetch, next.bearing);
        if (is_switch && !careless)
          continue;
        errands->is_queued[next.tile] = true;
        errands->queue[tail++] = next;
      }
  while (tail-- > 0)
    errands->is_queued[errands->queue[tail].tile] = false;
}

/* The same switch for the same choice, from wherever the player looks. */
static SpoorBearing
pick_switch (const Finds *finds, guint choice)
{
  const Place *best = finds->switches;

  for (const Place *place = best + 1; place < finds->switches + finds->n_switches; place++)
    if (spoor_dice_mix (choice, place->tile) < spoor_dice_mix (choice, best->tile))
      best = place;
  return best->bearing;
}

SpoorErrand
spoor_errands_read (SpoorErrands *errands,
                    const SpoorMazeState *state,
                    guint player,
                    SpoorDirections allowed,
                    guint choice,
                    SpoorBearing *bearing)
{
  Finds finds = { { 0 } };

  search (errands, state, player, allowed, false, &finds);
  if (finds.goal.ways == 0 && finds.fetch.ways == 0 && finds.n_switches == 0)
    search (errands, state, player, allowed, true, &finds);
  if (finds.goal.ways == 0 && finds.fetch.ways == 0 && finds.n_switches == 0)
    return SPOOR_ERRAND_NONE;
  *bearing = finds.goal.ways != 0    ? finds.goal
             : finds.fetch.ways != 0 ? finds.fetch
                                     : pick_switch (&finds, choice);
  return finds.goal.ways != 0    ? SPOOR_ERRAND_GOAL
         : finds.fetch.ways != 0 ? SPOOR_ERRAND_FETCH
                                 : SPOOR_ERRAND_SWITCH;
}
