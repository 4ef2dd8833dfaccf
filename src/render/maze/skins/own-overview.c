/* A designer's own art from afar. Up to millions of tiles are in view, so each patch of them is painted once,
 * at a power of two of pixels a tile, and kept until it changes. */
#include <math.h>

#include "base/dice.h"
#include "render/art/layers.h"
#include "render/art/resample.h"
#include "render/maze/skins/own-art.h"
#include "render/thread-cache.h"

#define CACHE_BUDGET (48 << 20)
#define LARGEST_SIDE (8 * SPOOR_PATCH_SIDE)

typedef struct
{
  guint64 stamp;
  SpoorArt *art; /* a reference, which keeps the addresses in the stamp from being used again */
  guint32 pixels[];
} Thumb;

static void
free_thumb (gpointer data)
{
  spoor_art_unref (((Thumb *) data)->art);
  g_free (data);
}

static SpoorThreadCache *
get_cache (void)
{
  static GPrivate key = G_PRIVATE_INIT (spoor_thread_cache_free);
  SpoorThreadCache *cache = spoor_thread_cache_get (&key, NULL, NULL, free_thumb);

  if (cache->bytes > CACHE_BUDGET)
    {
      g_hash_table_remove_all (cache->entries);
      cache->bytes = 0;
    }
  return cache;
}

static guint64
stir (guint64 stamp, gconstpointer address)
{
  return spoor_dice_mix (stamp, GPOINTER_TO_SIZE (address));
}

static guint64
stir_number (guint64 stamp, double number)
{
  return spoor_dice_mix (stamp, (guint64) (gint64) (number * 4096));
}

/* Of all that is the same for every patch. */
static guint64
stamp_board (const SpoorBoard *board)
{
  const SpoorArt *art = board->level->base.art;
  guint64 stamp = stir (board->is_veiled | (guint64) art->tile_width << 1 | (guint64) art->tile_height << 16 |
                            (guint64) art->background << 32,
                        art->skin);

  for (guint terrain = 0; terrain < board->level->n_types; terrain++)
    stamp = spoor_dice_mix (stamp, spoor_board_get_flat_colour (board, terrain) |
                                       (guint64) board->level->types[terrain]->letter << 32 |
                                       (guint64) board->looks[terrain].material << 40);
  for (guint i = 0; i < art->sheets->len; i++)
    stamp = stir (stamp, art->sheets->pdata[i]);
  for (guint i = 0; i < art->layers->len; i++)
    {
      const SpoorArtLayer *layer = spoor_art_get_layer (art, i);

      stamp = spoor_dice_mix (stir (stamp, layer->objects),
                              (guint64) layer->tint << 8 | layer->type << 1 | layer->is_above);
      stamp =
          stir_number (stir_number (stir_number (stamp, layer->opacity), layer->offset_x), layer->offset_y);
    }
  return stamp;
}

/* A map's tiles may reach in from the patches round it, and ground joins up with their tiles. */
static guint64
stamp_patch (const SpoorBoard *board, guint64 stamp)
{
  const SpoorArt *art = board->level->base.art;
  SpoorArea area = board->area;

  stamp = stir (stamp, spoor_plane_get_patch (art->depicts, area.x, area.y));
  for (guint i = 0; i < art->layers->len; i++)
    {
      const SpoorArtLayer *layer = spoor_art_get_layer (art, i);
      int reach = layer->type == SPOOR_ART_LAYER_TILES ? SPOOR_PATCH_SIDE : 0;

      for (int y = area.y - reach; y <= area.y + reach; y += SPOOR_PATCH_SIDE)
        for (int x = area.x - reach; x <= area.x + reach; x += SPOOR_PATCH_SIDE)
          stamp = stir (stamp, spoor_plane_get_patch (layer->cells, x, y));
    }
  return spoor_dice_mix (
      stamp, spoor_board_hash (board, art->skin != NULL ? spoor_board_get_surroundings (board, 1) : area));
}

/* Paints the board's area, and repeats its last pixels where the level ends. */
static void
paint_thumb (const SpoorBoard *board, Thumb *thumb, int side)
{
  int scale = MAX (side / SPOOR_PATCH_SIDE, 1), full = scale * SPOOR_PATCH_SIDE;
  SpoorArea area = board->area;
  g_auto (SpoorRaster) below = { NULL, full, full, area.x * scale, area.y * scale, scale, scale };
  g_auto (SpoorRaster) above = below;

  spoor_raster_allocate (&below);
  spoor_own_board_paint (board, &below, SPOOR_FALLBACK_COLOURS);
  if (spoor_art_has_layers (board->level->base.art,
                            SPOOR_LAYERS_MAP | SPOOR_LAYERS_DECORATION | SPOOR_LAYERS_ABOVE))
    {
      spoor_raster_allocate (&above);
      spoor_raster_fill (&above, spoor_raster_get_box (&above), 0);
      spoor_own_board_paint_above (board, &above, SPOOR_FALLBACK_COLOURS, 1);
      spoor_pixels_blend (below.pixels, above.pixels, below.pixels, full * full);
    }
  if (side == full)
    {
      memcpy (thumb->pixels, below.pixels, sizeof (guint32) * side * side);
      return;
    }
  for (int y = 0; y < full; y++)
    for (int x = y < area.height ? area.width : 0; x < full; x++)
      below.pixels[y * full + x] = below.pixels[MIN (y, area.height - 1) * full + MIN (x, area.width - 1)];
  spoor_pixels_resample (&(SpoorPixels){ thumb->pixels, side, side, side },
                         &(SpoorPixels){ below.pixels, full, full, full });
}

static const guint32 *
get_thumb (SpoorThreadCache *cache, SpoorBoard *board, guint64 stamp, int column, int row, int side)
{
  gpointer key = GUINT_TO_POINTER ((side * SPOOR_PATCHES_ACROSS + row) * SPOOR_PATCHES_ACROSS + column);
  Thumb *thumb = g_hash_table_lookup (cache->entries, key);
  gsize size = sizeof (Thumb) + sizeof (guint32) * side * side;

  board->area = spoor_area_intersect (
      spoor_grid_get_area (&board->level->grid),
      (SpoorArea){ column * SPOOR_PATCH_SIDE, row * SPOOR_PATCH_SIDE, SPOOR_PATCH_SIDE, SPOOR_PATCH_SIDE });
  stamp = stamp_patch (board, stamp);
  if (thumb != NULL && thumb->stamp == stamp)
    return thumb->pixels;
  cache->bytes += thumb == NULL ? size : 0;
  thumb = g_malloc (size);
  thumb->stamp = stamp;
  thumb->art = spoor_art_ref (board->level->base.art);
  paint_thumb (board, thumb, side);
  g_hash_table_insert (cache->entries, key, thumb);
  return thumb->pixels;
}

/* The pixel, in a picture of the whole level with patches of this side, that one of the raster's falls on. */
static int
find_source (const SpoorRaster *raster, int pixel, int side, int n_tiles)
{
  return (int) (MIN ((pixel + 0.5) / raster->scale, n_tiles - 0.01) * side / SPOOR_PATCH_SIDE);
}

void
spoor_own_overview_paint (const SpoorBoard *board, const SpoorRaster *raster)
{
  const SpoorGrid *grid = &board->level->grid;
  int side = 1 << (int) CLAMP (floor (log2 (raster->scale * SPOOR_PATCH_SIDE)), 0, log2 (LARGEST_SIDE));
  g_autofree int *columns = g_new0 (int, raster->width);
  const guint32 *thumbs[SPOOR_PATCHES_ACROSS];
  int ends[SPOOR_PATCHES_ACROSS] = { 0 }; /* of the raster's pixels that each column of patches has */
  int first = find_source (raster, raster->left, side, grid->width) / side, last = first, shown = -1;
  SpoorThreadCache *cache = get_cache ();
  guint64 stamp = stamp_board (board);
  SpoorBoard patch = *board;

  patch.milliseconds = 0;
  for (int x = 0; x < raster->width; x++)
    {
      int source = find_source (raster, raster->left + x, side, grid->width);

      columns[x] = source % side;
      last = source / side;
      ends[last] = x + 1;
    }
  for (int y = 0; y < raster->height; y++)
    {
      guint32 *pixels = raster->pixels + (gsize) y * raster->width;
      int source = find_source (raster, raster->top + y, side, grid->height);

      if (y > 0 && source == shown)
        {
          memcpy (pixels, pixels - raster->width, raster->width * sizeof *pixels);
          continue;
        }
      for (int column = first, x = 0; column <= last; column++)
        {
          const guint32 *line;

          if (y == 0 || source / side != shown / side)
            thumbs[column] = get_thumb (cache, &patch, stamp, column, source / side, side);
          for (line = thumbs[column] + source % side * side; x < ends[column]; x++)
            pixels[x] = line[columns[x]];
        }
      shown = source;
    }
}
