/* draw-frame LEVEL WIDTH HEIGHT RATIO OUT.png: the first frame of a game, as the desktop's player draws it.
 */
#include <math.h>

#include "game/framing.h"
#include "kinds/kinds.h"

int
main (int argc, char **argv)
{
  g_autoptr (SpoorPack) pack = spoor_pack_load (argv[1], NULL);
  g_autoptr (SpoorGame) game =
      spoor_game_new (spoor_timeline_new (spoor_pack_get_level (pack, 0), 0, NULL), NULL);
  double width = g_ascii_strtod (argv[2], NULL), height = g_ascii_strtod (argv[3], NULL),
         ratio = g_ascii_strtod (argv[4], NULL);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) ceil (width * ratio),
                                                         (int) ceil (height * ratio));
  SpoorFraming framing = spoor_framing_new ();
  cairo_status_t status;
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, ratio, ratio);
  cr = cairo_create (surface);
  spoor_framing_resize (&framing, (int) width, (int) height);
  spoor_framing_advance (&framing, game, 0);
  game->kind->draw (game, &framing.camera, cr);
  status = cairo_surface_write_to_png (surface, argv[5]);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return status != CAIRO_STATUS_SUCCESS;
}
