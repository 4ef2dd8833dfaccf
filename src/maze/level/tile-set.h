/* A set of tiles that costs memory only where it has been used: a bit a tile, in pages of 64 × 64. */
#pragma once

#include "maze/level/grid.h"

typedef struct
{
  guint count;
  guint16 pages_across;
  guint16 page_height;
  guint n_slots;
  guint length;   /* of `words`, in use */
  guint capacity; /* of `words` */

  /* First a slot for each page, holding where its rows start or 0; then the pages, a word a row. */
  guint64 *words;
} SpoorTileSet;

void spoor_tile_set_init (SpoorTileSet *set, const SpoorGrid *grid);
void spoor_tile_set_clear (SpoorTileSet *set);

/* `set` is zeroed or initialised; its memory is used again where it can be. */
void spoor_tile_set_assign (SpoorTileSet *set, const SpoorTileSet *source);

/* The tile must be on the grid, here and below. */
void spoor_tile_set_put (SpoorTileSet *set, SpoorTile tile, bool present);

/* Returns the 64 tiles of a row from x = 64 × `page_x`, the first in the lowest bit. */
static inline guint64
spoor_tile_set_get_word (const SpoorTileSet *set, guint page_x, guint y)
{
  guint64 start = set->count > 0 ? set->words[y / SPOOR_CHUNK_SIDE * set->pages_across + page_x] : 0;

  return start != 0 ? set->words[start + y % SPOOR_CHUNK_SIDE] : 0;
}

static inline bool
spoor_tile_set_has (const SpoorTileSet *set, SpoorTile tile)
{
  return spoor_tile_set_get_word (set, (guint) tile.x / SPOOR_CHUNK_SIDE, tile.y) >>
             (guint) tile.x % SPOOR_CHUNK_SIDE &
         1;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorTileSet, spoor_tile_set_clear)
