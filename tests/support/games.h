/* The bundled games, as the build packed them. */
#pragma once

#include "core/pack.h"
#include "maze/level/level.h"

SpoorPack *spoor_test_game (const char *name);

/* The maze of that name, which the pack owns. */
SpoorMazeLevel *spoor_test_game_level (const SpoorPack *pack, const char *name);
