/* The World tab: the chosen tile type, the counters and the action. Each is in the file of its name. */
#pragma once

#include "app/maze/maze-session.h"
#include "app/widgets/panel.h"

GtkWidget *spoor_tile_editor_new (SpoorSession *session);
GtkWidget *spoor_counter_list_new (SpoorSession *session);
GtkWidget *spoor_action_editor_new (SpoorSession *session);

/* tile-editor.c. Adds a copy of a type, or for NULL a blank one, chooses it for painting and shows its
 * editor. */
void spoor_session_add_tile_type (SpoorSession *session, const SpoorTileType *model);
