/* Playing a maze. */
#pragma once

#include "player/game.h"

extern const SpoorGameKind spoor_maze_game_kind;
