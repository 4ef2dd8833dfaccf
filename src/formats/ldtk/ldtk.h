/* What the parts of the LDtk reader share. */
#pragma once

#include "formats/import/reader.h"

#define SPOOR_LDTK_MAX_PIXELS 1000000000
#define SPOOR_LDTK_MAX_DEFINITIONS 4096

/* One layer of one level. */
typedef struct
{
  SpoorReader *reader;
  const SpoorValue *definitions;
  const SpoorValue *instance;
  int index;
  int grid;          /* the side of its cells, in pixels */
  double tile;       /* the side of the level's tiles */
  SpoorPoint offset; /* in pixels */
} SpoorLdtkLayer;

double spoor_ldtk_read_pixels (const SpoorValue *object, const char *key);
SpoorPoint spoor_ldtk_read_pair (const SpoorValue *object, const char *key);

/* Returns the entry of a list that has this number under `key`; it may be absent. */
SpoorValue spoor_ldtk_find_entry (const SpoorValue *list, const char *key, gint64 number);

/* Gives a symbol the picture that the rectangle under `key` names, if there is one. */
void spoor_ldtk_read_picture (const SpoorLdtkLayer *layer,
                              SpoorSymbol *symbol,
                              const SpoorValue *owner,
                              const char *key);

/* entities.c */
void spoor_ldtk_read_entities (const SpoorLdtkLayer *layer);

/* Returns the fields of a level or an entity as properties, or NULL. */
JsonObject *spoor_ldtk_read_fields (const SpoorValue *owner);

/* art.c. Each adds to the map's art. The first returns NULL for a layer that is not shown. */
SpoorArtLayer *spoor_ldtk_add_art_layer (const SpoorLdtkLayer *layer, SpoorArtLayerType type);
void spoor_ldtk_draw_tiles (const SpoorLdtkLayer *layer, const SpoorValue *tiles, SpoorSheet *sheet);
void spoor_ldtk_draw_background (SpoorReader *reader, const SpoorValue *level);

/* Returns the cell for an entity's rectangle of a tileset, or 0. */
SpoorArtCell spoor_ldtk_get_picture (const SpoorLdtkLayer *layer, const SpoorValue *rectangle);
