/* What the parts of an import share. */
#pragma once

#include <math.h>

#include "formats/import/import.h"

typedef struct
{
  const SpoorMapping *mapping;
  const SpoorMap *map;
  bool is_ours; /* Spoor exported it */
  GPtrArray *notes;
  guint8 *tiles;  /* SpoorTerrains, row by row */
  GArray *extras; /* of SpoorExtra */
} SpoorImport;

/* A cell that stands for an actor. */
typedef struct
{
  SpoorTile at;
  guint symbol;
} SpoorExtra;

/* The level's tile that holds a point of the map; it may be off the grid. */
static inline SpoorTile
spoor_import_locate (const SpoorImport *import, SpoorPoint point)
{
  return (
      SpoorTile){ (int) floor (CLAMP (point.x - import->map->area.x, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE)),
                  (int) floor (CLAMP (point.y - import->map->area.y, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE)) };
}

static inline bool
spoor_import_contains (const SpoorImport *import, SpoorTile tile)
{
  return spoor_area_contains ((SpoorArea){ 0, 0, import->map->area.width, import->map->area.height }, tile);
}

/* import-tiles.c. Fills `tiles` and `extras`. */
void spoor_import_paint (SpoorImport *import);

/* import-actors.c. Adds the lists of actors to a level's file form. */
void spoor_import_cast (SpoorImport *import, JsonObject *form);

/* import-properties.c. Sets the keys that `spoor:` properties name, and keeps the others under `properties`.
 */
void spoor_import_properties (JsonObject *properties, JsonObject *form);
