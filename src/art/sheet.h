/* A tileset: one picture cut into a grid, or a collection of pictures. Immutable once shared. */
#pragma once

#include "art/image.h"

#define SPOOR_MAX_SHEETS 255
#define SPOOR_MAX_SHEET_TILES (1 << 19)
#define SPOOR_MAX_FRAMES 1024
#define SPOOR_MAX_WANG_SETS 256
#define SPOOR_MAX_WANG_COLOURS 255
#define SPOOR_NO_COLOUR (-1)

/* A tile of one sheet in a list, and how it lies. 0 is none. */
typedef guint32 SpoorArtCell;

/* The flips are Tiled's bits: the diagonal one, which swaps x and y, is done first. */
#define SPOOR_CELL_FLIP_X 0x80000000U
#define SPOOR_CELL_FLIP_Y 0x40000000U
#define SPOOR_CELL_FLIP_DIAGONAL 0x20000000U
#define SPOOR_CELL_FLIPS 0xE0000000U

/* It gave the level's tile its type, and so goes when that is taken or inactive. */
#define SPOOR_CELL_IS_TILE 0x10000000U

/* It became an actor, who is drawn in its place. */
#define SPOOR_CELL_IS_ACTOR 0x08000000U
#define SPOOR_CELL_ROLES (SPOOR_CELL_IS_TILE | SPOOR_CELL_IS_ACTOR)

static inline SpoorArtCell
spoor_art_cell (guint sheet, guint tile)
{
  return (sheet + 1) << 19 | tile;
}

static inline guint
spoor_art_cell_get_sheet (SpoorArtCell cell)
{
  return (cell >> 19 & 0xFF) - 1;
}

static inline guint
spoor_art_cell_get_tile (SpoorArtCell cell)
{
  return cell & (SPOOR_MAX_SHEET_TILES - 1);
}

/* Another tile that lies as this one does. */
static inline SpoorArtCell
spoor_art_cell_replace (SpoorArtCell cell, guint sheet, guint tile)
{
  return (cell & (SPOOR_CELL_FLIPS | SPOOR_CELL_ROLES)) | spoor_art_cell (sheet, tile);
}

typedef struct
{
  guint tile;
  guint milliseconds;
} SpoorFrame;

/* A tile that has a picture of its own, or is animated. */
typedef struct
{
  guint id;
  SpoorImage *image; /* these two may be NULL */
  GArray *frames;    /* of SpoorFrame */
} SpoorSheetTile;

typedef enum
{
  SPOOR_WANG_CORNER,
  SPOOR_WANG_EDGE,
  SPOOR_WANG_MIXED,
} SpoorWangType;

typedef struct
{
  guint tile;
  guint8 colours[8]; /* as Tiled's wangid: clockwise from the top edge; from 1, and 0 for none */
  float weight;      /* Tiled's probability */
} SpoorWangTile;

typedef struct
{
  char *name;
  SpoorWangType type;
  GPtrArray *colours; /* their names */
  GArray *tiles;      /* of SpoorWangTile */
} SpoorWangSet;

typedef struct
{
  char *name;
  SpoorImage *image; /* NULL in a collection */
  int tile_width;
  int tile_height;
  int margin;
  int spacing;
  int offset_x; /* of its tiles on a map, in pixels */
  int offset_y;
  gint32 transparent; /* 0xRRGGBB, or SPOOR_NO_COLOUR */
  GArray *tiles;      /* of SpoorSheetTile, by id */
  GArray *wang_sets;  /* of SpoorWangSet */
  char *properties;   /* a JSON object, or NULL: what else a map format wants back on export */
  char *unknown;
} SpoorArtSheet;

/* Where a tile's pixels are. */
typedef struct
{
  SpoorImage *image; /* NULL if the sheet has no such tile */
  int x;
  int y;
  int width;
  int height;
} SpoorCrop;

/* `image` may be NULL; the sheet takes its own reference. */
SpoorArtSheet *spoor_sheet_new (const char *name, SpoorImage *image, int tile_width, int tile_height);
SpoorArtSheet *spoor_sheet_copy (const SpoorArtSheet *sheet);
SpoorArtSheet *spoor_sheet_ref (SpoorArtSheet *sheet);
void spoor_sheet_unref (SpoorArtSheet *sheet);

/* Both return something to fill in, which the sheet owns, valid until the next call. */
SpoorSheetTile *spoor_sheet_edit_tile (SpoorArtSheet *sheet, guint id);
SpoorWangSet *spoor_sheet_add_wang_set (SpoorArtSheet *sheet, const char *name, SpoorWangType type);

/* May return NULL. */
const SpoorSheetTile *spoor_sheet_find_tile (const SpoorArtSheet *sheet, guint id);

/* Both are 0 for a collection. */
int spoor_sheet_count_columns (const SpoorArtSheet *sheet);
int spoor_sheet_count_rows (const SpoorArtSheet *sheet);

SpoorCrop spoor_sheet_get_crop (const SpoorArtSheet *sheet, guint tile);

/* The tile that stands for an animated one after this long. */
guint spoor_sheet_get_frame (const SpoorArtSheet *sheet, guint tile, guint64 milliseconds);

/* Adds its pictures to a list, which borrows them. */
void spoor_sheet_list_images (const SpoorArtSheet *sheet, GPtrArray *images);

/* A list of sheets, which cells count in. */
GPtrArray *spoor_sheets_new (void);
GPtrArray *spoor_sheets_copy (const GPtrArray *sheets);

/* Whether two sheets cut the same pictures in the same way, under the same name. */
bool spoor_sheet_is_same (const SpoorArtSheet *a, const SpoorArtSheet *b);

/* Returns the index of the same sheet, adding a reference to this one if there is none; -1 at the limit. */
int spoor_sheets_add (GPtrArray *sheets, SpoorArtSheet *sheet);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorArtSheet, spoor_sheet_unref)
