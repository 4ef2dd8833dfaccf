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
  SPOOR_N_MAZE_BREAKS,
} SpoorMazeBreak;

extern const SpoorBreakpointType spoor_maze_breakpoints[SPOOR_N_MAZE_BREAKS];

/* The rule of a SPOOR_EVENT_DECIDED, or NULL if none decided. */
const SpoorRule *spoor_maze_get_event_rule (const SpoorWorkspace *workspace, const SpoorEvent *event);

/* The latest turn up to this one on which a memory of an enemy changed, or 0. */
guint
spoor_maze_find_memory_change (const SpoorTimeline *timeline, guint enemy, SpoorMemories memory, guint turn);

typedef struct
{
  SpoorEvent caught;
  SpoorEvent decision; /* its turn is 0 if the enemy had made none */
  bool is_chase;       /* otherwise the two just met, and the decision is the enemy's last */
} SpoorCatch;

/* Finds the latest catch up to a turn, or else the next, and the decision that began that chase. */
bool spoor_maze_find_catch (const SpoorTimeline *timeline, guint turn, SpoorCatch *result);
