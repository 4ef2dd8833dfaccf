/* The window's parts for a maze. Each is in the file of its name. */
#pragma once

#include "app/panels.h"
#include "edit/maze/selection.h"
#include "maze/play/trace.h"

/* The key that chooses each SpoorTerrain. */
#define SPOOR_TERRAIN_KEYS "1234567890-"

extern const SpoorPanels spoor_maze_panels;

GtkWidget *spoor_palette_new (SpoorSession *session);
GtkWidget *spoor_settings_panel_new (SpoorSession *session);
GtkWidget *spoor_actor_panel_new (SpoorSession *session);
GtkWidget *spoor_brain_editor_new (SpoorSession *session);
GtkWidget *spoor_decision_panel_new (SpoorSession *session);
GtkWidget *spoor_memory_panel_new (SpoorSession *session);
GtkWidget *spoor_breakpoint_list_new (SpoorSession *session);
GtkWidget *spoor_timeline_view_new (SpoorSession *session);
void spoor_resize_dialog_show (SpoorSession *session, GtkWidget *parent);
void spoor_breakpoint_dialog_show (SpoorSession *session, GtkWidget *parent);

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

/* panels.c. The enemy that is studied in Debug mode or selected in Edit mode, or -1. */
int spoor_session_get_enemy (SpoorSession *session);

/* Turns to the enemy so many places further on. */
void spoor_session_cycle_enemy (SpoorSession *session, int places);

/* The level's own SpoorBrains, then the presets that they do not hide. The array does not own them. */
GPtrArray *spoor_maze_list_brains (const SpoorMazeLevel *level);

/* brain-picker.c. Makes a button offer those brains, and activate an action with the chosen one's name. */
void spoor_brain_picker_attach (GtkMenuButton *button, SpoorSession *session, const char *action);

/* places.c: for spoor_maze_panels. */
char *spoor_maze_describe_place (SpoorSession *session, SpoorPoint place);
char *spoor_maze_explain_place (SpoorSession *session, SpoorPoint place);

/* input.c */
bool spoor_maze_handle_key (SpoorSession *session, guint key, GdkModifierType modifiers);
bool spoor_maze_handle_pointer (SpoorSession *session, const SpoorPointer *pointer);
