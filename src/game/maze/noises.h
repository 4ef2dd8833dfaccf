/* What a turn of a maze sounds like. */
#pragma once

#include "game/sounds.h"
#include "maze/play/trace.h"

SpoorSounds spoor_maze_find_sounds (const SpoorMazeLevel *level, const SpoorEvent *event);
