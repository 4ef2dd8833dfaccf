/* The whole level in a corner, while the canvas shows only a small part of it. */
#include "app/window/stage.h"
#include "view/thumbnail.h"

#define SIDE 150

typedef struct
{
  SpoorPanel base;
  GtkWidget *frame;
  GtkPicture *picture;
  GtkDrawingArea *view;
  SpoorCanvas *canvas;
  SpoorPoint size;
  SpoorPoint pressed;
} Minimap;

static double
get_scale (const Minimap *self)
{
  return SIDE / MAX (self->size.x, self->size.y);
}

static void
draw_view (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Minimap *self = data;
  const SpoorCamera *camera = spoor_canvas_get_camera (self->canvas);
  double scale = get_scale (self);

  cairo_rectangle (cr, camera->origin.x * scale, camera->origin.y * scale,
                   MAX (camera->width / camera->scale * scale, 4),
                   MAX (camera->height / camera->scale * scale, 4));
  spoor_set_colour (cr, 0x000000, 0.6);
  cairo_set_line_width (cr, 3.5);
  cairo_stroke_preserve (cr);
  spoor_set_colour (cr, 0xFFFFFF, 1);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

static void
on_camera_changed (GtkWidget *widget)
{
  const Minimap *self = (Minimap *) spoor_panel_of (widget);
  const SpoorCamera *camera = spoor_canvas_get_camera (self->canvas);
  bool is_large = self->size.x * camera->scale > 1.4 * camera->width ||
                  self->size.y * camera->scale > 1.4 * camera->height;

  gtk_widget_set_opacity (self->frame, is_large);
  gtk_widget_set_can_target (widget, is_large);
  if (is_large)
    gtk_widget_queue_draw (GTK_WIDGET (self->view));
}

static void
on_drag_update (Minimap *self, double dx, double dy)
{
  SpoorPoint centre = { (self->pressed.x + dx) / get_scale (self),
                        (self->pressed.y + dy) / get_scale (self) };

  spoor_canvas_look_at (self->canvas, centre, spoor_canvas_get_camera (self->canvas)->scale);
}

static void
on_drag_begin (Minimap *self, double x, double y)
{
  self->pressed = (SpoorPoint){ x, y };
  on_drag_update (self, 0, 0);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  Minimap *self = (Minimap *) panel;
  SpoorLevel *level = spoor_session_get_level (panel->session);
  g_autoptr (GdkPaintable) thumbnail = NULL;

  self->size = spoor_painter_for (level)->get_size (level);
  thumbnail = spoor_thumbnail_new (level, MAX ((int) (self->size.x * get_scale (self)), 1),
                                   MAX ((int) (self->size.y * get_scale (self)), 1));
  gtk_picture_set_paintable (self->picture, thumbnail);
  on_camera_changed (panel->widget);
}

GtkWidget *
spoor_minimap_new (SpoorSession *session, SpoorCanvas *canvas)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Minimap, frame),
                                              SPOOR_PANEL_CHILD (Minimap, picture),
                                              SPOOR_PANEL_CHILD (Minimap, view),
                                              { NULL } };
  static const SpoorPanelType type = { "window/minimap.ui", sizeof (Minimap), children,
                                       .watches = SPOOR_CHANGED_LEVEL, .update = update };
  GtkWidget *widget = spoor_panel_new (&type, session);
  Minimap *self = (Minimap *) spoor_panel_of (widget);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->canvas = canvas;
  gtk_drawing_area_set_draw_func (self->view, draw_view, self, NULL);
  g_signal_connect_object (canvas, "camera-changed", G_CALLBACK (on_camera_changed), widget,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), GTK_EVENT_CONTROLLER (drag));
  return widget;
}
