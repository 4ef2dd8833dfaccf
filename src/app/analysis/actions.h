/* The solver's verdict, playtests, the generator and Export. */
#pragma once

#include "app/window/window.h"

/* Adds their widgets, and the actions win.export, win.generate, win.add-generated and win.playtest. */
void spoor_analysis_add_actions (SpoorWindow *window);
