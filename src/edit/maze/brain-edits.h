/* Edits to a level's brains, and what can be told of a brain's rules. */
#pragma once

#include "core/timeline.h"
#include "maze/level/level.h"

/* Returns a name like `wanted` that no brain of the level, and no preset, has. */
char *spoor_maze_name_new_brain (const SpoorMazeLevel *level, const char *wanted);

/* Makes a brain from elsewhere usable in a level, and returns its name there: its own if that is free or
 * means the same brain, and otherwise a new one. The name is borrowed from the level. */
const char *spoor_maze_adopt_brain (SpoorMazeLevel *level, const SpoorBrain *brain);

/* Gives an enemy one brain in place of another, in each of its roles. */
void spoor_maze_swap_brain (SpoorMazeLevel *level, guint enemy, const SpoorBrain *old, const char *name);

/* Whether the level has a brain of its own by this name. */
bool spoor_maze_owns_brain (const SpoorMazeLevel *level, const char *name);
guint spoor_maze_count_brain_users (const SpoorMazeLevel *level, const SpoorBrain *brain);

/* Moves a rule, a mode or a transition within its list. */
void spoor_array_move (GArray *array, guint from, guint to);

/* Marks the brain's fixed targets, with a line from a tile unless that is SPOOR_NO_TILE. */
void spoor_brain_mark_targets (const SpoorBrain *brain, SpoorTile from, GArray *marks);

/* Adds to `counts`, by rule, the steps that each rule of a list decided in a game. */
void spoor_rules_count_decisions (const GArray *rules,
                                  const SpoorTimeline *timeline,
                                  guint counts[SPOOR_MAX_RULES]);
