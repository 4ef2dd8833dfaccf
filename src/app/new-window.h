/* Puts the editor's window together from the rooms below, none of which calls back. */
#pragma once

#include "app/window/window.h"

SpoorWindow *spoor_window_new (GtkApplication *application);
