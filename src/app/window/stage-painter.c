#include "app/window/stage-painter.h"

#include "render/marks.h"

typedef struct SpoorPainting
{
  SpoorScene *scene;
  SpoorCamera camera;
  int scale;
  cairo_surface_t *image;
} Painting;

static void
clear_painting (gpointer data)
{
  Painting *painting = data;

  spoor_scene_free (painting->scene);
  g_clear_pointer (&painting->image, cairo_surface_destroy);
}

static void
release_painting (gpointer painting)
{
  g_rc_box_release_full (painting, clear_painting);
}

static gpointer
paint (gpointer input, GCancellable *cancellable)
{
  Painting *painting = input;
  cairo_t *cr;

  painting->image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, painting->camera.width * painting->scale,
                                                painting->camera.height * painting->scale);
  cairo_surface_set_device_scale (painting->image, painting->scale, painting->scale);
  cr = cairo_create (painting->image);
  spoor_scene_draw (painting->scene, &painting->camera, cr);
  cairo_destroy (cr);
  return painting;
}

static void
on_painted (gpointer painting, gpointer owner)
{
  SpoorStagePainter *self = owner;

  g_clear_pointer (&self->latest, release_painting);
  self->latest = g_rc_box_acquire (painting);
  if (!self->is_drawing)
    gtk_widget_queue_draw (self->canvas);
}

static bool
shows (const Painting *painting, const SpoorScene *scene, const SpoorCamera *camera, int scale)
{
  return painting != NULL && spoor_scene_equal (painting->scene, scene) && painting->scale == scale &&
         painting->camera.origin.x == camera->origin.x && painting->camera.origin.y == camera->origin.y &&
         painting->camera.scale == camera->scale && painting->camera.width == camera->width &&
         painting->camera.height == camera->height;
}

/* Returns NULL if it takes a while. A job that is under way runs on, since its searches serve the next. */
static cairo_surface_t *
get_image (SpoorStagePainter *self, const SpoorScene *scene, const SpoorCamera *camera)
{
  static const SpoorJobType type = { paint, release_painting, NULL, on_painted, .is_serial = true };
  int scale = gtk_widget_get_scale_factor (self->canvas);

  if (!shows (self->latest, scene, camera, scale) && !spoor_job_is_running (&self->job))
    {
      Painting painting = { spoor_scene_copy (scene), *camera, scale };

      spoor_job_start (&self->job, &type, g_rc_box_dup (sizeof painting, &painting), self);
      self->is_drawing = true;
      spoor_job_await (&self->job, SPOOR_JOB_PATIENCE);
      self->is_drawing = false;
    }
  return shows (self->latest, scene, camera, scale) ? self->latest->image : NULL;
}

void
spoor_stage_painter_draw (SpoorStagePainter *painter,
                          const SpoorScene *scene,
                          const SpoorCamera *camera,
                          cairo_t *cr)
{
  SpoorScene bare = *scene;
  cairo_surface_t *image;

  if (scene->overlays == 0 || !spoor_level_is_heavy (scene->level))
    {
      spoor_stage_painter_clear (painter);
      spoor_scene_draw (scene, camera, cr);
      return;
    }
  image = get_image (painter, scene, camera);
  if (image == NULL)
    {
      bare.overlays = 0;
      spoor_scene_draw (&bare, camera, cr);
      return;
    }
  cairo_save (cr);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_save (cr);
  spoor_marks_draw (scene->marks, camera, cr);
  cairo_restore (cr);
}

void
spoor_stage_painter_clear (SpoorStagePainter *painter)
{
  spoor_job_cancel (&painter->job);
  g_clear_pointer (&painter->latest, release_painting);
}
