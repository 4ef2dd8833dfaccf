#include "render/maze/overlays/pen.h"

#include <math.h>

#include "base/dice.h"

void
spoor_fill (cairo_t *cr, SpoorColour colour, double alpha)
{
  spoor_set_colour (cr, colour, alpha);
  cairo_fill (cr);
}

void
spoor_stroke (cairo_t *cr, SpoorColour colour, double alpha, double width)
{
  spoor_set_colour (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
spoor_fill_outlined (cairo_t *cr, SpoorColour colour)
{
  spoor_set_colour (cr, SPOOR_INK, 1);
  cairo_set_line_width (cr, 0.06);
  cairo_stroke_preserve (cr);
  spoor_fill (cr, colour, 1);
}

void
spoor_disc (cairo_t *cr, double x, double y, double radius, SpoorColour colour, double alpha)
{
  spoor_path_circle (cr, x, y, radius);
  spoor_fill (cr, colour, alpha);
}

void
spoor_path_ellipse (cairo_t *cr, double x, double y, double across, double down, double angle)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, angle);
  cairo_scale (cr, across, down);
  spoor_path_circle (cr, 0, 0, 1);
  cairo_restore (cr);
}

void
spoor_path_star (cairo_t *cr, double x, double y, int n_tips, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * n_tips; i++)
    {
      double radius = i % 2 == 0 ? outer : inner;

      cairo_line_to (cr, x + radius * sin (i * G_PI / n_tips), y - radius * cos (i * G_PI / n_tips));
    }
  cairo_close_path (cr);
}

void
spoor_path_points (cairo_t *cr, const double *coordinates, gsize n_coordinates)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i + 1 < n_coordinates; i += 2)
    cairo_line_to (cr, coordinates[i], coordinates[i + 1]);
}

void
spoor_draw_number (cairo_t *cr, double x, double y, guint number, double height)
{
  /* Pango lays out poorly at a size below one unit. */
  const double size = 64;
  g_autofree char *text = g_strdup_printf ("%u", number);
  g_autoptr (PangoLayout) layout = NULL;
  PangoRectangle ink;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, height / size, height / size);
  layout = spoor_text_layout (cr, text, size, true);
  pango_layout_get_pixel_extents (layout, &ink, NULL);
  cairo_move_to (cr, -ink.x - ink.width / 2.0, -ink.y - ink.height / 2.0);
  pango_cairo_layout_path (cr, layout);
  cairo_fill (cr);
  cairo_restore (cr);
}

double
spoor_scatter (int x, int y, int index)
{
  return (double) (spoor_dice_mix ((guint64) x << 40 ^ (guint64) y << 20, index) >> 40) / (1 << 24);
}
