/* The parts that actions.c adds to the window, each in the file of its name. */
#pragma once

#include "app/window/window.h"

GtkWidget *spoor_verdict_new (SpoorSession *session);
void spoor_verdict_show_failed_win (GtkWidget *verdict);
GtkWidget *spoor_mend_list_new (SpoorSession *session);
GtkWidget *spoor_winnable_panel_new (SpoorSession *session);

/* The level goes into the open pack, or else becomes a document of its own. */
void spoor_generator_dialog_open (SpoorWindow *window, bool adds_to_pack);

/* A window has one, which keeps its results while it is closed. */
void spoor_playtest_panel_open (SpoorWindow *window, bool to_tune);
/* Opens it on people's games, with those of this file among them. */
void spoor_playtest_panel_add_games (SpoorWindow *window, const char *path);
