#include "app/maze/diagram/diagram-view.h"

#include <math.h>

#include "app/widgets/panel.h"

#define MIN_SCALE 0.15
#define MAX_SCALE 2.5
#define MIN_FITTED_SCALE 0.72 /* below which the labels cannot be read */
#define MAX_FITTED_SCALE 1.15

static SpoorPoint
get_size (const SpoorDiagramView *view)
{
  return (SpoorPoint){ gtk_widget_get_width (GTK_WIDGET (view->area)),
                       gtk_widget_get_height (GTK_WIDGET (view->area)) };
}

SpoorPoint
spoor_diagram_view_locate (const SpoorDiagramView *view, SpoorPoint in_widget)
{
  return (SpoorPoint){ view->origin.x + in_widget.x / view->scale,
                       view->origin.y + in_widget.y / view->scale };
}

static SpoorPoint
get_middle (SpoorBox box)
{
  return (SpoorPoint){ box.x + box.width / 2.0, box.y + box.height / 2.0 };
}

/* What to keep in view where not all fits: the item that the keys are at, or else the present mode. */
static SpoorBox
find_centre (const SpoorDiagramView *view)
{
  bool has_keys = gtk_widget_get_state_flags (GTK_WIDGET (view->stand_ins)) & GTK_STATE_FLAG_FOCUS_WITHIN;

  for (guint i = 0; i < view->diagram->n_modes && (!has_keys || view->look.selected == SPOOR_NO_ITEM); i++)
    if (view->diagram->items[i].is_present)
      return view->diagram->boxes[i];
  return spoor_diagram_get_area (view->diagram, MAX (view->look.selected, 0));
}

static void
keep_fitted (SpoorDiagramView *view)
{
  SpoorPoint size = get_size (view);
  SpoorPoint spare, middle, centre;
  SpoorBox bounds;

  if (!view->is_fitted || view->diagram == NULL || view->grip != SPOOR_GRIP_NONE)
    return;
  bounds = spoor_diagram_get_bounds (view->diagram);
  view->scale = MIN (size.x / bounds.width, size.y / bounds.height);
  view->scale = CLAMP (view->scale, MIN_FITTED_SCALE, MAX_FITTED_SCALE);
  size = (SpoorPoint){ size.x / view->scale, size.y / view->scale };
  spare = (SpoorPoint){ MAX (bounds.width - size.x, 0) / 2, MAX (bounds.height - size.y, 0) / 2 };
  middle = get_middle (bounds);
  centre = get_middle (find_centre (view));
  view->origin = (SpoorPoint){ CLAMP (centre.x, middle.x - spare.x, middle.x + spare.x) - size.x / 2,
                               CLAMP (centre.y, middle.y - spare.y, middle.y + spare.y) - size.y / 2 };
}

static GtkWidget *
get_stand_in (const SpoorDiagramView *view, int item)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (view->stand_ins));

  while (child != NULL && item-- > 0)
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static gboolean
place_stand_ins (gpointer data)
{
  SpoorDiagramView *view = data;
  GtkWidget *child = get_stand_in (view, 0);

  for (guint i = 0; child != NULL; i++, child = gtk_widget_get_next_sibling (child))
    {
      SpoorBox area = spoor_diagram_get_area (view->diagram, i);

      gtk_widget_set_size_request (child, (int) (area.width * view->scale),
                                   (int) (area.height * view->scale));
      gtk_fixed_move (view->stand_ins, child, round ((area.x - view->origin.x) * view->scale),
                      round ((area.y - view->origin.y) * view->scale));
    }
  view->placing = 0;
  return G_SOURCE_REMOVE;
}

/* It is also called in the middle of a layout, when no widget may be moved. */
void
spoor_diagram_view_redraw (SpoorDiagramView *view)
{
  keep_fitted (view);
  gtk_widget_queue_draw (GTK_WIDGET (view->area));
  if (view->placing == 0)
    view->placing = g_idle_add_full (G_PRIORITY_HIGH_IDLE, place_stand_ins, view, NULL);
}

static void
on_stand_in_pressed (GtkWidget *button, SpoorDiagramView *view)
{
  view->handlers->open (view->data, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "item")), true);
}

static void
on_stand_in_focused (GtkWidget *button, GParamSpec *property, SpoorDiagramView *view)
{
  if (gtk_widget_has_focus (button) && view->look.selected == SPOOR_NO_ITEM)
    spoor_diagram_view_select (view, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "item")), false);
}

/* Tab stops at one of them, and the arrow keys reach the others. */
static void
choose_focusable (SpoorDiagramView *view, bool takes_focus)
{
  GtkWidget *chosen = get_stand_in (view, MAX (view->look.selected, 0));

  if (chosen == NULL)
    return;
  gtk_widget_set_focusable (chosen, TRUE);
  if (takes_focus || gtk_widget_get_state_flags (GTK_WIDGET (view->stand_ins)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (chosen);
  for (GtkWidget *child = get_stand_in (view, 0); child != NULL; child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_focusable (child, child == chosen);
}

static void
name_stand_ins (SpoorDiagramView *view)
{
  guint count = view->diagram != NULL ? view->diagram->n_items : 0;
  GtkWidget *child = get_stand_in (view, 0);

  for (guint i = 0; i < count; i++, child = gtk_widget_get_next_sibling (child))
    {
      g_autofree char *name = view->handlers->describe (view->data, i);

      if (child == NULL)
        {
          child = g_object_new (GTK_TYPE_BUTTON, "css-name", "standin", "focusable", FALSE, NULL);
          g_object_set_data (G_OBJECT (child), "item", GUINT_TO_POINTER (i));
          g_signal_connect (child, "clicked", G_CALLBACK (on_stand_in_pressed), view);
          g_signal_connect (child, "notify::has-focus", G_CALLBACK (on_stand_in_focused), view);
          gtk_fixed_put (view->stand_ins, child, 0, 0);
        }
      spoor_widget_set_name (child, name);
    }
  if (count > 0)
    choose_focusable (view, false);
  while ((child = get_stand_in (view, (int) count)) != NULL)
    gtk_fixed_remove (view->stand_ins, child);
}

void
spoor_diagram_view_show (SpoorDiagramView *view, SpoorDiagram *diagram)
{
  int count = diagram != NULL ? (int) diagram->n_items : 0;

  if (diagram != view->diagram)
    {
      g_clear_pointer (&view->diagram, spoor_diagram_free);
      view->diagram = diagram;
      view->grip = SPOOR_GRIP_NONE;
      view->look.pointed = view->look.link_from = view->look.link_to = SPOOR_NO_ITEM;
      view->look.selected = MIN (view->look.selected, count - 1);
    }
  name_stand_ins (view);
  spoor_diagram_view_redraw (view);
}

void
spoor_diagram_view_fit (SpoorDiagramView *view)
{
  view->is_fitted = true;
  spoor_diagram_view_redraw (view);
}

void
spoor_diagram_view_zoom (SpoorDiagramView *view, SpoorPoint in_widget, double factor)
{
  SpoorPoint still = spoor_diagram_view_locate (view, in_widget);

  view->is_fitted = false;
  view->scale = CLAMP (view->scale * factor, MIN_SCALE, MAX_SCALE);
  view->origin = (SpoorPoint){ still.x - in_widget.x / view->scale, still.y - in_widget.y / view->scale };
  spoor_diagram_view_redraw (view);
}

static void
bring_into_view (SpoorDiagramView *view, SpoorBox area)
{
  SpoorPoint size = get_size (view);

  view->origin.x = MIN (MAX (view->origin.x, area.x + area.width - size.x / view->scale), area.x);
  view->origin.y = MIN (MAX (view->origin.y, area.y + area.height - size.y / view->scale), area.y);
}

void
spoor_diagram_view_select (SpoorDiagramView *view, int item, bool takes_focus)
{
  view->look.selected = view->diagram != NULL && item < (int) view->diagram->n_items ? item : SPOOR_NO_ITEM;
  if (view->look.selected != SPOOR_NO_ITEM && takes_focus)
    bring_into_view (view, spoor_diagram_get_area (view->diagram, item));
  if (view->look.selected != SPOOR_NO_ITEM)
    choose_focusable (view, takes_focus);
  spoor_diagram_view_redraw (view);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SpoorDiagramView *view = data;

  if (view->diagram == NULL)
    return;
  view->look.is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  view->look.high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
  cairo_scale (cr, view->scale, view->scale);
  cairo_translate (cr, -view->origin.x, -view->origin.y);
  spoor_diagram_draw (view->diagram, &view->look, cr);
}

void
spoor_diagram_view_init (SpoorDiagramView *view)
{
  view->scale = 1;
  view->is_fitted = true;
  view->look.pointed = view->look.selected = view->look.link_from = view->look.link_to = SPOOR_NO_ITEM;
  gtk_drawing_area_set_draw_func (view->area, draw, view, NULL);
  g_signal_connect_swapped (view->area, "resize", G_CALLBACK (spoor_diagram_view_redraw), view);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (gtk_widget_queue_draw),
                           view->area, G_CONNECT_SWAPPED);
}

void
spoor_diagram_view_clear (SpoorDiagramView *view)
{
  g_clear_handle_id (&view->placing, g_source_remove);
  g_clear_pointer (&view->diagram, spoor_diagram_free);
}
