/* What the player says about a maze: the members of its SpoorGameKind that make text. */
#pragma once

#include "game/game.h"
#include "maze/level/legend.h"

/* briefing.c. The first is the level's own sentence, or else that of its goal. */
const char *spoor_maze_get_objective (const SpoorMazeLevel *level);
char *spoor_maze_describe_goal (const SpoorLevel *level);
char *spoor_maze_describe_controls (const SpoorLevel *level, const SpoorKeyCaps *caps);
SpoorTouchButtons spoor_maze_get_touch_buttons (const SpoorLevel *level);

bool spoor_maze_is_for_points (const SpoorMazeLevel *level);
/* In turns, or for a game in real time in minutes and seconds. */
char *spoor_maze_describe_time (const SpoorMazeLevel *level, guint turns, double (*to_whole) (double));
char *spoor_maze_describe_record (const SpoorLevel *level, SpoorRecord record);
SpoorResult spoor_maze_get_result (const SpoorGame *game);
