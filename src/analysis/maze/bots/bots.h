/* The bots that play mazes. The functions are those of a SpoorAnalyst. */
#pragma once

#include "analysis/playtest.h"

extern const SpoorBot spoor_maze_bots[];

gpointer spoor_maze_seat_new (SpoorWorkspace *workspace, const SpoorBot *bot);
void spoor_maze_seat_free (gpointer data);
void spoor_maze_seat_play (gpointer data, SpoorBotGame *game, GCancellable *cancellable);
void spoor_maze_describe_cause (const SpoorLevel *level, guint32 number, char **who, char **why);

GArray *spoor_maze_list_tallies (const SpoorLevel *level);
