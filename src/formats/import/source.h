/* A map from another tool, in no tool's terms: layers of cells and objects that do not mean anything yet.
 * A format's reader fills it; after that it is immutable, and any thread may hold a reference. */
#pragma once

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

/* Something in one layer that can be given a meaning: a tile, a value, a character or a sort of object. */
typedef struct
{
  guint layer;
  guint32 value;    /* in a layer of cells */
  SpoorShape shape; /* in a layer of objects */
  guint64 count;

  /* These are never NULL, and belong to the source. */
  const char *id;   /* unique in its layer: the number, the character, or an object's class and name */
  const char *name; /* what the map calls it */
  const char *class;
  const char *clues;  /* more words about it, for guessing */
  const char *stated; /* the meaning that the file itself gives it */
  const char *colour; /* #rrggbb */
  const char *image;  /* the path of its picture, which may not exist */
  SpoorArea crop;     /* its part of that picture; empty for all of it */
} SpoorSymbol;

/* All the layers of one name, in every map of the file. */
typedef struct
{
  const char *name; /* with its groups: "Lower/Walls" */
  SpoorLayerType type;
  bool is_decoration; /* hidden, or said not to collide */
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
} SpoorSheet;

/* In the map's tiles. It owns its arrays and its properties, which may be NULL. */
typedef struct
{
  guint symbol;
  gint64 id;
  SpoorShape shape;
  SpoorPoint anchor; /* where an actor made of it stands */
  GArray *outline;   /* of SpoorPoint */
  GArray *route;     /* of SpoorPoint */
  JsonObject *properties;
} SpoorObject;

typedef struct
{
  const char *name;
  SpoorArea area;         /* the tiles that become the level */
  GArray *sheets;         /* of SpoorSheet, the lowest first */
  GArray *objects;        /* of SpoorObject */
  JsonObject *properties; /* may be NULL */
} SpoorMap;

typedef struct
{
  char *path;
  const char *name; /* the file's, without its extension */
  bool is_project;  /* it becomes a pack, however many maps it has */
  GPtrArray *maps;
  GArray *layers;
  GArray *symbols;
  GPtrArray *notes; /* of strings: what reading it left out */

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

/* These return an index, or -1. */
int spoor_source_find_layer (const SpoorSource *source, const char *name);
int spoor_layer_find_symbol (const SpoorLayer *layer, const char *id);

/* So many of a layer's things: "3 cells", "1 object". */
char *spoor_layer_describe_amount (const SpoorLayer *layer, guint64 count);

/* What to call a symbol, such as "Tile 17 (wall)". */
char *spoor_symbol_describe (const SpoorSource *source, guint index);

/* Adds a line to a list of notes, unless it is there already or the list is full. */
void spoor_notes_add (GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorSource, spoor_source_unref)
