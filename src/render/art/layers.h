/* Drawing the layers of a level's art. */
#pragma once

#include "render/art/scaled.h"

typedef enum
{
  SPOOR_LAYERS_MAP = 1 << 0, /* all but decoration */
  SPOOR_LAYERS_DECORATION = 1 << 1,
  SPOOR_LAYERS_BELOW = 1 << 2, /* the actors */
  SPOOR_LAYERS_ABOVE = 1 << 3,
} SpoorLayerChoice;

typedef struct
{
  const SpoorArt *art;
  guint64 milliseconds;
  SpoorShade shade;

  /* Whether to draw a cell that has a role at this tile of the level. */
  bool (*shows) (SpoorArtCell cell, int x, int y, gconstpointer data);
  gconstpointer data;
} SpoorLayerView;

/* Whether the art, which may be NULL, has a layer that is of a chosen sort and on a chosen side. */
bool spoor_art_has_layers (const SpoorArt *art, SpoorLayerChoice choice);

/* Lays those layers over a raster that counts in the level's tiles. */
void spoor_art_draw_layers (const SpoorLayerView *view, SpoorLayerChoice choice, const SpoorRaster *raster);

/* Whether any of its tiles is animated. `art` may be NULL. */
bool spoor_art_is_animated (const SpoorArt *art);

/* Whether none of their pictures is damaged. */
bool spoor_sheets_are_whole (const GPtrArray *sheets);

/* A sentence on the first of its pictures that is damaged, or NULL. `art` may be NULL. */
const char *spoor_art_find_damage (const SpoorArt *art);
