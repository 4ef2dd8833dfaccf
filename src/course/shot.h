/* A course's moves. As text they are `y,heading,speed;heading,speed;retire`. */
#pragma once

#include "core/kind.h"

#define SPOOR_MAX_SHOT_SPEED 600

typedef struct
{
  double y; /* where the piece is placed, if `places` */
  double heading;
  double speed;
  bool places;
  bool retires; /* it is no shot: the player ends the game */
} SpoorShot;

SpoorMove spoor_shot_to_move (SpoorShot shot);
SpoorShot spoor_shot_from_move (const SpoorMove *move);

/* Adds a shot to an array of SpoorMove. */
void spoor_moves_add_shot (GArray *moves, SpoorShot shot);

/* The shot as a hand that is off by some degrees, and by some fraction of the speed, would play it. */
SpoorShot spoor_shot_shake (SpoorShot shot, double degrees, double fraction);
