/* Who steers which player. Each seat has a set of keys of its own, and may have a gamepad as well. */
#pragma once

#include "game/game.h"

/* Gamepads are numbered from 1. */
#define SPOOR_NO_PAD 0

/* Start it zeroed. */
typedef struct
{
  guint count; /* in the level */
  bool has_joined[SPOOR_MAX_SEATS];
  guint pads[SPOOR_MAX_SEATS];
  bool has_lost_pad[SPOOR_MAX_SEATS];
} SpoorSeats;

/* Returns the seat that a set of keys steers, or SPOOR_NO_SEAT. A player alone has them all. */
int spoor_seats_find_keys (const SpoorSeats *seats, guint key_set);

/* The same for a gamepad. One that has no seat takes one of the first `n_playing`: that of a gamepad that was
 * unplugged, or else one that nobody has joined, or else any that has no gamepad. */
int spoor_seats_claim_pad (SpoorSeats *seats, guint pad, guint n_playing);

/* Returns the seat that the gamepad had, or SPOOR_NO_SEAT. */
int spoor_seats_drop_pad (SpoorSeats *seats, guint pad);

/* How many play: all up to the last who has joined, or everyone if nobody has. */
guint spoor_seats_count_playing (const SpoorSeats *seats);
