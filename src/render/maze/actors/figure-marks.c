/* The marks that go with the actors: numbers, facings, checkpoints and start tiles. */
#include <math.h>

#include "render/maze/actors/figures.h"
#include "render/maze/overlays/pen.h"

#define CHECKPOINT_COLOUR 0xB9C7DD

static void
add_pointer (cairo_t *cr, SpoorDirection direction, double distance)
{
  cairo_save (cr);
  cairo_rotate (cr, atan2 (spoor_direction_dy (direction), spoor_direction_dx (direction)));
  SPOOR_POLYGON (cr, distance, -0.1, distance + 0.12, 0, distance, 0.1);
  cairo_restore (cr);
}

static double
count_digits (guint number)
{
  return floor (log10 (MAX (number, 1))) + 1;
}

static void
draw_checkpoint (cairo_t *cr, const SpoorMotif *motif)
{
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    if (spoor_directions_have (motif->shape, direction))
      add_pointer (cr, direction, 0.35);
  spoor_fill_outlined (cr, motif->colour);
  spoor_path_circle (cr, 0, 0, 0.27);
  spoor_set_colour (cr, SPOOR_INK, 0.8);
  cairo_fill_preserve (cr);
  spoor_stroke (cr, motif->colour, 1, 0.05);
  spoor_set_colour (cr, SPOOR_WHITE, 1);
  if (motif->number > 0)
    spoor_draw_number (cr, 0, 0, motif->number, MIN (0.38, 0.66 / count_digits (motif->number)));
}

SpoorMotif
spoor_checkpoint_get_motif (guint index, SpoorDirections looks, bool is_numbered)
{
  return (SpoorMotif){ draw_checkpoint, 0.55F, CHECKPOINT_COLOUR, is_numbered ? index + 1 : 0,
                       .shape = looks };
}

/* A badge is one unit high. */
static void
draw_badge (cairo_t *cr, const SpoorMotif *motif)
{
  double width = 0.52 + 0.48 * count_digits (motif->number);

  spoor_path_rounded (cr, -width / 2 - 0.09, -0.59, width + 0.18, 1.18, 0.59);
  spoor_fill (cr, SPOOR_INK, 1);
  spoor_path_rounded (cr, -width / 2, -0.5, width, 1, 0.5);
  spoor_fill (cr, spoor_colour_mix (motif->colour, SPOOR_WHITE, 0.35), 1);
  spoor_set_colour (cr, SPOOR_INK, 1);
  spoor_draw_number (cr, 0, 0, motif->number, 0.85);
}

SpoorMotif
spoor_badge_get_motif (SpoorColour colour, guint number)
{
  return (SpoorMotif){ draw_badge, (float) (0.4 + 0.24 * count_digits (number)), colour, number };
}

void
spoor_figure_start_tile (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_path_rounded (cr, -0.37, -0.37, 0.74, 0.74, 0.16);
  spoor_set_colour (cr, motif->colour, 0.12);
  cairo_fill_preserve (cr);
  spoor_stroke (cr, motif->colour, 0.9, 0.05);
}

void
spoor_figure_facing (cairo_t *cr, const SpoorMotif *motif)
{
  add_pointer (cr, motif->facing, 0.48);
  spoor_fill_outlined (cr, SPOOR_WHITE);
}

void
spoor_figure_focus (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_path_circle (cr, 0, 0, 0.6);
  spoor_set_colour (cr, motif->colour, 0.2);
  cairo_fill_preserve (cr);
  spoor_stroke (cr, SPOOR_WHITE, 0.9, 0.055);
}

void
spoor_figure_pip (cairo_t *cr, const SpoorMotif *motif)
{
  if (motif->shape == SPOOR_PLAYER)
    spoor_path_circle (cr, 0, 0, 0.5);
  else
    spoor_path_star (cr, 0, 0, 2, 0.55, 0.55);
  spoor_set_colour (cr, motif->shape == SPOOR_PLAYER ? SPOOR_WHITE : SPOOR_INK, 1);
  cairo_set_line_width (cr, 0.3);
  cairo_stroke_preserve (cr);
  spoor_fill (cr, motif->colour, 1);
}
