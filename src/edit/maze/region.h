/* Part of a maze lifted off it, to be moved, flipped and turned, and set down again. */
#pragma once

#include "edit/maze/fixed-targets.h"
#include "edit/maze/sides.h"

typedef struct
{
  SpoorActorType type;
  guint index;
} SpoorActorRef;

typedef struct
{
  SpoorArea area;
  bool has_tiles;
  SpoorGrid tiles; /* of the types of the level beneath */
  bool lacks_room; /* for some type that the last change needed */
  SpoorArt *art;   /* the cutting that goes with them, or NULL */
  GArray *actors;  /* of SpoorActorRef */

  SpoorTileMotion motion; /* since it was lifted; the corner is counted from the region's */

  /* The level beneath. The region's actors are in it, so that they keep their numbers and routes, but their
   * places are counted from the region's corner. */
  SpoorMazeLevel *under;
} SpoorRegion;

/* Lifts some actors, and with `has_tiles` the area's tiles too, leaving floor. */
SpoorRegion *
spoor_region_lift (const SpoorMazeLevel *level, SpoorArea area, bool has_tiles, const GArray *actors);
void spoor_region_free (SpoorRegion *region);

/* These keep the region on the level; one that is too large makes the level grow. */
void spoor_region_move_to (SpoorRegion *region, SpoorTile corner);
void spoor_region_transform (SpoorRegion *region, SpoorTransform transform);

/* Returns a new level: the one beneath with the region on it. A fixed target on the region's tiles goes with
 * them, if all the enemies that have its brain do. */
SpoorMazeLevel *spoor_region_set_down (const SpoorRegion *region);

/* That part of setting down, for a copy of the level beneath. */
void spoor_region_move_targets (const SpoorRegion *region, SpoorMazeLevel *level);

/* Writes an area of one grid into another, as far as it fits. */
void spoor_grid_blit (SpoorGrid *grid, SpoorTile corner, const SpoorGrid *source, SpoorArea area);
/* Turns each tile of a grid into the type that a table gives for it. */
void spoor_grid_map (SpoorGrid *grid, const guint8 results[SPOOR_MAX_TILE_TYPES]);

void spoor_maze_fill_area (SpoorMazeLevel *level, SpoorArea area, SpoorTerrain terrain);

/* Appends the SpoorActorRefs in an area, by type and then by index. */
void spoor_maze_find_actors (const SpoorMazeLevel *level, SpoorArea area, GArray *actors);
void spoor_maze_remove_actors (SpoorMazeLevel *level, const GArray *actors);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorRegion, spoor_region_free)
