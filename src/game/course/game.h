/* Playing a course. */
#pragma once

#include "game/game.h"

extern const SpoorGameKind spoor_course_game_kind;
