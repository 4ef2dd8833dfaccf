/* A source and the meanings of its symbols become levels. */
#pragma once

#include "core/pack.h"
#include "formats/import/mapping.h"

/* Both add to `notes` what they guessed or could not place, and fail only on bad `spoor:` properties. Errors
 * start with the file's name. */
SpoorLevel *spoor_import_level (const SpoorMapping *mapping, guint map, GPtrArray *notes, GError **error);
SpoorPack *spoor_import_pack (const SpoorMapping *mapping, GPtrArray *notes, GError **error);

/* Appends SpoorMarks on the places of a layer in one map, or with a `symbol` that is not -1, on those of that
 * one. */
void spoor_import_mark (const SpoorSource *source, guint map, guint layer, int symbol, GArray *marks);

/* Returns the topmost symbol at a point of the level, or the next one below `above` if that is there too; -1
 * for none. */
int spoor_import_find_symbol (const SpoorSource *source, guint map, SpoorPoint point, int above);

/* merge.c. Carries the changes between two imports of a map, `before` and `after`, over to the level that was
 * made of the first and `edited` since. Settings, brains and runs stay, and so do the tiles and the actors,
 * but for those that the map changed. */
SpoorLevel *
spoor_import_merge (const SpoorMazeLevel *before, const SpoorMazeLevel *after, const SpoorMazeLevel *edited);
