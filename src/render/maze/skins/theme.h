/* The four looks of a maze, as data. */
#pragma once

#include "maze/level/level.h"
#include "render/maze/skins/motif.h"

/* The ground is made of these, each laid over those before it. */
typedef enum
{
  SPOOR_MATERIAL_FLOOR,
  SPOOR_MATERIAL_SOIL,
  SPOOR_MATERIAL_HEDGE,
  SPOOR_MATERIAL_WALL,
  SPOOR_N_MATERIALS,
} SpoorMaterial;

/* Textures repeat after this many tiles. */
#define SPOOR_TEXTURE_PERIOD 3

/* Draws within the square from (0, 0) to (1, 1), for the tile at this place in the repeat. */
typedef void (*SpoorTexture) (cairo_t *cr, SpoorColour colour, int x, int y);

typedef struct
{
  SpoorColour colour;
  SpoorColour rim;
  SpoorTexture texture; /* may be NULL */
  double inset;         /* of its edge from the tiles' */
  double radius;        /* of its corners */
  double bumps;         /* the radius of those along a ragged edge, which has no rim */
  double shadow;        /* how far it falls */
  bool glows;
} SpoorMaterialStyle;

/* What the actors wear. */
typedef struct
{
  void (*draw_enemy) (cairo_t *cr, const SpoorMotif *motif);
  void (*dress_player) (cairo_t *cr, const SpoorMotif *motif);
} SpoorCast;

/* Ornaments strewn over one material, in play only, where they cannot be taken for an overlay. */
typedef struct
{
  void (*draw) (cairo_t *cr, const SpoorMotif *motif); /* `shape` picks one of four */
  float reach;
  SpoorTerrain on;
  bool faces_floor; /* only where the tile below is floor */
  guint rarity;     /* one tile in this many */
} SpoorScenery;

typedef struct
{
  SpoorMaterialStyle materials[SPOOR_N_MATERIALS];
  bool is_outlined; /* walls end at the level's edge, and do not run on beyond it */
  SpoorColour fence;
  SpoorColour gem;
  double gem_size;
  SpoorColour lamp; /* the light that a player carries, or 0 */
  SpoorScenery scenery;
  SpoorCast cast;
} SpoorThemeStyle;

SpoorThemeStyle spoor_theme_get_style (SpoorTheme theme, bool high_contrast);

/* The one colour that stands for a tile when it is too small for a picture. */
SpoorColour spoor_theme_get_flat_colour (const SpoorThemeStyle *style, SpoorTerrain terrain);

static inline SpoorMaterial
spoor_terrain_get_material (SpoorTerrain terrain)
{
  return terrain == SPOOR_WALL                            ? SPOOR_MATERIAL_WALL
         : terrain == SPOOR_HEDGE                         ? SPOOR_MATERIAL_HEDGE
         : terrain == SPOOR_SOIL || terrain == SPOOR_GOLD ? SPOOR_MATERIAL_SOIL
                                                          : SPOOR_MATERIAL_FLOOR;
}
