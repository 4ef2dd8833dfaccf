/* A maze's scoreboard. */
#pragma once

#include "game/game.h"
#include "maze/level/legend.h"

/* Returns a bit for each counter to show. One of the pack's is left out of a level that has no use for it. */
guint32 spoor_maze_find_shown_counters (const SpoorMazeLevel *level);
void spoor_maze_list_gauges (const SpoorGame *game, guint32 counters, GArray *gauges);

/* After the players come the level's types of tile. */
void spoor_maze_draw_gauge_picture (const SpoorLevel *level, guint picture, cairo_t *cr, double size);
