/* Playing a maze. */
#pragma once

#include "game/game.h"

extern const SpoorGameKind spoor_maze_game_kind;
