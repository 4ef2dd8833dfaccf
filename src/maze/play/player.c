/* A player's move, and being caught. */
#include "maze/play/turn-private.h"

static void
take (const SpoorCause *cause, SpoorTerrain terrain)
{
  SpoorTurn *turn = cause->turn;
  SpoorPlayerState *player = &turn->state->players[cause->player];
  const SpoorTileType *type = turn->level->types[terrain];

  spoor_maze_state_set_taken (turn->state, turn->level, player->at, true);
  if (turn->trace != NULL)
    spoor_turn_record (turn, SPOOR_EVENT_TOOK, cause->player, terrain, player->at);
  player->score += spoor_tile_type_is (type, SPOOR_TILE_SCORES);
  player->lives += spoor_tile_type_is (type, SPOOR_TILE_HEALS);
  if (spoor_tile_type_is (type, SPOOR_TILE_NOISY))
    spoor_cause_make_noise (cause);
  if (!spoor_tile_type_is (type, SPOOR_TILE_CARRIED))
    return;
  spoor_maze_state_get_holders (
      turn->state)[spoor_tiles_find (turn->workspace->items, &turn->level->grid, player->at)] =
      (gint8) cause->player;
  player->n_items++;
  spoor_cause_raise_alarm (cause, SPOOR_NO_RANGE, true);
}

static void
leave_trail (SpoorTileSet *dots, SpoorTile from, SpoorTile to)
{
  if (spoor_tile_set_has (dots, to))
    spoor_tile_set_put (dots, to, false);
  else
    spoor_tile_set_put (dots, from, true);
}

static void
return_items (SpoorTurn *turn, guint index)
{
  gint8 *holders = spoor_maze_state_get_holders (turn->state);

  for (guint item = 0; turn->state->players[index].n_items > 0; item++)
    {
      if (holders[item] != (int) index)
        continue;
      holders[item] = SPOOR_NOBODY;
      turn->state->players[index].n_items--;
      spoor_maze_state_set_taken (
          turn->state, turn->level,
          spoor_grid_tile (&turn->level->grid, g_array_index (turn->workspace->items, guint, item)), false);
    }
}

void
spoor_turn_catch (SpoorTurn *turn, guint index, int enemy)
{
  const SpoorMazeSettings *settings = &turn->level->settings;
  SpoorMazeState *state = turn->state;
  SpoorPlayerState *player = &state->players[index];

  if (turn->trace != NULL)
    spoor_turn_record (turn, SPOOR_EVENT_CAUGHT, index, enemy, player->at);
  turn->caught |= 1 << index;
  if (settings->penalty == SPOOR_PENALTY_LIFE)
    player->lives--;
  else if (player->score > 0)
    player->score--;
  player->safe_turn = state->base.turn + settings->grace;
  return_items (turn, index);
  if (settings->respawn && player->lives > 0)
    player->at = spoor_maze_get_actor (turn->level, SPOOR_PLAYER, index)->at;
  spoor_turn_refresh (turn);
  for (guint i = 0; i < state->n_players; i++)
    if (state->players[i].lives > 0)
      return;
  state->base.status = SPOOR_STATUS_LOST;
}

static inline SpoorTerrain
get_underfoot (const SpoorTurn *turn, guint index)
{
  SpoorWalker walker = spoor_player_walker (turn->level, turn->state, NULL);

  return spoor_walker_get_terrain (&walker, turn->state->players[index].at);
}

static bool
has_reached_goal (const SpoorTurn *turn, guint index)
{
  const SpoorPlayerState *player = &turn->state->players[index];
  SpoorGoal goal = turn->level->settings.goal;

  if (spoor_goal_is_points (goal))
    return turn->state->points_left == 0;
  if (goal == SPOOR_GOAL_RETRIEVE)
    return player->n_items > 0 &&
           spoor_tile_equal (player->at, spoor_maze_get_actor (turn->level, SPOOR_PLAYER, index)->at);
  return goal == SPOOR_GOAL_ESCAPE &&
         spoor_tile_type_is (turn->level->types[get_underfoot (turn, index)], SPOOR_TILE_EXIT);
}

/* Whether a player has what a tile or the action needs. A trace learns of the first thing that they lack. */
static bool
is_admitted (SpoorTurn *turn, guint index, SpoorClauses needs, int source, SpoorTile at)
{
  for (guint i = 0; i < needs.len; i++)
    {
      SpoorConditionTrace result =
          needs.list[i].test (&(SpoorDecision){ turn, .player = (int) index }, &needs.list[i]);
      SpoorEvent *event;

      if (result.holds)
        continue;
      if (turn->trace == NULL)
        return false;
      event = spoor_turn_record (turn, SPOOR_EVENT_REFUSED, index, source, at);
      event->detail = (gint16) i;
      spoor_event_set_measured (event, result.measured);
      return false;
    }
  return true;
}

static void
record_move (SpoorTurn *turn,
             guint index,
             SpoorDirection direction,
             SpoorMazeEventFlags flags,
             SpoorTerrain terrain)
{
  SpoorEvent *event =
      spoor_turn_record (turn, SPOOR_EVENT_MOVED, index, direction, turn->state->players[index].at);

  event->flags = flags;
  event->value = terrain;
}

/* Returns whether it was a step. */
static bool
walk (SpoorTurn *turn, guint index, SpoorDirection direction)
{
  SpoorPlayerState *player = &turn->state->players[index];
  SpoorWalker walker = spoor_player_walker (turn->level, turn->state, turn->workspace->pathfinder->portals);
  SpoorStride stride = spoor_walker_step (&walker, player->at, direction);
  const SpoorTileType *type = turn->level->types[stride.terrain];
  const SpoorBoundType *bound = &turn->workspace->types[stride.terrain];
  SpoorCause cause = { turn, stride.terrain, SPOOR_NOBODY, (int) index, stride.to };

  player->facing = direction;
  if (stride.bar != SPOOR_BAR_NONE ||
      (spoor_tile_type_is (type, SPOOR_TILE_LOCKED) &&
       !is_admitted (turn, index, bound->needs, stride.terrain,
                     spoor_maze_next_tile (turn->level, player->at, direction))))
    return false;
  if (turn->level->settings.trail)
    leave_trail (&turn->state->dots, player->at, stride.to);
  player->at = stride.to;
  if (turn->trace != NULL)
    record_move (turn, index, direction, SPOOR_EVENT_STEPPED | (type->portal ? SPOOR_EVENT_PORTAL : 0),
                 stride.terrain);
  if (spoor_tile_type_is (type, SPOOR_TILE_TAKEABLE))
    take (&cause, stride.terrain);
  spoor_turn_refresh (turn);
  if (spoor_tile_type_is (type, SPOOR_TILE_EFFECTIVE))
    spoor_cause_run (&cause, bound->effects);
  return true;
}

SpoorTile
spoor_maze_find_action_spot (const SpoorMazeLevel *level, const SpoorMazeState *state, guint player)
{
  SpoorDirection facing = state->players[player].facing;
  SpoorTile spot = state->players[player].at;

  for (int i = 0; i < level->action->reach &&
                  !spoor_maze_blocks_sight (level, state, spoor_tile_ahead (spot, facing, 1));
       i++)
    spot = spoor_tile_ahead (spot, facing, 1);
  return spot;
}

static void
act (SpoorTurn *turn, guint index)
{
  SpoorCause cause = { turn, SPOOR_SOURCE_ACTION, SPOOR_NOBODY, (int) index };

  if (turn->level->action == NULL || !is_admitted (turn, index, turn->workspace->action.needs,
                                                   SPOOR_SOURCE_ACTION, turn->state->players[index].at))
    return;
  cause.spot = spoor_maze_find_action_spot (turn->level, turn->state, index);
  if (turn->trace != NULL)
    spoor_turn_record (turn, SPOOR_EVENT_ACTED, index, 0, cause.spot);
  spoor_cause_run (&cause, turn->workspace->action.effects);
}

static bool
was_caught (const SpoorTurn *turn, guint index)
{
  return turn->caught >> index & 1;
}

/* A move that is no step. */
static void
stand (SpoorTurn *turn, guint index, SpoorDirection direction, bool acts)
{
  SpoorPlayerState *player = &turn->state->players[index];
  SpoorTerrain terrain;

  if (turn->trace != NULL)
    record_move (turn, index, direction, player->stall > 0 ? SPOOR_EVENT_STALLED : 0,
                 get_underfoot (turn, index));
  if (player->stall > 0)
    player->stall--;
  else if (acts)
    act (turn, index);
  if (spoor_maze_get_types (turn->level, SPOOR_TILE_EFFECTIVE) == 0 || was_caught (turn, index))
    return;
  terrain = get_underfoot (turn, index);
  if (turn->level->types[terrain]->repeat)
    spoor_cause_run (&(SpoorCause){ turn, terrain, SPOOR_NOBODY, (int) index, player->at },
                     turn->workspace->types[terrain].effects);
}

void
spoor_turn_move_player (SpoorTurn *turn, guint index, const SpoorMove *move)
{
  SpoorMazeState *state = turn->state;
  const SpoorPlayerState *player = &state->players[index];
  SpoorDirection direction =
      player->stall > 0 ? SPOOR_DIRECTION_NONE : spoor_move_get_direction (move, index);
  bool steps;

  if (player->lives == 0)
    return;
  steps = direction != SPOOR_DIRECTION_NONE && walk (turn, index, direction);
  if (!steps)
    stand (turn, index, direction, spoor_move_acts (move, index));
  for (guint i = turn->first_enemy; i < turn->end_enemy; i++)
    if (spoor_tile_equal (state->enemies[i].at, player->at) && !was_caught (turn, index) &&
        spoor_turn_is_on (turn))
      spoor_turn_meet (turn, index, i, steps ? SPOOR_ON_AMBUSH : SPOOR_ON_TOUCH);
  if (player->lives > 0 && spoor_turn_is_on (turn) && has_reached_goal (turn, index))
    spoor_turn_win (turn);
}
