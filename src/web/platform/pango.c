/* Pango, for one line of text in the browser's own sans-serif. */
#include <math.h>
#include <pango/pangocairo.h>

#include "web/platform/canvas.h"

enum
{
  WIDTH,
  ASCENT,
  DESCENT,
  INK_LEFT,
  INK_TOP,
  INK_RIGHT,
  INK_BOTTOM,
  N_SIZES
};

struct _PangoFontDescription
{
  double size;
  bool is_bold;
};

struct _PangoLayout
{
  PangoFontDescription font;
  char *text;
};

PangoFontDescription *
pango_font_description_new (void)
{
  return g_new0 (PangoFontDescription, 1);
}

void
pango_font_description_free (PangoFontDescription *font)
{
  g_free (font);
}

void
pango_font_description_set_family_static (PangoFontDescription *font, const char *family)
{
}

void
pango_font_description_set_absolute_size (PangoFontDescription *font, double size)
{
  font->size = size / PANGO_SCALE;
}

void
pango_font_description_set_weight (PangoFontDescription *font, PangoWeight weight)
{
  font->is_bold = weight >= PANGO_WEIGHT_BOLD;
}

PangoLayout *
pango_cairo_create_layout (cairo_t *cr)
{
  return g_new0 (PangoLayout, 1);
}

/* Layouts are the only objects there are. */
void
g_object_unref (gpointer layout)
{
  g_free (((PangoLayout *) layout)->text);
  g_free (layout);
}

void
pango_layout_set_font_description (PangoLayout *layout, const PangoFontDescription *font)
{
  layout->font = *font;
}

void
pango_layout_set_text (PangoLayout *layout, const char *text, int length)
{
  g_free (layout->text);
  layout->text = length < 0 ? g_strdup (text) : g_strndup (text, length);
}

void
pango_layout_get_pixel_extents (PangoLayout *layout, PangoRectangle *ink, PangoRectangle *line)
{
  double sizes[N_SIZES];

  spoor_js_measure (layout->text, layout->font.size, layout->font.is_bold, sizes);
  if (line != NULL)
    *line = (PangoRectangle){ 0, 0, (int) ceil (sizes[WIDTH]), (int) ceil (sizes[ASCENT] + sizes[DESCENT]) };
  if (ink != NULL)
    *ink = (PangoRectangle){ (int) lround (sizes[INK_LEFT]), (int) lround (sizes[ASCENT] + sizes[INK_TOP]),
                             (int) lround (sizes[INK_RIGHT] - sizes[INK_LEFT]),
                             (int) lround (sizes[INK_BOTTOM] - sizes[INK_TOP]) };
}

void
pango_layout_get_pixel_size (PangoLayout *layout, int *width, int *height)
{
  PangoRectangle line;

  pango_layout_get_pixel_extents (layout, NULL, &line);
  if (width != NULL)
    *width = line.width;
  if (height != NULL)
    *height = line.height;
}

void
pango_cairo_show_layout (cairo_t *cr, PangoLayout *layout)
{
  cairo_matrix_t matrix = spoor_cairo_get_pixel_matrix (cr);
  double sizes[N_SIZES], x, y;

  cairo_get_current_point (cr, &x, &y);
  spoor_js_measure (layout->text, layout->font.size, layout->font.is_bold, sizes);
  spoor_js_text (spoor_cairo_prepare (cr, &matrix, 1), layout->text, layout->font.size, layout->font.is_bold,
                 x, y + sizes[ASCENT]);
}

/* A canvas has no text as a path. Spoor only ever fills one at once, so this draws it and leaves none. */
void
pango_cairo_layout_path (cairo_t *cr, PangoLayout *layout)
{
  pango_cairo_show_layout (cr, layout);
}
