/* Where moves that won a level go wrong once it has been edited. */
#pragma once

#include <gio/gio.h>

#include "core/level.h"

/* Returns the first turn after which the players are not as they were in the old level, or else the last that
 * is played. Both levels can run, and are of one kind. */
guint spoor_find_parting (SpoorLevel *old, SpoorLevel *level, const GArray *moves, GCancellable *cancellable);
