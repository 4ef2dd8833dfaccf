/* Ways through a course that do not need a perfect hand. */
#pragma once

#include "course/flight.h"
#include "course/rolls.h"
#include "course/shot.h"

#define SPOOR_STEADY_DEGREES 1
#define SPOOR_STEADY_FRACTION 0.02

/* Looks for two shots that complete the course whether each is exact or off by the amounts above, either way,
 * in heading, speed or both. The second is the same wherever the first stops, and may not be needed. It tries
 * a fixed number of shots, so failing proves nothing. */
bool spoor_find_steady_shots (SpoorBoard *board, SpoorRolls *rolls, SpoorShot shots[2]);
