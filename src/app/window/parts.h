/* The parts of the window that are the same for all kinds, each in the file of its name. */
#pragma once

#include "app/kinds/table.h"

GtkWidget *spoor_welcome_new (SpoorSession *session);
GtkWidget *spoor_level_list_new (SpoorSession *session);
GtkWidget *spoor_tool_box_new (SpoorSession *session);
GtkWidget *spoor_overlay_list_new (SpoorSession *session);
GtkWidget *spoor_run_list_new (SpoorSession *session);
GtkWidget *spoor_line_list_new (SpoorSession *session);
GtkWidget *spoor_transport_new (SpoorSession *session);
GtkWidget *spoor_banner_new (SpoorSession *session);
