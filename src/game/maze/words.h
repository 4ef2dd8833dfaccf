/* What the player says about a maze: the members of its SpoorGameKind that make text. */
#pragma once

#include "game/game.h"
#include "maze/level/legend.h"

/* briefing.c. The first is the level's own sentence, or else that of its goal. */
const char *spoor_maze_get_objective (const SpoorMazeLevel *level);
char *spoor_maze_describe_goal (const SpoorLevel *level);
char *spoor_maze_describe_controls (const SpoorLevel *level, const SpoorKeyCaps *caps);
SpoorTouchButtons spoor_maze_get_touch_buttons (const SpoorLevel *level);

/* Returns a bit for each counter to show. One of the pack's is left out of a level that has no use for it. */
guint32 spoor_maze_find_shown_counters (const SpoorMazeLevel *level);
void spoor_maze_list_gauges (const SpoorGame *game, guint32 counters, GArray *gauges);
char *spoor_maze_describe_record (const SpoorLevel *level, SpoorRecord record);
SpoorResult spoor_maze_get_result (const SpoorGame *game);
