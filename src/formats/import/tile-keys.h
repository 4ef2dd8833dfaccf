/* What the tiles of a map were called when its choices were made. A tileset may have been renamed since, and
 * Tiled renumbers its tiles when its picture gets wider. */
#pragma once

#include "base/json-writer.h"
#include "formats/import/source.h"

typedef struct SpoorTileKeys SpoorTileKeys;

/* Writes the member of the choices that the others read. */
void spoor_tile_keys_write (const SpoorSource *source, SpoorWriter *writer);

/* Borrows from both. */
SpoorTileKeys *spoor_tile_keys_new (const SpoorSource *source, JsonObject *choices);
void spoor_tile_keys_free (SpoorTileKeys *keys);

/* Returns the key that a symbol had, or NULL for a tile that its tileset did not have. */
char *spoor_tile_keys_get_old (const SpoorTileKeys *keys, const SpoorSymbol *symbol);

/* Returns the file of a tileset that could be read then and cannot now, or NULL. It belongs to the source. */
const char *spoor_tile_keys_find_lost (const SpoorTileKeys *keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorTileKeys, spoor_tile_keys_free)
