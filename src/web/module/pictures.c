/* A designer's pictures, which the browser decodes. It does that in its own time, so it is given them all
 * before anything is drawn. */
#include "art/art.h"
#include "art/decode.h"
#include "web/module/module.h"

SPOOR_IMPORT (page, decode_picture)
void spoor_js_decode_picture (const char *id, const void *png, gsize size);
/* Returns a canvas with the picture on it, or 0 for one that is damaged. */
SPOOR_IMPORT (page, take_picture) SpoorCanvasId spoor_js_take_picture (const char *id, int width, int height);

void
spoor_module_send_pictures (void)
{
  for (guint level = 0; level < spoor_module.pack->levels->len; level++)
    {
      const SpoorArt *art = spoor_pack_get_level (spoor_module.pack, level)->art;
      g_autoptr (GPtrArray) images = art != NULL ? spoor_art_list_images (art) : NULL;

      for (guint i = 0; images != NULL && i < images->len; i++)
        {
          const SpoorImage *image = images->pdata[i];

          spoor_js_decode_picture (image->id, g_bytes_get_data (image->png, NULL),
                                   g_bytes_get_size (image->png));
        }
    }
}

const SpoorDecoded *
spoor_image_decode (SpoorImage *image)
{
  SpoorCanvasId canvas =
      image->decoded == NULL ? spoor_js_take_picture (image->id, image->width, image->height) : 0;
  cairo_surface_t *surface;

  if (image->decoded != NULL)
    return image->decoded;
  image->decoded = g_new0 (SpoorDecoded, 1);
  if (canvas == 0)
    {
      image->decoded->damage = g_strdup (image->name);
      return image->decoded;
    }
  surface = spoor_surface_new_for_canvas (canvas, image->width, image->height);
  surface->are_pixels_stale = true;
  cairo_image_surface_get_data (surface);
  image->decoded->pixels = g_steal_pointer (&surface->pixels);
  cairo_surface_destroy (surface);
  return image->decoded;
}
