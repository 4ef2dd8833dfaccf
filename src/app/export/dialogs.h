#pragma once

#include "app/window/window.h"

/* pack-dialog.c */
void spoor_export_dialog_open (SpoorWindow *window);

/* map-dialog.c. Adds win.export-map and win.export-picture. */
void spoor_map_dialog_add_actions (SpoorWindow *window);
