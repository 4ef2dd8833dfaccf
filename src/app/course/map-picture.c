#include "app/course/map-picture.h"

#include <glib/gi18n-lib.h>

#include "render/course/loom.h"
#include "render/shapes.h"

#define LEFT 28
#define TOP 6
#define HEIGHT (SPOOR_MAP_PICTURE_HEIGHT - TOP - 18)
#define TEXT 10

/* Outcomes differ in lightness as well as hue, and loops are stripes, wider for more. */
static SpoorColour
get_colour (SpoorMapCell cell, int x, int y)
{
  bool is_stripe = cell.loops > 0 && (guint) (x + y) % 4 < MIN (cell.loops, 3);
  SpoorColour colour = spoor_colour_mix (0x12142B, 0x46569B, cell.progress);

  if (spoor_outcome_completes (cell.outcome))
    colour = cell.outcome == SPOOR_OUTCOME_LANDED ? 0xB8FFC8 : 0xE8982A;
  return cell.loops > 0 ? spoor_colour_mix (colour, 0xF0489F, is_stripe ? 0.55 : 0.15) : colour;
}

cairo_surface_t *
spoor_map_cells_new (void)
{
  return cairo_image_surface_create (CAIRO_FORMAT_RGB24, SPOOR_MAP_COLUMNS, SPOOR_MAP_ROWS);
}

void
spoor_map_cells_paint (cairo_surface_t *cells, SpoorOutcomeMap *map)
{
  guint32 *pixels = (void *) cairo_image_surface_get_data (cells);
  int stride = cairo_image_surface_get_stride (cells) / (int) sizeof *pixels;

  cairo_surface_flush (cells);
  for (int row = 0; row < SPOOR_MAP_ROWS; row++)
    for (int column = 0; column < SPOOR_MAP_COLUMNS; column++)
      {
        SpoorMapCell cell = spoor_outcome_map_get_cell (map, column, row);

        if (cell.is_known)
          pixels[row * stride + column] = 0xFF000000 | get_colour (cell, column, row);
      }
  cairo_surface_mark_dirty (cells);
}

void
spoor_map_swatch_draw (cairo_t *cr, SpoorMapCell cell, int width, int height)
{
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        cell.progress = (double) x / width;
        spoor_set_colour (
            cr, x == 0 || y == 0 || x == width - 1 || y == height - 1 ? 0x46569B : get_colour (cell, x, y),
            1);
        cairo_rectangle (cr, x, y, 1, 1);
        cairo_fill (cr);
      }
}

bool
spoor_map_picture_locate (int width, SpoorPoint at, SpoorMapPlace *place)
{
  double column = floor ((at.x - LEFT) * SPOOR_MAP_COLUMNS / MAX (width - LEFT, 1));
  double row = floor ((at.y - TOP) * SPOOR_MAP_ROWS / HEIGHT);

  *place = (SpoorMapPlace){ (int) CLAMP (column, 0, SPOOR_MAP_COLUMNS - 1),
                            (int) CLAMP (row, 0, SPOOR_MAP_ROWS - 1) };
  return place->column == column && place->row == row;
}

static SpoorPoint
get_centre (const SpoorMapPicture *picture, SpoorMapPlace place)
{
  return (SpoorPoint){ LEFT + (place.column + 0.5) * (picture->width - LEFT) / SPOOR_MAP_COLUMNS,
                       TOP + (place.row + 0.5) * HEIGHT / SPOOR_MAP_ROWS };
}

static void
draw_axes (const SpoorMapPicture *picture, cairo_t *cr)
{
  char text[32];

  spoor_set_colour (cr, picture->ink, 0.7);
  for (int row = 0; row < SPOOR_MAP_ROWS; row += SPOOR_MAP_ROWS / 3)
    {
      g_snprintf (text, sizeof text, "%g", spoor_outcome_map_get_shot (picture->map, 0, row).speed);
      spoor_draw_text (cr, (SpoorPoint){ LEFT / 2.0 - 2, get_centre (picture, (SpoorMapPlace){ 0, row }).y },
                       text, TEXT, false);
    }
  for (int column = 0; column < SPOOR_MAP_COLUMNS; column += SPOOR_MAP_COLUMNS / 4)
    {
      g_snprintf (text, sizeof text, "%g°", spoor_outcome_map_get_shot (picture->map, column, 0).heading);
      spoor_draw_text (
          cr,
          (SpoorPoint){ MIN (get_centre (picture, (SpoorMapPlace){ column, 0 }).x, picture->width - 14),
                        TOP + HEIGHT + 10 },
          text, TEXT, false);
    }
}

static void
stroke_boldly (cairo_t *cr)
{
  spoor_set_colour (cr, SPOOR_LOOM_SHADOW, 0.9);
  cairo_set_line_width (cr, 3.5);
  cairo_stroke_preserve (cr);
  spoor_set_colour (cr, 0xFFFFFF, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

void
spoor_map_picture_draw (const SpoorMapPicture *picture, cairo_t *cr)
{
  cairo_save (cr);
  spoor_path_rounded (cr, LEFT, TOP, picture->width - LEFT, HEIGHT, 4);
  cairo_clip (cr);
  cairo_translate (cr, LEFT, TOP);
  cairo_scale (cr, (double) MAX (picture->width - LEFT, 1) / SPOOR_MAP_COLUMNS,
               (double) HEIGHT / SPOOR_MAP_ROWS);
  cairo_set_source_surface (cr, picture->cells, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_restore (cr);
  draw_axes (picture, cr);
  cairo_new_path (cr);
  if (picture->shot != NULL)
    spoor_path_circle (cr, get_centre (picture, *picture->shot).x, get_centre (picture, *picture->shot).y,
                       4.5);
  for (int way = 0; picture->cursor != NULL && way < 4; way++)
    {
      SpoorPoint at = get_centre (picture, *picture->cursor);

      spoor_path_line (cr, spoor_point_along (at, spoor_heading_to_vector (90.0 * way), 3),
                       spoor_point_along (at, spoor_heading_to_vector (90.0 * way), 9));
    }
  stroke_boldly (cr);
}
