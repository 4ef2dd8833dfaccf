/* One thing that a mend may change. None removes an enemy or moves the goal. */
#pragma once

#include "analysis/mend.h"
#include "analysis/numbers.h"
#include "maze/level/level.h"

typedef enum
{
  SPOOR_CHANGE_OPEN,
  SPOOR_CHANGE_CLOSE,
  SPOOR_CHANGE_MOVE_KEY,
  SPOOR_CHANGE_MOVE_ENEMY,
  SPOOR_CHANGE_TURN_ENEMY,
  SPOOR_CHANGE_NUMBER,
} SpoorChangeType;

typedef struct
{
  SpoorChangeType type;
  SpoorTile from; /* the tile, or where the key or the enemy is; SPOOR_NO_TILE for a number */
  SpoorTile to;
  guint enemy;
  const SpoorNumber *number; /* borrowed */
  int value;                 /* the number's new one, or a SpoorDirection */
} SpoorChange;

typedef struct
{
  SpoorChange list[SPOOR_MAX_MEND_STEPS];
  guint len;
} SpoorChangeSet;

/* The types whose tiles are the goal; those that a player may be after on the way; of those, the ones that
 * may be moved; and those that may be opened. */
SpoorTypeSet spoor_maze_find_goal_types (const SpoorMazeLevel *level);
SpoorTypeSet spoor_maze_find_means (const SpoorMazeLevel *level);
SpoorTypeSet spoor_maze_find_keys (const SpoorMazeLevel *level);
SpoorTypeSet spoor_maze_find_barriers (const SpoorMazeLevel *level);

/* Returns a new level. */
SpoorMazeLevel *spoor_changes_apply (const SpoorChangeSet *changes, const SpoorMazeLevel *level);

/* Whether two are of one type and about one thing, where all tiles count as one. */
bool spoor_change_is_akin (const SpoorChange *a, const SpoorChange *b);

/* Whether a change meddles with what one of some others did. */
bool spoor_changes_clash (const SpoorChangeSet *changes, const SpoorChange *change);

/* In any order. */
bool spoor_changes_contain (const SpoorChangeSet *changes, const SpoorChangeSet *part);

/* Whether it moves something far, or opens the level's rim. */
bool spoor_change_is_drastic (const SpoorChange *change, const SpoorMazeLevel *level);

/* `level` is as it was before. */
SpoorMendStep spoor_change_describe (const SpoorChange *change, const SpoorMazeLevel *level);
