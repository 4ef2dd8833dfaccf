/* A source and the meanings of its symbols become levels. */
#pragma once

#include "core/pack.h"
#include "formats/import/mapping.h"

/* Each adds to `notes` all that was guessed, and then what was left out. They fail only on bad `spoor:`
 * properties, with an error that starts with the file's name. */
SpoorLevel *spoor_import_level (const SpoorMapping *mapping, guint map, GPtrArray *notes, GError **error);
SpoorPack *spoor_import_pack (const SpoorMapping *mapping, GPtrArray *notes, GError **error);

/* The same, with each level linked to its map, so that it can be imported again. */
SpoorPack *spoor_import_linked_pack (const SpoorMapping *mapping, GPtrArray *notes, GError **error);

/* Appends SpoorMarks on the places of a layer in one map, or with a `symbol` that is not -1, on those of that
 * one. */
void spoor_import_mark (const SpoorSource *source, guint map, guint layer, int symbol, GArray *marks);

/* Returns the topmost symbol at a point of the level, or the next one below `above` if that is there too; -1
 * for none. */
int spoor_import_find_symbol (const SpoorSource *source, guint map, SpoorPoint point, int above);
