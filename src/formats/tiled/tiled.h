/* What the parts of the Tiled reader share. */
#pragma once

#include "formats/import/properties.h"
#include "formats/import/reader.h"

/* The top four bits of a gid flip and turn the tile. */
#define SPOOR_GID_MASK 0x0FFFFFFFU
#define SPOOR_MAX_TILESETS 1024

typedef struct
{
  guint32 first_gid; /* G_MAXUINT32 if only a template uses it */
  const char *name;  /* unique in the map */
  char *path;        /* of the file that holds it */
  char *plain_path;  /* the same with no dots in it */
  char *image;       /* NULL for a collection of images */
  JsonNode *root;    /* borrowed; may be NULL */
  bool is_linked;
  bool fits_grid; /* a layer scales its tiles to the cells */
  bool is_art;    /* false for the one that Spoor writes */
  int columns;
  int margin;
  int spacing;
  SpoorTile tile_size;
  SpoorPoint offset;
  SpoorPoint pivot;     /* the point of a tile object that its x and y give, from 0 to 1 across and down */
  GHashTable *tiles;    /* an id to its JsonNode */
  GHashTable *terrains; /* an id to the names of what most of it is */
  GHashTable *cells;    /* an id to its SpoorArtCell, once asked for */
  int sheet;            /* in the map's art; -1 until it is needed */
} SpoorTileset;

/* `tileset` is NULL if there is none for it. */
typedef struct
{
  SpoorTileset *tileset;
  guint32 id;
} SpoorTiledTile;

typedef struct
{
  SpoorReader *reader;
  SpoorPoint tile_size; /* in pixels */
  bool is_infinite;
  GPtrArray *tilesets;
  GHashTable *linked; /* a path to its JsonNode, or to NULL if it cannot be read */
  GArray *drawn;      /* of SpoorTiledCells */
} SpoorTiledReader;

/* A layer, with all that its groups hand down. */
typedef struct
{
  const char *name;
  const char *class;
  SpoorPoint offset; /* in pixels */
  double opacity;
  guint32 tint;
  bool is_hidden;
  SpoorSolidity solidity;
  int index; /* in the source */
} SpoorTiledLayer;

/* A layer's gids with their flips, until it is known where the level lies. */
typedef struct
{
  guint sheet;
  SpoorArea area;
  guint32 *gids;
} SpoorTiledCells;

/* xml.c. Reads a map, a tileset or a template, in the encoding that it declares. The tree's `type` is its top
 * element's name. */
JsonNode *spoor_tiled_parse_xml (const char *bytes, gsize length, GError **error);

/* cells.c and objects.c */
void spoor_tiled_read_cells (SpoorTiledReader *tiled, const SpoorValue *value, const SpoorTiledLayer *layer);
void
spoor_tiled_read_objects (SpoorTiledReader *tiled, const SpoorValue *value, const SpoorTiledLayer *layer);

/* tilesets.c. Returns a borrowed tree; or, with a note, NULL. */
JsonNode *spoor_tiled_load_link (SpoorTiledReader *tiled, const char *path);

/* `reference` is an entry of `tilesets` in the file at `path`, whose tree must outlive the reader. */
SpoorTileset *
spoor_tiled_add_tileset (SpoorTiledReader *tiled, const SpoorValue *reference, const char *path);
void spoor_tileset_free (SpoorTileset *tileset);

SpoorTiledTile spoor_tiled_find_tile (const SpoorTiledReader *tiled, guint32 gid);

/* A template numbers its tile in a tileset of its own. */
SpoorTiledTile spoor_tiled_find_template_tile (SpoorTiledReader *tiled,
                                               const SpoorValue *reference,
                                               const char *path,
                                               guint32 gid);

/* What the tileset says of it, which may be absent. */
SpoorValue spoor_tile_get_value (SpoorTiledTile tile, SpoorReadLog *log);

/* In pixels; 0 if it is not known. */
SpoorPoint spoor_tile_get_size (SpoorTiledTile tile);

/* Gives the corners of a box round its collision shapes, in its pixels, and returns whether it has any. */
bool spoor_tile_get_collision (SpoorTiledTile tile, SpoorPoint *low, SpoorPoint *high);

/* Adds its custom properties, as spoor_tiled_read_properties() does. */
void spoor_tile_read_properties (SpoorTiledTile tile, JsonObject **properties);

/* Gives a symbol the tile's key, picture, class, terrain and all that its properties say. */
void spoor_tile_describe (SpoorTiledTile tile, SpoorReader *reader, SpoorSymbol *symbol);

/* terrains.c. Fills `terrains` from Wang sets, and from the terrains of Tiled before 1.5. */
void spoor_tileset_read_terrains (SpoorTileset *tileset, const SpoorValue *object);
void spoor_sheet_read_wang_sets (SpoorArtSheet *sheet, const SpoorTileset *tileset, const SpoorValue *object);

/* art.c. Returns a tile's picture in the map's art, or 0. */
SpoorArtCell spoor_tile_get_picture (SpoorTiledTile tile, SpoorReader *reader);

/* Returns NULL for a layer that is not shown. */
SpoorArtLayer *
spoor_tiled_add_art_layer (SpoorTiledReader *tiled, SpoorArtLayerType type, const SpoorTiledLayer *layer);
void spoor_tiled_read_image (SpoorTiledReader *tiled, const SpoorValue *value, const SpoorTiledLayer *layer);

/* Once the level's area is known. */
void spoor_tiled_finish_art (SpoorTiledReader *tiled);

/* properties.c. Adds the custom properties of a map, layer, tile or object to `*properties`, making it if
 * need be. */
void spoor_tiled_read_properties (const SpoorValue *owner, JsonObject **properties);

/* The same from a `properties` member, which may be NULL. */
void spoor_tiled_copy_properties (JsonNode *list, JsonObject *properties);

/* Whether an entry of `properties`, which may be NULL, refers to an object or is a list of those. */
bool spoor_tiled_is_reference (JsonObject *property);

/* Tiled 1.9 alone says `class`; the versions before and after it say `type`. */
const char *spoor_tiled_read_class (const SpoorValue *owner, const char *fallback);
