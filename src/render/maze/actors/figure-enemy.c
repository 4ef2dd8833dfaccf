/* Each theme's enemy. */
#include <math.h>

#include "render/maze/actors/figures.h"
#include "render/maze/overlays/pen.h"

static void
draw_fangs (cairo_t *cr, const SpoorMotif *motif)
{
  SpoorPoint face = spoor_find_face (motif);
  double x = face.x, y = face.y + 0.18;

  if (motif->mood == SPOOR_MOOD_FRIGHTENED)
    return;
  spoor_path_rounded (cr, x - 0.12, y - 0.02, 0.24, motif->mood == SPOOR_MOOD_ALERT ? 0.12 : 0.035, 0.05);
  spoor_fill (cr, SPOOR_INK, 1);
  for (int side = -1; side <= 1; side += 2)
    SPOOR_POLYGON (cr, x + 0.03 * side, y, x + 0.11 * side, y, x + 0.07 * side, y + 0.09);
  spoor_fill (cr, SPOOR_WHITE, 1);
}

static void
draw_head (cairo_t *cr, const SpoorMotif *motif)
{
  SpoorPoint face = spoor_find_face (motif);

  spoor_draw_crest (cr, motif);
  spoor_path_circle (cr, 0, 0, 0.36);
  spoor_fill_outlined (cr, motif->colour);
  if (motif->shape == SPOOR_BREED_SNEAK)
    {
      spoor_path_rounded (cr, -0.35, face.y - 0.15, 0.7, 0.29, 0.12);
      spoor_fill (cr, SPOOR_INK, 0.85);
    }
  spoor_draw_eyes (cr, motif, motif->shape != SPOOR_BREED_SHY);
}

void
spoor_figure_beast (cairo_t *cr, const SpoorMotif *motif)
{
  for (int side = -1; side <= 1; side += 2)
    spoor_path_ellipse (cr, 0.19 * side, 0.33 + 0.045 * side * spoor_get_stride (motif), 0.11, 0.075, 0);
  spoor_fill_outlined (cr, spoor_colour_mix (motif->colour, SPOOR_INK, 0.3));
  draw_head (cr, motif);
  draw_fangs (cr, motif);
}

void
spoor_figure_spider (cairo_t *cr, const SpoorMotif *motif)
{
  for (int side = -1; side <= 1; side += 2)
    for (int leg = 0; leg < 4; leg++)
      {
        double swing = 0.05 * spoor_get_stride (motif) * (leg % 2 ? side : -side);

        SPOOR_POLYLINE (cr, 0.15 * side, 0.06 * leg - 0.04, (0.42 - 0.035 * leg) * side,
                        0.14 * leg - 0.19 + swing, (0.54 - 0.012 * leg * leg - 0.035 * leg) * side,
                        0.145 * leg + 0.01 + swing);
      }
  spoor_set_colour (cr, SPOOR_INK, 1);
  cairo_set_line_width (cr, 0.1);
  cairo_stroke_preserve (cr);
  spoor_stroke (cr, spoor_colour_mix (motif->colour, SPOOR_INK, 0.15), 1, 0.05);
  cairo_scale (cr, 0.8, 0.8);
  draw_head (cr, motif);
  draw_fangs (cr, motif);
}

void
spoor_figure_eye (cairo_t *cr, const SpoorMotif *motif)
{
  double x = 0.11 * spoor_direction_dx (motif->facing), y = 0.11 * spoor_direction_dy (motif->facing);

  spoor_motif_glow (cr, &(SpoorMotif){ .reach = motif->reach, .colour = motif->colour, .number = 80 });
  spoor_draw_crest (cr, motif);
  spoor_path_circle (cr, 0, 0, 0.38);
  spoor_fill_outlined (cr, motif->colour);
  spoor_disc (cr, 0, 0, 0.3, SPOOR_WHITE, 1);
  spoor_disc (cr, x, y, 0.18, spoor_colour_mix (motif->colour, SPOOR_INK, 0.25), 1);
  spoor_disc (cr, 1.2 * x, 1.2 * y, motif->mood == SPOOR_MOOD_ALERT ? 0.07 : 0.1, SPOOR_INK, 1);
  spoor_disc (cr, x - 0.06, y - 0.07, 0.04, SPOOR_WHITE, 1);
  if (motif->mood == SPOOR_MOOD_ASLEEP || motif->mood == SPOOR_MOOD_STUNNED)
    {
      cairo_arc (cr, 0, 0, 0.31, G_PI, 0);
      spoor_fill (cr, motif->colour, 1);
    }
}

void
spoor_figure_spook (cairo_t *cr, const SpoorMotif *motif)
{
  double sway = 0.04 * spoor_get_stride (motif);
  SpoorPoint face = spoor_find_face (motif);

  /* A head on a cloak. */
  cairo_move_to (cr, -0.2, 0);
  cairo_curve_to (cr, -0.3, 0.15, sway - 0.34, 0.3, sway - 0.43, 0.41);
  cairo_curve_to (cr, -0.15, 0.5, 0.15, 0.5, sway + 0.43, 0.41);
  cairo_curve_to (cr, sway + 0.34, 0.3, 0.3, 0.15, 0.2, 0);
  spoor_fill_outlined (
      cr, spoor_colour_mix (motif->colour, spoor_theme_get_style (motif->theme, false).cast.cloth, 0.6));
  SPOOR_POLYGON (cr, 0, 0.1, sway + 0.12, 0.46, sway - 0.12, 0.46);
  spoor_fill (cr, spoor_colour_mix (motif->colour, SPOOR_WHITE, 0.4), 1);
  cairo_save (cr);
  cairo_translate (cr, 0, -0.1);
  cairo_scale (cr, 0.85, 0.85);
  draw_head (cr, motif);
  spoor_path_ellipse (cr, face.x, face.y + 0.22, 0.06, motif->mood == SPOOR_MOOD_ALERT ? 0.08 : 0.04, 0);
  spoor_fill (cr, SPOOR_INK, 1);
  cairo_restore (cr);
  if (motif->facing == SPOOR_DIRECTION_NONE)
    return;

  /* Its torch. */
  cairo_translate (cr, motif->facing == SPOOR_LEFT ? -0.36 : 0.36, 0.17);
  cairo_rotate (cr, atan2 (spoor_direction_dy (motif->facing), spoor_direction_dx (motif->facing)));
  SPOOR_POLYGON (cr, -0.12, -0.045, 0.04, -0.045, 0.13, -0.09, 0.13, 0.09, 0.04, 0.045, -0.12, 0.045);
  spoor_fill_outlined (cr, spoor_theme_get_style (motif->theme, false).metal);
  spoor_path_ellipse (cr, 0.13, 0, 0.035, 0.085, 0);
  spoor_fill (cr, spoor_theme_get_style (motif->theme, false).flame[1], 1);
}

void
spoor_figure_henchman (cairo_t *cr, const SpoorMotif *motif)
{
  SpoorColour cloth = spoor_theme_get_style (motif->theme, false).cast.cloth;

  for (int side = -1; side <= 1; side += 2)
    spoor_path_ellipse (cr, 0.17 * side, 0.42 + 0.035 * side * spoor_get_stride (motif), 0.11, 0.06, 0);
  spoor_fill_outlined (cr, cloth);
  spoor_path_rounded (cr, -0.39, 0.08, 0.78, 0.32, 0.12);
  spoor_fill_outlined (cr, spoor_colour_mix (cloth, motif->colour, 0.3));
  SPOOR_POLYGON (cr, -0.14, 0.15, 0.14, 0.15, 0, 0.4);
  spoor_fill (cr, SPOOR_WHITE, 1);
  SPOOR_POLYLINE (cr, 0, 0.2, 0, 0.36);
  spoor_stroke (cr, motif->colour, 1, 0.06);
  cairo_translate (cr, 0, -0.09);
  cairo_scale (cr, 0.85, 0.85);
  draw_head (cr, motif);
}

static void
draw_enemy (cairo_t *cr, const SpoorMotif *motif)
{
  static void (*const bodies[]) (cairo_t *, const SpoorMotif *) = {
    spoor_figure_beast, spoor_figure_spider, spoor_figure_eye,  spoor_figure_spook, spoor_figure_ghost,
    spoor_figure_guard, spoor_figure_camera, spoor_figure_bull, spoor_figure_slime, spoor_figure_robot,
  };
  const SpoorCast cast = spoor_theme_get_style (motif->theme, false).cast;
  SpoorMotif body = *motif;

  if (motif->mood == SPOOR_MOOD_EYES)
    {
      cairo_scale (cr, 1.25, 1.25);
      spoor_draw_eyes (cr, motif, false);
      return;
    }
  if (motif->mood == SPOOR_MOOD_FRIGHTENED)
    body.colour = cast.fright;
  if (motif->mood == SPOOR_MOOD_STUNNED)
    {
      body.facing = SPOOR_DIRECTION_NONE;
      cairo_translate (cr, 0, 0.06);
      cairo_rotate (cr, 0.35);
    }
  (motif->number > 0 ? bodies[motif->number - 1] : cast.draw_enemy) (cr, &body);
}

SpoorMotif
spoor_enemy_get_motif (SpoorTheme theme, SpoorBreed breed, guint index)
{
  return (SpoorMotif){ draw_enemy,     0.75F,          spoor_enemy_colour (index),
                       .theme = theme, .shape = breed, .facing = SPOOR_DIRECTION_NONE };
}
