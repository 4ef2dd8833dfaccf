/* A game saved for the level's designer: the level on its own, with that game as its one run. */
#pragma once

#include "core/pack.h"

/* The run is pinned, so a later Spoor or a changed brain shows where it first plays differently. This replays
 * the game, and may be called on any thread. */
bool
spoor_report_save (SpoorLevel *level, guint64 seed, const GArray *moves, const char *path, GError **error);
