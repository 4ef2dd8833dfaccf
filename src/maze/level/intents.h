/* The tile types and places that a maze's intents name, as `tile:NAME` and `at:X,Y`. */
#pragma once

#include "maze/level/level.h"

char *spoor_without_type (const char *name);
char *spoor_without_place (SpoorTile tile);

/* These return NULL and SPOOR_NO_TILE for anything else. `what` may be NULL. */
const char *spoor_without_get_type (const char *what);
SpoorTile spoor_without_get_place (const char *what);

/* Lets the intents follow a type's new name. */
void spoor_maze_rename_in_intents (SpoorMazeLevel *level, const char *old, const char *name);
