/* What lies on the ground: pickups, fences, exits and the trail's dots. */
#include <math.h>

#include "render/maze/overlays/pen.h"
#include "render/maze/skins/pictures.h"

static void
draw_halo (cairo_t *cr, SpoorColour colour, float reach, int strength)
{
  spoor_motif_glow (cr, &(SpoorMotif){ .reach = reach, .colour = colour, .number = strength });
}

void
spoor_picture_gold (cairo_t *cr, const SpoorMotif *motif)
{
  static const double nuggets[][3] = { { -0.13, 0.09, 0.17 }, { 0.17, 0.14, 0.12 }, { 0.07, -0.15, 0.14 } };

  draw_halo (cr, motif->colour, 0.48F, 45);
  cairo_scale (cr, motif->shape % 2 ? -1 : 1, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (nuggets); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, nuggets[i][0], nuggets[i][1]);
      cairo_scale (cr, nuggets[i][2], nuggets[i][2]);
      SPOOR_POLYGON (cr, -1, -0.1, -0.45, -0.85, 0.5, -0.8, 1, 0.1, 0.5, 0.85, -0.6, 0.75);
      spoor_set_colour (cr, 0x4A2A08, 1);
      cairo_set_line_width (cr, 0.3);
      cairo_stroke_preserve (cr);
      spoor_fill (cr, spoor_colour_mix (motif->colour, 0xB86A00, 0.45), 1);
      SPOOR_POLYGON (cr, -1, -0.1, -0.45, -0.85, 0.5, -0.8, 0.55, 0.1, -0.3, 0.35);
      spoor_fill (cr, motif->colour, 1);
      cairo_restore (cr);
    }
  spoor_path_star (cr, motif->shape / 2 % 2 ? 0.15 : -0.2, motif->shape / 2 % 2 ? -0.24 : -0.03, 4, 0.13,
                   0.03);
  spoor_fill (cr, SPOOR_WHITE, 0.95);
}

void
spoor_picture_fence (cairo_t *cr, const SpoorMotif *motif)
{
  SpoorDirections joins = motif->shape != 0 ? motif->shape : 1 << SPOOR_LEFT | 1 << SPOOR_RIGHT;
  SpoorColour rail = spoor_colour_mix (motif->colour, SPOOR_INK, 0.35);

  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      double dx = spoor_direction_dx (direction), dy = spoor_direction_dy (direction);

      if (!spoor_directions_have (joins, direction))
        continue;
      if (dx == 0)
        cairo_rectangle (cr, -0.045, 0, 0.09, dy / 2);
      else
        for (int i = 0; i < 2; i++)
          cairo_rectangle (cr, 0, -0.11 + 0.22 * i, dx / 2, 0.07);
      spoor_fill (cr, rail, 1);
    }
  for (int i = -1; i <= 1; i++)
    if (i == 0 || spoor_directions_have (joins, i < 0 ? SPOOR_LEFT : SPOOR_RIGHT))
      {
        double x = i / 3.0;

        SPOOR_POLYGON (cr, x - 0.08, 0.3, x - 0.08, -0.2, x, -0.32, x + 0.08, -0.2, x + 0.08, 0.3);
        spoor_fill_outlined (cr, motif->colour);
      }
}

void
spoor_picture_gem (cairo_t *cr, const SpoorMotif *motif)
{
  double size = spoor_theme_get_style (motif->theme, false).gem_size;

  cairo_scale (cr, size, size);
  SPOOR_POLYGON (cr, 0, -1, 0.8, 0, 0, 1, -0.8, 0);
  spoor_fill (cr, spoor_colour_mix (motif->colour, 0x104060, 0.35), 1);
  SPOOR_POLYGON (cr, 0, -1, 0.8, 0, 0, 0, 0, 1, -0.8, 0);
  spoor_fill (cr, motif->colour, 1);
  SPOOR_POLYGON (cr, 0, -1, 0, 0, -0.8, 0);
  spoor_fill (cr, SPOOR_WHITE, 0.65);
}

void
spoor_picture_candy (cairo_t *cr, const SpoorMotif *motif)
{
  static const SpoorColour wrappers[] = { 0xFFA53D, 0xB98CFF };
  SpoorColour colour = motif->shape % 4 < 2 ? motif->colour : wrappers[motif->shape % 2];

  draw_halo (cr, colour, 0.48F, 35);
  cairo_rotate (cr, motif->shape % 2 ? 0.5 : -0.5);
  for (int side = -1; side <= 1; side += 2)
    SPOOR_POLYGON (cr, 0.08 * side, 0, 0.32 * side, -0.14, 0.28 * side, 0, 0.32 * side, 0.14);
  spoor_fill_outlined (cr, spoor_colour_mix (colour, SPOOR_WHITE, 0.45));
  spoor_path_ellipse (cr, 0, 0, 0.18, 0.15, 0);
  spoor_fill_outlined (cr, colour);
  for (int side = -1; side <= 1; side += 2)
    SPOOR_POLYLINE (cr, 0.06 * side - 0.035, 0.1, 0.06 * side + 0.035, -0.1);
  spoor_stroke (cr, SPOOR_WHITE, 0.85, 0.04);
}

void
spoor_picture_heart (cairo_t *cr, const SpoorMotif *motif)
{
  draw_halo (cr, motif->colour, 0.5F, 55);
  cairo_move_to (cr, 0, 0.29);
  cairo_curve_to (cr, -0.52, -0.05, -0.2, -0.44, 0, -0.14);
  cairo_curve_to (cr, 0.2, -0.44, 0.52, -0.05, 0, 0.29);
  spoor_fill_outlined (cr, motif->colour);
  spoor_path_ellipse (cr, -0.15, -0.12, 0.06, 0.035, -0.8);
  spoor_fill (cr, SPOOR_WHITE, 0.8);
}

void
spoor_picture_item (cairo_t *cr, const SpoorMotif *motif)
{
  draw_halo (cr, motif->colour, motif->reach, 60);
  SPOOR_POLYGON (cr, -0.17, -0.25, 0.17, -0.25, 0.32, -0.06, 0, 0.31, -0.32, -0.06);
  spoor_fill_outlined (cr, motif->colour);
  SPOOR_POLYGON (cr, -0.17, -0.25, 0, -0.25, -0.12, -0.06, -0.32, -0.06);
  SPOOR_POLYGON (cr, 0, -0.25, 0.12, -0.06, 0, 0.31, -0.12, -0.06);
  spoor_fill (cr, SPOOR_WHITE, 0.5);
  SPOOR_POLYGON (cr, 0.12, -0.06, 0.32, -0.06, 0, 0.31);
  spoor_fill (cr, 0x1C4FA0, 0.45);
  spoor_path_star (cr, 0.22, -0.26, 4, 0.14, 0.03);
  spoor_fill (cr, SPOOR_WHITE, 1);
}

void
spoor_picture_exit (cairo_t *cr, const SpoorMotif *motif)
{
  draw_halo (cr, motif->colour, motif->reach, 55);
  cairo_move_to (cr, -0.3, 0.38);
  cairo_arc (cr, 0, -0.08, 0.3, G_PI, 0);
  cairo_line_to (cr, 0.3, 0.38);
  cairo_close_path (cr);
  spoor_set_colour (cr, spoor_colour_mix (motif->colour, 0x00200F, 0.87), 1);
  cairo_fill_preserve (cr);
  spoor_stroke (cr, motif->colour, 1, 0.07);
  SPOOR_POLYLINE (cr, 0, 0.22, 0, -0.14);
  SPOOR_POLYLINE (cr, -0.13, -0.01, 0, -0.15, 0.13, -0.01);
  spoor_stroke (cr, SPOOR_WHITE, 1, 0.07);
}

void
spoor_picture_locked_exit (cairo_t *cr, const SpoorMotif *motif)
{
  SpoorColour metal = spoor_theme_get_style (motif->theme, false).metal;

  if (motif->frame == 0)
    spoor_picture_exit (cr, motif);
  else
    {
      cairo_move_to (cr, -0.3, 0.38);
      cairo_arc (cr, 0, -0.08, 0.3, G_PI, 0);
      cairo_line_to (cr, 0.3, 0.38);
      cairo_close_path (cr);
      spoor_set_colour (cr, spoor_colour_mix (motif->colour, SPOOR_INK, 0.88), 1);
      cairo_fill_preserve (cr);
      spoor_stroke (cr, spoor_colour_mix (motif->colour, SPOOR_INK, 0.45), 1, 0.07);
    }

  /* The padlock, which once open hangs at the side. */
  cairo_translate (cr, motif->frame == 0 ? 0.33 : 0, motif->frame == 0 ? 0.27 : 0.1);
  cairo_scale (cr, motif->frame == 0 ? 0.65 : 1, motif->frame == 0 ? 0.65 : 1);
  cairo_arc (cr, motif->frame == 0 ? 0.1 : 0, -0.13, 0.1, G_PI - 0.5, 0.5);
  spoor_stroke (cr, spoor_colour_mix (metal, SPOOR_WHITE, 0.5), 1, 0.055);
  spoor_path_rounded (cr, -0.16, -0.08, 0.32, 0.24, 0.04);
  spoor_fill_outlined (cr, spoor_theme_get_style (motif->theme, false).cast.trim);
  spoor_disc (cr, 0, 0.04, 0.04, SPOOR_INK, 1);
}

void
spoor_picture_coin (cairo_t *cr, const SpoorMotif *motif)
{
  draw_halo (cr, motif->colour, 0.46F, 45);
  spoor_path_circle (cr, 0, 0, 0.22);
  spoor_fill_outlined (cr, motif->colour);
  spoor_path_circle (cr, 0, 0, 0.15);
  SPOOR_POLYLINE (cr, 0, -0.06, 0, 0.06);
  spoor_stroke (cr, spoor_colour_mix (motif->colour, SPOOR_INK, 0.35), 1, 0.04);
  spoor_path_star (cr, 0.17, -0.18, 4, 0.11, 0.025);
  spoor_fill (cr, SPOOR_WHITE, 1);
}

void
spoor_picture_pellet (cairo_t *cr, const SpoorMotif *motif)
{
  draw_halo (cr, motif->colour, motif->reach, 85);
  spoor_disc (cr, 0, 0, 0.26, motif->colour, 1);
  spoor_path_ellipse (cr, -0.09, -0.1, 0.08, 0.05, -0.8);
  spoor_fill (cr, SPOOR_WHITE, 0.9);
}

void
spoor_picture_star (cairo_t *cr, const SpoorMotif *motif)
{
  draw_halo (cr, motif->colour, 0.5F, 50);
  spoor_path_star (cr, 0, 0.02, 5, 0.34, 0.16);
  spoor_fill_outlined (cr, motif->colour);
}

static void
draw_dot (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_disc (cr, 0, 0, 0.2, motif->colour, 0.16);
  spoor_disc (cr, 0, 0, 0.11, motif->colour, 1);
}

SpoorMotif
spoor_dot_get_motif (void)
{
  return (SpoorMotif){ draw_dot, 0.5F, SPOOR_DOT_COLOUR };
}
