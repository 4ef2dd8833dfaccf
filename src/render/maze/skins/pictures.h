/* The pictures that a tile type can have in any theme. */
#pragma once

#include "render/maze/skins/theme.h"

/* The first are those of the built-in types, in their order. */
typedef enum
{
  SPOOR_PICTURE_WALL,
  SPOOR_PICTURE_BARE,
  SPOOR_PICTURE_SOIL,
  SPOOR_PICTURE_GOLD,
  SPOOR_PICTURE_FENCE,
  SPOOR_PICTURE_HEDGE,
  SPOOR_PICTURE_GEM,
  SPOOR_PICTURE_CANDY,
  SPOOR_PICTURE_HEART,
  SPOOR_PICTURE_ITEM,
  SPOOR_PICTURE_EXIT,
  SPOOR_PICTURE_KEY,
  SPOOR_PICTURE_DOOR,
  SPOOR_PICTURE_SQUARE_KEY,
  SPOOR_PICTURE_SQUARE_DOOR,
  SPOOR_PICTURE_SWITCH,
  SPOOR_PICTURE_GATE,
  SPOOR_PICTURE_PLATE,
  SPOOR_PICTURE_PLATE_GATE,
  SPOOR_PICTURE_TIMER,
  SPOOR_PICTURE_TIMED_GATE,
  SPOOR_PICTURE_PORTAL,
  SPOOR_PICTURE_ARROW,
  SPOOR_PICTURE_MUD,
  SPOOR_PICTURE_BOARDS,
  SPOOR_PICTURE_LASER,
  SPOOR_PICTURE_SPIKES,
  SPOOR_PICTURE_VENT,
  SPOOR_PICTURE_LOCKED_EXIT,
  SPOOR_PICTURE_COIN,
  SPOOR_PICTURE_PELLET,
  SPOOR_PICTURE_PEN,
  SPOOR_PICTURE_PEN_DOOR,
  SPOOR_PICTURE_TUNNEL,
  SPOOR_PICTURE_NO_TURN,
  SPOOR_PICTURE_STAR,
  SPOOR_PICTURE_WATER,
  SPOOR_PICTURE_CRATE,
  SPOOR_PICTURE_RUNE,
  SPOOR_N_PICTURES,
} SpoorPicture;

/* What a picture's `shape` says about its place. */
typedef enum
{
  SPOOR_SHAPE_FIXED,
  SPOOR_SHAPE_RANDOM, /* one of four */
  SPOOR_SHAPE_JOINS,  /* the SpoorDirections in which a fence goes on */
  SPOOR_SHAPE_SPAN,   /* 1 if it stands in a gap that is walled above and below */
  SPOOR_SHAPE_THROWN, /* 1 while the counter that it changes is not 0 */
} SpoorShapeSource;

/* How one tile type looks in a theme. */
typedef struct
{
  SpoorPicture picture;
  SpoorColour colour;
  SpoorMaterial material; /* of its ground while it is active */
  SpoorShapeSource source;
  guint8 sides;   /* a SpoorSide in two bits for each direction */
  bool has_thing; /* something lies on that ground */
  bool is_flat;   /* that is only a covering, which an actor may hide */
} SpoorTileLook;

/* From its `picture` and `colour`, and for want of those from what it does. */
SpoorTileLook spoor_tile_type_get_look (const SpoorTileType *type, SpoorTheme theme);

/* What lies on the tile. Its `draw` is NULL if there is nothing. */
SpoorMotif
spoor_tile_look_get_motif (const SpoorTileLook *look, SpoorTheme theme, bool is_active, guint shape);

/* The one colour that stands for a tile when it is too small for a picture. */
SpoorColour
spoor_tile_look_get_flat_colour (const SpoorTileLook *look, const SpoorThemeStyle *style, bool is_active);

#define SPOOR_DOT_COLOUR 0xF9E45B

/* A dot of the trail. */
SpoorMotif spoor_dot_get_motif (void);

/* The functions of the table. In their motif, `frame` is 1 for an inactive tile, and `number` has the sides.
 */
typedef void SpoorPictureFunc (cairo_t *cr, const SpoorMotif *motif);

/* things.c */
SpoorPictureFunc spoor_picture_gold, spoor_picture_fence, spoor_picture_gem, spoor_picture_candy,
    spoor_picture_heart, spoor_picture_item, spoor_picture_exit, spoor_picture_locked_exit,
    spoor_picture_coin, spoor_picture_pellet, spoor_picture_star;

/* locks.c: each opener shares an emblem with what it opens. `facing` is a SpoorEmblem. */
typedef enum
{
  SPOOR_EMBLEM_ROUND,
  SPOOR_EMBLEM_SQUARE,
  SPOOR_EMBLEM_TRIANGLE,
  SPOOR_EMBLEM_DIAMOND,
  SPOOR_EMBLEM_HOURGLASS,
} SpoorEmblem;

SpoorPictureFunc spoor_picture_key, spoor_picture_door, spoor_picture_switch, spoor_picture_gate,
    spoor_picture_plate, spoor_picture_timer, spoor_picture_pen_door;

/* fittings.c */
SpoorPictureFunc spoor_picture_portal, spoor_picture_arrow, spoor_picture_mud, spoor_picture_boards,
    spoor_picture_laser, spoor_picture_spikes, spoor_picture_vent, spoor_picture_pen, spoor_picture_tunnel,
    spoor_picture_no_turn, spoor_picture_water, spoor_picture_crate, spoor_picture_rune, spoor_picture_sides;
