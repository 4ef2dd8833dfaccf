#include "edit/maze/flood.h"

#define WORD SPOOR_CHUNK_SIDE

typedef struct
{
  guint64 open; /* those that can be entered, and have not been; good once the chunk has been read */
  guint64 reached;
} Word;

typedef struct
{
  int column;
  int y;
  guint64 tiles;
} Front;

struct SpoorFlood
{
  const SpoorGrid *grid;
  int width;
  int height;
  bool wraps;
  bool can_enter[SPOOR_MAX_TILE_TYPES];
  Word *words; /* column by column */
  bool is_read[SPOOR_MAX_CHUNKS_ACROSS][SPOOR_MAX_CHUNKS_ACROSS];
  Front *fronts;
  gsize n_fronts;
  gsize capacity;
};

SpoorFlood *
spoor_flood_new (const SpoorGrid *grid, SpoorTypeSet terrains, bool wraps)
{
  SpoorFlood *flood = g_new (SpoorFlood, 1);

  *flood = (SpoorFlood){ grid, grid->width, grid->height, wraps };
  flood->words = g_new0 (Word, (gsize) (grid->width + WORD - 1) / WORD * grid->height);
  for (SpoorTerrain terrain = 0; terrain < SPOOR_MAX_TILE_TYPES; terrain++)
    flood->can_enter[terrain] = terrains >> terrain & 1;
  return flood;
}

void
spoor_flood_free (SpoorFlood *flood)
{
  g_free (flood->fronts);
  g_free (flood->words);
  g_free (flood);
}

static Word *
get_word (const SpoorFlood *self, int column, int y)
{
  return &self->words[(gsize) column * self->height + y];
}

static void
read_chunk (SpoorFlood *self, int column, int band)
{
  const SpoorChunk *chunk = self->grid->bands[band]->chunks[column];
  int across = MIN (WORD, self->width - column * WORD);

  for (int y = 0; y < MIN (WORD, self->height - band * WORD); y++)
    {
      guint64 open = 0;

#pragma GCC unroll 64
      for (int x = 0; x < WORD; x++)
        open |= (guint64) self->can_enter[chunk->tiles[y][x]] << x;
      get_word (self, column, band * WORD + y)->open = open & G_MAXUINT64 >> (WORD - across);
    }
  self->is_read[column][band] = true;
}

/* Takes the open tiles among some, with all that join them in the word. Each pass doubles the reach. */
static inline void
enter (SpoorFlood *self, int column, int y, guint64 tiles)
{
  Word *word = get_word (self, column, y);
  guint64 left, right;

  if (G_UNLIKELY (!self->is_read[column][(guint) y / WORD]))
    read_chunk (self, column, y / WORD);
  tiles &= word->open;
  left = right = word->open;
  if (tiles == 0)
    return;
  for (int shift = 1; shift < WORD && ((tiles << 1 | tiles >> 1) & word->open & ~tiles) != 0; shift *= 2)
    {
      tiles |= (left & tiles >> shift) | (right & tiles << shift);
      left &= left >> shift;
      right &= right << shift;
    }
  word->open &= ~tiles;
  word->reached |= tiles;
  if (G_UNLIKELY (self->n_fronts == self->capacity))
    self->fronts = g_renew (Front, self->fronts, self->capacity = 2 * self->capacity + WORD);
  self->fronts[self->n_fronts++] = (Front){ column, y, tiles };
}

static void
enter_tile (SpoorFlood *self, int x, int y)
{
  x += self->wraps ? (x < 0) * self->width - (x == self->width) * self->width : 0;
  if (x >= 0 && x < self->width)
    enter (self, x / WORD, y, (guint64) 1 << x % WORD);
}

/* First in, first out, so that a flood that is cut short lies round its start. */
void
spoor_flood_spread (SpoorFlood *flood, SpoorTile from, guint limit)
{
  int last = flood->height - 1;
  guint count = 0;

  if (spoor_grid_contains (flood->grid, from))
    enter_tile (flood, from.x, from.y);
  while (flood->n_fronts > 0 && count < limit)
    {
      gsize n_old = flood->n_fronts;

      for (gsize i = 0; i < n_old; i++)
        {
          Front front = flood->fronts[i];
          int across = MIN (WORD, flood->width - front.column * WORD);

          if (front.y > 0 || flood->wraps)
            enter (flood, front.column, front.y > 0 ? front.y - 1 : last, front.tiles);
          if (front.y < last || flood->wraps)
            enter (flood, front.column, front.y < last ? front.y + 1 : 0, front.tiles);
          if (front.tiles & 1)
            enter_tile (flood, front.column * WORD - 1, front.y);
          if (front.tiles >> (across - 1))
            enter_tile (flood, front.column * WORD + across, front.y);
          if (limit != G_MAXUINT)
            count += __builtin_popcountll (front.tiles);
        }
      flood->n_fronts -= n_old;
      memmove (flood->fronts, flood->fronts + n_old, flood->n_fronts * sizeof (Front));
    }
}

guint64
spoor_flood_get_word (const SpoorFlood *flood, int x, int y)
{
  int column = x / WORD, skipped = x % WORD;
  guint64 word = get_word (flood, column, y)->reached >> skipped;

  if (skipped > 0 && (column + 1) * WORD < flood->width)
    word |= get_word (flood, column + 1, y)->reached << (WORD - skipped);
  return word;
}

bool
spoor_flood_has (const SpoorFlood *flood, SpoorTile tile)
{
  return tile.x >= 0 && tile.x < flood->width && tile.y >= 0 && tile.y < flood->height &&
         spoor_flood_get_word (flood, tile.x, tile.y) & 1;
}
