/* A player's move, and being caught. */
#include "maze/play/turn-private.h"

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static void
raise_alarm (SpoorTurn *turn, guint player, SpoorTile tile)
{
  guint index = spoor_grid_index (&turn->level->grid, tile);
  guint item = 0;

  g_array_binary_search (turn->workspace->items, &index, compare_indexes, &item);
  spoor_maze_state_get_holders (turn->state)[item] = (gint8) player;
  turn->state->players[player].n_items++;
  for (guint i = 0; i < turn->state->n_enemies; i++)
    {
      SpoorEnemyState *enemy = &turn->state->enemies[i];

      enemy->alarm = tile;
      enemy->awake = true;
      enemy->last_seen = SPOOR_NO_TILE;
    }
}

static void
make_noise (SpoorTurn *turn, guint player, SpoorTile tile)
{
  for (guint i = 0; i < turn->state->n_enemies; i++)
    {
      SpoorEnemyState *enemy = &turn->state->enemies[i];
      gint64 hearing = spoor_maze_workspace_get_brain (turn->workspace, i, turn->state->base.turn)->hearing;

      if (enemy->sees != SPOOR_NOBODY || hearing == 0 ||
          spoor_tile_distance2 (enemy->at, tile) > hearing * hearing)
        continue;
      enemy->noise = tile;
      enemy->awake = true;
      enemy->last_seen = SPOOR_NO_TILE;
      if (turn->trace != NULL)
        spoor_turn_record (turn, SPOOR_EVENT_HEARD, i, (int) player, tile);
    }
}

static void
take (SpoorTurn *turn, guint index, SpoorTerrain terrain)
{
  SpoorPlayerState *player = &turn->state->players[index];

  spoor_maze_state_set_taken (turn->state, turn->level, player->at, true);
  if (turn->trace != NULL)
    spoor_turn_record (turn, SPOOR_EVENT_TOOK, index, terrain, player->at);
  player->score += spoor_terrains[terrain].scores;
  if (terrain == SPOOR_HEART)
    player->lives++;
  else if (terrain == SPOOR_ITEM)
    raise_alarm (turn, index, player->at);
  else if (terrain == SPOOR_CANDY)
    make_noise (turn, index, player->at);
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
spoor_turn_catch (SpoorTurn *turn, guint index, guint enemy)
{
  const SpoorMazeSettings *settings = &turn->level->settings;
  SpoorMazeState *state = turn->state;
  SpoorPlayerState *player = &state->players[index];

  if (turn->trace != NULL)
    spoor_turn_record (turn, SPOOR_EVENT_CAUGHT, index, (int) enemy, player->at);
  if (settings->penalty == SPOOR_PENALTY_LIFE)
    player->lives--;
  else if (player->score > 0)
    player->score--;
  player->safe_turn = state->base.turn + settings->grace;
  return_items (turn, index);
  if (settings->respawn && player->lives > 0)
    player->at = spoor_maze_get_actor (turn->level, SPOOR_PLAYER, index)->at;

  for (guint i = 0; i < state->n_players; i++)
    if (state->players[i].lives > 0)
      return;
  state->base.status = SPOOR_STATUS_LOST;
}

static bool
has_reached_goal (const SpoorTurn *turn, guint index)
{
  const SpoorPlayerState *player = &turn->state->players[index];

  if (turn->level->settings.goal == SPOOR_GOAL_RETRIEVE)
    return player->n_items > 0 &&
           spoor_tile_equal (player->at, spoor_maze_get_actor (turn->level, SPOOR_PLAYER, index)->at);
  if (turn->level->settings.goal == SPOOR_GOAL_ESCAPE)
    return spoor_grid_get (&turn->level->grid, player->at) == SPOOR_EXIT;
  return turn->state->points_left == 0;
}

static void
walk (SpoorTurn *turn, guint index, SpoorDirection direction)
{
  SpoorPlayerState *player = &turn->state->players[index];
  SpoorTile to = spoor_maze_next_tile (turn->level, player->at, direction);
  SpoorTerrain terrain = spoor_maze_terrain_at (turn->level, turn->state, to);
  bool steps = direction != SPOOR_DIRECTION_NONE && spoor_terrains[terrain].walkable;

  if (direction != SPOOR_DIRECTION_NONE)
    player->facing = direction;
  if (steps && turn->level->settings.trail)
    leave_trail (&turn->state->dots, player->at, to);
  if (steps)
    player->at = to;
  if (turn->trace != NULL)
    {
      GArray *events = turn->trace->base.events;

      spoor_turn_record (turn, SPOOR_EVENT_MOVED, index, direction, player->at);
      g_array_index (events, SpoorEvent, events->len - 1).flags = steps ? SPOOR_EVENT_STEPPED : 0;
    }
  if (steps && spoor_terrains[terrain].takeable)
    take (turn, index, terrain);
}

void
spoor_turn_move_player (SpoorTurn *turn, guint index, SpoorDirection direction)
{
  SpoorMazeState *state = turn->state;
  const SpoorPlayerState *player = &state->players[index];

  if (player->lives == 0)
    return;
  walk (turn, index, direction);
  for (guint i = 0; i < state->n_enemies; i++)
    if (spoor_tile_equal (state->enemies[i].at, player->at) && spoor_maze_is_exposed (state, index))
      spoor_turn_catch (turn, index, i);
  if (player->lives > 0 && has_reached_goal (turn, index))
    state->base.status =
        turn->level->settings.goal == SPOOR_GOAL_SCORE ? SPOOR_STATUS_FINISHED : SPOOR_STATUS_WON;
}
