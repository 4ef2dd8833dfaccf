/* Other programs' maps in and out, and pictures. */
#pragma once

#include "app/window/window.h"

/* Adds the actions win.import-again, win.import-choices, win.export-map and win.export-picture. */
void spoor_exchange_attach (SpoorWindow *window);

/* Imports a file that is not one of ours. */
void spoor_exchange_open (SpoorWindow *window, const char *path);

/* export.c: the part of spoor_exchange_attach() that adds the last two. */
void spoor_exchange_attach_exports (SpoorWindow *window);
