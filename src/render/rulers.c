#include "render/rulers.h"

#include <math.h>

#include "render/colour.h"
#include "render/shapes.h"

#define TEXT_SIZE 10
#define DIGIT_WIDTH 7
#define THICKNESS 16

static void
draw_number (cairo_t *cr, int number, SpoorPoint centre)
{
  char text[16];

  g_snprintf (text, sizeof text, "%d", number);
  spoor_draw_text (cr, centre, text, TEXT_SIZE, false);
}

void
spoor_rulers_draw (SpoorPoint size, const SpoorCamera *camera, cairo_t *cr)
{
  double breadth = DIGIT_WIDTH * ceil (log10 (MAX (size.x, size.y) + 1)) + 6;
  int step = spoor_choose_tick (camera->scale, breadth + 2);
  SpoorPoint start = spoor_camera_to_picture (camera, (SpoorPoint){ 0, 0 });
  SpoorPoint end = spoor_camera_to_picture (camera, size);

  /* They hug the level, and stay at the picture's edge once it has scrolled past. */
  SpoorPoint corner = { MAX (start.x - 3, breadth), MAX (start.y - 3, THICKNESS) };

  spoor_set_colour (cr, 0x17151F, 0.85);
  spoor_path_rounded (cr, corner.x, corner.y - THICKNESS, MAX (MIN (end.x, camera->width) - corner.x, 0),
                      THICKNESS, 4);
  spoor_path_rounded (cr, corner.x - breadth, corner.y, breadth,
                      MAX (MIN (end.y, camera->height) - corner.y, 0), 4);
  cairo_fill (cr);
  spoor_set_colour (cr, 0xDEDAEA, 1);
  for (int i = 0; i < MAX (size.x, size.y); i += step)
    {
      SpoorPoint at = spoor_camera_to_picture (camera, (SpoorPoint){ i + 0.5, i + 0.5 });

      if (at.x > corner.x + 2 && at.x < MIN (end.x, camera->width))
        draw_number (cr, i, (SpoorPoint){ at.x, corner.y - THICKNESS / 2.0 });
      if (at.y > corner.y + 2 && at.y < MIN (end.y, camera->height))
        draw_number (cr, i, (SpoorPoint){ corner.x - breadth / 2, at.y });
    }
}
