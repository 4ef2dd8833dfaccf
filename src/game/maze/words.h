/* What the player says about a maze: the members of its SpoorGameKind that make text. */
#pragma once

#include "game/game.h"

char *spoor_maze_describe_goal (const SpoorLevel *level);
char *spoor_maze_describe_controls (const SpoorLevel *level, const SpoorKeyCaps *caps);
SpoorTouchButtons spoor_maze_get_touch_buttons (const SpoorLevel *level);
char *spoor_maze_describe_record (const SpoorLevel *level, SpoorRecord record);
void spoor_maze_list_gauges (const SpoorGame *game, GArray *gauges);
SpoorResult spoor_maze_get_result (const SpoorGame *game);
