/* A maze's move: a direction, a wait or the action, for each player. */
#pragma once

#include "core/kind.h"
#include "maze/level/geometry.h"

#define SPOOR_MOVE_ACTS 8

/* A zeroed move has everyone wait. */
static inline void
spoor_move_set_direction (SpoorMove *move, guint player, SpoorDirection direction)
{
  move->bytes[player] = direction ^ SPOOR_DIRECTION_NONE;
}

static inline SpoorDirection
spoor_move_get_direction (const SpoorMove *move, guint player)
{
  return (move->bytes[player] & ~SPOOR_MOVE_ACTS) ^ SPOOR_DIRECTION_NONE;
}

/* The action has no direction. */
static inline void
spoor_move_set_action (SpoorMove *move, guint player)
{
  move->bytes[player] = SPOOR_MOVE_ACTS;
}

static inline bool
spoor_move_acts (const SpoorMove *move, guint player)
{
  return move->bytes[player] == SPOOR_MOVE_ACTS;
}

/* One player's choice: a SpoorDirection, of which none is a wait, or this. */
#define SPOOR_CHOICE_ACT (SPOOR_DIRECTION_NONE + 1)
#define SPOOR_N_CHOICES (SPOOR_CHOICE_ACT + 1)

static inline void
spoor_move_set_choice (SpoorMove *move, guint player, guint choice)
{
  move->bytes[player] = choice == SPOOR_CHOICE_ACT ? SPOOR_MOVE_ACTS : choice ^ SPOOR_DIRECTION_NONE;
}

static inline guint
spoor_move_get_choice (const SpoorMove *move, guint player)
{
  return spoor_move_acts (move, player) ? SPOOR_CHOICE_ACT : spoor_move_get_direction (move, player);
}

/* The move in which one player goes this way and the others wait. */
static inline SpoorMove
spoor_maze_move (guint player, SpoorDirection direction)
{
  SpoorMove move = { { 0 } };

  spoor_move_set_direction (&move, player, direction);
  return move;
}
