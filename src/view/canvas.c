#include <math.h>

#include "view/canvas-private.h"
#include "view/texture.h"

#define FIT_MARGIN 32
#define MAX_FIT_ZOOM 2.25
#define MAX_ZOOM 8
#define KEPT_IN_VIEW 48 /* pixels of the level that panning cannot push out */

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

void
spoor_canvas_pan_by (SpoorCanvas *self, double dx, double dy)
{
  self->camera.origin.x += dx / self->camera.scale;
  self->camera.origin.y += dy / self->camera.scale;
  self->is_fitted = false;
  settle_camera (self);
}

void
spoor_canvas_zoom_at (SpoorCanvas *self, SpoorPoint pixel, double scale)
{
  SpoorPoint fixed = spoor_camera_to_level (&self->camera, pixel);

  self->camera.scale =
      CLAMP (scale, MIN (get_fit_scale (self), self->natural_scale) / 2, MAX_ZOOM * self->natural_scale);
  self->camera.origin = fixed;
  spoor_canvas_pan_by (self, -pixel.x, -pixel.y);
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
  self->camera.scale = self->natural_scale = 1;
  self->extent = (SpoorPoint){ 1, 1 };
  self->is_fitted = true;
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                NULL);
  spoor_canvas_add_gestures (self);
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
  spoor_canvas_zoom_at (canvas, (SpoorPoint){ canvas->camera.width / 2.0, canvas->camera.height / 2.0 },
                        canvas->camera.scale * factor);
}

void
spoor_canvas_look_at (SpoorCanvas *canvas, SpoorPoint centre, double scale)
{
  canvas->camera.scale = scale;
  spoor_camera_centre_on (&canvas->camera, centre);
  spoor_canvas_pan_by (canvas, 0, 0);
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
    spoor_canvas_pan_by (canvas, dx, dy);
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
