#include "render/art/scaled.h"

#include <math.h>

#include "art/decode.h"
#include "base/dice.h"
#include "render/art/resample.h"
#include "render/thread-cache.h"

#define CACHE_BUDGET (96 << 20)

/* A picture that is blown up past this many pixels is not kept, but read pixel by pixel. */
#define LARGEST_BLOWN_UP (1600 * 1600)

#define MEMO_BITS 12

typedef struct
{
  guint32 *pixels; /* each row is filled up to `stride` with clear ones */
  int width;
  int height;
  int stride;
  int first_row; /* those outside are clear */
  int end_row;
  bool is_opaque;
  cairo_surface_t *surface; /* owns the pixels, once it has been asked for */
} Scaled;

typedef struct
{
  SpoorArtSheet *sheet; /* a reference */
  SpoorArtCell cell;
  SpoorShade shade;
  Scaled scaled;
} Entry;

static guint
hash_entry (gconstpointer data)
{
  const Entry *entry = data;

  return (guint) spoor_dice_mix ((guint64) entry->cell << 32 | entry->shade.tint,
                                 GPOINTER_TO_SIZE (entry->sheet) + entry->scaled.width * 65599U +
                                     entry->scaled.height);
}

static gboolean
entries_equal (gconstpointer first, gconstpointer second)
{
  const Entry *a = first, *b = second;

  return a->sheet == b->sheet && a->cell == b->cell && a->shade.tint == b->shade.tint &&
         a->shade.is_veiled == b->shade.is_veiled && a->scaled.width == b->scaled.width &&
         a->scaled.height == b->scaled.height;
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  spoor_sheet_unref (entry->sheet);
  if (entry->scaled.surface != NULL)
    cairo_surface_destroy (entry->scaled.surface);
  else
    g_free (entry->scaled.pixels);
  g_free (entry);
}

static SpoorThreadCache *
get_cache (void)
{
  static GPrivate key = G_PRIVATE_INIT (spoor_thread_cache_free);

  return spoor_thread_cache_get (&key, hash_entry, entries_equal, free_entry);
}

static guint32
multiply (guint32 pixel, guint32 tint)
{
  guint32 alpha = tint >> 24, result = ((pixel >> 24) * alpha + 127) / 255 << 24;

  for (int shift = 0; shift < 24; shift += 8)
    result |= ((pixel >> shift & 0xFF) * (tint >> shift & 0xFF) * alpha + 255 * 255 / 2) / (255 * 255)
              << shift;
  return result;
}

/* White ends up about as light as a theme's walls, and dark colours hardly change. */
guint32
spoor_pixel_veil (guint32 pixel)
{
  guint32 light = (3 * (pixel >> 16 & 0xFF) + 6 * (pixel >> 8 & 0xFF) + (pixel & 0xFF)) / 10;
  guint32 share = 255 * 255 / (255 + 2 * light);

  return multiply (pixel, 0xFF000000 | share * 0x010101);
}

/* Returns a tile's own pixels, flipped, with its transparent colour taken out. */
static SpoorPixels
cut_out (const SpoorArtSheet *sheet, SpoorCrop crop, SpoorArtCell cell)
{
  bool swaps = cell & SPOOR_CELL_FLIP_DIAGONAL;
  int width = swaps ? crop.height : crop.width, height = swaps ? crop.width : crop.height;
  gssize across = swaps ? crop.image->width : 1, down = swaps ? 1 : crop.image->width;
  const guint32 *source =
      spoor_image_decode (crop.image)->pixels + (gsize) crop.y * crop.image->width + crop.x;
  guint32 key = sheet->transparent != SPOOR_NO_COLOUR ? 0xFF000000 | (guint32) sheet->transparent : 0;
  guint32 *pixels = g_new (guint32, (gsize) width * height), *to = pixels;

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        guint32 pixel = source[(cell & SPOOR_CELL_FLIP_X ? width - 1 - x : x) * across +
                               (cell & SPOOR_CELL_FLIP_Y ? height - 1 - y : y) * down];

        *to++ = pixel != key ? pixel : 0;
      }
  return (SpoorPixels){ pixels, width, height, width };
}

static void
apply_shade (const SpoorPixels *pixels, SpoorShade shade)
{
  for (int y = 0; y < pixels->height && (shade.tint != SPOOR_NO_TINT || shade.is_veiled); y++)
    for (int x = 0; x < pixels->width; x++)
      {
        guint32 *pixel = &pixels->pixels[(gsize) y * pixels->stride + x];

        *pixel = multiply (shade.is_veiled ? spoor_pixel_veil (*pixel) : *pixel, shade.tint);
      }
}

static void
measure (Scaled *scaled)
{
  guint32 all = G_MAXUINT32;

  scaled->first_row = scaled->height;
  for (int y = 0; y < scaled->height; y++)
    {
      const guint32 *row = scaled->pixels + (gsize) y * scaled->stride;
      guint32 any = 0;

      /* Blowing up repeats rows, and comparing them is quicker than reading them. */
      if (y > 0 && memcmp (row, row - scaled->stride, scaled->width * sizeof *row) == 0)
        any = scaled->end_row == y;
      else
        for (int x = 0; x < scaled->width; x++)
          {
            all &= row[x];
            any |= row[x];
          }
      if (any != 0)
        {
          scaled->first_row = MIN (scaled->first_row, y);
          scaled->end_row = y + 1;
        }
    }
  scaled->is_opaque = all >> 24 == 0xFF;
}

static void
make_scaled (Entry *entry, SpoorCrop crop)
{
  Scaled *scaled = &entry->scaled;
  SpoorPixels source = cut_out (entry->sheet, crop, entry->cell),
              result = { NULL, scaled->width, scaled->height };
  bool shrinks = (gint64) result.width * result.height < (gint64) source.width * source.height;

  scaled->stride = result.stride =
      (result.width + SPOOR_PIXEL_GROUP - 1) / SPOOR_PIXEL_GROUP * SPOOR_PIXEL_GROUP;
  scaled->pixels = result.pixels = g_new0 (guint32, (gsize) result.stride * result.height);
  if (!shrinks)
    apply_shade (&source, entry->shade);
  spoor_pixels_resample (&result, &source);
  if (shrinks)
    apply_shade (&result, entry->shade);
  measure (scaled);
  g_free (source.pixels);
}

static SpoorCrop
find_crop (const SpoorArtSheet *sheet, SpoorArtCell cell)
{
  SpoorCrop crop = spoor_sheet_get_crop (sheet, spoor_art_cell_get_tile (cell));

  return crop.image != NULL && spoor_image_decode (crop.image)->pixels != NULL ? crop : (SpoorCrop){ NULL };
}

bool
spoor_art_cell_shows (const GPtrArray *sheets, SpoorArtCell cell)
{
  return cell != 0 && find_crop (sheets->pdata[spoor_art_cell_get_sheet (cell)], cell).image != NULL;
}

/* A width of 0 asks for the tile's own size, which also stands in for one that is too large to keep. */
static Scaled *
get_scaled (SpoorThreadCache *cache,
            SpoorArtSheet *sheet,
            SpoorArtCell cell,
            SpoorShade shade,
            int width,
            int height)
{
  SpoorCrop crop = find_crop (sheet, cell);
  Entry wanted = {
    sheet, cell & (SPOOR_CELL_FLIPS | (SPOOR_MAX_SHEET_TILES - 1)), shade, { NULL, width, height }
  };
  Entry *entry;

  if (crop.image == NULL)
    return NULL;
  if (width == 0 || MAX (width, height) > SPOOR_MAX_IMAGE_SIDE ||
      (gint64) width * height > MAX (LARGEST_BLOWN_UP, (gint64) crop.width * crop.height))
    {
      wanted.scaled.width = cell & SPOOR_CELL_FLIP_DIAGONAL ? crop.height : crop.width;
      wanted.scaled.height = cell & SPOOR_CELL_FLIP_DIAGONAL ? crop.width : crop.height;
    }
  entry = g_hash_table_lookup (cache->entries, &wanted);
  if (entry != NULL)
    return &entry->scaled;
  if (cache->bytes > CACHE_BUDGET)
    {
      g_hash_table_remove_all (cache->entries);
      cache->bytes = 0;
      cache->generation++;
    }
  entry = g_memdup2 (&wanted, sizeof wanted);
  spoor_sheet_ref (sheet);
  make_scaled (entry, crop);
  g_hash_table_add (cache->entries, entry);
  cache->bytes +=
      MIN (sizeof (guint32) * entry->scaled.stride * entry->scaled.height, CACHE_BUDGET / 4) + 128;
  return &entry->scaled;
}

typedef struct
{
  SpoorArtCell cell;
  guint32 size;
  const Scaled *scaled;
} Memo;

struct SpoorArtPen
{
  const SpoorRaster *raster;
  const GPtrArray *sheets;
  guint64 milliseconds;
  SpoorShade shade;
  SpoorThreadCache *cache;
  guint generation;
  bool has_memos;
  Memo memos[1 << MEMO_BITS];
};

SpoorArtPen *
spoor_art_pen_new (const SpoorRaster *raster, const GPtrArray *sheets, guint64 milliseconds)
{
  SpoorArtPen *pen = g_new0 (SpoorArtPen, 1);

  pen->raster = raster;
  pen->sheets = sheets;
  pen->milliseconds = milliseconds;
  pen->shade = SPOOR_NO_SHADE;
  pen->cache = get_cache ();
  pen->generation = pen->cache->generation;
  return pen;
}

void
spoor_art_pen_free (SpoorArtPen *pen)
{
  g_free (pen);
}

static void
forget (SpoorArtPen *pen)
{
  if (pen->has_memos)
    memset (pen->memos, 0, sizeof pen->memos);
  pen->has_memos = false;
  pen->generation = pen->cache->generation;
}

void
spoor_art_pen_set_shade (SpoorArtPen *pen, SpoorShade shade)
{
  if (shade.tint != pen->shade.tint || shade.is_veiled != pen->shade.is_veiled)
    forget (pen);
  pen->shade = shade;
}

static const Scaled *
get_frame (SpoorArtPen *pen, SpoorArtCell cell, int width, int height)
{
  SpoorArtSheet *sheet = pen->sheets->pdata[spoor_art_cell_get_sheet (cell)];
  guint frame = spoor_sheet_get_frame (sheet, spoor_art_cell_get_tile (cell), pen->milliseconds);

  return get_scaled (pen->cache, sheet, spoor_art_cell_replace (cell, 0, frame), pen->shade, width, height);
}

static inline const Scaled *
recall (SpoorArtPen *pen, SpoorArtCell cell, int width, int height)
{
  guint32 size = (guint32) MIN (width, G_MAXUINT16) << 16 | MIN (height, G_MAXUINT16);
  Memo *memo = &pen->memos[(cell * 0x9E3779B1U + size * 0x85EBCA77U) >> (32 - MEMO_BITS)];
  const Scaled *scaled;

  if (G_LIKELY (memo->cell == cell && memo->size == size && pen->generation == pen->cache->generation))
    return memo->scaled;
  scaled = get_frame (pen, cell, width, height);
  if (pen->generation != pen->cache->generation)
    forget (pen);
  pen->has_memos = true;
  *memo = (Memo){ cell, size, scaled };
  return scaled;
}

/* Takes the nearest pixel for each of the raster's. `corner` is the lower left one. */
static void
sample (const SpoorRaster *raster, const Scaled *scaled, SpoorPoint corner, SpoorPoint size, double radians)
{
  double cosine = cos (radians), sine = sin (radians);
  double across = scaled->width / size.x, down = scaled->height / size.y;
  double left = corner.x + MIN (size.x * cosine, 0) + MIN (size.y * sine, 0) - raster->left;
  double top = corner.y + MIN (size.x * sine, 0) + MIN (-size.y * cosine, 0) - raster->top;
  int first = (int) CLAMP (left, 0, raster->width);
  int end = (int) CLAMP (left + fabs (size.x * cosine) + fabs (size.y * sine) + 1, 0, raster->width);
  int bottom = (int) CLAMP (top + fabs (size.x * sine) + fabs (size.y * cosine) + 1, 0, raster->height);

  for (int y = (int) CLAMP (top, 0, raster->height); y < bottom; y++)
    {
      guint32 *to = raster->pixels + (gsize) y * raster->width;
      double dx = raster->left + first + 0.5 - corner.x, dy = raster->top + y + 0.5 - corner.y;
      double u = (dx * cosine + dy * sine) * across, v = (dy * cosine - dx * sine + size.y) * down;

      for (int x = first; x < end; x++, u += cosine * across, v -= sine * down)
        if (u >= 0 && v >= 0 && u < scaled->width && v < scaled->height)
          to[x] = spoor_pixel_blend (scaled->pixels[(gsize) v * scaled->stride + (gsize) u], to[x]);
    }
}

static inline void
lay (const SpoorRaster *raster, const Scaled *scaled, int x, int y)
{
  int first = MAX (-x, 0), count = MIN (scaled->width, raster->width - x) - first;
  int row = MAX (-y, scaled->first_row), n_rows = MIN (scaled->end_row, raster->height - y) - row;
  gsize to_stride = raster->width, from_stride = scaled->stride;
  const guint32 *from;
  guint32 *to;

  if (n_rows <= 0)
    return;
  from = scaled->pixels + row * from_stride + first;
  to = raster->pixels + (y + row) * to_stride + x + first;
  if (scaled->is_opaque)
    for (; n_rows > 0; n_rows--, to += to_stride, from += from_stride)
      spoor_pixels_copy (to, from, count);
  else if (count == scaled->width)
    for (; n_rows > 0; n_rows--, to += to_stride, from += from_stride)
      for (int i = 0; i < count; i += SPOOR_PIXEL_GROUP)
        spoor_pixel_group_blend (to + i, from + i, to + i);
  else
    for (; n_rows > 0; n_rows--, to += to_stride, from += from_stride)
      spoor_pixels_blend (to, from, to, count);
}

void
spoor_art_pen_draw (SpoorArtPen *pen, SpoorArtCell cell, cairo_rectangle_int_t box)
{
  const SpoorRaster *raster = pen->raster;
  int x = box.x - raster->left, y = box.y - raster->top;
  const Scaled *scaled;

  if (box.width <= 0 || box.height <= 0 || x >= raster->width || y >= raster->height || x <= -box.width ||
      y <= -box.height || (scaled = recall (pen, cell, box.width, box.height)) == NULL)
    return;
  if (scaled->width == box.width && scaled->height == box.height)
    lay (raster, scaled, x, y);
  else
    sample (raster, scaled, (SpoorPoint){ box.x, box.y + box.height }, (SpoorPoint){ box.width, box.height },
            0);
}

void
spoor_art_pen_draw_turned (SpoorArtPen *pen,
                           SpoorArtCell cell,
                           SpoorPoint corner,
                           SpoorPoint size,
                           double radians)
{
  const SpoorRaster *raster = pen->raster;
  SpoorCrop crop = spoor_sheet_get_crop (pen->sheets->pdata[spoor_art_cell_get_sheet (cell)],
                                         spoor_art_cell_get_tile (cell));
  double reach = size.x + size.y;
  bool shrinks = size.x < 0.75 * crop.width && size.y < 0.75 * crop.height;
  const Scaled *scaled;

  if (size.x < 0.5 || size.y < 0.5 || corner.x + reach < raster->left || corner.y + reach < raster->top ||
      corner.x - reach > raster->left + raster->width || corner.y - reach > raster->top + raster->height)
    return;
  scaled = get_frame (pen, cell, shrinks ? (int) ceil (size.x) : 0, (int) ceil (MIN (size.y, crop.height)));
  if (scaled != NULL)
    sample (raster, scaled, corner, size, radians);
}

void
spoor_art_stamp (SpoorArtSheet *sheet, SpoorArtCell cell, cairo_t *cr, cairo_rectangle_t box, double alpha)
{
  double ratio = spoor_get_pixel_ratio (cr);
  int width = MAX (spoor_round_pixel (box.width * ratio), 1),
      height = MAX (spoor_round_pixel (box.height * ratio), 1);
  Scaled *scaled = get_scaled (get_cache (), sheet, cell, SPOOR_NO_SHADE, width, height);

  if (scaled == NULL)
    return;
  if (scaled->surface == NULL)
    scaled->surface =
        spoor_raster_to_surface (&(SpoorRaster){ scaled->pixels, scaled->stride, scaled->height });
  cairo_save (cr);
  cairo_scale (cr, 1 / ratio, 1 / ratio);
  cairo_translate (cr, spoor_round_pixel (box.x * ratio), spoor_round_pixel (box.y * ratio));
  cairo_scale (cr, (double) width / scaled->width, (double) height / scaled->height);
  cairo_set_source_surface (cr, scaled->surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (cr, 0, 0, scaled->width, scaled->height);
  cairo_clip (cr);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}
