/* What figures of every theme share: the crest that tells a breed, and the eyes. */
#include "render/maze/actors/figures.h"
#include "render/maze/overlays/pen.h"

/* Adds the right half of a crest that is the same on both sides. */
static void
add_half_crest (cairo_t *cr, SpoorBreed breed)
{
  switch (breed)
    {
    case SPOOR_BREED_TRACKER:
      SPOOR_POLYGON (cr, 0.05, -0.3, 0.31, -0.52, 0.34, -0.08);
      break;
    case SPOOR_BREED_LISTENER:
      spoor_path_circle (cr, 0.31, -0.3, 0.18);
      break;
    case SPOOR_BREED_SENTRY:
      SPOOR_POLYGON (cr, -0.01, -0.56, 0.27, -0.53, 0.22, -0.36, 0.42, -0.33, 0.42, -0.26, -0.01, -0.26);
      break;
    case SPOOR_BREED_SHY:
      spoor_path_ellipse (cr, 0.37, -0.06, 0.11, 0.26, -0.4);
      break;
    case SPOOR_BREED_FLANKER:
      SPOOR_POLYGON (cr, 0.2, -0.2, 0.56, -0.32, 0.47, -0.14, 0.57, -0.04, 0.45, 0.04, 0.5, 0.17, 0.2, 0.12);
      break;
    case SPOOR_BREED_STALKER:
      SPOOR_POLYGON (cr, -0.001, -0.68, 0.3, -0.18, -0.001, -0.18);
      break;
    case SPOOR_BREED_AMBUSHER:
      cairo_move_to (cr, 0.14, -0.28);
      cairo_curve_to (cr, 0.32, -0.3, 0.36, -0.42, 0.3, -0.6);
      cairo_curve_to (cr, 0.56, -0.44, 0.54, -0.16, 0.28, -0.08);
      break;
    case SPOOR_BREED_WATCHER:
      SPOOR_POLYGON (cr, 0.08, -0.3, 0.2, -0.52, 0.24, -0.5, 0.15, -0.28);
      spoor_path_circle (cr, 0.23, -0.54, 0.08);
      break;
    case SPOOR_BREED_HUNTER:
      SPOOR_POLYGON (cr, -0.001, -0.61, 0.12, -0.43, 0.26, -0.56, 0.22, -0.22, -0.001, -0.22);
      break;
    case SPOOR_BREED_CHASER:
      SPOOR_POLYGON (cr, -0.001, -0.54, 0.11, -0.35, 0.3, -0.45, 0.29, -0.23, 0.5, -0.2, 0.36, -0.04, 0.5,
                     0.12, 0.3, 0.16, -0.001, 0);
      break;
    default:
      break;
    }
}

void
spoor_draw_crest (cairo_t *cr, const SpoorMotif *motif)
{
  const SpoorCast cast = spoor_theme_get_style (motif->theme, false).cast;
  const SpoorColour own_colours[SPOOR_N_BREEDS] = {
    [SPOOR_BREED_AMBUSHER] = cast.bone,
    [SPOOR_BREED_HUNTER] = cast.trim,
    [SPOOR_BREED_SNEAK] = cast.bone,
  };
  SpoorBreed breed = motif->shape;

  if (breed == SPOOR_BREED_UNKNOWN)
    {
      cairo_arc (cr, 0, -0.58, 0.08, G_PI, 2.5 * G_PI);
      cairo_rel_line_to (cr, 0, 0.03);
      SPOOR_POLYLINE (cr, 0, -0.39, 0, -0.39);
      spoor_stroke (cr, SPOOR_WHITE, 1, 0.055);
      return;
    }
  if (breed == SPOOR_BREED_SNEAK)
    {
      spoor_path_ellipse (cr, 0.3, -0.42, 0.19, 0.07, -1.2);
      spoor_path_ellipse (cr, 0.43, -0.28, 0.18, 0.07, -0.2);
    }
  for (int side = 0; side < 2; side++)
    {
      add_half_crest (cr, breed);
      cairo_scale (cr, -1, 1);
    }
  spoor_fill_outlined (cr, own_colours[breed] != 0 ? own_colours[breed]
                                                   : spoor_colour_mix (motif->colour, SPOOR_INK, 0.12));
}

SpoorPoint
spoor_find_face (const SpoorMotif *motif)
{
  return (SpoorPoint){ 0.07 * spoor_direction_dx (motif->facing),
                       0.07 * spoor_direction_dy (motif->facing) - 0.04 };
}

double
spoor_get_stride (const SpoorMotif *motif)
{
  return motif->frame % 2 == 0 ? 0 : 2 - motif->frame;
}

static void
draw_eye (cairo_t *cr, const SpoorMotif *motif, SpoorPoint at)
{
  if (motif->mood == SPOOR_MOOD_OUT || motif->mood == SPOOR_MOOD_STUNNED)
    {
      spoor_path_cross (cr, at, 0.06);
      spoor_stroke (cr, SPOOR_INK, 1, 0.045);
      return;
    }
  if (motif->mood == SPOOR_MOOD_FRIGHTENED)
    {
      spoor_disc (cr, at.x, at.y, 0.06, SPOOR_WHITE, 1);
      return;
    }
  spoor_disc (cr, at.x, at.y, 0.125, SPOOR_INK, 0.45);
  spoor_disc (cr, at.x, at.y, 0.11, SPOOR_WHITE, 1);
  spoor_disc (cr, at.x + 0.048 * spoor_direction_dx (motif->facing),
              at.y + 0.048 * spoor_direction_dy (motif->facing), 0.058, SPOOR_INK, 1);
  if (motif->mood == SPOOR_MOOD_ASLEEP)
    {
      cairo_arc (cr, at.x, at.y, 0.115, G_PI, 0);
      spoor_fill (cr, spoor_colour_mix (motif->colour, SPOOR_INK, 0.3), 1);
    }
}

void
spoor_draw_eyes (cairo_t *cr, const SpoorMotif *motif, bool is_fierce)
{
  SpoorPoint face = spoor_find_face (motif);

  for (int side = -1; side <= 1; side += 2)
    draw_eye (cr, motif, (SpoorPoint){ face.x + 0.125 * side, face.y });
  if (motif->mood == SPOOR_MOOD_FRIGHTENED)
    {
      for (int i = -3; i <= 3; i++)
        cairo_line_to (cr, face.x + 0.075 * i, face.y + (i % 2 == 0 ? 0.17 : 0.24));
      spoor_stroke (cr, SPOOR_WHITE, 1, 0.04);
    }
  if (!is_fierce || motif->mood > SPOOR_MOOD_ALERT)
    return;
  for (int side = -1; side <= 1; side += 2)
    SPOOR_POLYLINE (cr, face.x + 0.04 * side, face.y - (motif->mood == SPOOR_MOOD_ALERT ? 0.06 : 0.11),
                    face.x + 0.21 * side, face.y - 0.16);
  spoor_stroke (cr, SPOOR_INK, 1, motif->mood == SPOOR_MOOD_ALERT ? 0.065 : 0.04);
}
