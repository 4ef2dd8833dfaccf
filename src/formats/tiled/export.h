/* What the parts of the Tiled exporter share. */
#pragma once

#include "formats/format.h"
#include "formats/import/properties.h"
#include "formats/tiled/tree.h"

typedef struct
{
  const SpoorExport *export;
  const SpoorMazeLevel *level;
  const SpoorArt *art; /* NULL unless it has layers */
  JsonObject *map;
  SpoorTile tile_size;
  guint n_layers;
  guint n_objects;

  /* The sheets of the art, and then those of its skin. */
  GPtrArray *sheets;
  guint32 first_gids[SPOOR_MAX_SHEETS]; /* 0 until one is used */
  guint32 next_gid;
  GHashTable *shown; /* a gid to the type, other than wall or floor, that it is the picture of */
} SpoorTiledWriter;

JsonObject *spoor_tiled_add_layer (SpoorTiledWriter *writer, const char *type, const char *name);

/* `get_row` gives a row's gids. */
typedef void (*SpoorGidRow) (SpoorTiledWriter *writer, int y, guint32 *gids, gconstpointer data);
JsonObject *
spoor_tiled_add_cells (SpoorTiledWriter *writer, const char *name, SpoorGidRow get_row, gconstpointer data);

/* `box` has the lower left corner, in pixels. */
JsonObject *
spoor_tiled_add_object (SpoorTiledWriter *writer, JsonObject *layer, guint32 gid, const SpoorArtObject *box);

/* export-art.c. Each adds the layers that lie below the actors, or above them. */
void spoor_tiled_export_art (SpoorTiledWriter *writer, bool is_above);

/* Gives an actor's own picture, as a gid and a box on its tile; returns 0 if it has none. */
guint32 spoor_tiled_find_sprite (SpoorTiledWriter *writer, const SpoorActor *actor, SpoorArtObject *box);

/* After all layers: adds the tilesets that they use. */
void spoor_tiled_export_sheets (SpoorTiledWriter *writer);

/* export-properties.c. Each replaces a property of the same name. */
void spoor_tiled_set_text (JsonObject *owner, const char *name, const char *text);
void spoor_tiled_set_flag (JsonObject *owner, const char *name, bool flag);
void spoor_tiled_add_reference (JsonObject *owner, const char *name, guint id);

/* Writes the members of a level's or an actor's file form. Its `unknown` ones are among them. */
void spoor_tiled_export_form (JsonObject *owner, JsonObject *members, const char *unknown);

/* Whether XML can hold it. */
bool spoor_text_is_plain (const char *text);
