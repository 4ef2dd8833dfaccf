/* Tiles and actors on their own, for palettes and lists. Each fills the square from (0, 0) to (size, size).
 */
#pragma once

#include <cairo.h>

#include "maze/level/level.h"

/* These draw in the level's look, with its own art. The type, the brain and the actor need not be the
 * level's. A type is shown as a game starts, or in the second function as asked. */
void
spoor_maze_draw_tile_icon (cairo_t *cr, const SpoorMazeLevel *level, const SpoorTileType *type, double size);
void spoor_maze_draw_state_icon (cairo_t *cr,
                                 const SpoorMazeLevel *level,
                                 const SpoorTileType *type,
                                 bool is_active,
                                 double size);

/* `brain` is an enemy's first; it and `actor` may be NULL. `index` gives a player's number, and the colour of
 * an enemy that has none. */
void spoor_maze_draw_figure_icon (cairo_t *cr,
                                  const SpoorMazeLevel *level,
                                  SpoorActorType type,
                                  const SpoorBrain *brain,
                                  const SpoorActor *actor,
                                  guint index,
                                  double size);

/* The same for one of the level's own actors. */
void spoor_maze_draw_own_icon (cairo_t *cr,
                               const SpoorMazeLevel *level,
                               SpoorActorType type,
                               guint index,
                               double size);

/* A breed in one of its modes, or with NULL in none. */
void spoor_maze_draw_breed_icon (cairo_t *cr,
                                 const SpoorMazeLevel *level,
                                 const SpoorBrain *brain,
                                 const SpoorBrainMode *mode,
                                 double size);

/* These two know only a theme, and the first only the built-in types. */
void spoor_maze_draw_terrain_icon (cairo_t *cr, SpoorTheme theme, SpoorTerrain terrain, double size);
void spoor_maze_draw_actor_icon (cairo_t *cr,
                                 SpoorTheme theme,
                                 SpoorActorType type,
                                 const SpoorBrain *brain,
                                 guint index,
                                 double size);
