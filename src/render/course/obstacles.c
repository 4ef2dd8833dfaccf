/* Barriers are wood, pits sink in rings, bulges rise in them, and slow zones are felt. */
#include "render/course/loom.h"
#include "render/shapes.h"

#define N_DYES 3
#define FELT_SPACING 11

static const SpoorColour dyes[SPOOR_N_OBSTACLE_TYPES][N_DYES] = {
  [SPOOR_OBSTACLE_BARRIER] = { SPOOR_LOOM_WOOD, SPOOR_LOOM_WOOD, SPOOR_LOOM_WOOD },
  [SPOOR_OBSTACLE_PIT] = { 0x7A5CD6, 0x4D6FD9, 0x9A50C4 },
  [SPOOR_OBSTACLE_BULGE] = { 0xE8647C, 0xEE7F5A, 0xDE66A8 },
  [SPOOR_OBSTACLE_SLOW] = { 0x3FA58A, 0x5CA56A, 0x3B9CA8 },
};

SpoorColour
spoor_obstacle_colour (SpoorObstacleType type)
{
  return spoor_colour_mix (dyes[type][0], 0xFFFFFF, 0.4);
}

/* It goes by the strength, so that it holds still while the shape is dragged. */
static SpoorColour
get_dye (const SpoorObstacle *obstacle)
{
  return dyes[obstacle->type][((guint) obstacle->strength / 100 + 1) % N_DYES];
}

/* The outline, shrunk toward the centre and then moved. */
static void
path_outline (cairo_t *cr, const SpoorObstacle *obstacle, double size, SpoorPoint shift)
{
  SpoorPoint centre = spoor_point_add (obstacle->centre, shift);

  if (obstacle->n_points == 0)
    {
      spoor_path_circle (cr, centre.x, centre.y, obstacle->radius * size);
      return;
    }
  cairo_new_sub_path (cr);
  for (guint i = 0; i < obstacle->n_points; i++)
    {
      SpoorPoint point =
          spoor_point_along (centre, spoor_point_sub (obstacle->points[i], obstacle->centre), size);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_close_path (cr);
}

/* Shrinking toward the centre stays inside only if the centre can see the whole outline. */
static bool
can_shrink (const SpoorObstacle *obstacle)
{
  guint clockwise = 0;

  for (guint i = 0; i < obstacle->n_points; i++)
    clockwise +=
        spoor_point_cross (spoor_point_sub (obstacle->points[i], obstacle->centre),
                           spoor_point_sub (spoor_obstacle_get_next (obstacle, i), obstacle->centre)) > 0;
  return clockwise == 0 || clockwise == obstacle->n_points;
}

static void
fill_outline (cairo_t *cr,
              const SpoorObstacle *obstacle,
              double size,
              SpoorPoint shift,
              SpoorColour colour,
              double alpha)
{
  path_outline (cr, obstacle, size, shift);
  spoor_set_colour (cr, colour, alpha);
  cairo_fill (cr);
}

static void
stroke_outline (cairo_t *cr, const SpoorObstacle *obstacle, SpoorColour colour, double width)
{
  path_outline (cr, obstacle, 1, (SpoorPoint){ 0, 0 });
  spoor_set_colour (cr, colour, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
clip_to_outline (cairo_t *cr, const SpoorObstacle *obstacle)
{
  path_outline (cr, obstacle, 1, (SpoorPoint){ 0, 0 });
  cairo_clip (cr);
}

static void
draw_barrier (cairo_t *cr, const SpoorObstacle *obstacle)
{
  SpoorColour dark = spoor_colour_mix (SPOOR_LOOM_WOOD, SPOOR_LOOM_SHADOW, 0.22);
  SpoorPoint still = { 0, 0 };

  fill_outline (cr, obstacle, 1, (SpoorPoint){ 2, 3 }, SPOOR_LOOM_SHADOW, 0.45);
  fill_outline (cr, obstacle, 1, still, SPOOR_LOOM_WOOD, 1);

  /* The grain of a cut log; a round one is the end of a spool. */
  for (int ring = 3; ring > 0 && can_shrink (obstacle); ring--)
    path_outline (cr, obstacle, ring * 0.26, still);
  spoor_set_colour (cr, dark, 1);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  if (obstacle->n_points == 0)
    fill_outline (cr, obstacle, 0.18, still, SPOOR_LOOM_SHADOW, 0.8);
  stroke_outline (cr, obstacle, spoor_colour_mix (SPOOR_LOOM_WOOD, SPOOR_LOOM_LINEN, 0.5), 1.6);
}

/* Arrowheads round the rim say which way it drives the shuttle, without relying on colour. */
static void
draw_slope (cairo_t *cr, const SpoorObstacle *obstacle, SpoorColour colour)
{
  int pull = spoor_obstacle_traits[obstacle->type].pull;

  for (int i = 0; i < 6; i++)
    {
      SpoorPoint outward = spoor_heading_to_vector (60 * i + 30);
      double reach = obstacle->radius * 0.8;
      SpoorPoint at;

      while (reach > 8 &&
             !spoor_obstacle_contains (obstacle, spoor_point_along (obstacle->centre, outward, reach * 1.2)))
        reach *= 0.85;
      at = spoor_point_along (obstacle->centre, outward, reach - 2 * pull);
      if (reach > 8)
        spoor_path_arrow_head (cr, spoor_point_along (at, outward, 10 * pull), at, MIN (reach / 5, 5));
    }
  spoor_set_colour (cr, colour, 0.85);
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

/* A stronger one has more rings. Light comes from the top left. */
static void
draw_rings (cairo_t *cr, const SpoorObstacle *obstacle)
{
  bool sinks = spoor_obstacle_traits[obstacle->type].pull > 0;
  int n_rings = 3 + (int) MIN (obstacle->strength / 400, 4);
  SpoorColour dye = get_dye (obstacle);
  SpoorColour rim = spoor_colour_mix (dye, SPOOR_LOOM_CLOTH, sinks ? 0.25 : 0.45);
  SpoorColour heart = sinks ? SPOOR_LOOM_SHADOW : spoor_colour_mix (dye, 0xFFF4E0, 0.55);

  if (!sinks)
    fill_outline (cr, obstacle, 1, (SpoorPoint){ 2.5, 3.5 }, SPOOR_LOOM_SHADOW, 0.35);
  cairo_save (cr);
  if (!can_shrink (obstacle))
    clip_to_outline (cr, obstacle);
  for (int ring = 0; ring < n_rings; ring++)
    {
      double depth = (double) ring / (n_rings - 1);
      double shift = (sinks ? 0.04 : -0.06) * obstacle->radius * depth;

      fill_outline (cr, obstacle, 1 - 0.78 * depth, (SpoorPoint){ shift, shift },
                    sinks         ? spoor_colour_mix (rim, heart, sqrt (depth))
                    : depth < 0.5 ? spoor_colour_mix (rim, dye, 2 * depth)
                                  : spoor_colour_mix (dye, heart, 2 * depth - 1),
                    1);
    }
  cairo_restore (cr);
  stroke_outline (cr, obstacle, spoor_colour_mix (dye, 0xFFFFFF, sinks ? 0.3 : 0), 1.2);
  draw_slope (cr, obstacle, spoor_colour_mix (dye, 0xFFFFFF, 0.65));
}

static void
draw_felt (cairo_t *cr, const SpoorObstacle *obstacle)
{
  SpoorColour dye = get_dye (obstacle);
  double spacing = MAX (FELT_SPACING, obstacle->radius / 12);
  int count = (int) (obstacle->radius / spacing) + 1;

  fill_outline (cr, obstacle, 1, (SpoorPoint){ 0, 0 },
                spoor_colour_mix (SPOOR_LOOM_CLOTH, dye, 0.35 + MIN (obstacle->strength, 500) / 1200), 1);
  for (int row = -count; row <= count; row++)
    for (int column = -count; column <= count; column++)
      {
        SpoorPoint at =
            spoor_point_along (obstacle->centre, (SpoorPoint){ column + (row % 2) / 2.0, row }, spacing);

        if (spoor_obstacle_get_distance (obstacle, at) < -5)
          spoor_path_cross (cr, at, 1.8);
      }
  spoor_set_colour (cr, spoor_colour_mix (dye, 0xFFFFFF, 0.35), 0.7);
  cairo_set_line_width (cr, 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_stroke (cr);
  cairo_set_dash (cr, (const double[]){ MAX (5, obstacle->radius / 20) }, 1, 0);
  stroke_outline (cr, obstacle, spoor_colour_mix (dye, 0xFFFFFF, 0.5), 1.6);
}

void
spoor_loom_draw_obstacle (cairo_t *cr, const SpoorObstacle *obstacle)
{
  static void (*const draw[SPOOR_N_OBSTACLE_TYPES]) (
      cairo_t *, const SpoorObstacle *) = { draw_barrier, draw_rings, draw_rings, draw_felt };

  cairo_save (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  draw[obstacle->type](cr, obstacle);
  cairo_restore (cr);
}
