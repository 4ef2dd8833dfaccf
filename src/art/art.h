/* What a level looks like: layers of tiles and pictures, and a skin. The rules never see it.
 *
 * Like a level, it is changed only by whoever has just made or copied it. Places count in the map's pixels,
 * of which a level's tile has `tile_width` by `tile_height`. */
#pragma once

#include "art/plane.h"
#include "art/skin.h"

#define SPOOR_MAX_ART_LAYERS 256
#define SPOOR_MAX_ART_OBJECTS 65536 /* in a layer */
#define SPOOR_MAX_ART_PLACE 1e8
#define SPOOR_NO_TINT 0xFFFFFFFFU

typedef enum
{
  SPOOR_ART_LAYER_TILES,      /* a picture larger than the grid reaches up and to the right, as in Tiled */
  SPOOR_ART_LAYER_OBJECTS,    /* drawn in their order */
  SPOOR_ART_LAYER_IMAGE,      /* the same with one object, which may repeat */
  SPOOR_ART_LAYER_DECORATION, /* the brush's tiles: each fills its square, and no change of tile hides it */
} SpoorArtLayerType;

typedef struct
{
  SpoorArtCell cell;
  double x; /* its lower left corner, the sheet's offset included */
  double y;
  double width;
  double height;
  double rotation; /* in degrees, clockwise about that corner */
  int tile_x;      /* the level's tile that it goes with, if its cell has a role */
  int tile_y;
} SpoorArtObject;

typedef struct
{
  SpoorArtLayerType type;
  char *name;
  bool is_above; /* the actors */
  double opacity;
  guint32 tint; /* 0xAARRGGBB, to multiply by */
  double offset_x;
  double offset_y;
  bool repeats_x;
  bool repeats_y;
  SpoorPlane *cells;
  GArray *objects; /* of SpoorArtObject, or NULL. Copies share it: add with spoor_art_layer_add_object() */
  char *unknown;
} SpoorArtLayer;

typedef struct
{
  int tile_width;
  int tile_height;
  gint32 background; /* under an imported map: 0xRRGGBB, or SPOOR_NO_COLOUR */
  GPtrArray *sheets;
  GArray *layers; /* of SpoorArtLayer, from the bottom */

  /* For each tile, the letter of the type that the layers show there. They are hidden wherever the level has
   * another, or this has 0, and the skin or the theme draws the tile: so the picture cannot lie. */
  SpoorPlane *depicts;

  SpoorSkin *skin; /* may be NULL */
  char *unknown;
} SpoorArt;

SpoorArt *spoor_art_new (int tile_width, int tile_height);

/* Returns art to change, which shares all that stays the same; for NULL, new art. */
SpoorArt *spoor_art_copy (const SpoorArt *art);
SpoorArt *spoor_art_ref (SpoorArt *art);
void spoor_art_unref (SpoorArt *art);

/* Replaces art, which may be NULL, with a copy, and returns that to be changed. */
SpoorArt *spoor_art_edit (SpoorArt **art);

/* Takes its own reference to the skin, which may be NULL. */
void spoor_art_set_skin (SpoorArt *art, SpoorSkin *skin);

static inline SpoorSkin *
spoor_art_get_skin (const SpoorArt *art)
{
  return art != NULL ? art->skin : NULL;
}

/* Returns a new top layer, valid until the next is added, or NULL at the limit. */
SpoorArtLayer *spoor_art_add_layer (SpoorArt *art, SpoorArtLayerType type, const char *name);

/* Returns false at the limit. The layer must be new. */
bool spoor_art_layer_add_object (SpoorArtLayer *layer, const SpoorArtObject *object);

static inline SpoorArtLayer *
spoor_art_get_layer (const SpoorArt *art, guint index)
{
  return &g_array_index (art->layers, SpoorArtLayer, index);
}

static inline guint
spoor_art_layer_count_objects (const SpoorArtLayer *layer)
{
  return layer->objects != NULL ? layer->objects->len : 0;
}

/* Replaces every cell of the layers. Objects whose cell becomes 0 go. */
void spoor_art_map (SpoorArt *art, SpoorArtCell (*map) (SpoorArtCell cell, gpointer data), gpointer data);

/* Drops the sheets that nothing shows, and such pictures of a collection. */
void spoor_art_prune (SpoorArt *art);
SpoorSkin *spoor_skin_prune (const SpoorSkin *skin);

/* Gives each letter that has no look the tile that most often gave a level's tile that type, so that painting
 * over an imported map goes on in its style. */
void spoor_art_learn_skin (SpoorArt *art);

/* Returns the pictures, each once and borrowed. `art` may be NULL. */
GPtrArray *spoor_art_list_images (const SpoorArt *art);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorArt, spoor_art_unref)
