#include "view/thumbnail.h"

#include <math.h>

#include "render/scene.h"
#include "view/texture.h"

/* A paintable is not told the screen's scale, so it draws for the usual high one. */
#define OVERSAMPLING 2

struct _SpoorThumbnail
{
  GObject parent;
  SpoorLevel *level;
  int width;
  int height;
  SpoorCamera camera; /* of the texture */
  GdkTexture *texture;
};

static void
draw_level (cairo_t *cr, gpointer data)
{
  SpoorThumbnail *self = data;
  SpoorScene scene = spoor_scene_of (self->level, SPOOR_SCENE_PLAY);

  spoor_scene_draw (&scene, &self->camera, cr);
}

static void
snapshot (GdkPaintable *paintable, GdkSnapshot *target, double width, double height)
{
  SpoorThumbnail *self = SPOOR_THUMBNAIL (paintable);
  int across = (int) ceil (width);
  int down = (int) ceil (height);

  if (self->camera.width != across || self->camera.height != down)
    {
      self->camera =
          spoor_camera_fit (spoor_painter_for (self->level)->get_size (self->level), across, down, 0);
      g_clear_object (&self->texture);
      self->texture = spoor_texture_draw (across, down, OVERSAMPLING, draw_level, self);
    }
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

SpoorLevel *
spoor_thumbnail_get_level (SpoorThumbnail *thumbnail)
{
  return thumbnail->level;
}
