/* The gamepads that are plugged in, as numbered sources of SpoorButtons. Without libmanette there are none.
 *
 * Signals:
 *   gboolean "button" (guint pad, guint SpoorButton, gboolean is_down)  return TRUE to keep it from later
 * handlers "plugged" (guint pad, gboolean is_in)
 */
#pragma once

#include <glib-object.h>

#include "game/button.h"

#define SPOOR_TYPE_GAMEPADS (spoor_gamepads_get_type ())
G_DECLARE_FINAL_TYPE (SpoorGamepads, spoor_gamepads, SPOOR, GAMEPADS, GObject)

/* The program's one set, which is first looked for when this is first called. */
SpoorGamepads *spoor_gamepads_get (void);
