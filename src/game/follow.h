/* The camera that follows the players over a level too large for the window. */
#pragma once

#include "game/game.h"

/* Returns the camera centred on the interest, as far as the level's edges allow. */
SpoorCamera spoor_follow_jump (SpoorCamera camera, SpoorPoint extent, SpoorInterest interest);

/* Eases the camera after the interest, once that strays from the middle of the picture. It zooms out as far
 * as it must to hold the interest, and back in up to `closest`. Returns whether it moved. */
bool spoor_follow_ease (SpoorCamera *camera,
                        SpoorPoint extent,
                        SpoorInterest interest,
                        double closest,
                        double seconds);
