/* The built-in looks of a maze, as data. */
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
  SpoorColour costume; /* the player's */
  SpoorColour cloth;   /* an enemy's cloak or suit */
  SpoorColour skin;
  SpoorColour bone;    /* horns and bandanas */
  SpoorColour trim;    /* crowns and badges */
  SpoorColour fright;  /* of a frightened enemy */
  SpoorColour hats[4]; /* for fancy dress: a stalk, a pumpkin, ears and a pirate's hat */
} SpoorCast;

/* Ornaments strewn over one material, in play only, where they cannot be taken for an overlay. */
typedef struct
{
  void (*draw) (cairo_t *cr, const SpoorMotif *motif); /* `shape` picks one of four */
  float reach;
  SpoorMaterial on;
  bool faces_floor; /* only where the tile below is floor */
  guint rarity;     /* one tile in this many */
  SpoorColour colours[4];
} SpoorScenery;

typedef struct
{
  SpoorMaterialStyle materials[SPOOR_N_MATERIALS];
  bool is_outlined; /* walls end at the level's edge, and do not run on beyond it */
  SpoorColour fence;
  SpoorColour edge;  /* of thin walls */
  SpoorColour metal; /* of gates and machines */
  SpoorColour gem;
  double gem_size;
  SpoorColour lamp; /* the light that a player carries, or 0 */
  SpoorColour beam; /* an enemy's sight, and that once it has seen someone */
  SpoorColour alarm;
  SpoorColour flame[2]; /* outside and inside */
  bool shows_sight;     /* play marks exactly the tiles that enemies see, in place of a beam */
  SpoorScenery scenery;
  SpoorCast cast;
} SpoorThemeStyle;

SpoorThemeStyle spoor_theme_get_style (SpoorTheme theme, bool high_contrast);
