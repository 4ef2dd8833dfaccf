/* The window's parts for a maze. Each is in the file of its name. */
#pragma once

#include "app/maze/maze-session.h"
#include "app/skin/subjects.h"
#include "app/widgets/kind-ui.h"

extern const SpoorKindUi spoor_maze_ui;

GtkWidget *spoor_palette_new (SpoorSession *session);
GtkWidget *spoor_settings_panel_new (SpoorSession *session);
GtkWidget *spoor_actor_panel_new (SpoorSession *session);
GtkWidget *spoor_merge_offer_new (SpoorSession *session);
GtkWidget *spoor_brain_editor_new (SpoorSession *session);
GtkWidget *spoor_decision_panel_new (SpoorSession *session);
GtkWidget *spoor_memory_panel_new (SpoorSession *session);
GtkWidget *spoor_event_panel_new (SpoorSession *session);
GtkWidget *spoor_diagram_panel_new (SpoorSession *session, GtkPaned *paned);
GtkWidget *spoor_breakpoint_list_new (SpoorSession *session);
GtkWidget *spoor_timeline_view_new (SpoorSession *session);
void spoor_resize_dialog_show (SpoorSession *session, GtkWidget *parent);
void spoor_breakpoint_dialog_show (SpoorSession *session, GtkWidget *parent);

/* brain-picker.c. Makes a button offer those brains, and activate an action with the chosen one's name. */
void spoor_brain_picker_set_up (GtkMenuButton *button, SpoorSession *session, const char *action);

/* places.c: for spoor_maze_ui. */
char *spoor_maze_describe_place (SpoorSession *session, SpoorPoint place);
char *spoor_maze_explain_place (SpoorSession *session, const SpoorScene *scene, SpoorPoint place);

/* memory-panel.c */
GtkWidget *spoor_count_panel_new (SpoorSession *session);

/* event-panel.c. The second goes to where a catch began, and has the first tell of it. */
GtkWidget *spoor_catch_panel_new (SpoorSession *session);
void spoor_maze_explain_catch (SpoorSession *session);

/* input.c. The first gives the tile under the pointer in Debug mode, or SPOOR_NO_TILE. */
SpoorTile spoor_maze_get_pointed_tile (SpoorSession *session);
bool spoor_maze_handle_key (SpoorSession *session, guint key, GdkModifierType modifiers);
bool spoor_maze_handle_pointer (SpoorSession *session, const SpoorPointer *pointer);

/* skin-subjects.c */
extern const SpoorSkinKind spoor_maze_skin_kind;
