/* Where the camera stands in a game: on the whole level, or following the players over one that is too large.
 */
#pragma once

#include "game/game.h"

/* Start it with spoor_framing_new(). */
typedef struct
{
  SpoorCamera camera;
  bool is_fitted;      /* it shows the whole level */
  bool is_users;       /* they have zoomed or panned */
  bool is_stale;       /* the choice between showing all and following must be made again */
  double follow_scale; /* the closest that it follows at */
} SpoorFraming;

/* Where a card goes over the picture. */
typedef enum
{
  SPOOR_PLACE_MIDDLE,
  SPOOR_PLACE_LEFT,
  SPOOR_PLACE_RIGHT,
  SPOOR_PLACE_TOP,
  SPOOR_PLACE_BOTTOM,
} SpoorCardPlace;

/* The most pixels across, margins included, that a card at the left or the right may take. */
#define SPOOR_SIDE_CARD_WIDTH 340

static inline SpoorFraming
spoor_framing_new (void)
{
  return (SpoorFraming){ .camera.scale = 1, .is_fitted = true, .is_stale = true };
}

/* Returns whether that is a change. */
bool spoor_framing_resize (SpoorFraming *framing, int width, int height);
/* The user has put the camera here, or with `is_fitted` asked for the whole level. */
void spoor_framing_place (SpoorFraming *framing, const SpoorCamera *camera, bool is_fitted);
/* Returns whether the camera is still on its way. */
bool spoor_framing_advance (SpoorFraming *framing, const SpoorGame *game, double seconds);
/* Shows all of a level that nobody is playing. */
void spoor_framing_fit (SpoorFraming *framing, const SpoorLevel *level);
/* Returns the side away from what the game's camera keeps in view. */
SpoorCardPlace spoor_framing_find_room (const SpoorFraming *framing, const SpoorGame *game);
