/* The pointer and the keys in a diagram. */
#include <math.h>

#include "app/maze/diagram/diagram-view.h"

#define DRAG_THRESHOLD 5
#define NUDGE (2 * SPOOR_PITCH)
#define ZOOM_STEP 1.25
#define SCROLL_STEP 30

static int
get_mode_of (const SpoorDiagramView *view, int item)
{
  return item != SPOOR_NO_ITEM ? (int) view->diagram->items[item].mode : SPOOR_NO_ITEM;
}

/* Only the box that is pointed at shows its knob. */
static bool
is_on_knob (const SpoorDiagramView *view, SpoorPoint at)
{
  SpoorPoint knob = view->look.pointed != SPOOR_NO_ITEM
                        ? spoor_diagram_get_knob (view->diagram, get_mode_of (view, view->look.pointed))
                        : (SpoorPoint){ INFINITY, 0 };

  return hypot (knob.x - at.x, knob.y - at.y) <= SPOOR_KNOB_RADIUS + 2;
}

static int
find_item (const SpoorDiagramView *view, SpoorPoint at)
{
  if (is_on_knob (view, at))
    return get_mode_of (view, view->look.pointed);
  return view->diagram != NULL ? spoor_diagram_find (view->diagram, at) : SPOOR_NO_ITEM;
}

static SpoorPoint
get_corner (const SpoorDiagramView *view, int item)
{
  SpoorBox box = view->diagram->boxes[get_mode_of (view, item)];

  return (SpoorPoint){ box.x, box.y };
}

static void
point_at (SpoorDiagramView *view, int item)
{
  if (view->grip != SPOOR_GRIP_NONE || item == view->look.pointed)
    return;
  view->look.pointed = item;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (view->area), item != SPOOR_NO_ITEM ? "pointer" : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (view->area));
}

static void
on_motion (SpoorDiagramView *view, double x, double y)
{
  if (x == view->pointer.x && y == view->pointer.y)
    return;
  view->pointer = (SpoorPoint){ x, y };
  point_at (view, find_item (view, spoor_diagram_view_locate (view, view->pointer)));
}

static void
on_leave (SpoorDiagramView *view)
{
  point_at (view, SPOOR_NO_ITEM);
}

static void
drop_link (SpoorDiagramView *view)
{
  view->look.link_from = view->look.link_to = SPOOR_NO_ITEM;
  spoor_diagram_view_redraw (view);
}

static void
finish_link (SpoorDiagramView *view)
{
  int from = view->look.link_from;
  int to = view->look.link_to;

  drop_link (view);
  if (to != SPOOR_NO_ITEM)
    view->handlers->join (view->data, from, to);
}

static void
on_drag_begin (SpoorDiagramView *view, double x, double y)
{
  SpoorPoint at = spoor_diagram_view_locate (view, (SpoorPoint){ x, y });

  drop_link (view);
  view->held = find_item (view, at);
  if (is_on_knob (view, at))
    view->grip = SPOOR_GRIP_KNOB;
  else if (view->held != SPOOR_NO_ITEM &&
           spoor_diagram_find_box (view->diagram, at, SPOOR_NO_ITEM) != SPOOR_NO_ITEM)
    view->grip = SPOOR_GRIP_BOX;
  else
    view->grip = SPOOR_GRIP_PAPER;
  view->pressed = at;
  view->home = view->grip == SPOOR_GRIP_PAPER ? view->origin : get_corner (view, view->held);
  view->has_moved = false;
}

/* A box that is dragged onto another goes home, and an arrow joins the two. */
static void
drag_mode (SpoorDiagramView *view, SpoorPoint moved)
{
  SpoorPoint at = { view->pressed.x + moved.x, view->pressed.y + moved.y };
  int mode = get_mode_of (view, view->held);
  int under = spoor_diagram_find_box (view->diagram, at, view->grip == SPOOR_GRIP_BOX ? mode : SPOOR_NO_ITEM);
  bool links = view->grip == SPOOR_GRIP_KNOB || under != SPOOR_NO_ITEM;

  spoor_diagram_move (view->diagram, mode,
                      links ? view->home : (SpoorPoint){ view->home.x + moved.x, view->home.y + moved.y });
  view->look.link_from = links ? mode : SPOOR_NO_ITEM;
  view->look.link_to = under;
  view->look.link_end = at;
}

static void
on_drag_update (SpoorDiagramView *view, double dx, double dy)
{
  SpoorPoint moved = { dx / view->scale, dy / view->scale };

  view->has_moved |= hypot (dx, dy) > DRAG_THRESHOLD;
  if (view->grip == SPOOR_GRIP_NONE || !view->has_moved)
    return;
  if (view->grip == SPOOR_GRIP_PAPER)
    {
      view->is_fitted = false;
      view->origin = (SpoorPoint){ view->home.x - moved.x, view->home.y - moved.y };
    }
  else
    drag_mode (view, moved);
  spoor_diagram_view_redraw (view);
}

static void
on_drag_end (SpoorDiagramView *view, double dx, double dy)
{
  SpoorDiagramGrip grip = view->grip;

  on_drag_update (view, dx, dy);
  view->grip = SPOOR_GRIP_NONE;
  if (grip == SPOOR_GRIP_NONE)
    return;
  if (!view->has_moved)
    {
      spoor_diagram_view_select (view, view->held, true);
      if (view->held != SPOOR_NO_ITEM)
        view->handlers->open (view->data, view->held, false);
    }
  else if (view->look.link_from != SPOOR_NO_ITEM)
    finish_link (view);
  else if (grip == SPOOR_GRIP_BOX)
    view->handlers->moved (view->data, false);
}

static void
on_drag_cancelled (SpoorDiagramView *view)
{
  if (view->grip == SPOOR_GRIP_BOX)
    spoor_diagram_move (view->diagram, get_mode_of (view, view->held), view->home);
  view->grip = SPOOR_GRIP_NONE;
  drop_link (view);
}

/* Escape takes the focus to the canvas. */
static void
on_focus_left (SpoorDiagramView *view)
{
  if (view->look.link_from != SPOOR_NO_ITEM && view->grip == SPOOR_GRIP_NONE)
    drop_link (view);
}

static gboolean
on_scroll (SpoorDiagramView *view, double dx, double dy, GtkEventController *controller)
{
  if (gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK)
    spoor_diagram_view_zoom (view, view->pointer, pow (ZOOM_STEP, -dy));
  else
    {
      view->is_fitted = false;
      view->origin = (SpoorPoint){ view->origin.x + dx * SCROLL_STEP / view->scale,
                                   view->origin.y + dy * SCROLL_STEP / view->scale };
    }
  spoor_diagram_view_redraw (view);
  return TRUE;
}

static void
press_arrow (SpoorDiagramView *view, SpoorPoint direction, bool moves)
{
  SpoorDiagram *diagram = view->diagram;
  SpoorDiagramLook *look = &view->look;

  look->pointed = SPOOR_NO_ITEM;
  if (look->link_from != SPOOR_NO_ITEM)
    look->link_to = (int) spoor_diagram_find_neighbour (diagram, look->link_to, direction, diagram->n_modes);
  else if (!moves)
    spoor_diagram_view_select (
        view, (int) spoor_diagram_find_neighbour (diagram, look->selected, direction, diagram->n_items),
        true);
  else
    {
      SpoorPoint corner = get_corner (view, look->selected);

      spoor_diagram_move (diagram, get_mode_of (view, look->selected),
                          (SpoorPoint){ corner.x + NUDGE * direction.x, corner.y + NUDGE * direction.y });
      view->handlers->moved (view->data, true);
    }
}

/* Through all items in their order, since the arrows may not reach one that lies awkwardly. */
static void
press_page (SpoorDiagramView *view, bool forward)
{
  bool links = view->look.link_from != SPOOR_NO_ITEM;
  int count = (int) (links ? view->diagram->n_modes : view->diagram->n_items);
  int next = ((links ? view->look.link_to : view->look.selected) + (forward ? 1 : count - 1)) % count;

  view->look.pointed = SPOOR_NO_ITEM;
  if (links)
    view->look.link_to = next;
  else
    spoor_diagram_view_select (view, next, true);
}

static gboolean
on_key (SpoorDiagramView *view, guint key, guint code, GdkModifierType modifiers)
{
  bool links = view->look.link_from != SPOOR_NO_ITEM;
  SpoorPoint direction = { (key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                           (key == GDK_KEY_Down) - (key == GDK_KEY_Up) };

  if (view->diagram == NULL || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;
  view->look.selected = MAX (view->look.selected, 0);
  if (view->grip != SPOOR_GRIP_NONE)
    return TRUE;
  if (direction.x != 0 || direction.y != 0)
    press_arrow (view, direction, modifiers & GDK_SHIFT_MASK);
  else if (key == GDK_KEY_Page_Down || key == GDK_KEY_Page_Up)
    press_page (view, key == GDK_KEY_Page_Down);
  else if (key == GDK_KEY_Home)
    spoor_diagram_view_select (view, 0, true);
  else if (links && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space))
    finish_link (view);
  else if (key == GDK_KEY_Insert || key == GDK_KEY_plus || key == GDK_KEY_KP_Add)
    view->look.link_from = view->look.link_to = get_mode_of (view, view->look.selected);
  else if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete)
    view->handlers->remove (view->data, view->look.selected);
  else
    return FALSE;
  spoor_diagram_view_redraw (view);
  return TRUE;
}

static gboolean
on_query_tooltip (SpoorDiagramView *view, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  int item = find_item (view, spoor_diagram_view_locate (view, (SpoorPoint){ x, y }));
  g_autofree char *text = item != SPOOR_NO_ITEM && view->grip == SPOOR_GRIP_NONE
                              ? view->handlers->describe (view->data, item)
                              : NULL;

  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

void
spoor_diagram_view_listen (SpoorDiagramView *view)
{
  GtkWidget *area = GTK_WIDGET (view->area);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), view);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), view);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), view);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), view);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), view);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), view);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (on_drag_cancelled), view);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), view);
  g_signal_connect_swapped (area, "query-tooltip", G_CALLBACK (on_query_tooltip), view);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), view);
  gtk_widget_add_controller (GTK_WIDGET (view->stand_ins), focus);
  gtk_widget_add_controller (area, motion);
  gtk_widget_add_controller (area, scroll);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (view->stand_ins), keys);
}
