#include "view/thumbnail.h"

#include <math.h>

#include "render/scene.h"

/* A paintable is not told the screen's scale, so it draws for the usual high one. */
#define OVERSAMPLING 2

struct _SpoorThumbnail
{
  GObject parent;
  SpoorLevel *level;
  int width;
  int height;
  GdkTexture *texture;
};

static GdkTexture *
draw_texture (const SpoorLevel *level, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  SpoorScene scene = spoor_scene_of (level, SPOOR_SCENE_PLAY);
  SpoorCamera camera = spoor_camera_fit (spoor_painter_for (level)->get_size (level), width, height, 0);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  spoor_scene_draw (&scene, &camera, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
snapshot (GdkPaintable *paintable, GdkSnapshot *target, double width, double height)
{
  SpoorThumbnail *self = SPOOR_THUMBNAIL (paintable);
  int across = (int) ceil (width) * OVERSAMPLING;
  int down = (int) ceil (height) * OVERSAMPLING;

  if (self->texture != NULL &&
      (gdk_texture_get_width (self->texture) != across || gdk_texture_get_height (self->texture) != down))
    g_clear_object (&self->texture);
  if (self->texture == NULL)
    self->texture = draw_texture (self->level, across, down);
  gdk_paintable_snapshot (GDK_PAINTABLE (self->texture), target, width, height);
}

static int
get_width (GdkPaintable *paintable)
{
  return SPOOR_THUMBNAIL (paintable)->width;
}

static int
get_height (GdkPaintable *paintable)
{
  return SPOOR_THUMBNAIL (paintable)->height;
}

static GdkPaintableFlags
get_flags (GdkPaintable *paintable)
{
  return GDK_PAINTABLE_STATIC_SIZE | GDK_PAINTABLE_STATIC_CONTENTS;
}

static void
paintable_init (GdkPaintableInterface *iface)
{
  iface->snapshot = snapshot;
  iface->get_intrinsic_width = get_width;
  iface->get_intrinsic_height = get_height;
  iface->get_flags = get_flags;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SpoorThumbnail,
                               spoor_thumbnail,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE, paintable_init))

static void
spoor_thumbnail_finalize (GObject *object)
{
  SpoorThumbnail *self = SPOOR_THUMBNAIL (object);

  spoor_level_unref (self->level);
  g_clear_object (&self->texture);
  G_OBJECT_CLASS (spoor_thumbnail_parent_class)->finalize (object);
}

static void
spoor_thumbnail_class_init (SpoorThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = spoor_thumbnail_finalize;
}

static void
spoor_thumbnail_init (SpoorThumbnail *self)
{
}

GdkPaintable *
spoor_thumbnail_new (SpoorLevel *level, int width, int height)
{
  SpoorThumbnail *self = g_object_new (SPOOR_TYPE_THUMBNAIL, NULL);

  self->level = spoor_level_ref (level);
  self->width = width;
  self->height = height;
  return GDK_PAINTABLE (self);
}
