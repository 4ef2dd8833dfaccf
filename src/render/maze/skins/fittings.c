/* What is built into the ground: traps, ways through, and the sides of a tile. */
#include <math.h>

#include "render/maze/overlays/pen.h"
#include "render/maze/skins/pictures.h"

static SpoorColour
darken (const SpoorMotif *motif, double amount)
{
  return spoor_colour_mix (motif->colour, SPOOR_INK, amount);
}

static SpoorSide
get_side (const SpoorMotif *motif, SpoorDirection direction)
{
  return motif->number >> 2 * direction & 3;
}

/* Makes the direction point to the right. */
static void
turn_to (cairo_t *cr, SpoorDirection direction)
{
  cairo_rotate (cr, atan2 (spoor_direction_dy (direction), spoor_direction_dx (direction)));
}

void
spoor_picture_portal (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_motif_glow (cr, &(SpoorMotif){ .reach = motif->reach, .colour = motif->colour, .number = 90 });
  spoor_path_circle (cr, 0, 0, 0.37);
  spoor_set_colour (cr, darken (motif, 0.85), 1);
  cairo_fill_preserve (cr);
  spoor_stroke (cr, motif->colour, 1, 0.06);
  for (int arm = 0; arm < 3; arm++)
    {
      cairo_new_sub_path (cr);
      for (int i = 0; i <= 12; i++)
        cairo_line_to (cr, (0.04 + 0.026 * i) * cos (0.26 * i), (0.04 + 0.026 * i) * sin (0.26 * i));
      cairo_rotate (cr, 2 * G_PI / 3);
    }
  spoor_stroke (cr, spoor_colour_mix (motif->colour, SPOOR_WHITE, 0.4), 1, 0.05);
  spoor_disc (cr, 0, 0, 0.06, SPOOR_WHITE, 1);
}

/* The way that its sides let one go. */
static SpoorDirection
find_way (const SpoorMotif *motif)
{
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    if (get_side (motif, direction) == SPOOR_SIDE_OUT)
      return direction;
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    if (get_side (motif, direction) == SPOOR_SIDE_IN)
      return spoor_direction_reverse (direction);
  return SPOOR_RIGHT;
}

void
spoor_picture_arrow (cairo_t *cr, const SpoorMotif *motif)
{
  turn_to (cr, find_way (motif));
  SPOOR_POLYGON (cr, -0.25, -0.08, 0.02, -0.08, 0.02, -0.22, 0.28, 0, 0.02, 0.22, 0.02, 0.08, -0.25, 0.08);
  spoor_fill_outlined (cr, darken (motif, 0.12));
}

void
spoor_picture_mud (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_scale (cr, motif->shape & 1 ? -1 : 1, motif->shape & 2 ? -1 : 1);
  spoor_path_ellipse (cr, -0.03, -0.08, 0.42, 0.3, 0.2);
  spoor_path_ellipse (cr, 0.1, 0.17, 0.33, 0.24, -0.3);
  spoor_path_ellipse (cr, -0.3, 0.33, 0.1, 0.07, 0);
  spoor_set_colour (cr, darken (motif, 0.45), 1);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke_preserve (cr);
  spoor_fill (cr, motif->colour, 1);
  spoor_path_ellipse (cr, -0.14, -0.12, 0.13, 0.08, 0);
  spoor_path_ellipse (cr, 0.17, 0.17, 0.08, 0.05, 0);
  spoor_stroke (cr, spoor_colour_mix (motif->colour, SPOOR_WHITE, 0.3), 1, 0.03);
  spoor_disc (cr, 0.2, -0.1, 0.04, darken (motif, 0.4), 1);
}

void
spoor_picture_boards (cairo_t *cr, const SpoorMotif *motif)
{
  for (int board = 0; board < 3; board++)
    {
      double y = 0.32 * (board - 1);

      cairo_save (cr);
      cairo_rotate (cr, board == 1 ? -0.06 : 0);
      cairo_rectangle (cr, -0.47, y - 0.14, 0.94, 0.28);
      spoor_fill (cr, darken (motif, board == 1 ? 0.25 : 0.45), 1);
      spoor_path_circle (cr, -0.38, y, 0.025);
      spoor_path_circle (cr, 0.38, y, 0.025);
      spoor_fill (cr, SPOOR_INK, 0.8);
      cairo_restore (cr);
    }
  SPOOR_POLYLINE (cr, -0.22, 0.02, -0.08, -0.04, 0, 0.05, 0.1, -0.04, 0.22, 0);
  spoor_stroke (cr, SPOOR_INK, 0.8, 0.03);
}

void
spoor_picture_laser (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_rotate (cr, motif->shape != 0 ? G_PI_2 : 0);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  for (int side = -1; side <= 1; side += 2)
    {
      double y = 0.13 * side;

      for (int halo = 3; halo >= 0 && motif->frame == 0; halo--)
        {
          SPOOR_POLYLINE (cr, -0.5, y, 0.5, y);
          spoor_stroke (cr, motif->colour, halo > 0 ? 0.12 : 1, 0.06 + 0.09 * halo);
        }
      if (motif->frame == 0)
        SPOOR_POLYLINE (cr, -0.5, y, 0.5, y);
      for (int dash = 0; dash < 4 && motif->frame != 0; dash++)
        SPOOR_POLYLINE (cr, 0.18 * dash - 0.3, y, 0.18 * dash - 0.24, y);
      spoor_stroke (cr, motif->frame == 0 ? SPOOR_WHITE : motif->colour, motif->frame == 0 ? 0.8 : 0.45,
                    0.025);
    }
  for (int side = -1; side <= 1; side += 2)
    spoor_path_rounded (cr, 0.45 * side - 0.05, -0.23, 0.1, 0.46, 0.03);
  spoor_fill_outlined (cr, spoor_theme_get_style (motif->theme, false).metal);
}

void
spoor_picture_spikes (cairo_t *cr, const SpoorMotif *motif)
{
  static const double places[][2] = {
    { -0.23, -0.14 }, { 0.23, -0.14 }, { 0, 0.08 }, { -0.23, 0.3 }, { 0.23, 0.3 }
  };

  spoor_path_rounded (cr, -0.44, -0.42, 0.88, 0.86, 0.08);
  spoor_fill (
      cr, motif->frame == 0 ? spoor_colour_mix (darken (motif, 0.75), 0xFF3030, 0.25) : darken (motif, 0.72),
      1);
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      double x = places[i][0], y = places[i][1] - (motif->frame != 0 ? 0.07 : 0);

      spoor_path_ellipse (cr, x, y, 0.1, 0.06, 0);
      spoor_fill (cr, SPOOR_INK, 1);
      if (motif->frame != 0)
        continue;
      SPOOR_POLYGON (cr, x - 0.09, y, x, y - 0.32, x + 0.09, y);
      spoor_fill_outlined (cr, motif->colour);
      SPOOR_POLYGON (cr, x, y, x, y - 0.32, x + 0.09, y);
      spoor_fill (cr, SPOOR_INK, 0.25);
    }
}

void
spoor_picture_vent (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_path_rounded (cr, -0.38, -0.36, 0.76, 0.72, 0.07);
  spoor_fill_outlined (cr, darken (motif, 0.15));
  for (int slat = 0; slat < 4; slat++)
    spoor_path_rounded (cr, -0.27, 0.145 * slat - 0.26, 0.54, 0.085, 0.04);
  spoor_fill (cr, SPOOR_INK, 1);
}

void
spoor_picture_pen (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  spoor_set_colour (cr, motif->colour, 0.07);
  cairo_fill_preserve (cr);
  cairo_clip (cr);
  for (int line = -3; line <= 3; line++)
    SPOOR_POLYLINE (cr, line / 3.0 - 1, 1, line / 3.0 + 1, -1);
  spoor_stroke (cr, motif->colour, 0.22, 0.04);
}

/* Ribs across the way. */
void
spoor_picture_tunnel (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_rotate (cr, motif->shape != 0 ? 0 : G_PI_2);
  for (int rib = -1; rib <= 1; rib++)
    {
      cairo_move_to (cr, rib / 3.0 - 0.05, -0.36);
      cairo_curve_to (cr, rib / 3.0 + 0.08, -0.15, rib / 3.0 + 0.08, 0.15, rib / 3.0 - 0.05, 0.36);
    }
  spoor_stroke (cr, motif->colour, 0.45, 0.07);
}

/* It is quiet, since as a rule it concerns only the enemies. The arrow is the way that they may not go. */
void
spoor_picture_no_turn (cairo_t *cr, const SpoorMotif *motif)
{
  turn_to (cr, spoor_direction_reverse (find_way (motif)));
  spoor_path_circle (cr, 0, 0, 0.27);
  SPOOR_POLYLINE (cr, -0.14, 0, 0.13, 0);
  SPOOR_POLYLINE (cr, 0.03, -0.1, 0.14, 0, 0.03, 0.1);
  SPOOR_POLYLINE (cr, -0.19, -0.19, 0.19, 0.19);
  SPOOR_POLYLINE (cr, 0.44, -0.3, 0.44, 0.3);
  spoor_stroke (cr, motif->colour, 0.45, 0.04);
}

void
spoor_picture_water (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  spoor_fill (cr, darken (motif, 0.4), 1);
  for (int wave = -1; wave <= 1; wave += 2)
    {
      cairo_move_to (cr, 0.14 * wave - 0.22, 0.22 * wave);
      cairo_rel_curve_to (cr, 0.15, -0.17, 0.29, 0.17, 0.44, 0);
    }
  spoor_stroke (cr, spoor_colour_mix (motif->colour, SPOOR_WHITE, 0.4), 0.8, 0.05);
}

void
spoor_picture_crate (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_path_rounded (cr, -0.44, -0.44, 0.88, 0.88, 0.04);
  spoor_fill_outlined (cr, motif->colour);
  cairo_rectangle (cr, -0.32, -0.32, 0.64, 0.64);
  spoor_fill (cr, darken (motif, 0.4), 1);
  spoor_path_cross (cr, (SpoorPoint){ 0, 0 }, 0.31);
  spoor_stroke (cr, motif->colour, 1, 0.11);
}

void
spoor_picture_rune (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_path_star (cr, 0, 0, 3, 0.32, 0.32);
  spoor_set_colour (cr, SPOOR_INK, 0.6);
  cairo_fill_preserve (cr);
  spoor_stroke (cr, motif->colour, 1, 0.06);
  spoor_path_star (cr, 0, 0, 4, 0.19, 0.06);
  spoor_fill (cr, motif->colour, 1);
}

/* A shut side is a bar along the edge, and a one-way side a line whose teeth point the way across. */
void
spoor_picture_sides (cairo_t *cr, const SpoorMotif *motif)
{
  for (int pass = 0; pass < 2; pass++)
    for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
      {
        SpoorSide side = get_side (motif, direction);
        double way = side == SPOOR_SIDE_OUT ? 1 : -1;

        cairo_save (cr);
        turn_to (cr, direction);
        if (side == SPOOR_SIDE_SHUT)
          {
            SPOOR_POLYLINE (cr, 0.5, -0.5, 0.5, 0.5);
            cairo_set_line_cap (cr, pass == 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
            spoor_stroke (cr, pass == 0 ? SPOOR_INK : motif->colour, 1, pass == 0 ? 0.19 : 0.12);
          }
        else if (side != SPOOR_SIDE_OPEN && pass == 1)
          {
            cairo_rectangle (cr, 0.5 - 0.05 * way - 0.015, -0.42, 0.03, 0.84);
            for (int tooth = -1; tooth <= 1; tooth++)
              SPOOR_POLYGON (cr, 0.5 - 0.05 * way, 0.29 * tooth - 0.1, 0.5 + 0.1 * way, 0.29 * tooth,
                             0.5 - 0.05 * way, 0.29 * tooth + 0.1);
            spoor_set_colour (cr, SPOOR_INK, 1);
            cairo_set_line_width (cr, 0.04);
            cairo_stroke_preserve (cr);
            spoor_fill (cr, motif->colour, 1);
          }
        cairo_restore (cr);
      }
}
