/* The inspector's page for a level's own pictures: its sheets, their grids, and its skin. */
#pragma once

#include "app/skin/subjects.h"

/* Adds the page. It asks for pictures by activating "win.add-picture". */
void spoor_art_panel_add (GtkStack *pages, SpoorSession *session, const SpoorSkinKind *kind);

/* Turns the inspector to that page, and to one of the level's sheets. */
void spoor_session_reveal_sheet (SpoorSession *session, SpoorArtSheet *sheet);
