/* From one player's presses, which come at any time, to one direction for each turn of a real-time game. */
#pragma once

#include "maze/level/geometry.h"

#define SPOOR_MAX_TAPS 4

/* For how many turns a press towards a wall waits for an opening. */
#define SPOOR_EARLY_TURNS 4

typedef struct
{
  bool coasts;                         /* the player keeps going until a wall */
  SpoorDirection heading;              /* of the last step, or SPOOR_DIRECTION_NONE after a stop */
  SpoorDirection taps[SPOOR_MAX_TAPS]; /* presses that no turn has used yet, oldest first */
  guint n_taps;
  guint waited;                      /* by the oldest, in turns */
  guint presses[SPOOR_N_DIRECTIONS]; /* when each direction was last pressed */
  guint clock;
} SpoorSteering;

SpoorSteering spoor_steering_new (bool coasts);
void spoor_steering_press (SpoorSteering *steering, SpoorDirection direction);

/* Ends coasting, and forgets any presses. */
void spoor_steering_stop (SpoorSteering *steering);

/* Returns this turn's move. `open` is where the player can step from here, and `open_ahead` the same from the
 * next tile along `heading`. */
SpoorDirection spoor_steering_choose (SpoorSteering *steering,
                                      SpoorDirections held,
                                      SpoorDirections open,
                                      SpoorDirections open_ahead);
