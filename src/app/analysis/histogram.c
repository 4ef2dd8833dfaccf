#include "app/analysis/histogram.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define KEY "histogram"
#define MAX_BARS 30
#define AXIS_HEIGHT 18
#define LABEL_SPACING 44
#define WIDEST_BAR 40

static void
draw_axis (GtkWidget *area, cairo_t *cr, const SpoorHistogram *histogram, int width, int base)
{
  double pitch = (double) width / histogram->n_bars;
  guint stride = (guint) ceil (LABEL_SPACING / pitch);

  cairo_rectangle (cr, 0, base, width, 1);
  cairo_fill (cr);
  for (guint i = 0; i < histogram->n_bars; i += stride)
    {
      g_autofree char *text = g_strdup_printf ("%u", histogram->first + i * histogram->span);
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (area, text);
      int size;

      /* A bar of one length is labelled in its middle, and a bar of many where it starts. */
      double x = round (pitch * (i + (histogram->span == 1 ? 0.5 : 0)));

      pango_layout_get_pixel_size (layout, &size, NULL);
      cairo_rectangle (cr, x, base, 1, 4);
      cairo_fill (cr);
      cairo_move_to (cr, CLAMP (x - size / 2.0, 0, width - size), base + 4);
      pango_cairo_show_layout (cr, layout);
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SpoorHistogram *histogram = g_object_get_data (G_OBJECT (area), KEY);
  double pitch = (double) width / histogram->n_bars;
  double gap = MAX (round ((pitch - WIDEST_BAR) / 2), 1);
  int base = height - AXIS_HEIGHT;
  GdkRGBA colour;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &colour);
  gdk_cairo_set_source_rgba (cr, &colour);
  for (guint i = 0; i < histogram->n_bars; i++)
    {
      double bar = ceil (base * (double) histogram->games[i] / (double) histogram->most);

      cairo_rectangle (cr, round (i * pitch) + gap, base - bar,
                       round ((i + 1) * pitch) - round (i * pitch) - 2 * gap, bar);
    }
  cairo_fill (cr);
  draw_axis (GTK_WIDGET (area), cr, histogram, width, base);
}

static char *
describe_bar (const SpoorHistogram *histogram, guint index)
{
  guint first = histogram->first + index * histogram->span;
  guint games = (guint) histogram->games[index];

  if (histogram->span == 1)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%u game ended on turn %u", "%u games ended on turn %u", games), games,
        first);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u game ended on turns %u to %u",
                                       "%u games ended on turns %u to %u", games),
                          games, first, first + histogram->span - 1);
}

static gboolean
on_query_tooltip (GtkWidget *area, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const SpoorHistogram *histogram = g_object_get_data (G_OBJECT (area), KEY);
  int index = x * (int) histogram->n_bars / MAX (gtk_widget_get_width (area), 1);
  g_autofree char *text = describe_bar (histogram, CLAMP (index, 0, (int) histogram->n_bars - 1));

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

void
spoor_histogram_show (GtkDrawingArea *area, const SpoorPlaytest *playtest)
{
  SpoorHistogram histogram = spoor_playtest_get_histogram (playtest, MAX_BARS);
  g_autoptr (GString) description = g_string_new (NULL);

  for (guint i = 0; i < histogram.n_bars; i++)
    if (histogram.games[i] > 0)
      {
        g_autofree char *bar = describe_bar (&histogram, i);

        g_string_append_printf (description, "%s\n", bar);
      }
  if (g_object_get_data (G_OBJECT (area), KEY) == NULL)
    g_signal_connect (area, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  g_object_set_data_full (G_OBJECT (area), KEY, g_memdup2 (&histogram, sizeof histogram), g_free);
  gtk_widget_set_has_tooltip (GTK_WIDGET (area), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description->str, -1);
  gtk_drawing_area_set_draw_func (area, draw, NULL, NULL);
}
