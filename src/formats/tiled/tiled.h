/* What the parts of the Tiled reader share. Both of Tiled's forms are read as a tree in the shape of its JSON
 * one. */
#pragma once

#include "formats/import/reader.h"

/* The top four bits of a gid flip and turn the tile. */
#define SPOOR_GID_MASK 0x0FFFFFFFU

typedef struct
{
  SpoorReader *reader;
  SpoorPoint tile_size; /* in pixels */
  bool is_infinite;
  GPtrArray *tilesets;
  GHashTable *linked; /* a path to its JsonNode, or to NULL if it cannot be read */
} SpoorTiledReader;

/* The smallest area that holds two others. */
static inline SpoorArea
spoor_area_join (SpoorArea a, SpoorArea b)
{
  int x = MIN (a.x, b.x);
  int y = MIN (a.y, b.y);

  return (SpoorArea){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                      MAX (a.y + a.height, b.y + b.height) - y };
}

/* xml-tree.c. Reads a map, a tileset or a template. The tree's `type` is its top element's name. */
JsonNode *spoor_tiled_parse_xml (const char *text, gsize length, GError **error);

/* cells.c */
void spoor_tiled_read_cells (SpoorTiledReader *tiled, const SpoorValue *layer, int index, SpoorPoint offset);

/* tilesets.c. Returns a borrowed tree; or, with a note, NULL. */
JsonNode *spoor_tiled_load_link (SpoorTiledReader *tiled, const char *path);

typedef struct SpoorTileset SpoorTileset;

/* `reference` is an entry of `tilesets` in the file at `path`, whose tree must outlive the tileset. */
SpoorTileset *spoor_tileset_read (SpoorTiledReader *tiled, const SpoorValue *reference, const char *path);
void spoor_tileset_free (SpoorTileset *tileset);

/* Returns the map's tileset that a gid is in, or NULL. */
const SpoorTileset *spoor_tiled_find_tileset (const SpoorTiledReader *tiled, guint32 gid);

/* The point of a tile object that its x and y give, from 0 to 1 across and down. `tileset` may be NULL, here
 * and below. */
SpoorPoint spoor_tileset_get_pivot (const SpoorTileset *tileset);

/* Gives a symbol the picture, class and properties of a tile. */
void
spoor_tileset_describe (const SpoorTileset *tileset, guint32 gid, SpoorReader *reader, SpoorSymbol *symbol);

/* objects.c */
void
spoor_tiled_read_objects (SpoorTiledReader *tiled, const SpoorValue *layer, int index, SpoorPoint offset);

/* properties.c. Adds the custom properties of a map, layer, tile or object to `*properties`, making it if
 * need be. */
void spoor_tiled_read_properties (const SpoorValue *owner, JsonObject **properties);

/* Tiled 1.9 alone says `class`; the versions before and after it say `type`. */
const char *spoor_tiled_read_class (const SpoorValue *owner, const char *fallback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorTileset, spoor_tileset_free)
