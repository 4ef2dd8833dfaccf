/* The signs over an enemy's head that tell its mood at a glance. */
#include "render/maze/actors/figures.h"
#include "render/maze/choices.h"
#include "render/maze/overlays/pen.h"

SpoorMood
spoor_mood_find (const char *name)
{
  return MAX (spoor_maze_choice_find (spoor_mood_choices, name), SPOOR_MOOD_CALM);
}

static void
draw_bubble (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_path_circle (cr, 0, 0, 0.24);
  SPOOR_POLYGON (cr, 0.02, 0.2, -0.17, 0.32, -0.16, 0.14);
  spoor_fill_outlined (cr, motif->colour);
  if (motif->mood == SPOOR_MOOD_ALERT)
    cairo_move_to (cr, 0, -0.14);
  else
    cairo_arc (cr, 0, -0.075, 0.075, G_PI, 2.5 * G_PI);
  cairo_line_to (cr, 0, 0.025);
  SPOOR_POLYLINE (cr, 0, 0.14, 0, 0.14);
  spoor_stroke (cr, motif->mood == SPOOR_MOOD_ALERT ? SPOOR_WHITE : SPOOR_INK, 1, 0.075);
}

static void
draw_sweat (cairo_t *cr, const SpoorMotif *motif)
{
  cairo_move_to (cr, 0.05, 0);
  cairo_arc (cr, 0.05, 0.2, 0.09, -0.5, G_PI + 0.5);
  cairo_close_path (cr);
  spoor_fill_outlined (cr, motif->colour);
}

static void
draw_snores (cairo_t *cr, const SpoorMotif *motif)
{
  SPOOR_POLYLINE (cr, -0.16, 0.1, -0.04, 0.1, -0.16, 0.23, -0.04, 0.23);
  SPOOR_POLYLINE (cr, 0.05, -0.14, 0.23, -0.14, 0.05, 0.05, 0.23, 0.05);
  spoor_set_colour (cr, SPOOR_INK, 1);
  cairo_set_line_width (cr, 0.11);
  cairo_stroke_preserve (cr);
  spoor_stroke (cr, motif->colour, 1, 0.05);
}

static void
draw_stars (cairo_t *cr, const SpoorMotif *motif)
{
  spoor_path_star (cr, -0.55, 0.12, 5, 0.11, 0.05);
  spoor_path_star (cr, -0.28, 0, 5, 0.13, 0.06);
  spoor_path_star (cr, 0, 0.12, 5, 0.11, 0.05);
  spoor_fill_outlined (cr, motif->colour);
}

SpoorMotif
spoor_mood_get_motif (SpoorTheme theme, SpoorMood mood)
{
  SpoorThemeStyle style = spoor_theme_get_style (theme, false);

  switch (mood)
    {
    case SPOOR_MOOD_QUESTION:
      return (SpoorMotif){ draw_bubble, 0.4F, style.beam, .mood = mood };
    case SPOOR_MOOD_ALERT:
      return (SpoorMotif){ draw_bubble, 0.4F, style.alarm, .mood = mood };
    case SPOOR_MOOD_FRIGHTENED:
      return (SpoorMotif){ draw_sweat, 0.4F, spoor_colour_mix (style.cast.fright, SPOOR_WHITE, 0.7) };
    case SPOOR_MOOD_ASLEEP:
      return (SpoorMotif){ draw_snores, 0.4F, SPOOR_WHITE };
    case SPOOR_MOOD_STUNNED:
      return (SpoorMotif){ draw_stars, 0.75F, style.cast.trim };
    default:
      return (SpoorMotif){ NULL };
    }
}
