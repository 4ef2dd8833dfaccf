/* A board put together from cached sprites. Tens of thousands may be in view, so they are copied here: a call
 * to cairo for each would cost more than its pixels do. */
#include <math.h>

#include "render/maze/board-private.h"

#define N_PLACES (SPOOR_TEXTURE_PERIOD * SPOOR_TEXTURE_PERIOD)

/* The pixels that a row or column of cells has. At a scale that is no whole number some are a pixel short,
 * and do without their sprite's first, where shapes only run straight on. */
typedef struct
{
  int start; /* in the raster */
  int length;
  int skipped; /* of the sprite */
} Span;

static Span
find_span (int corner, double scale, int offset, int limit)
{
  int start = (int) floor ((corner - 0.5) * scale + 0.5) - offset;
  int end = (int) floor ((corner + 0.5) * scale + 0.5) - offset;
  int side = (int) ceil (scale);
  int shown = MAX (MAX (start, end - side), 0);

  return (Span){ shown, MAX (MIN (end, limit) - shown, 0), side - (end - shown) };
}

static inline void
copy_pixels (guint32 *to, const guint32 *from, int count)
{
  const int piece = 4;

  /* Short rows go in pieces of a fixed size, which need no call. */
  if (count < piece || count > 4 * piece)
    {
      memcpy (to, from, count * sizeof *to);
      return;
    }
  for (int i = 0; i < count - piece; i += piece)
    memcpy (to + i, from + i, piece * sizeof *to);
  memcpy (to + count - piece, from + count - piece, piece * sizeof *to);
}

static void
paint_ground (const SpoorBoard *board, const SpoorRaster *raster)
{
  int side = (int) ceil (raster->scale), across = board->area.width + 1;
  g_autofree SpoorCell *cells = spoor_board_list_cells (board);
  g_autofree const guint32 **known = g_new0 (const guint32 *, N_PLACES << 8);
  g_autofree Span *columns = g_new (Span, across);

  for (int x = 0; x < across; x++)
    columns[x] = find_span (board->area.x + x, raster->scale, raster->left, raster->width);
  for (int y = 0; y <= board->area.height; y++)
    {
      Span rows = find_span (board->area.y + y, raster->scale, raster->top, raster->height);
      int place_y = (board->area.y + y) % SPOOR_TEXTURE_PERIOD;

      for (int x = 0; x < across && rows.length > 0; x++)
        {
          Span column = columns[x];
          SpoorCell cell = cells[(gsize) y * across + x];
          int place_x = (board->area.x + x) % SPOOR_TEXTURE_PERIOD;
          const guint32 **sprite = &known[cell * N_PLACES + place_y * SPOOR_TEXTURE_PERIOD + place_x];
          guint32 *to = raster->pixels + (gsize) rows.start * raster->width;

          if (column.length == 0)
            continue;
          if (*sprite == NULL)
            {
              SpoorArt art = spoor_ground_get_art (board->level->settings.theme, board->high_contrast, cell,
                                                   place_x, place_y, side);

              *sprite = spoor_sprite_get (&art, side)->pixels;
            }
          for (int row = 0; row < rows.length; row++, to += raster->width)
            copy_pixels (to + column.start, *sprite + (rows.skipped + row) * side + column.skipped,
                         column.length);
        }
    }
}

static inline guint32
blend (guint32 over, guint32 under)
{
  guint32 rest = 256 - (over >> 24);

  return over + (((under & 0xFF00FF) * rest >> 8 & 0xFF00FF) | ((under >> 8 & 0xFF00FF) * rest & 0xFF00FF00));
}

static void
lay_sprite (const SpoorRaster *raster, const SpoorSprite *sprite, int left, int top)
{
  const int piece = 4;
  SpoorArea area = spoor_area_intersect (
      (SpoorArea){ 0, 0, raster->width, raster->height },
      (SpoorArea){ left + sprite->ink.x, top + sprite->ink.y, sprite->ink.width, sprite->ink.height });

  for (int y = area.y; y < area.y + area.height && area.width > 0; y++)
    {
      const guint32 *from = sprite->pixels + (y - top) * sprite->side + (area.x - left);
      guint32 *to = raster->pixels + (gsize) y * raster->width + area.x;
      int x = 0;

      /* The compiler turns a piece of a fixed size into vector instructions. */
      for (; x + piece <= area.width; x += piece)
        {
          guint32 blended[4];

          for (int i = 0; i < piece; i++)
            blended[i] = blend (from[x + i], to[x + i]);
          memcpy (to + x, blended, sizeof blended);
        }
      for (; x < area.width; x++)
        to[x] = blend (from[x], to[x]);
    }
}

void
spoor_board_paint_sprites (const SpoorBoard *board, const SpoorRaster *raster)
{
  g_autoptr (GArray) props = spoor_board_list_props (board);
  const SpoorSprite *known[SPOOR_N_PROPS] = { NULL };

  paint_ground (board, raster);
  for (guint i = 0; i < props->len; i++)
    {
      SpoorProp prop = g_array_index (props, SpoorProp, i);
      const SpoorSprite *sprite = known[prop.number];
      double corner;

      if (sprite == NULL)
        {
          SpoorArt art = spoor_board_get_prop_art (board, prop.number);

          sprite = known[prop.number] = spoor_sprite_get (&art, (int) ceil (raster->scale));
        }

      /* Casting rounds down only what is positive. */
      corner = (raster->scale + sprite->side + 1) / 2;
      lay_sprite (raster, sprite, (int) (prop.x * raster->scale + corner) - sprite->side - raster->left,
                  (int) (prop.y * raster->scale + corner) - sprite->side - raster->top);
    }
}
