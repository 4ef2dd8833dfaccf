/* Other programs' maps coming in. */
#pragma once

#include "app/window/window.h"

/* Adds win.import-again and win.import-choices. */
void spoor_import_add_actions (SpoorWindow *window);

/* Imports a file that is not one of ours. */
void spoor_import_open (SpoorWindow *window, const char *path);
