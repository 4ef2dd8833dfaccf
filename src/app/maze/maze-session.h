/* What the panels of a maze ask of the session. */
#pragma once

#include "edit/maze/selection.h"
#include "maze/play/trace.h"
#include "session/session.h"

static inline const SpoorMazeLevel *
spoor_session_get_maze (SpoorSession *session)
{
  return spoor_maze_level (spoor_session_get_level (session));
}

static inline SpoorMazeEditor *
spoor_session_get_maze_editor (SpoorSession *session)
{
  return spoor_maze_editor (spoor_session_get_editor (session));
}

/* A copy of the level to change and commit. */
static inline SpoorMazeLevel *
spoor_session_copy_maze (SpoorSession *session)
{
  return spoor_maze_level (spoor_level_copy (spoor_session_get_level (session)));
}

/* The enemy that is studied in Debug mode or selected in Edit mode, or -1. */
int spoor_session_get_enemy (SpoorSession *session);

/* Turns to the enemy so many places further on. */
void spoor_session_cycle_enemy (SpoorSession *session, int places);

/* The level's own SpoorBrains, then the presets that they do not hide. The array does not own them. */
GPtrArray *spoor_maze_list_brains (const SpoorMazeLevel *level);
