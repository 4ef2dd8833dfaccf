#include "analysis/maze/bots/pilot.h"

#include "maze/play/step.h"

/* A bot that has got no nearer for this long tries its luck elsewhere now and then. */
#define RESTLESS_TURNS 20
#define DETOUR_PERCENT 10
#define LONGEST_DETOUR 16

#define THOUGHTS_PER_TURN_OF_FORESIGHT 6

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
      }
  return speed;
}

void
spoor_pilot_init (SpoorPilot *pilot, SpoorMazeWorkspace *workspace, const SpoorSkill *skill)
{
  *pilot = (SpoorPilot){ workspace, skill, spoor_compass_new (workspace->level) };
  pilot->danger = 1 + skill->foresight * (100 + find_top_speed (workspace)) / 100;
  for (int i = 0; i < skill->foresight; i++)
    pilot->imagined[i] = spoor_maze_state_new (workspace->level, 0);
}

void
spoor_pilot_clear (SpoorPilot *pilot)
{
  for (int i = 0; i < pilot->skill->foresight; i++)
    spoor_maze_state_free (pilot->imagined[i]);
  spoor_compass_free (pilot->compass);
}

static SpoorDirections
get_exits (const SpoorPilot *pilot, const SpoorMazeState *state, guint player)
{
  return spoor_walks_get_exits (spoor_compass_get_walks (pilot->compass),
                                spoor_grid_index (&pilot->workspace->level->grid, state->players[player].at));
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

/* Returns how many turns of its foresight the player is found to survive, going this way after `depth`. */
static int
imagine (SpoorPilot *pilot, const SpoorMazeState *from, guint player, SpoorDirection direction, int depth)
{
  SpoorMazeState *state = pilot->imagined[depth];
  SpoorMove move = spoor_maze_move (player, direction);
  int longest = depth + 1;

  spoor_maze_state_assign (state, from);

  /* It knows how the enemies think, but not what the dice will say. */
  if (depth == 0)
    state->base.seed = pilot->luck.roll;
  spoor_maze_step (pilot->workspace, state, &move, NULL);
  pilot->thoughts--;
  if (state->players[player].safe_turn != from->players[player].safe_turn)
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

/* Takes the most wanted move that it can survive, or else the one that it survives longest. */
static SpoorDirection
choose_safely (SpoorPilot *pilot,
               const SpoorMazeState *state,
               guint player,
               SpoorDirections best,
               bool is_aimless)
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
      if (!is_aimless && (best & ways) == 0)
        best = spoor_compass_read (pilot->compass, state, player, ways).ways;
    }
}

static void
take_stock (SpoorPilot *pilot, const SpoorMazeState *state, SpoorIntent *intent, guint32 steps)
{
  bool is_points = spoor_goal_is_points (pilot->workspace->level->settings.goal);
  guint64 distance = (guint64) (is_points ? state->points_left : 0) << 32 | steps;

  intent->stalled++;
  if (intent->nearest == 0 || distance < intent->nearest)
    *intent = (SpoorIntent){ distance };
  if (intent->detour > 0)
    intent->detour--;
  else if (intent->stalled > RESTLESS_TURNS && spoor_luck_has (&pilot->luck, DETOUR_PERCENT))
    intent->detour = spoor_luck_between (&pilot->luck, 1, LONGEST_DETOUR);
}

SpoorDirection
spoor_pilot_choose (SpoorPilot *pilot, const SpoorMazeState *state, guint player, SpoorIntent *intent)
{
  SpoorBearing bearing = spoor_compass_read (pilot->compass, state, player, 0xF);
  bool is_aimless;

  take_stock (pilot, state, intent, bearing.steps);
  is_aimless = intent->detour > 0 || spoor_luck_has (&pilot->luck, pilot->skill->aimless);
  if (is_aimless)
    bearing.ways = 0;
  if (pilot->skill->foresight > 0 && is_in_danger (pilot, state, player) &&
      !spoor_luck_has (&pilot->luck, pilot->skill->lapses))
    return choose_safely (pilot, state, player, bearing.ways, is_aimless);
  return prefer (pilot, state, player, get_exits (pilot, state, player), bearing.ways);
}
