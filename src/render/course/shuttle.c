#include "course/aim.h"
#include "render/course/loom.h"
#include "render/shapes.h"

#define HALF_LENGTH 15
#define HULL 0xF3D9A4
#define N_BEADS 12

static void
enter_frame (cairo_t *cr, SpoorPoint at, SpoorPoint facing)
{
  cairo_save (cr);
  cairo_transform (cr, &(cairo_matrix_t){ facing.x, facing.y, -facing.y, facing.x, at.x, at.y });
}

/* As wide as the disc that the rules know, and pointed at both ends like a weaver's boat shuttle. */
static void
path_hull (cairo_t *cr, SpoorPoint at, SpoorPoint facing)
{
  double bulge = SPOOR_PIECE_RADIUS * 1.25;

  enter_frame (cr, at, facing);
  cairo_move_to (cr, -HALF_LENGTH, 0);
  cairo_curve_to (cr, -6, -bulge, 6, -bulge, HALF_LENGTH, 0);
  cairo_curve_to (cr, 6, bulge, -6, bulge, -HALF_LENGTH, 0);
  cairo_close_path (cr);
  cairo_restore (cr);
}

void
spoor_loom_draw_shuttle (cairo_t *cr, SpoorPoint at, SpoorPoint facing, SpoorColour yarn)
{
  path_hull (cr, (SpoorPoint){ at.x + 1.5, at.y + 2.5 }, facing);
  spoor_set_colour (cr, SPOOR_LOOM_SHADOW, 0.5);
  cairo_fill (cr);
  path_hull (cr, at, facing);
  spoor_set_colour (cr, HULL, 1);
  cairo_fill_preserve (cr);
  spoor_set_colour (cr, spoor_colour_mix (SPOOR_LOOM_WOOD, SPOOR_LOOM_SHADOW, 0.55), 1);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);

  enter_frame (cr, at, facing);
  spoor_path_rounded (cr, -7.5, -4, 14, 8, 3);
  spoor_path_circle (cr, 10.5, 0, 1.2);
  cairo_fill (cr);
  for (int turn = 0; turn < 4; turn++)
    spoor_path_line (cr, (SpoorPoint){ -5.2 + 2.8 * turn, 2 }, (SpoorPoint){ -4.2 + 2.8 * turn, -2 });
  spoor_set_colour (cr, yarn, 1);
  cairo_set_line_width (cr, 2.2);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
spoor_loom_draw_aim (cairo_t *cr, SpoorPoint at, SpoorShot shot)
{
  double tip = spoor_aim_get_length (shot.speed);
  double first = spoor_aim_get_length (0);
  double step = (spoor_aim_get_length (SPOOR_MAX_SHOT_SPEED) - first) / N_BEADS;
  SpoorColour colour = spoor_colour_mix (SPOOR_LOOM_LINEN, 0xFF9440, shot.speed / SPOOR_MAX_SHOT_SPEED);

  /* Beads that the power has not reached stay faint, as a gauge. */
  enter_frame (cr, at, spoor_heading_to_vector (shot.heading));
  for (int bead = 0; bead <= N_BEADS; bead++)
    {
      double x = first + bead * step;
      bool is_reached = x < tip - 5;

      spoor_path_circle (cr, x, 0, is_reached ? 2 + 0.12 * bead : 1.3);
      spoor_set_colour (cr,
                        is_reached ? spoor_colour_mix (SPOOR_LOOM_LINEN, 0xFF9440, (double) bead / N_BEADS)
                                   : SPOOR_LOOM_LINEN,
                        is_reached ? 1 : 0.4);
      cairo_fill (cr);
    }
  cairo_move_to (cr, tip + 6, 0);
  cairo_line_to (cr, tip - 7, -7);
  cairo_line_to (cr, tip - 4, 0);
  cairo_line_to (cr, tip - 7, 7);
  cairo_close_path (cr);
  spoor_set_colour (cr, SPOOR_LOOM_SHADOW, 0.6);
  cairo_set_line_width (cr, 2.5);
  cairo_stroke_preserve (cr);
  spoor_set_colour (cr, colour, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}
