/* Other programs' maps in and out, and pictures. */
#pragma once

#include "app/window.h"

/* Adds the actions win.import-again, win.export-map and win.export-picture. */
void spoor_exchange_attach (SpoorWindow *window);

/* Imports a file that is not one of ours. */
void spoor_exchange_open (SpoorWindow *window, const char *path);
