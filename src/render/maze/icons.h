/* Tiles and actors on their own, for palettes and lists. Each fills the square from (0, 0) to (size, size).
 */
#pragma once

#include <cairo.h>

#include "maze/level/level.h"

void spoor_maze_draw_terrain_icon (cairo_t *cr, SpoorTheme theme, SpoorTerrain terrain, double size);

/* `brain` is an enemy's first, and may be NULL. `index` gives the colour, and a checkpoint's number. */
void spoor_maze_draw_actor_icon (cairo_t *cr,
                                 SpoorTheme theme,
                                 SpoorActorType type,
                                 const SpoorBrain *brain,
                                 guint index,
                                 double size);
