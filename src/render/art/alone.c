#include "render/art/alone.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "render/art/layers.h"
#include "render/scene.h"

#define MAX_SIDE 16384

cairo_surface_t *
spoor_art_draw_alone (const SpoorLevel *level, GError **error)
{
  const SpoorPainter *painter = spoor_painter_for (level);
  SpoorPoint size = painter->get_size (level), scale = painter->get_art_scale (level);
  const char *damage = spoor_art_find_damage (level->art);
  SpoorRaster raster = { .scale = scale.x, .scale_down = scale.y };

  if (scale.x == 0)
    g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED, _ ("the level has no art of its own"));
  else if (damage != NULL)
    g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, damage);
  else if (MAX (size.x * scale.x, size.y * scale.y) > MAX_SIDE)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                 _ ("the art is larger than the limit of %d pixels a side"), MAX_SIDE);
  else
    {
      raster.width = MAX (spoor_round_pixel (size.x * scale.x), 1);
      raster.height = MAX (spoor_round_pixel (size.y * scale.y), 1);
      spoor_raster_allocate (&raster);
      spoor_raster_fill (&raster, spoor_raster_get_box (&raster), 0);
      painter->paint_art (level, &raster);
      return spoor_raster_to_surface (&raster);
    }
  return NULL;
}
