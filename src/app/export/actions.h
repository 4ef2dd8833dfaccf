/* Packs, maps and pictures going out. */
#pragma once

#include "app/window/window.h"

/* Adds win.export, win.export-map and win.export-picture. */
void spoor_export_add_actions (SpoorWindow *window);
