/* The numbers of a maze and of the brains in it. The functions are those of a SpoorAnalyst. */
#pragma once

#include "analysis/numbers.h"

void spoor_maze_list_numbers (const SpoorLevel *level, GPtrArray *numbers);
void spoor_maze_set_number (SpoorLevel *level, const SpoorNumber *number, int value);
