/* What an enemy can see. Everywhere here, `state` may be NULL for the level as it is drawn. */
#pragma once

#include "maze/play/state.h"

typedef enum
{
  SPOOR_VIEW_CLEAR,
  SPOOR_VIEW_BLIND, /* the brain has no sight */
  SPOOR_VIEW_TOO_FAR,
  SPOOR_VIEW_OFF_LINES,
  SPOOR_VIEW_OUTSIDE_CONE,
  SPOOR_VIEW_IN_HEDGE,
  SPOOR_VIEW_BLOCKED,
  SPOOR_VIEW_NOT_EXPOSED, /* only from a look at a player */
} SpoorViewVerdict;

/* Whether a tile is visible, and if not, why. */
typedef struct
{
  SpoorViewVerdict verdict;
  SpoorTile tile;
  SpoorTile blocker;               /* the first tile in the way, or SPOOR_NO_TILE */
  const SpoorTileType *blocked_by; /* the blocker, or with none what the tile hides in; may be NULL */
} SpoorView;

typedef struct
{
  const SpoorSight *sight;
  SpoorTile at;
  SpoorDirection facing;
} SpoorViewer;

/* Returns the first tile that blocks the line between two tiles' centres, or SPOOR_NO_TILE. */
SpoorTile spoor_maze_find_blocker (const SpoorMazeLevel *level,
                                   const SpoorMazeState *state,
                                   SpoorTile from,
                                   SpoorTile to);

bool spoor_maze_can_see (const SpoorMazeLevel *level,
                         const SpoorMazeState *state,
                         const SpoorViewer *viewer,
                         SpoorTile tile);

/* The same, with the reason. */
SpoorView spoor_maze_view (const SpoorMazeLevel *level,
                           const SpoorMazeState *state,
                           const SpoorViewer *viewer,
                           SpoorTile tile);

/* Appends the visible SpoorTiles of an area, row by row. The cost follows the range, not the level. */
void spoor_maze_list_visible (const SpoorMazeLevel *level,
                              const SpoorMazeState *state,
                              const SpoorViewer *viewer,
                              SpoorArea area,
                              GArray *tiles);
