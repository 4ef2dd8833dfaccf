/* The canvas of Edit and Debug mode, and what lies on and beside it. */
#pragma once

#include "app/window/parts.h"
#include "view/canvas.h"

GtkWidget *spoor_stage_new (SpoorSession *session);
SpoorCanvas *spoor_stage_get_canvas (GtkWidget *stage);

/* Good until the session next changes. */
SpoorScene spoor_stage_get_scene (SpoorSession *session);

/* Each in the file of its name. The session must outlive the canvas. */
void spoor_stage_add_keys (SpoorSession *session, SpoorCanvas *canvas);
GtkWidget *spoor_minimap_new (SpoorSession *session, SpoorCanvas *canvas);
GtkWidget *spoor_status_bar_new (SpoorSession *session, SpoorCanvas *canvas);
