/* A finger on the picture. A kind of game that takes the pointer gets it as it is. In the others a swipe is a
 * press of its direction: once in a game of a turn a press, and in real time for as long as the finger stays
 * down. */
#pragma once

#include "game/play.h"

/* Starts zeroed. */
typedef struct
{
  SpoorPoint anchor;
  bool has_pressed;
  SpoorButton button;
} SpoorSwipe;

/* `at` is in the picture's pixels. */
void spoor_swipe_point (SpoorSwipe *swipe, SpoorPlay *play, SpoorPointerPhase phase, SpoorPoint at);
