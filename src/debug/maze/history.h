/* Questions about a maze's game that its timeline's events can answer. */
#pragma once

#include "debug/breakpoint.h"
#include "maze/play/trace.h"

typedef enum
{
  SPOOR_BREAK_RULE,
  SPOOR_BREAK_SIGHTED,
  SPOOR_BREAK_LOST_SIGHT,
  SPOOR_BREAK_ENEMY_ENTERS,
  SPOOR_BREAK_PLAYER_ENTERS,
  SPOOR_BREAK_TIE,
  SPOOR_BREAK_CAUGHT,
  SPOOR_BREAK_SWITCHED,
  SPOOR_BREAK_MODE,
  SPOOR_BREAK_COUNTER,
  SPOOR_BREAK_PLAYER_ON_TYPE,
  SPOOR_BREAK_ENEMY_ON_TYPE,
  SPOOR_BREAK_REFUSED,
  SPOOR_N_MAZE_BREAKS,
} SpoorMazeBreak;

extern const SpoorBreakpointType spoor_maze_breakpoints[SPOOR_N_MAZE_BREAKS];

/* The rule of a SPOOR_EVENT_DECIDED, or NULL if none decided. */
const SpoorRule *spoor_maze_get_event_rule (const SpoorWorkspace *workspace, const SpoorEvent *event);

/* The latest turn up to this one on which a memory of an enemy changed, or 0. */
guint
spoor_maze_find_memory_change (const SpoorTimeline *timeline, guint enemy, SpoorMemories memory, guint turn);

/* The same for a counter that an effect changed. `owner` is 0 for one of the level's. */
guint spoor_maze_find_count_change (const SpoorTimeline *timeline, guint counter, guint owner, guint turn);

/* The name of an enemy's mode after a turn; NULL if it has none. */
const char *spoor_maze_find_mode (const SpoorTimeline *timeline, guint enemy, guint turn);

/* Which of a brain's modes an enemy has been in, and which of its transitions have fired. */
typedef struct
{
  guint32 modes; /* a bit for each */
  bool transitions[SPOOR_MAX_TRANSITIONS];
} SpoorModeUse;

SpoorModeUse spoor_maze_find_mode_use (const SpoorTimeline *timeline, const SpoorBrain *brain);

/* The same from a playtest's SpoorModeTallies. Returns false if they are not of this brain as it is now. */
bool spoor_maze_find_tallied_use (const GArray *tallies, const SpoorBrain *brain, SpoorModeUse *use);

/* An enemy's check of its transitions in a moment's turn, or NULL if it has none or has not yet come to it.
 */
const SpoorStepTrace *spoor_maze_find_check (const SpoorMoment *moment, guint enemy);
