#include "render/shapes.h"

#include <math.h>

void
spoor_path_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
spoor_path_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  double r = MIN (radius, MIN (width, height) / 2);

  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - r, y + r, r, -G_PI_2, 0);
  cairo_arc (cr, x + width - r, y + height - r, r, 0, G_PI_2);
  cairo_arc (cr, x + r, y + height - r, r, G_PI_2, G_PI);
  cairo_arc (cr, x + r, y + r, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
spoor_path_line (cairo_t *cr, SpoorPoint from, SpoorPoint to)
{
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
}

void
spoor_path_cross (cairo_t *cr, SpoorPoint at, double radius)
{
  spoor_path_line (cr, (SpoorPoint){ at.x - radius, at.y - radius },
                   (SpoorPoint){ at.x + radius, at.y + radius });
  spoor_path_line (cr, (SpoorPoint){ at.x + radius, at.y - radius },
                   (SpoorPoint){ at.x - radius, at.y + radius });
}

void
spoor_path_arrow_head (cairo_t *cr, SpoorPoint from, SpoorPoint to, double size)
{
  double angle = atan2 (to.y - from.y, to.x - from.x);

  cairo_move_to (cr, to.x - size * cos (angle - 0.6), to.y - size * sin (angle - 0.6));
  cairo_line_to (cr, to.x, to.y);
  cairo_line_to (cr, to.x - size * cos (angle + 0.6), to.y - size * sin (angle + 0.6));
}

PangoLayout *
spoor_text_layout (cairo_t *cr, const char *text, double size, bool bold)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_family_static (font, "Adwaita Sans,Cantarell,Sans");
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

void
spoor_draw_text (cairo_t *cr, SpoorPoint centre, const char *text, double size, bool bold)
{
  g_autoptr (PangoLayout) layout = spoor_text_layout (cr, text, size, bold);
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, round (centre.x - width / 2.0), round (centre.y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

int
spoor_choose_tick (double scale, double pixels)
{
  int step = 1;

  for (int i = 0; step * scale < pixels; i++)
    step = i % 3 == 1 ? step * 5 / 2 : step * 2;
  return step;
}
