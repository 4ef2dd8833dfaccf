#include "app/analysis/rate-plot.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define KEY "plot"
#define LEFT 46
#define RIGHT 14
#define TOP 10
#define BOTTOM 24
#define LABEL_GAP 6

typedef struct
{
  GtkWidget *area;
  SpoorSampleChosen chosen;
  gpointer data;
  GArray *samples;
  int present;
} Plot;

static const SpoorSample *
get_sample (const Plot *plot, guint index)
{
  return &g_array_index (plot->samples, SpoorSample, index);
}

static double
get_x (const Plot *plot, guint index)
{
  double low = get_sample (plot, 0)->value;
  double span = get_sample (plot, plot->samples->len - 1)->value - low;

  return LEFT + (gtk_widget_get_width (plot->area) - LEFT - RIGHT) *
                    (span > 0 ? (get_sample (plot, index)->value - low) / span : 0.5);
}

static double
get_y (const Plot *plot, double rate)
{
  return TOP + (gtk_widget_get_height (plot->area) - TOP - BOTTOM) * (1 - rate);
}

static void
set_colour (const Plot *plot, cairo_t *cr, const char *name, double alpha)
{
  GdkRGBA colour = { 0 };

  gtk_style_context_lookup_color (gtk_widget_get_style_context (plot->area), name, &colour);
  cairo_set_source_rgba (cr, colour.red, colour.green, colour.blue, alpha * colour.alpha);
}

static void
draw_axes (const Plot *plot, cairo_t *cr, int width)
{
  double free_from = 0;

  for (int percent = 0; percent <= 100; percent += 50)
    {
      g_autofree char *text = g_strdup_printf (_ ("%d%%"), percent);
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (plot->area, text);
      double y = round (get_y (plot, percent / 100.0));
      int size[2];

      pango_layout_get_pixel_size (layout, &size[0], &size[1]);
      set_colour (plot, cr, "window_fg_color", 0.18);
      cairo_rectangle (cr, LEFT - LABEL_GAP, y, width, 1);
      cairo_fill (cr);
      set_colour (plot, cr, "window_fg_color", 0.8);
      cairo_move_to (cr, LEFT - 2 * LABEL_GAP - size[0], y - size[1] / 2.0);
      pango_cairo_show_layout (cr, layout);
    }
  for (guint i = 0; i < plot->samples->len; i++)
    {
      g_autofree char *text = g_strdup_printf ("%d", get_sample (plot, i)->value);
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (plot->area, text);
      int size;
      double x;

      pango_layout_get_pixel_size (layout, &size, NULL);
      x = MIN (get_x (plot, i) - size / 2.0, width - size);
      if (x < free_from)
        continue;
      cairo_move_to (cr, x, get_y (plot, 0) + LABEL_GAP + 2);
      pango_cairo_show_layout (cr, layout);
      free_from = x + size + LABEL_GAP;
    }
  cairo_new_path (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Plot *plot = data;

  if (plot->samples == NULL)
    return;
  draw_axes (plot, cr, width);
  set_colour (plot, cr, "accent_color", 1);
  for (guint i = 0; i < plot->samples->len; i++)
    if (get_sample (plot, i)->games > 0)
      cairo_line_to (cr, get_x (plot, i), get_y (plot, spoor_sample_get_rate (get_sample (plot, i)).rate));
    else
      cairo_new_sub_path (cr);
  cairo_stroke (cr);
  for (guint i = 0; i < plot->samples->len; i++)
    {
      SpoorRate rate = spoor_sample_get_rate (get_sample (plot, i));
      double x = get_x (plot, i);

      if (get_sample (plot, i)->games == 0)
        continue;
      set_colour (plot, cr, "accent_color", 0.3);
      cairo_rectangle (cr, x - 4, get_y (plot, rate.high), 8,
                       get_y (plot, rate.low) - get_y (plot, rate.high));
      cairo_fill (cr);
      set_colour (plot, cr, "accent_color", 1);
      cairo_arc (cr, x, get_y (plot, rate.rate), 3.5, 0, 2 * G_PI);
      cairo_fill (cr);
      if (get_sample (plot, i)->value != plot->present)
        continue;
      set_colour (plot, cr, "window_fg_color", 1);
      cairo_arc (cr, x, get_y (plot, rate.rate), 7.5, 0, 2 * G_PI);
      cairo_stroke (cr);
    }
}

static guint
find_nearest (const Plot *plot, double x)
{
  guint nearest = 0;

  for (guint i = 1; i < plot->samples->len; i++)
    if (fabs (get_x (plot, i) - x) < fabs (get_x (plot, nearest) - x))
      nearest = i;
  return nearest;
}

static void
on_released (Plot *plot, int n_presses, double x, double y)
{
  if (plot->samples != NULL)
    plot->chosen (find_nearest (plot, x), plot->data);
}

static gboolean
on_query_tooltip (Plot *plot, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const SpoorSample *sample = plot->samples != NULL ? get_sample (plot, find_nearest (plot, x)) : NULL;
  g_autofree char *rate = NULL;
  g_autofree char *text = NULL;

  if (sample == NULL || sample->games == 0)
    return FALSE;
  rate = spoor_rate_describe (spoor_sample_get_rate (sample));
  text = g_strdup_printf ("%d: %s", sample->value, rate);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
free_plot (gpointer plot)
{
  g_clear_pointer (&((Plot *) plot)->samples, g_array_unref);
  g_free (plot);
}

void
spoor_rate_plot_init (GtkDrawingArea *area, SpoorSampleChosen chosen, gpointer data)
{
  Plot *plot = g_memdup2 (&(Plot){ GTK_WIDGET (area), chosen, data }, sizeof (Plot));
  GtkGesture *click = gtk_gesture_click_new ();

  g_object_set_data_full (G_OBJECT (area), KEY, plot, free_plot);
  gtk_drawing_area_set_draw_func (area, draw, plot, NULL);
  gtk_widget_set_cursor_from_name (plot->area, "pointer");
  gtk_widget_set_has_tooltip (plot->area, TRUE);
  g_signal_connect_swapped (area, "query-tooltip", G_CALLBACK (on_query_tooltip), plot);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), plot);
  gtk_widget_add_controller (plot->area, GTK_EVENT_CONTROLLER (click));
}

void
spoor_rate_plot_show (GtkDrawingArea *area, GArray *samples, int present)
{
  Plot *plot = g_object_get_data (G_OBJECT (area), KEY);

  g_array_ref (samples);
  g_clear_pointer (&plot->samples, g_array_unref);
  plot->samples = samples;
  plot->present = present;
  gtk_widget_queue_draw (plot->area);
}
