/* The player's window: the bundled games, a pack's title screen, its levels, and the game. */
#pragma once

#include <adwaita.h>

#include "core/pack.h"

#define SPOOR_TYPE_PLAYER_WINDOW (spoor_player_window_get_type ())
G_DECLARE_FINAL_TYPE (SpoorPlayerWindow, spoor_player_window, SPOOR, PLAYER_WINDOW, AdwWindow)

/* Opens on the pack's title screen, or with no pack on the bundled games. `path` is the pack's file, and may
 * be NULL. It needs nothing of the application but spoor_style_init(). */
GtkWidget *spoor_player_window_new (GtkApplication *application, SpoorPack *pack, const char *path);
