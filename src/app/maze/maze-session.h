/* What the panels of a maze ask of the session. */
#pragma once

#include "edit/maze/pack-definitions.h"
#include "edit/maze/selection.h"
#include "maze/play/trace.h"
#include "session/session.h"

/* The key that chooses each SpoorTerrain. */
#define SPOOR_TERRAIN_KEYS "1234567890-"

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

/* The level's own SpoorBrains, then those of its pack and the presets that they do not hide. The array does
 * not own them. */
GPtrArray *spoor_maze_list_brains (const SpoorMazeLevel *level);

/* The brain that is being worked on: the one last chosen, or that of the enemy last turned to, or else some
 * that the level has. It is NULL if there is none. A change comes with SPOOR_CHANGED_EDITOR, _DEBUGGER or
 * _LEVEL. */
const SpoorBrain *spoor_session_get_brain (SpoorSession *session);
void spoor_session_choose_brain (SpoorSession *session, const char *name);

/* Each turns the right panel to a page. The first opens the form of a mode or of a transition; either may be
 * -1. */
void spoor_session_reveal_brain (SpoorSession *session, const char *name, int mode, int transition);
void spoor_session_reveal_tile (SpoorSession *session);

/* For the panels: its "activate" signal has the page's name, the mode and the transition, as "(sii)". */
GAction *spoor_session_get_reveal_action (SpoorSession *session);
