/* A sheet, and under it what a click on it gives a look to. */
#pragma once

#include "app/skin/subjects.h"

GtkWidget *spoor_look_editor_new (SpoorSession *session, const SpoorSkinKind *kind);

/* It takes a reference. The sheet is one of the current level's. */
void spoor_look_editor_show (GtkWidget *editor, SpoorArtSheet *sheet);

/* One undo step that gives the current level a skin, and those levels that share it. It takes the skin. */
void spoor_session_commit_skin (SpoorSession *session, SpoorSkin *skin, const char *label);
