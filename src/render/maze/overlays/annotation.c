#include "render/maze/overlays/annotation.h"

#include <math.h>

#define MARGIN 24
#define ARROW_PIXELS 110 /* between the arrow heads of a walk */

void
spoor_annotate_stroke (const SpoorDrawing *drawing,
                       SpoorLineStyle style,
                       SpoorColour colour,
                       double alpha,
                       double width)
{
  const double dashes[] = { style == SPOOR_LINE_DOTTED ? 0.1 : 3 + 1.5 * width, 3 + 1.5 * width };
  cairo_t *cr = drawing->cr;

  if (drawing->scene->high_contrast)
    {
      alpha = MAX (alpha, 0.85);
      width += 1;
    }
  cairo_set_dash (cr, dashes, style == SPOOR_LINE_SOLID ? 0 : 2, 0);
  if (alpha > 0.8)
    {
      spoor_set_colour (cr, SPOOR_INK, 0.6);
      cairo_set_line_width (cr, width + 2);
      cairo_stroke_preserve (cr);
    }
  spoor_stroke (cr, colour, alpha, width);
  cairo_set_dash (cr, NULL, 0, 0);
}

/* Narrows the part of a line, from 0 to 1, to where one of its coordinates is in view. */
static void
clip (double from, double to, int size, double *enter, double *leave)
{
  double low, high;

  if (from == to)
    {
      *leave = from < -MARGIN || from > size + MARGIN ? -1 : *leave;
      return;
    }
  low = (-MARGIN - from) / (to - from);
  high = (size + MARGIN - from) / (to - from);
  *enter = MAX (*enter, MIN (low, high));
  *leave = MIN (*leave, MAX (low, high));
}

void
spoor_annotate_line (const SpoorDrawing *drawing, SpoorPoint from, SpoorPoint to)
{
  double enter = 0, leave = 1;
  SpoorPoint start, pen = { G_MAXDOUBLE, 0 };

  clip (from.x, to.x, drawing->camera->width, &enter, &leave);
  clip (from.y, to.y, drawing->camera->height, &enter, &leave);
  if (enter > leave)
    return;

  start = (SpoorPoint){ from.x + enter * (to.x - from.x), from.y + enter * (to.y - from.y) };
  if (cairo_has_current_point (drawing->cr))
    cairo_get_current_point (drawing->cr, &pen.x, &pen.y);
  if (fabs (pen.x - start.x) > 0.1 || fabs (pen.y - start.y) > 0.1)
    cairo_move_to (drawing->cr, start.x, start.y);
  cairo_line_to (drawing->cr, from.x + leave * (to.x - from.x), from.y + leave * (to.y - from.y));
}

void
spoor_annotate_ring (const SpoorDrawing *drawing, SpoorPoint centre, double radius)
{
  const SpoorCamera *camera = drawing->camera;
  double reach = hypot (camera->width, camera->height) / 2 + MARGIN;
  double dx = camera->width / 2.0 - centre.x, dy = camera->height / 2.0 - centre.y;
  double distance = hypot (dx, dy);
  double spread = distance > reach ? asin (reach / distance) : G_PI;

  if (fabs (distance - radius) > reach)
    return;
  if (radius < reach)
    {
      spoor_path_circle (drawing->cr, centre.x, centre.y, radius);
      return;
    }

  /* Only the arc in view, in short chords: cairo's coordinates overflow on a circle of a million tiles. */
  for (int i = 0; i < 96; i++)
    {
      double a = atan2 (dy, dx) + spread * (i / 48.0 - 1), b = a + spread / 48;

      spoor_annotate_line (drawing, (SpoorPoint){ centre.x + radius * cos (a), centre.y + radius * sin (a) },
                           (SpoorPoint){ centre.x + radius * cos (b), centre.y + radius * sin (b) });
    }
}

static SpoorPoint
locate_lane (const SpoorSubject *subject, SpoorTile tile)
{
  SpoorPoint at = spoor_drawing_locate (subject->drawing, tile);
  bool is_alone =
      spoor_maze_count_actors (subject->level, SPOOR_ENEMY) == 1 || subject->drawing->scene->focus_only;
  double shift = is_alone ? 0 : (subject->index % 4 - 1.5) * 0.13 * subject->scale;

  return (SpoorPoint){ at.x + shift, at.y + shift };
}

/* A step through a portal ends in a ring on it, and goes on from a ring at its other end. */
static void
draw_jump (const SpoorSubject *subject, SpoorTile from, SpoorTile to)
{
  const SpoorTileType *portal = spoor_maze_get_drawn_type (subject->level, to);

  for (SpoorDirection direction = 0;
       direction < SPOOR_N_DIRECTIONS && spoor_tile_type_is (portal, SPOOR_TILE_PORTAL); direction++)
    {
      SpoorTile entrance = spoor_maze_next_tile (subject->level, from, direction);

      if (spoor_tile_distance2 (from, entrance) != 1 ||
          spoor_maze_get_drawn_type (subject->level, entrance) != portal)
        continue;
      spoor_annotate_line (subject->drawing, locate_lane (subject, from), locate_lane (subject, entrance));
      spoor_annotate_ring (subject->drawing, locate_lane (subject, entrance), 0.2 * subject->scale);
      spoor_annotate_ring (subject->drawing, locate_lane (subject, to), 0.2 * subject->scale);
      return;
    }
}

void
spoor_annotate_walk (const SpoorSubject *subject, SpoorTile from, const GArray *tiles, bool has_arrows)
{
  const SpoorTile *way = (const SpoorTile *) (void *) tiles->data;
  SpoorArea view = spoor_maze_get_visible_area (subject->level, subject->drawing->camera);
  guint spacing = (guint) MAX (ARROW_PIXELS / subject->scale, 3);
  SpoorTile corner = from;

  for (guint i = 0; i < tiles->len; i++)
    {
      SpoorTile last = i > 0 ? way[i - 1] : from;
      bool goes_straight_on = i + 1 < tiles->len && way[i + 1].x - way[i].x == way[i].x - last.x &&
                              way[i + 1].y - way[i].y == way[i].y - last.y;

      if (spoor_tile_distance2 (last, way[i]) > 1)
        {
          draw_jump (subject, last, way[i]);
          corner = way[i];
        }
      else if (!goes_straight_on)
        {
          spoor_annotate_line (subject->drawing, locate_lane (subject, corner),
                               locate_lane (subject, way[i]));
          corner = way[i];
        }
    }

  for (guint i = 1; has_arrows && subject->scale >= 8 && i + 1 < tiles->len; i += spacing)
    if (spoor_area_contains (view, way[i]) && spoor_tile_distance2 (way[i - 1], way[i]) == 1)
      {
        SpoorPoint a = locate_lane (subject, way[i - 1]), b = locate_lane (subject, way[i]);

        spoor_path_arrow_head (subject->cr, a, (SpoorPoint){ 0.4 * a.x + 0.6 * b.x, 0.4 * a.y + 0.6 * b.y },
                               CLAMP (0.2 * subject->scale, 4, 9));
      }
}

guint32
spoor_tint_of (SpoorColour colour, double alpha)
{
  return (guint32) lround (255 * alpha) << 24 | spoor_colour_mix (0, colour, alpha);
}

void
spoor_tint_fill_ramp (guint32 ramp[SPOOR_RAMP_LENGTH],
                      SpoorColour dark,
                      SpoorColour middle,
                      SpoorColour light,
                      double alpha)
{
  for (int i = 0; i < SPOOR_RAMP_LENGTH; i++)
    {
      double amount = 2.0 * i / (SPOOR_RAMP_LENGTH - 1);

      ramp[i] = spoor_tint_of (amount < 1 ? spoor_colour_mix (dark, middle, amount)
                                          : spoor_colour_mix (middle, light, amount - 1),
                               alpha);
    }
}

void
spoor_annotate_tint (const SpoorDrawing *drawing, SpoorTint tint, gconstpointer data)
{
  SpoorArea area = spoor_maze_get_visible_area (spoor_maze_level (drawing->scene->level), drawing->camera);

  /* Odd, since mazes repeat every two tiles and an even sample might meet nothing but walls. */
  int stride = (int) ceil (1.5 / drawing->camera->scale) | 1;
  int width = (area.width + stride - 1) / stride, height = (area.height + stride - 1) / stride;
  cairo_surface_t *image;

  if (width == 0 || height == 0)
    return;
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  for (int y = 0; y < height; y++)
    {
      guint32 *row = (void *) (cairo_image_surface_get_data (image) +
                               (gsize) y * cairo_image_surface_get_stride (image));

      for (int x = 0; x < width; x++)
        row[x] = tint ((SpoorTile){ area.x + x * stride, area.y + y * stride }, data);
    }
  cairo_surface_mark_dirty (image);

  spoor_drawing_enter_level (drawing);
  cairo_set_antialias (drawing->cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (drawing->cr, area.x, area.y, area.width, area.height);
  cairo_translate (drawing->cr, area.x, area.y);
  cairo_scale (drawing->cr, stride, stride);
  cairo_set_source_surface (drawing->cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (drawing->cr), CAIRO_FILTER_NEAREST);
  cairo_fill (drawing->cr);
  cairo_restore (drawing->cr);
  cairo_surface_destroy (image);
}

void
spoor_annotate_begin_numbers (cairo_t *cr, double size)
{
  cairo_select_font_face (cr, "Cantarell", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, round (size));
}

void
spoor_annotate_number (cairo_t *cr, SpoorPoint centre, guint number)
{
  cairo_text_extents_t extents;
  char text[12];

  g_snprintf (text, sizeof text, "%u", number);
  cairo_text_extents (cr, text, &extents);
  cairo_move_to (cr, round (centre.x - extents.x_advance / 2), round (centre.y - extents.y_bearing / 2));
  cairo_show_text (cr, text);
  cairo_new_path (cr);
}
