/* A map's cells and shapes as tiles, by the meanings that a mapping gives them. */
#pragma once

#include <math.h>

#include "formats/import/mapping.h"

/* A cell that stands for an actor. */
typedef struct
{
  SpoorTile at;
  guint symbol;
  guint sheet;
} SpoorExtra;

typedef struct
{
  const SpoorMapping *mapping;
  const SpoorMap *map;

  /* The paints start with the built-in terrains. */
  guint n_paints;
  SpoorMeaning paints[SPOOR_MAX_TILE_TYPES];
  const SpoorTileType *types[SPOOR_MAX_TILE_TYPES];
  bool blocks[SPOOR_MAX_TILE_TYPES];
  bool is_thing[SPOOR_MAX_TILE_TYPES];
  guint8 *paint_of; /* by symbol; SPOOR_NO_TERRAIN if it paints nothing */

  guint8 *tiles;   /* paints, row by row */
  guint32 *givers; /* for each tile: 0 for the ground, else a sheet from 1, and after those an object. NULL
                      without art */
  GArray *extras;  /* of SpoorExtra */
  GArray *starts;  /* of guint: the index of each player's tile */
  guint n_outside; /* shapes */

  guint32 giver;
} SpoorPainting;

SpoorPainting *spoor_painting_new (const SpoorMapping *mapping, const SpoorMap *map);
void spoor_painting_free (SpoorPainting *painting);

/* Returns, for each tile, whether a player could get there with every door open and the edges joined. */
bool *spoor_painting_flood (const SpoorPainting *painting);

/* The level's tile that holds a point of the map; it may be off the grid. */
static inline SpoorTile
spoor_map_locate (const SpoorMap *map, SpoorPoint point)
{
  return (SpoorTile){ (int) floor (CLAMP (point.x - map->area.x, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE)),
                      (int) floor (CLAMP (point.y - map->area.y, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE)) };
}

static inline bool
spoor_map_contains (const SpoorMap *map, SpoorTile tile)
{
  return spoor_area_contains ((SpoorArea){ 0, 0, map->area.width, map->area.height }, tile);
}

static inline guint
spoor_map_index (const SpoorMap *map, SpoorTile tile)
{
  return (guint) tile.y * map->area.width + tile.x;
}

/* At a point of the map; 0 outside the sheet. */
static inline guint32
spoor_sheet_get_cell_at (const SpoorSheet *sheet, SpoorPoint point)
{
  double x = (point.x - sheet->origin.x) / sheet->scale;
  double y = (point.y - sheet->origin.y) / sheet->scale;

  return x >= 0 && y >= 0 && x < sheet->width && y < sheet->height
             ? sheet->cells[(gsize) y * sheet->width + (gsize) x]
             : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorPainting, spoor_painting_free)
