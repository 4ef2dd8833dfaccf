#include "maze/level/tile-set.h"

void
spoor_tile_set_init (SpoorTileSet *set, const SpoorGrid *grid)
{
  *set = (SpoorTileSet){
    .pages_across = (grid->width + SPOOR_CHUNK_SIDE - 1) / SPOOR_CHUNK_SIDE,
    .page_height = MIN (grid->height, SPOOR_CHUNK_SIDE),
  };
  set->n_slots = set->pages_across * ((grid->height + SPOOR_CHUNK_SIDE - 1) / SPOOR_CHUNK_SIDE);
}

void
spoor_tile_set_clear (SpoorTileSet *set)
{
  g_clear_pointer (&set->words, g_free);
  set->count = set->length = set->capacity = 0;
}

static void
reserve (SpoorTileSet *set, guint length)
{
  if (length <= set->capacity)
    return;
  set->capacity = MAX (length, 2 * set->capacity);
  set->words = g_renew (guint64, set->words, set->capacity);
}

void
spoor_tile_set_assign (SpoorTileSet *set, const SpoorTileSet *source)
{
  SpoorTileSet copy = *source;

  reserve (set, source->length);
  copy.words = set->words;
  copy.capacity = set->capacity;
  if (source->length > 0)
    memcpy (copy.words, source->words, source->length * sizeof (guint64));
  *set = copy;
}

static guint
append_zeros (SpoorTileSet *set, guint count)
{
  guint start = set->length;

  reserve (set, start + count);
  memset (set->words + start, 0, count * sizeof (guint64));
  set->length += count;
  return start;
}

void
spoor_tile_set_put (SpoorTileSet *set, SpoorTile tile, bool present)
{
  guint slot = tile.y / SPOOR_CHUNK_SIDE * set->pages_across + tile.x / SPOOR_CHUNK_SIDE;

  if (spoor_tile_set_has (set, tile) == present)
    return;
  if (set->length == 0)
    append_zeros (set, set->n_slots);
  if (set->words[slot] == 0)
    {
      guint start = append_zeros (set, set->page_height);

      set->words[slot] = start;
    }
  set->words[set->words[slot] + tile.y % SPOOR_CHUNK_SIDE] ^= G_GUINT64_CONSTANT (1)
                                                              << tile.x % SPOOR_CHUNK_SIDE;
  set->count += present ? 1 : -1;
}
