/* The tiles of a maze as they are now, and the theme's ways of drawing them: an overview of a pixel a tile,
 * sprites, and vectors. */
#pragma once

#include "render/maze/painter.h"
#include "render/maze/skins/ground.h"
#include "render/maze/skins/pictures.h"

/* A tile's code is its SpoorTerrain, or that of floor once it is taken, with these added. */
#define SPOOR_CODE_INACTIVE SPOOR_MAX_TILE_TYPES
#define SPOOR_CODE_DOTTED (2 * SPOOR_CODE_INACTIVE)
#define SPOOR_N_TILE_CODES (2 * SPOOR_CODE_DOTTED)
G_STATIC_ASSERT (SPOOR_N_TILE_CODES - 1 <= G_MAXUINT8);

/* Whatever is drawn over the ground has a number, so that its picture need be looked up only once: a code
 * without its dot, or one of these two, and one of its shapes. */
#define SPOOR_N_SHAPES 16
#define SPOOR_PROP_DOT (SPOOR_CODE_DOTTED * SPOOR_N_SHAPES)
#define SPOOR_PROP_SCENERY (SPOOR_PROP_DOT + SPOOR_N_SHAPES)
#define SPOOR_N_PROPS (SPOOR_PROP_SCENERY + SPOOR_N_SHAPES)
G_STATIC_ASSERT (SPOOR_N_PROPS - 1 <= G_MAXUINT16);

typedef struct
{
  const SpoorMazeLevel *level;
  const SpoorMazeState *state; /* may be NULL */
  SpoorThemeStyle style;
  SpoorTileLook looks[SPOOR_MAX_TILE_TYPES];
  SpoorTypeSet inactive;
  SpoorTypeSet thrown; /* see SPOOR_SHAPE_THROWN */
  bool high_contrast;
  bool has_scenery;
  bool is_veiled; /* these two are for the level's own art */
  guint64 milliseconds;
  SpoorArea area; /* the tiles in view */
} SpoorBoard;

typedef struct
{
  gint16 x;
  gint16 y;
  guint16 number;
} SpoorProp;

static inline SpoorTerrain
spoor_code_get_terrain (guint code)
{
  return code % SPOOR_CODE_INACTIVE;
}

static inline SpoorMaterial
spoor_board_get_material (const SpoorBoard *board, guint code)
{
  return code & SPOOR_CODE_INACTIVE ? SPOOR_MATERIAL_FLOOR
                                    : board->looks[spoor_code_get_terrain (code)].material;
}

/* tiles.c. A new board has all of the level in view. */
void spoor_board_init (SpoorBoard *board, const SpoorScene *scene);

/* Reads the codes of tiles that lie on the grid. */
void spoor_board_read_row (const SpoorBoard *board, int x, int y, int count, guint8 *row);

/* A hash of the codes in an area of the grid. */
guint64 spoor_board_hash (const SpoorBoard *board, SpoorArea area);

/* The tiles in view, and so many more all round as the grid has. */
SpoorArea spoor_board_get_surroundings (const SpoorBoard *board, int margin);

/* The cells at all the corners of the tiles in view, row by row. The caller frees them. */
SpoorCell *spoor_board_list_cells (const SpoorBoard *board);

/* The number of the prop for what lies on a tile. */
guint spoor_board_find_prop (const SpoorBoard *board, SpoorTile tile, guint code);

/* Returns the SpoorProps that may reach into view, in the order in which they are drawn. */
GArray *spoor_board_list_props (const SpoorBoard *board);
SpoorMotif spoor_board_get_prop_motif (const SpoorBoard *board, guint number);

SpoorColour spoor_board_get_flat_colour (const SpoorBoard *board, guint code);

/* overview.c. It sets every pixel. */
void spoor_board_paint_overview (const SpoorBoard *board, const SpoorRaster *raster);

/* sprites.c. The first sets the pixels of the cells for which `wanted` is true, or with NULL every pixel. */
void spoor_board_paint_ground (const SpoorBoard *board, const SpoorRaster *raster, const bool *wanted);
void spoor_board_paint_props (const SpoorBoard *board, const SpoorRaster *raster, const GArray *props);
