/* A level's link to the map that it was imported from, whose path is its `base.map_path`. Only formats/link
 * knows what the choices and the baseline hold. */
#pragma once

#include "maze/level/level.h"

#define SPOOR_LINK_KEY "imported_from"

/* An actor's `origin` is its place in the baseline, from 1; 0 if it was added since; or this. */
#define SPOOR_ORIGIN_UNKNOWN G_MAXUINT

/* The level lies just on the map. The actors' origins are left as they are. */
void
spoor_maze_set_link (SpoorMazeLevel *level, const char *map_path, const char *choices, const char *baseline);

void spoor_maze_link_init_copy (SpoorMazeLink *copy, const SpoorMazeLink *link);
void spoor_maze_link_clear (SpoorMazeLink *link);

/* Follows a resize to this area of the level. */
void spoor_maze_link_resize (SpoorMazeLink *link, const SpoorGrid *old, SpoorArea area);

/* For the level's object, once its actors have been read. */
void spoor_maze_read_link (SpoorMazeLevel *level, const SpoorValue *object);
void spoor_maze_write_link (const SpoorMazeLevel *level, SpoorWriter *writer);
