/* A map from another tool, in no tool's terms: layers of cells and objects that do not mean anything yet.
 * A format's reader fills it; after that it is immutable, and any thread may hold a reference. */
#pragma once

#include "art/art.h"
#include "base/json-reader.h"
#include "base/point.h"
#include "maze/level/grid.h"

#define SPOOR_MAX_LAYERS 1024
#define SPOOR_MAX_SYMBOLS 65536
#define SPOOR_MAX_PIXEL 1e9 /* of any coordinate or size in a file */

typedef enum
{
  SPOOR_LAYER_TILES,   /* pictures from a tileset */
  SPOOR_LAYER_VALUES,  /* numbers that the designer has named */
  SPOOR_LAYER_LETTERS, /* characters */
  SPOOR_LAYER_OBJECTS,
} SpoorLayerType;

typedef enum
{
  SPOOR_SHAPE_POINT,
  SPOOR_SHAPE_SPRITE, /* has an area, but a pickup made of it is one tile */
  SPOOR_SHAPE_BOX,
  SPOOR_SHAPE_ELLIPSE,
  SPOOR_SHAPE_POLYGON,
  SPOOR_SHAPE_LINE,
  SPOOR_SHAPE_TEXT,
} SpoorShape;

/* What a file says of walking through something. */
typedef enum
{
  SPOOR_SOLIDITY_UNSAID,
  SPOOR_SOLIDITY_PASSABLE,
  SPOOR_SOLIDITY_SHAPED, /* it has a collision shape, which for a coin or a ghost is where it is touched */
  SPOOR_SOLIDITY_SOLID,
} SpoorSolidity;

/* Something in one layer that can be given a meaning: a tile, a value, a character or a sort of object. */
typedef struct
{
  guint layer;
  guint32 value;    /* in a layer of cells */
  SpoorShape shape; /* in a layer of objects */
  guint64 count;
  guint64 most; /* in any one map */
  SpoorSolidity solidity;
  SpoorArea
      footprint; /* the cells that a collision shape covers, counted from its own; empty for just that */
  bool has_brain;
  bool has_route;
  bool is_pictured; /* its picture could be read, and some layer shows it */

  /* These are never NULL, and belong to the source. */
  const char *id; /* unique in its layer: the number, the character, or what an object's sort has in common */
  const char *key;  /* the same in a later version of the map; empty if the id is */
  const char *name; /* what the map calls it */
  const char *class;
  const char *group;  /* its terrain, its group of values or its tags */
  const char *clues;  /* more words about it, for guessing */
  const char *lock;   /* what says which key goes with which door */
  const char *stated; /* the meaning that the file itself gives it */
  const char *shows;  /* the meaning of the tiles that it is the picture of, in a map that Spoor wrote */
  const char *colour; /* #rrggbb */
  const char *image;  /* the path of its picture, which may not exist */
  SpoorArea crop;     /* its part of that picture; empty for all of it */

  guint64 n_before; /* for readers: the count before the present map */
} SpoorSymbol;

#define SPOOR_SYMBOL_BLANK                                                                                   \
  .id = "", .key = "", .name = "", .class = "", .group = "", .clues = "", .stated = "", .shows = "",         \
  .colour = "", .image = "", .lock = ""

/* All the layers of one name, in every map of the file. */
typedef struct
{
  const char *name; /* with its groups: "Lower/Walls" */
  const char *class;
  gint64 id; /* the file's, which outlasts a new name; 0 if it has none */
  SpoorLayerType type;
  SpoorSolidity solidity;
  bool is_hidden;
  bool is_art; /* it only follows from other layers, so nothing in it is ever guessed to count */
  guint64 n_cells;
  guint64 n_filled; /* cells, or objects */
  GArray *symbols;  /* of guint */
  GHashTable *symbols_by_id;
} SpoorLayer;

/* One layer's cells in one map. */
typedef struct
{
  guint layer;
  int width;
  int height;
  SpoorPoint origin; /* in the map's tiles */
  double scale;      /* the side of a cell, in tiles */
  guint32 *cells;    /* row by row: 0 if empty, otherwise a symbol's index plus one */

  /* The layers of the map's art that show it. */
  guint first_art;
  guint n_art;
  bool is_drawn; /* each of its cells should have a picture there */
} SpoorSheet;

/* In the map's tiles. It owns its arrays and its properties, which may be NULL. */
typedef struct
{
  guint symbol;
  const char *id; /* the file's, or empty */
  SpoorShape shape;
  SpoorPoint anchor; /* where an actor made of it stands */
  GArray *outline;   /* of SpoorPoint */
  GArray *route;     /* of SpoorPoint */
  GArray *stops;     /* of guint: the objects that it names as its route */
  JsonObject *properties;
  GPtrArray *references; /* the names of those that refer to other objects, which the source keeps */

  guint art_layer;        /* the one that holds its picture, or the next above it */
  SpoorArtObject picture; /* its cell is 0 if it has none */
  double depth;           /* the pictures of a layer are drawn from the least */
  bool lacks_picture;     /* it should have one */
} SpoorObject;

typedef struct
{
  const char *name;
  const char *id;         /* the file's, or empty */
  SpoorArt *art;          /* without the objects' pictures, and not yet tied to any tile; may be NULL */
  SpoorArea area;         /* the tiles that become the level */
  GArray *sheets;         /* of SpoorSheet, the lowest first */
  GArray *objects;        /* of SpoorObject */
  JsonObject *properties; /* may be NULL */
} SpoorMap;

/* A tile's key is the name of one of these, a colon and its id there. */
typedef struct
{
  const char *name;
  const char *file; /* its own or its picture's, without the folder; may be empty */
  int columns;      /* 0 for a collection */
  bool is_missing;
} SpoorSourceTileset;

typedef struct
{
  char *path;
  const char *name;    /* the file's, without its extension */
  bool is_project;     /* it becomes a pack, however many maps it has */
  bool has_hard_edges; /* its format has no tunnels round the edge */
  GPtrArray *maps;
  GArray *layers;
  GArray *symbols;
  GArray *tilesets;
  GPtrArray *notes;     /* of strings: what reading it left out */
  GPtrArray *art_notes; /* the same for its pictures */
  GPtrArray *files;     /* the paths of the other files that it names */

  /* For readers. */
  GStringChunk *strings;
  guint64 n_cells;
  guint64 n_tiles;
  guint64 n_linked_bytes;
  double n_painted;
} SpoorSource;

SpoorSource *spoor_source_new (const char *path);
SpoorSource *spoor_source_ref (SpoorSource *source);
void spoor_source_unref (SpoorSource *source);

static inline SpoorLayer *
spoor_source_get_layer (const SpoorSource *source, guint index)
{
  return &g_array_index (source->layers, SpoorLayer, index);
}

static inline SpoorSymbol *
spoor_source_get_symbol (const SpoorSource *source, guint index)
{
  return &g_array_index (source->symbols, SpoorSymbol, index);
}

static inline guint
spoor_layer_get_symbol (const SpoorLayer *layer, guint place)
{
  return g_array_index (layer->symbols, guint, place);
}

static inline const SpoorMap *
spoor_source_get_map (const SpoorSource *source, guint index)
{
  return source->maps->pdata[index];
}

static inline SpoorSheet *
spoor_map_get_sheet (const SpoorMap *map, guint index)
{
  return &g_array_index (map->sheets, SpoorSheet, index);
}

static inline SpoorObject *
spoor_map_get_object (const SpoorMap *map, guint index)
{
  return &g_array_index (map->objects, SpoorObject, index);
}

static inline const char *
spoor_symbol_get_key (const SpoorSymbol *symbol)
{
  return *symbol->key != '\0' ? symbol->key : symbol->id;
}

/* The smallest area that holds two others. */
static inline SpoorArea
spoor_join_areas (SpoorArea a, SpoorArea b)
{
  int x = MIN (a.x, b.x);
  int y = MIN (a.y, b.y);

  return (SpoorArea){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                      MAX (a.y + a.height, b.y + b.height) - y };
}

/* Its name without its groups. */
const char *spoor_layer_get_own_name (const SpoorLayer *layer);

/* These return an index, or -1. */
int spoor_source_find_layer (const SpoorSource *source, const char *name);
int spoor_layer_find_symbol (const SpoorLayer *layer, const char *id);

/* So many of a layer's things: "3 cells", "1 object". */
char *spoor_layer_describe_amount (const SpoorLayer *layer, guint64 count);

/* What to call a symbol, such as "Tile 17 (wall)". */
char *spoor_symbol_describe (const SpoorSource *source, guint index);

/* Adds a line to a list of notes, unless it is there already or the list is full. */
void spoor_notes_add (GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds copies of lines, however many there are. */
void spoor_notes_extend (GPtrArray *notes, const GPtrArray *more);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorSource, spoor_source_unref)
