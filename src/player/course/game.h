/* Playing a course. */
#pragma once

#include "player/game.h"

extern const SpoorGameKind spoor_course_game_kind;
