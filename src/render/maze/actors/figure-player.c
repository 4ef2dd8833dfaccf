/* The four players, each with a shape of its own, and what each theme dresses them in. */
#include "render/maze/actors/figures.h"
#include "render/maze/overlays/pen.h"
#include "render/maze/skins/pictures.h"
#include "render/maze/skins/scenery.h"

static void
add_body (cairo_t *cr, guint index)
{
  switch (index % SPOOR_MAX_PLAYERS)
    {
    case 0:
      spoor_path_circle (cr, 0, 0, 0.36);
      break;
    case 1:
      spoor_path_rounded (cr, -0.33, -0.33, 0.66, 0.66, 0.1);
      break;
    case 2:
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0, -0.16, 0.23, -2.7, -0.44);
      cairo_arc (cr, 0.33, 0.24, 0.1, -0.44, G_PI_2);
      cairo_arc (cr, -0.33, 0.24, 0.1, G_PI_2, G_PI + 0.44);
      cairo_close_path (cr);
      break;
    default:
      SPOOR_POLYGON (cr, -0.2, -0.35, 0.2, -0.35, 0.43, -0.04, 0, 0.42, -0.43, -0.04);
      break;
    }
}

static void
draw_player (cairo_t *cr, const SpoorMotif *motif)
{
  SpoorPoint face = spoor_find_face (motif);

  for (int side = -1; side <= 1; side += 2)
    spoor_path_ellipse (cr, 0.16 * side, 0.35 + 0.045 * side * spoor_get_stride (motif), 0.1, 0.065, 0);
  spoor_fill_outlined (cr, spoor_colour_mix (motif->colour, SPOOR_INK, 0.35));
  add_body (cr, motif->shape);
  spoor_fill_outlined (cr, motif->colour);
  spoor_draw_eyes (cr, motif, false);
  if (motif->mood == SPOOR_MOOD_OUT)
    spoor_path_circle (cr, face.x, face.y + 0.2, 0.035);
  else
    cairo_arc (cr, face.x, face.y + 0.11, 0.11, 0.7, G_PI - 0.7);
  spoor_stroke (cr, SPOOR_INK, 1, 0.04);
  spoor_theme_get_style (motif->theme, false).cast.dress_player (cr, motif);
  if (motif->number != 0)
    {
      SpoorTileLook look = spoor_tile_type_get_look (&spoor_terrains[SPOOR_ITEM], motif->theme);
      SpoorMotif item = spoor_tile_look_get_motif (&look, motif->theme, true, 0);

      spoor_motif_draw (&item, cr, (SpoorPoint){ motif->facing == SPOOR_LEFT ? 0.33 : -0.33, 0.18 }, 0.58, 1);
    }
}

static SpoorColour
get_costume (const SpoorMotif *motif)
{
  return spoor_theme_get_style (motif->theme, false).cast.costume;
}

void
spoor_costume_mask (cairo_t *cr, const SpoorMotif *motif)
{
  SpoorPoint face = spoor_find_face (motif);

  if (motif->mood != SPOOR_MOOD_OUT)
    {
      spoor_path_rounded (cr, -0.36, face.y - 0.14, 0.72, 0.28, 0.12);
      spoor_fill (cr, SPOOR_INK, 0.92);
      spoor_draw_eyes (cr, motif, false);
    }
  cairo_move_to (cr, -0.27, -0.27);
  cairo_curve_to (cr, -0.25, -0.56, 0.25, -0.56, 0.27, -0.27);
  spoor_path_circle (cr, 0, -0.52, 0.06);
  spoor_fill_outlined (cr, spoor_colour_mix (get_costume (motif), SPOOR_WHITE, 0.2));
  spoor_path_rounded (cr, -0.31, -0.33, 0.62, 0.09, 0.04);
  spoor_fill_outlined (cr, spoor_colour_mix (get_costume (motif), SPOOR_WHITE, 0.4));
}

void
spoor_costume_torch (cairo_t *cr, const SpoorMotif *motif)
{
  double x = motif->facing == SPOOR_LEFT ? -0.4 : 0.4;

  if (motif->mood == SPOOR_MOOD_OUT)
    return;
  SPOOR_POLYGON (cr, x - 0.045, -0.08, x + 0.045, -0.08, 0.88 * x, 0.22);
  spoor_fill_outlined (cr, get_costume (motif));
  spoor_draw_flame (cr, motif, x, -0.07, 0.3 + 0.03 * spoor_get_stride (motif));
}

void
spoor_costume_helmet (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_move_to (cr, -0.3, -0.24);
  cairo_curve_to (cr, -0.28, -0.56, 0.28, -0.56, 0.3, -0.24);
  spoor_path_rounded (cr, -0.38, -0.28, 0.76, 0.07, 0.035);
  spoor_fill_outlined (cr, get_costume (motif));
  spoor_path_circle (cr, 0.18 * spoor_direction_dx (motif->facing), -0.36, 0.07);
  spoor_fill_outlined (cr, spoor_theme_get_style (motif->theme, false).lamp);
}

void
spoor_costume_headphones (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_arc (cr, 0, -0.04, 0.37, G_PI, 0);
  spoor_stroke (cr, get_costume (motif), 1, 0.07);
  for (int side = -1; side <= 1; side += 2)
    spoor_path_rounded (cr, 0.38 * side - 0.06, -0.15, 0.12, 0.26, 0.06);
  spoor_fill_outlined (cr, get_costume (motif));
}

static void
draw_witch_hat (cairo_t *cr, const SpoorThemeStyle *style)
{
  spoor_path_ellipse (cr, 0, -0.27, 0.42, 0.07, 0);
  SPOOR_POLYGON (cr, -0.2, -0.28, 0.02, -0.66, 0.2, -0.68, 0.1, -0.57, 0.2, -0.28);
  spoor_fill_outlined (cr, style->cast.costume);
  SPOOR_POLYLINE (cr, -0.15, -0.34, 0.16, -0.34);
  spoor_stroke (cr, style->cast.trim, 1, 0.05);
}

static void
draw_pumpkin_lid (cairo_t *cr, const SpoorThemeStyle *style)
{
  SPOOR_POLYGON (cr, -0.04, -0.44, 0.01, -0.62, 0.1, -0.59, 0.05, -0.44);
  spoor_fill_outlined (cr, style->cast.hats[0]);
  for (int i = 0; i < 3; i++)
    {
      spoor_path_ellipse (cr, i == 2 ? 0 : 0.34 * i - 0.17, -0.36, 0.14, 0.125, 0);
      spoor_fill_outlined (cr, style->cast.hats[1]);
    }
}

static void
draw_rabbit_ears (cairo_t *cr, const SpoorThemeStyle *style)
{
  for (int side = -1; side <= 1; side += 2)
    {
      spoor_path_ellipse (cr, 0.14 * side, -0.5, 0.08, 0.2, 0.25 * side);
      spoor_fill_outlined (cr, SPOOR_WHITE);
      spoor_path_ellipse (cr, 0.14 * side, -0.5, 0.035, 0.13, 0.25 * side);
      spoor_fill (cr, style->cast.hats[2], 1);
    }
}

static void
draw_pirate_hat (cairo_t *cr, const SpoorThemeStyle *style)
{
  cairo_move_to (cr, -0.45, -0.25);
  cairo_curve_to (cr, -0.25, -0.35, -0.25, -0.58, 0, -0.58);
  cairo_curve_to (cr, 0.25, -0.58, 0.25, -0.35, 0.45, -0.25);
  cairo_close_path (cr);
  spoor_fill_outlined (cr, style->cast.hats[3]);
  spoor_path_cross (cr, (SpoorPoint){ 0, -0.41 }, 0.06);
  spoor_stroke (cr, SPOOR_WHITE, 1, 0.04);
}

void
spoor_costume_fancy_dress (cairo_t *cr, const SpoorMotif *motif)
{
  static void (*const hats[]) (cairo_t *, const SpoorThemeStyle *) = { draw_witch_hat, draw_pumpkin_lid,
                                                                       draw_rabbit_ears, draw_pirate_hat };
  SpoorThemeStyle style = spoor_theme_get_style (motif->theme, false);

  hats[motif->shape % G_N_ELEMENTS (hats)](cr, &style);
}

SpoorMotif
spoor_player_get_motif (SpoorTheme theme, guint index)
{
  return (SpoorMotif){ draw_player,    0.75F,          spoor_player_colour (index),
                       .theme = theme, .shape = index, .facing = SPOOR_DIRECTION_NONE };
}
