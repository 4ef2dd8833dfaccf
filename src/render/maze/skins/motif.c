#include "render/maze/skins/motif.h"

#include "render/thread-cache.h"

#include <math.h>

#define CACHE_BUDGET (40 << 20)
#define LARGEST_TILE 384

typedef struct
{
  SpoorMotif motif;
  int tile_pixels;
  SpoorSprite sprite;
} Entry;

static guint64
pack_fields (const SpoorMotif *motif)
{
  return (guint64) motif->number << 48 | (guint64) motif->theme << 40 | (guint64) motif->shape << 32 |
         (guint64) motif->facing << 24 | motif->mood << 16 | motif->frame << 8 | motif->high_contrast;
}

static guint
hash_entry (gconstpointer data)
{
  const Entry *entry = data;
  guint64 mixed =
      (pack_fields (&entry->motif) ^ entry->motif.colour) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  return (guint) (mixed >> 32) + entry->tile_pixels;
}

static gboolean
entries_equal (gconstpointer first, gconstpointer second)
{
  const Entry *a = first;
  const Entry *b = second;

  return a->tile_pixels == b->tile_pixels && a->motif.draw == b->motif.draw &&
         a->motif.reach == b->motif.reach && a->motif.colour == b->motif.colour &&
         pack_fields (&a->motif) == pack_fields (&b->motif);
}

static void
free_entry (gpointer data)
{
  cairo_surface_destroy (((Entry *) data)->sprite.surface);
  g_free (data);
}

static SpoorThreadCache *
get_cache (void)
{
  static GPrivate key = G_PRIVATE_INIT (spoor_thread_cache_free);

  return spoor_thread_cache_get (&key, hash_entry, entries_equal, free_entry);
}

static cairo_rectangle_int_t
find_ink (const guint32 *pixels, int side)
{
  int left = side, top = side, right = 0, bottom = 0;

  for (int y = 0; y < side; y++)
    {
      const guint32 *row = pixels + (gsize) y * side;
      int first = 0, end = side;

      while (first < end && row[first] == 0)
        first++;
      while (first < end && row[end - 1] == 0)
        end--;
      if (first == end)
        continue;
      left = MIN (left, first);
      right = MAX (right, end);
      top = MIN (top, y);
      bottom = y + 1;
    }
  return (cairo_rectangle_int_t){ left, top, MAX (right - left, 0), MAX (bottom - top, 0) };
}

static SpoorSprite
make_sprite (const SpoorMotif *motif, int tile_pixels)
{
  SpoorSprite sprite = { .side = (int) ceil (2.0 * motif->reach * tile_pixels) };
  cairo_t *cr;

  sprite.surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, sprite.side, sprite.side);
  cr = cairo_create (sprite.surface);
  spoor_motif_draw (motif, cr, (SpoorPoint){ sprite.side / 2.0, sprite.side / 2.0 }, tile_pixels, 1);
  cairo_destroy (cr);
  cairo_surface_flush (sprite.surface);
  sprite.pixels = (const void *) cairo_image_surface_get_data (sprite.surface);
  if (sprite.pixels == NULL)
    g_error ("Out of memory for a sprite of %d pixels a side", sprite.side);
  sprite.ink = find_ink (sprite.pixels, sprite.side);
  return sprite;
}

const SpoorSprite *
spoor_sprite_get (const SpoorMotif *motif, int tile_pixels)
{
  SpoorThreadCache *cache = get_cache ();
  Entry wanted = { *motif, tile_pixels };
  Entry *entry = g_hash_table_lookup (cache->entries, &wanted);

  if (entry == NULL)
    {
      wanted.sprite = make_sprite (motif, tile_pixels);
      entry = g_memdup2 (&wanted, sizeof wanted);
      g_hash_table_add (cache->entries, entry);
      cache->bytes += sizeof (guint32) * wanted.sprite.side * wanted.sprite.side + 1024;
    }
  return &entry->sprite;
}

void
spoor_sprites_trim (void)
{
  SpoorThreadCache *cache = get_cache ();

  if (cache->bytes <= CACHE_BUDGET)
    return;
  g_hash_table_remove_all (cache->entries);
  cache->bytes = 0;
}

bool
spoor_uses_sprites (cairo_t *cr, double tile_size)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));

  return type != CAIRO_SURFACE_TYPE_SVG && type != CAIRO_SURFACE_TYPE_PDF && type != CAIRO_SURFACE_TYPE_PS &&
         tile_size * spoor_get_pixel_ratio (cr) <= LARGEST_TILE;
}

void
spoor_motif_draw (const SpoorMotif *motif, cairo_t *cr, SpoorPoint centre, double size, double alpha)
{
  if (size < 0.01)
    return;
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size, size);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  if (alpha < 1)
    {
      cairo_rectangle (cr, -motif->reach, -motif->reach, 2 * motif->reach, 2 * motif->reach);
      cairo_clip (cr);
      cairo_push_group (cr);
    }
  motif->draw (cr, motif);
  if (alpha < 1)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, alpha);
    }
  cairo_restore (cr);
}

void
spoor_motif_stamp (const SpoorMotif *motif, cairo_t *cr, SpoorPoint centre, double size, double alpha)
{
  double ratio = spoor_get_pixel_ratio (cr);
  const SpoorSprite *sprite;

  if (!spoor_uses_sprites (cr, size))
    {
      spoor_motif_draw (motif, cr, centre, size, alpha);
      return;
    }
  sprite = spoor_sprite_get (motif, (int) ceil (size * ratio));
  cairo_save (cr);
  cairo_scale (cr, 1 / ratio, 1 / ratio);
  cairo_translate (cr, round (centre.x * ratio - sprite->side / 2.0),
                   round (centre.y * ratio - sprite->side / 2.0));
  cairo_set_source_surface (cr, sprite->surface, 0, 0);
  cairo_rectangle (cr, sprite->ink.x, sprite->ink.y, sprite->ink.width, sprite->ink.height);
  cairo_clip (cr);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

void
spoor_motif_glow (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_pattern_t *light = cairo_pattern_create_radial (0, 0, 0, 0, 0, motif->reach);

  for (int stop = 0; stop <= 4; stop++)
    cairo_pattern_add_color_stop_rgba (light, stop / 4.0, (motif->colour >> 16) / 255.0,
                                       (motif->colour >> 8 & 0xFF) / 255.0, (motif->colour & 0xFF) / 255.0,
                                       motif->number / 100.0 * pow (1 - stop / 4.0, 1.7));
  cairo_set_source (cr, light);
  spoor_path_circle (cr, 0, 0, motif->reach);
  cairo_fill (cr);
  cairo_pattern_destroy (light);
}
