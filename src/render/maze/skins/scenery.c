#include "render/maze/skins/scenery.h"

#include <math.h>

#include "render/maze/overlays/pen.h"
#include "render/maze/skins/theme.h"

/* Lighter or darker by up to `amount`, as a scattered number has it. */
static SpoorColour
vary (SpoorColour colour, double scattered, double amount)
{
  return spoor_colour_mix (colour, scattered < 0.5 ? 0 : SPOOR_WHITE,
                           fabs (scattered - 0.5) * (scattered < 0.5 ? 4 : 1.2) * amount);
}

/* Spreads points evenly over a tile, `across` to a side, each moved a little. */
static SpoorPoint
strew (int x, int y, int index, int across, double margin)
{
  int row = index / across;
  double cell = (1 - 2 * margin) / across;

  return (SpoorPoint){ margin + (index % across + spoor_scatter (x, y, 3 * index)) * cell,
                       margin + (row + spoor_scatter (x, y, 3 * index + 1)) * cell };
}

void
spoor_texture_bricks (cairo_t *cr, SpoorColour colour, int x, int y)
{
  cairo_rectangle (cr, 0, 0, 1, 0.5);
  spoor_fill (cr, vary (colour, spoor_scatter (x, y, 0), 0.05), 1);
  for (int half = 0; half < 2; half++)
    {
      cairo_rectangle (cr, half / 2.0, 0.5, 0.5, 0.5);
      spoor_fill (cr, vary (colour, spoor_scatter ((x + half) % SPOOR_TEXTURE_PERIOD, y, 1), 0.05), 1);
    }
  cairo_rectangle (cr, 0, 0, 1, 0.03);
  cairo_rectangle (cr, 0, 0.5, 1, 0.03);
  cairo_rectangle (cr, 0, 0, 0.03, 0.5);
  cairo_rectangle (cr, 0.5, 0.5, 0.03, 0.5);
  spoor_fill (cr, 0, 0.17);
}

void
spoor_texture_crumbs (cairo_t *cr, SpoorColour colour, int x, int y)
{
  for (int i = 0; i < 9; i++)
    {
      SpoorPoint at = strew (x, y, i, 3, 0.06);
      double size = 0.025 + 0.035 * spoor_scatter (x, y, 40 + i);

      spoor_path_ellipse (cr, at.x, at.y, size, size * 0.7, i);
      spoor_fill (cr, spoor_colour_mix (colour, i % 2 ? 0xE8B070 : 0, i % 2 ? 0.14 : 0.24), 1);
    }
}

void
spoor_texture_flagstones (cairo_t *cr, SpoorColour colour, int x, int y)
{
  spoor_path_rounded (cr, 0.04, 0.04, 0.92, 0.92, 0.1);
  spoor_fill (cr, spoor_colour_mix (colour, 0xC8B8FF, 0.012 + 0.025 * spoor_scatter (x, y, 0)), 1);
}

void
spoor_texture_granite (cairo_t *cr, SpoorColour colour, int x, int y)
{
  SpoorPoint peak = strew (x, y, 0, 1, 0.25);

  SPOOR_POLYGON (cr, 0, 0, 1, 0, peak.x, peak.y, 0, 1);
  spoor_fill (cr, spoor_scatter (x, y, 7) < 0.6 ? SPOOR_WHITE : 0, 0.035);
  SPOOR_POLYGON (cr, 1, 1, peak.x, peak.y, (x + y) % 2, (x + y + 1) % 2);
  spoor_fill (cr, 0, 0.07);
  for (int i = 0; i < 16; i++)
    {
      SpoorPoint at = strew (x, y, i, 4, 0.03);

      spoor_disc (cr, at.x, at.y, 0.012 + 0.006 * (i % 3), vary (colour, spoor_scatter (x, y, 60 + i), 0.25),
                  1);
    }
}

void
spoor_texture_grass (cairo_t *cr, SpoorColour colour, int x, int y)
{
  for (int i = 0; i < 4; i++)
    {
      SpoorPoint at = strew (x, y, i, 2, 0.14);

      if (spoor_scatter (x, y, 20 + i) < 0.5)
        SPOOR_POLYLINE (cr, at.x - 0.06, at.y - 0.08, at.x - 0.02, at.y, at.x, at.y - 0.11, at.x + 0.02, at.y,
                        at.x + 0.07, at.y - 0.07);
    }
  spoor_stroke (cr, spoor_colour_mix (colour, 0x7FD0A0, 0.11), 1, 0.025);
}

void
spoor_texture_leaves (cairo_t *cr, SpoorColour colour, int x, int y)
{
  for (int i = 0; i < 16; i++)
    {
      SpoorPoint at = strew (x, y, i, 4, 0.08);
      double shade = spoor_scatter (x, y, 60 + i);

      spoor_path_ellipse (cr, at.x, at.y, 0.08, 0.048, 40 * shade);
      spoor_fill (cr, spoor_colour_mix (colour, shade < 0.45 ? 0x04200F : 0xB5E87A, 0.14 + 0.16 * shade), 1);
    }
}

void
spoor_texture_shingles (cairo_t *cr, SpoorColour colour, int x, int y)
{
  const double width = 1 / 2.0, height = 1 / 4.0;

  for (int row = 0; row < 4; row++)
    for (int i = 0; i < 4; i++)
      {
        /* Half a shingle at a time, since every other row starts half way through one. */
        bool is_left = (i + row) % 2 == 0;
        double edge = (i + !is_left) * width / 2, middle = (i + is_left) * width / 2;

        cairo_move_to (cr, edge, row * height + 0.02);
        cairo_curve_to (cr, edge, (row + 0.7) * height, (edge + middle) / 2, (row + 0.92) * height, middle,
                        (row + 0.92) * height);
      }
  spoor_stroke (cr, spoor_colour_mix (colour, 0, 0.2), 1, 0.028);
}

void
spoor_texture_marble (cairo_t *cr, SpoorColour colour, int x, int y)
{
  SPOOR_POLYGON (cr, 0.5, 0.02, 0.98, 0.5, 0.5, 0.98, 0.02, 0.5);
  spoor_fill (cr, SPOOR_WHITE, 0.022 + 0.018 * spoor_scatter (x, y, 0));
  cairo_rectangle (cr, 0, 0, 1, 0.02);
  cairo_rectangle (cr, 0, 0.02, 0.02, 0.98);
  spoor_fill (cr, SPOOR_WHITE, 0.06);
}

void
spoor_texture_panels (cairo_t *cr, SpoorColour colour, int x, int y)
{
  cairo_rectangle (cr, 0.16, 0.16, 0.68, 0.68);
  spoor_fill (cr, 0, 0.1);
  SPOOR_POLYLINE (cr, 0.16, 0.84, 0.84, 0.84, 0.84, 0.16);
  spoor_stroke (cr, SPOOR_WHITE, 0.08, 0.025);
}

static SpoorColour
get_colour (const SpoorMotif *motif, guint index)
{
  return spoor_theme_get_style (motif->theme, false).scenery.colours[index];
}

/* Four canvases in the same gilt frame. */
void
spoor_scenery_painting (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_motif_glow (cr,
                    &(SpoorMotif){ .reach = motif->reach, .colour = get_colour (motif, 0), .number = 22 });
  cairo_rectangle (cr, -0.33, -0.2, 0.66, 0.5);
  spoor_fill_outlined (cr, get_colour (motif, 0));
  cairo_rectangle (cr, -0.27, -0.14, 0.54, 0.38);
  spoor_fill (cr, spoor_colour_mix (get_colour (motif, 1 + motif->shape % 3), SPOOR_INK, 0.25), 1);
  if (motif->shape % 2 == 0)
    SPOOR_POLYGON (cr, -0.27, 0.24, -0.1, 0, 0.02, 0.14, 0.13, 0.05, 0.27, 0.24);
  else
    SPOOR_POLYGON (cr, -0.15, 0.24, -0.08, 0.1, 0.08, 0.1, 0.15, 0.24);
  spoor_fill (cr, SPOOR_INK, 0.55);
  spoor_disc (cr, motif->shape % 2 == 0 ? 0.15 : 0, motif->shape % 2 == 0 ? -0.05 : 0.01,
              motif->shape % 2 == 0 ? 0.05 : 0.08, spoor_colour_mix (get_colour (motif, 0), SPOOR_WHITE, 0.5),
              1);
}

void
spoor_scenery_fallen_leaves (cairo_t *cr, const SpoorMotif *motif)
{
  for (int i = 0; i <= motif->shape % 3; i++)
    {
      SpoorPoint at = strew (motif->shape, 5, (motif->shape + 3 * i) % 4, 2, 0.16);

      cairo_save (cr);
      cairo_translate (cr, at.x - 0.5, at.y - 0.5);
      cairo_rotate (cr, 2.1 * motif->shape + 4.3 * i);
      cairo_move_to (cr, -0.1, 0);
      cairo_curve_to (cr, -0.06, -0.09, 0.05, -0.07, 0.12, 0);
      cairo_curve_to (cr, 0.05, 0.07, -0.06, 0.09, -0.1, 0);
      spoor_fill (cr, get_colour (motif, (motif->shape + i) % 3), 0.55);
      SPOOR_POLYLINE (cr, -0.14, 0, 0.06, 0);
      spoor_stroke (cr, get_colour (motif, 3), 0.8, 0.015);
      cairo_restore (cr);
    }
}

void
spoor_scenery_fossil (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_rotate (cr, 1.9 * motif->shape + 0.5);
  if (motif->shape % 2 == 0)
    for (int i = 0; i < 36; i++)
      cairo_line_to (cr, 0.0045 * i * cos (i * 0.4), 0.0045 * i * sin (i * 0.4));
  else
    {
      SPOOR_POLYLINE (cr, -0.18, 0, 0.18, 0);
      for (int i = -1; i <= 1; i++)
        SPOOR_POLYLINE (cr, 0.09 * i - 0.04, -0.08, 0.09 * i, 0, 0.09 * i - 0.04, 0.08);
    }
  spoor_stroke (cr, get_colour (motif, 0), 0.35, 0.035);
}

void
spoor_draw_flame (cairo_t *cr, const SpoorMotif *motif, double x, double y, double height)
{
  for (int layer = 0; layer < 2; layer++)
    {
      double h = layer == 0 ? height : 0.6 * height;

      cairo_move_to (cr, x, y);
      cairo_curve_to (cr, x - 0.55 * h, y - 0.1 * h, x - 0.2 * h, y - 0.6 * h, x + 0.05 * h, y - h);
      cairo_curve_to (cr, x + 0.2 * h, y - 0.6 * h, x + 0.55 * h, y - 0.1 * h, x, y);
      spoor_fill (cr, spoor_theme_get_style (motif->theme, false).flame[layer], 1);
    }
}

void
spoor_scenery_torch (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_translate (cr, 0, 0.2);
  spoor_motif_glow (cr, &(SpoorMotif){ .reach = 1.5F, .colour = get_colour (motif, 0), .number = 42 });
  SPOOR_POLYGON (cr, -0.08, 0, 0.08, 0, 0.025, 0.22, -0.025, 0.22);
  spoor_fill (cr, get_colour (motif, 1), 1);
  spoor_draw_flame (cr, motif, 0, 0.02, 0.3);
}
