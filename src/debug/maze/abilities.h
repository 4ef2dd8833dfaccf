/* What a level's brains can do, so that the debugger leaves out what cannot matter. */
#pragma once

#include "debug/breakpoint.h"
#include "maze/play/trace.h"

typedef struct
{
  SpoorMemories memories; /* that some enemy can come to have, and that then count */
  bool has_targets;
  bool sniffs;
  bool roams;
} SpoorAbilities;

SpoorAbilities spoor_maze_find_abilities (const SpoorMazeLevel *level);

/* The names of its rules, modes, counters or tile types, by one of SPOOR_BREAK_ON_NAME. The array is
 * NULL-terminated and owns them. */
GPtrArray *spoor_maze_list_names (const SpoorMazeLevel *level, SpoorBreakFlags of);
