/* A board put together from cached sprites. */
#include <math.h>

#include "render/maze/board/board.h"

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

/* The sprites that a frame has looked up. */
typedef struct
{
  const SpoorBoard *board;
  int side;
  bool is_textured[SPOOR_N_MATERIALS];
  const guint32 *stencils[G_MAXUINT8 + 1];
  const guint32 *tiles[SPOOR_N_MATERIALS][SPOOR_TEXTURE_PERIOD][SPOOR_TEXTURE_PERIOD];
} Sprites;

static const guint32 *
get_stencil (Sprites *sprites, SpoorCell cell)
{
  if (sprites->stencils[cell] == NULL)
    {
      SpoorMotif motif = spoor_ground_get_stencil (sprites->board->level->settings.theme,
                                                   sprites->board->high_contrast, cell);

      sprites->stencils[cell] = spoor_sprite_get (&motif, sprites->side)->pixels;
    }
  return sprites->stencils[cell];
}

static const guint32 *
get_tile (Sprites *sprites, SpoorMaterial material, int x, int y)
{
  int place_x = (x + SPOOR_TEXTURE_PERIOD) % SPOOR_TEXTURE_PERIOD,
      place_y = (y + SPOOR_TEXTURE_PERIOD) % SPOOR_TEXTURE_PERIOD;
  const guint32 **tile = &sprites->tiles[material][place_y][place_x];

  if (*tile == NULL)
    {
      SpoorMotif motif = spoor_ground_get_tile (sprites->board->level->settings.theme,
                                                sprites->board->high_contrast, material, place_x, place_y);

      *tile = spoor_sprite_get (&motif, sprites->side)->pixels;
    }
  return *tile;
}

/* The part of a span before the middle of its cell, or the part after. */
static Span
halve (Span span, int side, bool is_second)
{
  int first = CLAMP (side / 2 - span.skipped, 0, span.length);

  return is_second ? (Span){ span.start + first, span.length - first, span.skipped + first }
                   : (Span){ span.start, first, span.skipped };
}

static void
paint_cell (const SpoorRaster *raster,
            Sprites *sprites,
            SpoorCell cell,
            SpoorTile corner,
            Span columns,
            Span rows)
{
  const guint32 *stencil = get_stencil (sprites, cell);
  int side = sprites->side, half = side / 2;
  bool is_textured = false;

  for (int i = 0; i < 4; i++)
    is_textured |= sprites->is_textured[cell >> 2 * i & 3];
  for (int i = 0; i < (is_textured ? 4 : 1); i++)
    {
      SpoorMaterial material = cell >> 2 * i & 3;
      bool is_right = i == 1 || i == 2, is_low = i >= 2;
      Span across = is_textured ? halve (columns, side, is_right) : columns;
      Span down = is_textured ? halve (rows, side, is_low) : rows;
      guint32 *to = raster->pixels + (gsize) down.start * raster->width + across.start;
      const guint32 *over = stencil + down.skipped * side + across.skipped;
      const guint32 *under;

      if (!sprites->is_textured[material])
        {
          for (int row = 0; row < down.length; row++, to += raster->width, over += side)
            spoor_pixels_copy (to, over, across.length);
          continue;
        }
      if (across.length == 0 || down.length == 0)
        continue;
      under = get_tile (sprites, material, corner.x - !is_right, corner.y - !is_low) +
              (down.skipped - half + !is_low * side) * side + (across.skipped - half + !is_right * side);
      for (int row = 0; row < down.length; row++, to += raster->width, over += side, under += side)
        spoor_pixels_blend (to, over, under, across.length);
    }
}

void
spoor_board_paint_ground (const SpoorBoard *board, const SpoorRaster *raster, const bool *wanted)
{
  int across = board->area.width + 1;
  Sprites sprites = { board, (int) ceil (raster->scale) };
  g_autofree SpoorCell *cells = spoor_board_list_cells (board);
  g_autofree Span *columns = g_new (Span, across);

  for (SpoorMaterial material = 0; material < SPOOR_N_MATERIALS; material++)
    sprites.is_textured[material] =
        spoor_ground_shows_texture (&board->style.materials[material], sprites.side);
  for (int x = 0; x < across; x++)
    columns[x] = find_span (board->area.x + x, raster->scale, raster->left, raster->width);
  for (int y = 0; y <= board->area.height; y++)
    {
      Span rows = find_span (board->area.y + y, raster->scale, raster->top, raster->height);

      for (int x = 0; x < across && rows.length > 0; x++)
        if (columns[x].length > 0 && (wanted == NULL || wanted[(gsize) y * across + x]))
          paint_cell (raster, &sprites, cells[(gsize) y * across + x],
                      (SpoorTile){ board->area.x + x, board->area.y + y }, columns[x], rows);
    }
}

static void
lay_sprite (const SpoorRaster *raster, const SpoorSprite *sprite, int left, int top)
{
  SpoorArea area = spoor_area_intersect (
      (SpoorArea){ 0, 0, raster->width, raster->height },
      (SpoorArea){ left + sprite->ink.x, top + sprite->ink.y, sprite->ink.width, sprite->ink.height });

  for (int y = area.y; y < area.y + area.height && area.width > 0; y++)
    {
      guint32 *to = raster->pixels + (gsize) y * raster->width + area.x;

      spoor_pixels_blend (to, sprite->pixels + (y - top) * sprite->side + (area.x - left), to, area.width);
    }
}

void
spoor_board_paint_props (const SpoorBoard *board, const SpoorRaster *raster, const GArray *props)
{
  const SpoorSprite *known[SPOOR_N_PROPS] = { NULL };

  for (guint i = 0; i < props->len; i++)
    {
      SpoorProp prop = g_array_index (props, SpoorProp, i);
      const SpoorSprite *sprite = known[prop.number];
      double corner;

      if (sprite == NULL)
        {
          SpoorMotif motif = spoor_board_get_prop_motif (board, prop.number);

          sprite = known[prop.number] = spoor_sprite_get (&motif, (int) ceil (raster->scale));
        }

      /* Casting rounds down only what is positive. */
      corner = (raster->scale + sprite->side + 1) / 2;
      lay_sprite (raster, sprite, (int) (prop.x * raster->scale + corner) - sprite->side - raster->left,
                  (int) (prop.y * raster->scale + corner) - sprite->side - raster->top);
    }
}
