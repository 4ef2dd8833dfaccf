/* What is probably a mistake in a maze, though it can run. */
#pragma once

#include <gio/gio.h>

#include "core/level.h"

void spoor_maze_find_warnings (const SpoorLevel *level, GPtrArray *problems, GCancellable *cancellable);
