#include "analysis/maze/bots/pilot.h"

#include "analysis/maze/usage.h"
#include "maze/play/step.h"

/* A bot that has got no nearer for this long tries its luck elsewhere now and then. */
#define RESTLESS_TURNS 20
#define DETOUR_PERCENT 10
#define LONGEST_DETOUR 16

#define THOUGHTS_PER_TURN_OF_FORESIGHT 6

/* How often it tries the action, where that may open a way, and where it can only distract an enemy. */
#define NEEDED_ACTION_PERCENT 30
#define IDLE_ACTION_PERCENT 10

static int
find_top_speed (const SpoorMazeWorkspace *workspace)
{
  int speed = 0;

  for (guint enemy = 0; enemy < spoor_maze_count_actors (workspace->level, SPOOR_ENEMY); enemy++)
    for (guint role = 0; role < workspace->roles[enemy].count; role++)
      {
        const SpoorBrain *brain = workspace->roles[enemy].brains[role];

        speed = MAX (speed, brain->speed);
        for (guint i = 0; i < brain->speed_ups->len; i++)
          speed = MAX (speed, g_array_index (brain->speed_ups, SpoorSpeedUp, i).speed);
        for (guint mode = 0; mode < brain->modes->len; mode++)
          speed = MAX (speed, spoor_brain_get_conduct (brain, mode).speed);
      }
  return speed;
}

void
spoor_pilot_init (SpoorPilot *pilot, SpoorMazeWorkspace *workspace, const SpoorSkill *skill)
{
  const SpoorMazeLevel *level = workspace->level;
  bool has_hazards = spoor_usage_of_level (level).writes & (SPOOR_FACT_LIVES | SPOOR_FACT_LOSS);

  *pilot =
      (SpoorPilot){ workspace, skill, spoor_goal_distance_new (level, NULL), spoor_errands_new (workspace) };
  pilot->danger = has_hazards || workspace->pathfinder->portals != NULL
                      ? G_MAXINT
                      : 1 + skill->foresight * (100 + find_top_speed (workspace)) / 100;
  for (int i = 0; i < skill->foresight; i++)
    pilot->imagined[i] = spoor_maze_state_new (workspace->level, 0);
}

void
spoor_pilot_clear (SpoorPilot *pilot)
{
  for (int i = 0; i < pilot->skill->foresight; i++)
    spoor_maze_state_free (pilot->imagined[i]);
  spoor_goal_distance_free (pilot->distance);
  g_clear_pointer (&pilot->errands, spoor_errands_free);
}

static SpoorDirections
get_exits (const SpoorPilot *pilot, const SpoorMazeState *state, guint player)
{
  const SpoorMazeLevel *level = pilot->workspace->level;
  SpoorWalker walker = spoor_player_walker (level, state, pilot->workspace->pathfinder->portals);
  SpoorDirections exits =
      spoor_reach_graph_get_exits (spoor_goal_distance_get_graph (pilot->distance),
                                   spoor_grid_index (&level->grid, state->players[player].at));

  for (SpoorDirections ways = pilot->errands != NULL ? exits : 0; ways != 0; ways &= ways - 1)
    {
      SpoorStride stride = spoor_walker_step (&walker, state->players[player].at, __builtin_ctz (ways));
      bool may_have_opened = stride.bar != SPOOR_BAR_NONE &&
                             spoor_tile_type_is (level->types[stride.terrain], SPOOR_TILE_CONDITIONAL);

      /* Tiles change as the turn begins, so a gate that is shut now is worth a try. */
      if (!may_have_opened && (stride.bar != SPOOR_BAR_NONE ||
                               !spoor_maze_meets_needs (pilot->workspace, state, player, stride.terrain)))
        exits &= ~(ways & -ways);
    }
  return exits;
}

static SpoorErrand
find_bearing (SpoorPilot *pilot,
              const SpoorMazeState *state,
              guint player,
              SpoorDirections allowed,
              const SpoorPilotMemory *memory,
              SpoorBearing *bearing)
{
  SpoorErrand errand = pilot->errands != NULL ? spoor_errands_read (pilot->errands, state, player, allowed,
                                                                    memory->whim, bearing)
                                              : SPOOR_ERRAND_NONE;

  if (errand == SPOOR_ERRAND_NONE)
    *bearing = spoor_goal_distance_read (pilot->distance, state, player, allowed);
  return errand;
}

/* Any of some ways, but back only if there is no other. */
static SpoorDirection
roam (SpoorPilot *pilot, const SpoorPlayerState *player, SpoorDirections ways)
{
  SpoorDirections onward = ways & ~(1 << spoor_direction_reverse (player->facing));

  return spoor_luck_pick (&pilot->luck, onward != 0 ? onward : ways);
}

static bool
is_in_danger (const SpoorPilot *pilot, const SpoorMazeState *state, guint player)
{
  const SpoorMazeLevel *level = pilot->workspace->level;

  if (pilot->danger == G_MAXINT)
    return true;
  for (guint i = 0; i < state->n_enemies; i++)
    {
      int dx = ABS (state->enemies[i].at.x - state->players[player].at.x);
      int dy = ABS (state->enemies[i].at.y - state->players[player].at.y);

      if (level->settings.wrap
              ? MIN (dx, level->grid.width - dx) + MIN (dy, level->grid.height - dy) <= pilot->danger
              : dx + dy <= pilot->danger)
        return true;
    }
  return false;
}

/* Returns how many turns of its foresight the player is found to survive, making this choice after `depth`.
 */
static int
imagine (SpoorPilot *pilot, const SpoorMazeState *from, guint player, guint choice, int depth)
{
  SpoorMazeState *state = pilot->imagined[depth];
  SpoorMove move = { { 0 } };
  int longest = depth + 1;

  spoor_move_set_choice (&move, player, choice);

  spoor_maze_state_assign (state, from);

  /* It knows how the enemies think, but not what the dice will say. */
  if (depth == 0)
    state->base.seed = pilot->luck.roll;
  spoor_maze_step (pilot->workspace, state, &move, NULL);
  pilot->thoughts--;
  if (state->players[player].safe_turn != from->players[player].safe_turn ||
      (state->base.status == SPOOR_STATUS_LOST &&
       state->base.turn != (guint) pilot->workspace->level->settings.turn_limit))
    return depth;
  if (state->base.status != SPOOR_STATUS_PLAYING)
    return pilot->skill->foresight;
  for (SpoorDirections ways = get_exits (pilot, state, player);
       longest < pilot->skill->foresight && pilot->thoughts > 0;)
    {
      SpoorDirection next = roam (pilot, &state->players[player], ways);
      int survived = imagine (pilot, state, player, next, depth + 1);

      longest = MAX (longest, survived);
      if (next == SPOOR_DIRECTION_NONE)
        break;
      ways &= ~(1 << next);
    }
  return longest;
}

static SpoorDirection
prefer (SpoorPilot *pilot,
        const SpoorMazeState *state,
        guint player,
        SpoorDirections ways,
        SpoorDirections best)
{
  return roam (pilot, &state->players[player], (best & ways) != 0 ? best & ways : ways);
}

/* Takes the most wanted move that it can survive, or else the one that it survives longest. With no memory
 * it wants none. */
static SpoorDirection
choose_safely (SpoorPilot *pilot,
               const SpoorMazeState *state,
               guint player,
               SpoorDirections best,
               const SpoorPilotMemory *memory)
{
  SpoorDirections ways = get_exits (pilot, state, player);
  SpoorDirection safest = SPOOR_DIRECTION_NONE;
  int longest = -1;

  for (;;)
    {
      SpoorDirection direction = prefer (pilot, state, player, ways, best);
      int survived;

      pilot->thoughts = THOUGHTS_PER_TURN_OF_FORESIGHT * pilot->skill->foresight;
      survived = imagine (pilot, state, player, direction, 0);
      if (survived > longest)
        {
          longest = survived;
          safest = direction;
        }
      if (survived == pilot->skill->foresight || direction == SPOOR_DIRECTION_NONE)
        return safest;
      ways &= ~(1 << direction);
      if (memory != NULL && (best & ways) == 0)
        {
          SpoorBearing bearing;

          find_bearing (pilot, state, player, ways, memory, &bearing);
          best = bearing.ways;
        }
    }
}

static void
take_stock (SpoorPilot *pilot, const SpoorMazeState *state, SpoorPilotMemory *memory, guint32 steps)
{
  bool is_points = spoor_goal_is_points (pilot->workspace->level->settings.goal);
  guint32 untaken = is_points                ? state->points_left
                    : pilot->errands != NULL ? G_MAXINT32 - state->taken.count
                                             : 0;
  guint64 distance = (guint64) untaken << 32 | steps;

  memory->stalled++;
  if (memory->nearest == 0 || distance < memory->nearest)
    *memory = (SpoorPilotMemory){ distance, .whim = memory->whim };
  if (memory->detour > 0)
    memory->detour--;
  else if (memory->stalled > RESTLESS_TURNS && spoor_luck_has (&pilot->luck, DETOUR_PERCENT))
    memory->detour = spoor_luck_between (&pilot->luck, 1, LONGEST_DETOUR);
}

static bool
wants_to_act (SpoorPilot *pilot,
              const SpoorMazeState *state,
              guint player,
              SpoorErrand errand,
              const SpoorPilotMemory *memory)
{
  int percent = IDLE_ACTION_PERCENT;

  if (pilot->workspace->level->action == NULL ||
      !spoor_maze_meets_needs (pilot->workspace, state, player, SPOOR_NO_TERRAIN))
    return false;
  if (pilot->errands != NULL && spoor_errands_need_action (pilot->errands) && errand != SPOOR_ERRAND_GOAL)
    percent = NEEDED_ACTION_PERCENT;
  else if (memory->stalled < RESTLESS_TURNS / 4)
    return false;
  pilot->thoughts = THOUGHTS_PER_TURN_OF_FORESIGHT * pilot->skill->foresight;
  return spoor_luck_has (&pilot->luck, percent) &&
         (pilot->skill->foresight == 0 ||
          imagine (pilot, state, player, SPOOR_CHOICE_ACT, 0) == pilot->skill->foresight);
}

guint
spoor_pilot_choose (SpoorPilot *pilot,
                    const SpoorMazeState *state,
                    guint player,
                    bool slips,
                    SpoorPilotMemory *memory)
{
  SpoorBearing bearing;
  SpoorErrand errand = find_bearing (pilot, state, player, 0xF, memory, &bearing);
  bool is_aimless;

  take_stock (pilot, state, memory, bearing.steps);
  if (errand == SPOOR_ERRAND_SWITCH && bearing.steps == 1)
    memory->whim = (guint) pilot->luck.roll;
  if (slips)
    return roam (pilot, &state->players[player], get_exits (pilot, state, player));
  if (wants_to_act (pilot, state, player, errand, memory))
    return SPOOR_CHOICE_ACT;

  is_aimless = memory->detour > 0 || pilot->skill->is_aimless;
  if (is_aimless)
    bearing.ways = 0;
  if (pilot->skill->foresight > 0 && is_in_danger (pilot, state, player))
    return choose_safely (pilot, state, player, bearing.ways, is_aimless ? NULL : memory);
  return prefer (pilot, state, player, get_exits (pilot, state, player), bearing.ways);
}
