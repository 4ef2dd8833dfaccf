/* A maze's move: a direction, or a wait, for each player. */
#pragma once

#include "core/kind.h"
#include "maze/level/geometry.h"

/* A zeroed move has everyone wait. */
static inline void
spoor_move_set_direction (SpoorMove *move, guint player, SpoorDirection direction)
{
  move->bytes[player] = direction ^ SPOOR_DIRECTION_NONE;
}

static inline SpoorDirection
spoor_move_get_direction (const SpoorMove *move, guint player)
{
  return move->bytes[player] ^ SPOOR_DIRECTION_NONE;
}

/* The move in which one player goes this way and the others wait. */
static inline SpoorMove
spoor_maze_move (guint player, SpoorDirection direction)
{
  SpoorMove move = { { 0 } };

  spoor_move_set_direction (&move, player, direction);
  return move;
}
