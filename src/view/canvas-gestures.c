/* The pointer, the wheel and pinching on the canvas. */
#include <math.h>

#include "view/canvas-private.h"

#define WHEEL_PIXELS 48
#define WHEEL_ZOOM 1.2
#define DOUBLE_CLICK_PIXELS 4

static SpoorPointer
describe_pointer (SpoorCanvas *self, gpointer controller, SpoorPointerPhase phase)
{
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (controller);

  return (SpoorPointer){
    .phase = phase,
    .at = spoor_camera_to_level (&self->camera, self->pointer),
    .pixel = 1 / self->camera.scale,
    .is_secondary = self->drag == DRAG_POINTER && self->is_secondary,
    .shift = modifiers & GDK_SHIFT_MASK,
    .control = modifiers & GDK_CONTROL_MASK,
    .alt = modifiers & GDK_ALT_MASK,
  };
}

static void
emit_pointer (SpoorCanvas *self, gpointer controller, SpoorPointerPhase phase, bool is_double)
{
  SpoorPointer pointer = describe_pointer (self, controller, phase);

  pointer.is_double = is_double;
  g_signal_emit_by_name (self, "pointer", &pointer);
}

/* GTK folds a frame's motions into one, which would cut the corners off a quick stroke. Returns whether it
 * did. */
static bool
emit_passed_places (SpoorCanvas *self, GtkGesture *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  SpoorPointer pointer = describe_pointer (self, gesture, SPOOR_POINTER_DRAG);
  g_autofree GdkTimeCoord *history = NULL;
  guint length = 0;
  double x, y;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      !gdk_event_get_position (event, &x, &y))
    return false;
  history = gdk_event_get_history (event, &length);
  pointer.is_passing = true;
  for (guint i = 0; i < length; i++)
    if (history[i].flags & GDK_AXIS_FLAG_X && history[i].flags & GDK_AXIS_FLAG_Y)
      {
        pointer.at = spoor_camera_to_level (
            &self->camera, (SpoorPoint){ self->pointer.x + history[i].axes[GDK_AXIS_X] - x,
                                         self->pointer.y + history[i].axes[GDK_AXIS_Y] - y });
        g_signal_emit_by_name (self, "pointer", &pointer);
      }
  return length > 0;
}

static bool
is_double_click (SpoorCanvas *self, guint32 time)
{
  int interval;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time", &interval, NULL);
  return time - self->pressed_time < (guint32) interval &&
         hypot (self->pointer.x - self->pressed.x, self->pointer.y - self->pressed.y) < DOUBLE_CLICK_PIXELS;
}

static void
on_drag_begin (SpoorCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);
  guint32 time = gtk_event_controller_get_current_event_time (GTK_EVENT_CONTROLLER (gesture));
  bool is_double;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->pointer = (SpoorPoint){ x, y };
  is_double = is_double_click (self, time);
  self->pressed = self->pointer;
  self->pressed_time = is_double ? 0 : time;
  self->is_secondary = button == GDK_BUTTON_SECONDARY;
  if (button == GDK_BUTTON_MIDDLE || self->primary_pans)
    self->drag = DRAG_PAN;
  else if (button <= GDK_BUTTON_SECONDARY)
    {
      self->drag = DRAG_POINTER;
      emit_pointer (self, gesture, SPOOR_POINTER_PRESS, is_double);
    }
}

static void
on_drag_update (SpoorCanvas *self, double dx, double dy, GtkGesture *gesture)
{
  SpoorPoint old = self->pointer;

  self->pointer = (SpoorPoint){ self->pressed.x + dx, self->pressed.y + dy };
  if (self->drag == DRAG_PAN)
    spoor_canvas_pan_by (self, old.x - self->pointer.x, old.y - self->pointer.y);
  else if (self->drag == DRAG_POINTER &&
           (emit_passed_places (self, gesture) || old.x != self->pointer.x || old.y != self->pointer.y))
    emit_pointer (self, gesture, SPOOR_POINTER_DRAG, false);
}

static void
on_drag_end (SpoorCanvas *self, double dx, double dy, GtkGesture *gesture)
{
  on_drag_update (self, dx, dy, gesture);
  if (self->drag == DRAG_POINTER)
    emit_pointer (self, gesture, SPOOR_POINTER_RELEASE, false);
  self->drag = DRAG_NONE;
}

static void
on_motion (SpoorCanvas *self, double x, double y, GtkEventController *controller)
{
  /* GTK repeats the last position after each redraw, which must not pull a keyboard cursor back. */
  if (self->drag != DRAG_NONE || (x == self->pointer.x && y == self->pointer.y))
    return;
  self->pointer = (SpoorPoint){ x, y };
  emit_pointer (self, controller, SPOOR_POINTER_HOVER, false);
}

static void
on_leave (SpoorCanvas *self, GtkEventController *controller)
{
  if (self->drag == DRAG_NONE)
    emit_pointer (self, controller, SPOOR_POINTER_LEAVE, false);
}

static gboolean
on_scroll (SpoorCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  double pixels =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? WHEEL_PIXELS : 1;

  if (modifiers & GDK_CONTROL_MASK)
    spoor_canvas_zoom_at (self, self->pointer,
                          self->camera.scale * pow (WHEEL_ZOOM, -dy * pixels / WHEEL_PIXELS));
  else if (modifiers & GDK_SHIFT_MASK)
    spoor_canvas_pan_by (self, dy * pixels, dx * pixels);
  else
    spoor_canvas_pan_by (self, dx * pixels, dy * pixels);
  if (self->drag != DRAG_PAN)
    emit_pointer (self, controller, self->drag == DRAG_NONE ? SPOOR_POINTER_HOVER : SPOOR_POINTER_DRAG,
                  false);
  return TRUE;
}

static void
on_pinch_begin (SpoorCanvas *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  /* The first finger has begun a stroke that nobody meant. */
  if (self->drag == DRAG_POINTER)
    emit_pointer (self, gesture, SPOOR_POINTER_CANCEL, false);
  self->drag = DRAG_NONE;
  self->pinch_scale = self->camera.scale;
}

static void
on_pinch (SpoorCanvas *self, double factor, GtkGesture *gesture)
{
  SpoorPoint centre = self->pointer;

  gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  spoor_canvas_zoom_at (self, centre, self->pinch_scale * factor);
}

void
spoor_canvas_add_gestures (SpoorCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
}
