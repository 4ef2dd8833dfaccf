/* Places and directions on a grid. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct
{
  gint32 x;
  gint32 y;
} SpoorTile;

#define SPOOR_NO_TILE ((SpoorTile){ G_MININT32, G_MININT32 })

/* NONE is no facing, a player's wait, and an enemy's stay. */
typedef enum
{
  SPOOR_UP,
  SPOOR_DOWN,
  SPOOR_LEFT,
  SPOOR_RIGHT,
  SPOOR_DIRECTION_NONE,
} SpoorDirection;

#define SPOOR_N_DIRECTIONS 4

/* A set of directions, a bit for each. */
typedef guint8 SpoorDirections;

typedef struct
{
  int x;
  int y;
  int width;
  int height;
} SpoorArea;

/* The four directions as files spell them, NULL-terminated. */
extern const char *const spoor_direction_words[];

/* For people: "left", "Left" and "←". */
const char *spoor_direction_describe (SpoorDirection direction);
const char *spoor_direction_get_title (SpoorDirection direction);
const char *spoor_direction_get_arrow (SpoorDirection direction);

static inline int
spoor_direction_dx (SpoorDirection direction)
{
  return (direction == SPOOR_RIGHT) - (direction == SPOOR_LEFT);
}

static inline int
spoor_direction_dy (SpoorDirection direction)
{
  return (direction == SPOOR_DOWN) - (direction == SPOOR_UP);
}

static inline SpoorDirection
spoor_direction_reverse (SpoorDirection direction)
{
  return direction == SPOOR_DIRECTION_NONE ? direction : direction ^ 1;
}

static inline bool
spoor_directions_have (SpoorDirections set, SpoorDirection direction)
{
  return set >> direction & 1;
}

static inline int
spoor_directions_count (SpoorDirections set)
{
  return (set & 1) + (set >> 1 & 1) + (set >> 2 & 1) + (set >> 3 & 1);
}

/* Cheaper than counting them, which matters once a step. */
static inline bool
spoor_directions_are_several (SpoorDirections set)
{
  return (set & (set - 1)) != 0;
}

static inline bool
spoor_tile_exists (SpoorTile tile)
{
  return tile.x != G_MININT32;
}

static inline bool
spoor_tile_equal (SpoorTile a, SpoorTile b)
{
  return a.x == b.x && a.y == b.y;
}

/* Does not wrap. */
static inline SpoorTile
spoor_tile_ahead (SpoorTile from, SpoorDirection direction, int distance)
{
  return (SpoorTile){ from.x + distance * spoor_direction_dx (direction),
                      from.y + distance * spoor_direction_dy (direction) };
}

/* The squared straight-line distance. */
static inline gint64
spoor_tile_distance2 (SpoorTile a, SpoorTile b)
{
  gint64 dx = (gint64) a.x - b.x;
  gint64 dy = (gint64) a.y - b.y;

  return dx * dx + dy * dy;
}

static inline bool
spoor_area_contains (SpoorArea area, SpoorTile tile)
{
  return tile.x >= area.x && tile.y >= area.y && tile.x < area.x + area.width &&
         tile.y < area.y + area.height;
}

static inline SpoorArea
spoor_area_intersect (SpoorArea a, SpoorArea b)
{
  int x = MAX (a.x, b.x);
  int y = MAX (a.y, b.y);
  int right = MIN (a.x + a.width, b.x + b.width);
  int bottom = MIN (a.y + a.height, b.y + b.height);

  return (SpoorArea){ x, y, MAX (right - x, 0), MAX (bottom - y, 0) };
}
