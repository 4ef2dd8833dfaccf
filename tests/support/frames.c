#include "support/frames.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)

SpoorTestFrame *
spoor_test_draw_through (const SpoorScene *scene, SpoorCamera camera, int device_scale)
{
  SpoorTestFrame *frame = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, camera.width * device_scale,
                                                      camera.height * device_scale);
  g_autoptr (cairo_t) cr = NULL;

  cairo_surface_set_device_scale (frame, device_scale, device_scale);
  cr = cairo_create (frame);
  spoor_scene_draw (scene, &camera, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return frame;
}

SpoorCamera
spoor_test_show_all (const SpoorScene *scene, double scale)
{
  SpoorPoint size = spoor_painter_for (scene->level)->get_size (scene->level);

  return (SpoorCamera){ { 0, 0 }, scale, (int) (size.x * scale), (int) (size.y * scale) };
}

SpoorTestFrame *
spoor_test_draw (const SpoorScene *scene, double scale)
{
  return spoor_test_draw_through (scene, spoor_test_show_all (scene, scale), 1);
}

guint32
spoor_test_get_pixel (SpoorTestFrame *frame, int x, int y)
{
  const guint32 *pixels = (const void *) cairo_image_surface_get_data (frame);

  return pixels[y * cairo_image_surface_get_width (frame) + x];
}

int
spoor_test_count_differences (SpoorTestFrame *a, SpoorTestFrame *b)
{
  int count = 0;

  for (int y = 0; y < cairo_image_surface_get_height (a); y++)
    for (int x = 0; x < cairo_image_surface_get_width (a); x++)
      {
        int gap = 0;

        for (int shift = 0; shift < 32; shift += 8)
          gap += abs ((int) (spoor_test_get_pixel (a, x, y) >> shift & 0xFF) -
                      (int) (spoor_test_get_pixel (b, x, y) >> shift & 0xFF));
        count += gap > 24;
      }
  return count;
}

void
spoor_test_assert_all_differ (GPtrArray *frames, int least)
{
  for (guint i = 0; i < frames->len; i++)
    for (guint j = 0; j < i; j++)
      if (spoor_test_count_differences (frames->pdata[i], frames->pdata[j]) < least)
        g_test_fail_printf ("frames %u and %u look alike", j, i);
  g_ptr_array_set_size (frames, 0);
}

GPtrArray *
spoor_test_frames_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
}
