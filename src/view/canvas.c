#include "view/canvas.h"

#include <math.h>

#include "view/texture.h"

#define FIT_MARGIN 32
#define MAX_FIT_ZOOM 2.25
#define MAX_ZOOM 8
#define WHEEL_PIXELS 48
#define WHEEL_ZOOM 1.2
#define KEPT_IN_VIEW 48 /* pixels of the level that panning cannot push out */
#define DOUBLE_CLICK_PIXELS 4

struct _SpoorCanvas
{
  GtkWidget parent;
  SpoorCanvasDrawFunc draw;
  gpointer draw_data;
  SpoorCamera camera;
  SpoorPoint extent;
  double natural_scale;
  bool is_fitted;
  bool primary_pans;

  enum
  {
    DRAG_NONE,
    DRAG_PAN,
    DRAG_POINTER
  } drag;
  SpoorPoint pointer; /* in pixels */
  SpoorPoint pressed;
  guint32 pressed_time;
  bool is_secondary;
  double pinch_scale;
};

G_DEFINE_FINAL_TYPE (SpoorCanvas, spoor_canvas, GTK_TYPE_WIDGET)

enum
{
  POINTER,
  CAMERA_CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static SpoorPoint
get_centre (SpoorCanvas *self)
{
  return spoor_camera_to_level (&self->camera,
                                (SpoorPoint){ self->camera.width / 2.0, self->camera.height / 2.0 });
}

static double
get_fit_scale (SpoorCanvas *self)
{
  return MIN (spoor_camera_fit (self->extent, self->camera.width, self->camera.height, FIT_MARGIN).scale,
              MAX_FIT_ZOOM * self->natural_scale);
}

static void
settle_camera (SpoorCanvas *self)
{
  SpoorCamera *camera = &self->camera;

  if (self->is_fitted)
    {
      camera->scale = get_fit_scale (self);

      /* Tiles of a whole number of pixels have sharp edges. */
      if (camera->scale > 8)
        camera->scale = floor (camera->scale);
      spoor_camera_centre_on (camera, (SpoorPoint){ self->extent.x / 2, self->extent.y / 2 });
      camera->origin = (SpoorPoint){ round (camera->origin.x * camera->scale) / camera->scale,
                                     round (camera->origin.y * camera->scale) / camera->scale };
    }
  else if (camera->width > 0)
    {
      camera->origin.x = MIN (MAX (camera->origin.x, (KEPT_IN_VIEW - camera->width) / camera->scale),
                              self->extent.x - KEPT_IN_VIEW / camera->scale);
      camera->origin.y = MIN (MAX (camera->origin.y, (KEPT_IN_VIEW - camera->height) / camera->scale),
                              self->extent.y - KEPT_IN_VIEW / camera->scale);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, signals[CAMERA_CHANGED], 0);
}

static void
pan_by (SpoorCanvas *self, double dx, double dy)
{
  self->camera.origin.x += dx / self->camera.scale;
  self->camera.origin.y += dy / self->camera.scale;
  self->is_fitted = false;
  settle_camera (self);
}

static void
zoom_at (SpoorCanvas *self, SpoorPoint pixel, double scale)
{
  SpoorPoint fixed = spoor_camera_to_level (&self->camera, pixel);

  self->camera.scale =
      CLAMP (scale, MIN (get_fit_scale (self), self->natural_scale) / 2, MAX_ZOOM * self->natural_scale);
  self->camera.origin = fixed;
  pan_by (self, -pixel.x, -pixel.y);
}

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
  g_signal_emit (self, signals[POINTER], 0, &pointer);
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
        g_signal_emit (self, signals[POINTER], 0, &pointer);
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
    pan_by (self, old.x - self->pointer.x, old.y - self->pointer.y);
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
    zoom_at (self, self->pointer, self->camera.scale * pow (WHEEL_ZOOM, -dy * pixels / WHEEL_PIXELS));
  else if (modifiers & GDK_SHIFT_MASK)
    pan_by (self, dy * pixels, dx * pixels);
  else
    pan_by (self, dx * pixels, dy * pixels);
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
  zoom_at (self, centre, self->pinch_scale * factor);
}

static void
draw_contents (cairo_t *cr, gpointer data)
{
  SpoorCanvas *self = data;

  self->draw (cr, &self->camera, self->draw_data);
}

static void
spoor_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpoorCanvas *self = SPOOR_CANVAS (widget);
  g_autoptr (GdkTexture) texture = NULL;

  if (self->draw == NULL || self->camera.width == 0 || self->camera.height == 0)
    return;
  texture = spoor_texture_draw (self->camera.width, self->camera.height, gtk_widget_get_scale_factor (widget),
                                draw_contents, self);
  gtk_snapshot_append_texture (snapshot, texture,
                               &GRAPHENE_RECT_INIT (0, 0, self->camera.width, self->camera.height));
}

static void
spoor_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpoorCanvas *self = SPOOR_CANVAS (widget);
  SpoorPoint centre = get_centre (self);

  if (width == self->camera.width && height == self->camera.height)
    return;
  self->camera.width = width;
  self->camera.height = height;
  spoor_camera_centre_on (&self->camera, centre);
  settle_camera (self);
}

static void
spoor_canvas_class_init (SpoorCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = spoor_canvas_snapshot;
  widget_class->size_allocate = spoor_canvas_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  signals[POINTER] = g_signal_new ("pointer", SPOOR_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[CAMERA_CHANGED] = g_signal_new ("camera-changed", SPOOR_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
}

static void
spoor_canvas_init (SpoorCanvas *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  self->camera.scale = self->natural_scale = 1;
  self->extent = (SpoorPoint){ 1, 1 };
  self->is_fitted = true;
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                NULL);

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

void
spoor_canvas_set_draw_func (SpoorCanvas *canvas, SpoorCanvasDrawFunc draw, gpointer data)
{
  canvas->draw = draw;
  canvas->draw_data = data;
  gtk_widget_queue_draw (GTK_WIDGET (canvas));
}

void
spoor_canvas_set_extent (SpoorCanvas *canvas, SpoorPoint size, double natural_scale)
{
  if (size.x == canvas->extent.x && size.y == canvas->extent.y && natural_scale == canvas->natural_scale)
    return;
  canvas->is_fitted |= natural_scale != canvas->natural_scale;
  canvas->extent = size;
  canvas->natural_scale = natural_scale;
  settle_camera (canvas);
}

void
spoor_canvas_set_level (SpoorCanvas *canvas, const SpoorLevel *level)
{
  const SpoorPainter *painter = spoor_painter_for (level);

  spoor_canvas_set_extent (canvas, painter->get_size (level), painter->natural_scale);
}

const SpoorCamera *
spoor_canvas_get_camera (SpoorCanvas *canvas)
{
  return &canvas->camera;
}

double
spoor_canvas_get_zoom (SpoorCanvas *canvas)
{
  return canvas->camera.scale / canvas->natural_scale;
}

void
spoor_canvas_fit (SpoorCanvas *canvas)
{
  canvas->is_fitted = true;
  settle_camera (canvas);
}

bool
spoor_canvas_is_fitted (SpoorCanvas *canvas)
{
  return canvas->is_fitted;
}

void
spoor_canvas_zoom_by (SpoorCanvas *canvas, double factor)
{
  zoom_at (canvas, (SpoorPoint){ canvas->camera.width / 2.0, canvas->camera.height / 2.0 },
           canvas->camera.scale * factor);
}

void
spoor_canvas_look_at (SpoorCanvas *canvas, SpoorPoint centre, double scale)
{
  canvas->camera.scale = scale;
  spoor_camera_centre_on (&canvas->camera, centre);
  pan_by (canvas, 0, 0);
}

void
spoor_canvas_reveal (SpoorCanvas *canvas, SpoorPoint point)
{
  const SpoorCamera *camera = &canvas->camera;
  SpoorPoint pixel = spoor_camera_to_picture (camera, point);
  double margin = MIN (camera->width, camera->height) / 6.0;
  double dx = pixel.x - CLAMP (pixel.x, margin, camera->width - margin);
  double dy = pixel.y - CLAMP (pixel.y, margin, camera->height - margin);

  if (!canvas->is_fitted && (dx != 0 || dy != 0))
    pan_by (canvas, dx, dy);
}

void
spoor_canvas_copy_camera (SpoorCanvas *canvas, SpoorCanvas *source)
{
  if (source->is_fitted)
    spoor_canvas_fit (canvas);
  else
    spoor_canvas_look_at (canvas, get_centre (source), source->camera.scale);
}

void
spoor_canvas_set_panning (SpoorCanvas *canvas, bool panning)
{
  canvas->primary_pans = panning;
  gtk_widget_set_cursor_from_name (GTK_WIDGET (canvas), panning ? "grab" : NULL);
}
