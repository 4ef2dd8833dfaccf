/* The bodies that a designer can choose for an enemy, beside those of the themes. */
#include <math.h>

#include "render/maze/actors/figures.h"
#include "render/maze/overlays/pen.h"

static SpoorColour
darken (const SpoorMotif *motif, double amount)
{
  return spoor_colour_mix (motif->colour, SPOOR_INK, amount);
}

static void
draw_feet (cairo_t *cr, const SpoorMotif *motif, SpoorColour colour)
{
  for (int side = -1; side <= 1; side += 2)
    spoor_path_ellipse (cr, 0.16 * side, 0.39 + 0.04 * side * spoor_get_stride (motif), 0.11, 0.07, 0);
  spoor_fill_outlined (cr, colour);
}

void
spoor_figure_ghost (cairo_t *cr, const SpoorMotif *motif)
{
  double sway = 0.05 * spoor_get_stride (motif);

  spoor_motif_glow (cr, &(SpoorMotif){ .reach = 0.75F, .colour = motif->colour, .number = 55 });
  cairo_arc (cr, 0, -0.04, 0.39, G_PI, 0);
  cairo_line_to (cr, 0.39, 0.32);
  for (int scallop = 0; scallop < 3; scallop++)
    {
      double x = 0.39 - 0.26 * scallop;

      cairo_curve_to (cr, x - 0.04 + sway, 0.5, x - 0.22 + sway, 0.5, x - 0.26, 0.32);
    }
  cairo_close_path (cr);
  spoor_fill_outlined (cr, motif->colour);
  cairo_arc (cr, 0, -0.04, 0.31, -2.6, -1.9);
  spoor_stroke (cr, SPOOR_WHITE, 0.45, 0.045);
  spoor_draw_eyes (cr, motif, false);
}

void
spoor_figure_guard (cairo_t *cr, const SpoorMotif *motif)
{
  const SpoorCast cast = spoor_theme_get_style (motif->theme, false).cast;
  double side = 0.08 * spoor_direction_dx (motif->facing);

  draw_feet (cr, motif, darken (motif, 0.75));
  spoor_path_rounded (cr, -0.33, 0.06, 0.66, 0.32, 0.13);
  spoor_fill_outlined (cr, motif->colour);
  spoor_path_star (cr, -0.17, 0.27, 5, 0.075, 0.035);
  spoor_fill (cr, cast.trim, 1);
  cairo_translate (cr, 0, -0.07);
  cairo_scale (cr, 0.85, 0.85);
  spoor_path_circle (cr, 0, 0, 0.34);
  spoor_fill_outlined (cr, motif->facing == SPOOR_UP ? darken (motif, 0.7) : cast.skin);
  cairo_save (cr);
  cairo_translate (cr, 0, 0.06);
  if (motif->facing != SPOOR_UP)
    spoor_draw_eyes (cr, motif, motif->mood == SPOOR_MOOD_ALERT);
  cairo_restore (cr);
  SPOOR_POLYGON (cr, -0.31, -0.2, -0.42, -0.42, 0, -0.54, 0.42, -0.42, 0.31, -0.2);
  spoor_fill_outlined (cr, motif->colour);
  spoor_path_rounded (cr, -0.34 + 1.2 * side, -0.24, 0.68, 0.1, 0.05);
  spoor_fill_outlined (cr, darken (motif, 0.65));
  if (motif->facing != SPOOR_UP)
    spoor_disc (cr, side, -0.37, 0.06, cast.trim, 1);
}

void
spoor_figure_camera (cairo_t *cr, const SpoorMotif *motif)
{
  const SpoorThemeStyle style = spoor_theme_get_style (motif->theme, false);
  bool is_off = motif->mood == SPOOR_MOOD_ASLEEP || motif->mood == SPOOR_MOOD_STUNNED;

  spoor_path_circle (cr, 0, 0, 0.3);
  spoor_fill_outlined (cr, spoor_colour_mix (style.metal, SPOOR_INK, 0.4));
  cairo_rotate (cr, motif->facing == SPOOR_DIRECTION_NONE
                        ? 0.5
                        : atan2 (spoor_direction_dy (motif->facing), spoor_direction_dx (motif->facing)));
  SPOOR_POLYGON (cr, 0.15, -0.1, 0.44, -0.2, 0.44, 0.2, 0.15, 0.1);
  spoor_fill_outlined (cr, darken (motif, 0.5));
  spoor_path_ellipse (cr, 0.44, 0, 0.05, 0.17, 0);
  spoor_fill (cr, is_off ? SPOOR_INK : motif->mood == SPOOR_MOOD_ALERT ? style.alarm : style.beam, 1);
  spoor_path_rounded (cr, -0.38, -0.19, 0.6, 0.38, 0.07);
  spoor_fill_outlined (cr, motif->colour);
  SPOOR_POLYLINE (cr, 0.1, -0.17, 0.1, 0.17);
  spoor_stroke (cr, SPOOR_INK, 0.4, 0.035);
  spoor_disc (cr, -0.2, 0, 0.07, is_off ? SPOOR_INK : style.alarm, 1);
}

void
spoor_figure_bull (cairo_t *cr, const SpoorMotif *motif)
{
  const SpoorCast cast = spoor_theme_get_style (motif->theme, false).cast;
  SpoorPoint face = spoor_find_face (motif);

  draw_feet (cr, motif, darken (motif, 0.6));
  for (int side = 0; side < 2; side++)
    {
      cairo_move_to (cr, 0.2, -0.28);
      cairo_curve_to (cr, 0.42, -0.28, 0.46, -0.4, 0.42, -0.58);
      cairo_curve_to (cr, 0.66, -0.4, 0.6, -0.12, 0.28, -0.1);
      cairo_scale (cr, -1, 1);
    }
  spoor_fill_outlined (cr, cast.bone);
  spoor_path_rounded (cr, -0.33, -0.36, 0.66, 0.68, 0.22);
  spoor_fill_outlined (cr, motif->colour);
  spoor_path_ellipse (cr, face.x, face.y + 0.25, 0.25, 0.14, 0);
  spoor_fill_outlined (cr, spoor_colour_mix (motif->colour, cast.skin, 0.7));
  for (int side = -1; side <= 1; side += 2)
    spoor_disc (cr, face.x + 0.1 * side, face.y + 0.24, 0.04, SPOOR_INK, 1);
  cairo_arc (cr, face.x, face.y + 0.34, 0.09, -0.5, G_PI + 0.5);
  spoor_stroke (cr, cast.trim, 1, 0.04);
  cairo_translate (cr, 0, -0.05);
  spoor_draw_eyes (cr, motif, true);
}

void
spoor_figure_slime (cairo_t *cr, const SpoorMotif *motif)
{
  double squash = 0.04 * spoor_get_stride (motif);

  cairo_move_to (cr, -0.42 - squash, 0.4);
  cairo_curve_to (cr, -0.62 - squash, 0.25, -0.3, -0.2, -0.06, -0.3 + squash);
  cairo_curve_to (cr, 0.02, -0.36, 0.04, -0.42, 0.06, -0.48 + squash);
  cairo_curve_to (cr, 0.2, -0.2, 0.66 + squash, 0.2, 0.42 + squash, 0.4);
  cairo_close_path (cr);
  spoor_fill_outlined (cr, motif->colour);
  spoor_path_ellipse (cr, -0.29, 0.2, 0.035, 0.08, 0.4);
  spoor_fill (cr, SPOOR_WHITE, 0.5);
  cairo_translate (cr, 0, 0.11);
  spoor_draw_eyes (cr, motif, motif->mood == SPOOR_MOOD_ALERT);
}

void
spoor_figure_robot (cairo_t *cr, const SpoorMotif *motif)
{
  const SpoorThemeStyle style = spoor_theme_get_style (motif->theme, false);
  SpoorPoint face = spoor_find_face (motif);

  spoor_path_rounded (cr, -0.4, 0.24, 0.8, 0.2, 0.1);
  cairo_rectangle (cr, -0.025, -0.5, 0.05, 0.2);
  spoor_fill_outlined (cr, style.metal);
  for (int wheel = -1; wheel <= 1; wheel++)
    spoor_disc (cr, 0.24 * wheel + 0.04 * spoor_get_stride (motif), 0.36, 0.045, SPOOR_INK, 1);
  spoor_path_circle (cr, 0, -0.52, 0.07);
  spoor_fill_outlined (cr, motif->mood == SPOOR_MOOD_ALERT ? style.alarm : motif->colour);
  spoor_path_rounded (cr, -0.35, -0.33, 0.7, 0.6, 0.06);
  spoor_fill_outlined (cr, motif->colour);
  spoor_path_rounded (cr, face.x - 0.27, face.y - 0.17, 0.54, 0.3, 0.1);
  spoor_fill (cr, darken (motif, 0.6), 1);
  cairo_translate (cr, 0, -0.02);
  spoor_draw_eyes (cr, motif, false);
}
