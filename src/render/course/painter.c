#include "render/course/painter.h"

#include "render/course/own-art.h"

#define GHOST_ALPHA 0.35
#define MIN_NUMBERED_SCALE 0.45
#define MIN_DETAILED_RADIUS 7 /* in picture pixels; a smaller obstacle is one flat colour */

/* What a picture may spend on obstacles, in pixels of outline; so many pixels of area cost as much as one. */
#define MAX_EFFORT 500000
#define AREA_PER_EFFORT 150

static SpoorPoint
get_size (const SpoorLevel *level)
{
  return (SpoorPoint){ spoor_course_level (level)->width, spoor_course_level (level)->height };
}

const SpoorCourseLevel *
spoor_scene_get_course (const SpoorScene *scene)
{
  return scene->state != NULL ? spoor_course_state (scene->state)->course : spoor_course_level (scene->level);
}

/* spoor_drawing_enter_level(), returning what the loom's parts need. */
static SpoorLoom
enter_loom (const SpoorDrawing *drawing)
{
  const SpoorCamera *camera = drawing->camera;
  SpoorPoint end = spoor_camera_to_level (camera, (SpoorPoint){ camera->width, camera->height });

  spoor_drawing_enter_level (drawing);
  return (SpoorLoom){ drawing->cr, spoor_scene_get_course (drawing->scene),
                      spoor_box_between (camera->origin, end), camera->scale, drawing->scene->high_contrast };
}

static void
draw_speck (cairo_t *cr, const SpoorObstacle *obstacle)
{
  if (obstacle->n_points == 0)
    spoor_path_circle (cr, obstacle->centre.x, obstacle->centre.y, obstacle->radius);
  for (guint i = 0; i < obstacle->n_points; i++)
    cairo_line_to (cr, obstacle->points[i].x, obstacle->points[i].y);
  spoor_set_colour (cr, spoor_obstacle_colour (obstacle->type), 0.85);
  cairo_fill (cr);
}

static double
estimate_effort (const SpoorLoom *loom, const SpoorObstacle *obstacle)
{
  double width =
      MIN (obstacle->box.right, loom->visible.right) - MAX (obstacle->box.left, loom->visible.left);
  double height =
      MIN (obstacle->box.bottom, loom->visible.bottom) - MAX (obstacle->box.top, loom->visible.top);
  double outline = obstacle->n_points == 0 ? width + height : 0;

  if (width < 0 || height < 0)
    return 0;
  for (guint i = 0; i < obstacle->n_points; i++)
    outline += MIN (spoor_point_distance (obstacle->points[i], spoor_obstacle_get_next (obstacle, i)),
                    width + height);
  return (outline + width * height * loom->scale / AREA_PER_EFFORT) * loom->scale;
}

/* Hundreds of huge shapes, one on another, would take seconds. The topmost are drawn, from this one on. */
static guint
find_first_drawn (const SpoorLoom *loom)
{
  guint first = loom->course->obstacles->len;

  for (double effort = 0; first > 0 && effort < MAX_EFFORT; first--)
    effort += estimate_effort (loom, spoor_course_get_obstacle (loom->course, first - 1));
  return first;
}

static void
draw_bounds (const SpoorLoom *loom, const SpoorObstacle *obstacle)
{
  const SpoorBox *box = &obstacle->box;

  cairo_save (loom->cr);
  cairo_set_antialias (loom->cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (loom->cr, box->left, box->top, box->right - box->left, box->bottom - box->top);
  spoor_set_colour (loom->cr, spoor_obstacle_colour (obstacle->type), 1);
  cairo_set_line_width (loom->cr, 1 / loom->scale);
  cairo_set_line_join (loom->cr, CAIRO_LINE_JOIN_MITER);
  cairo_stroke (loom->cr);
  cairo_restore (loom->cr);
}

static void
draw_obstacles (const SpoorLoom *loom, bool solid)
{
  SpoorBox visible = spoor_box_grow (loom->visible, 5);
  guint first_drawn = find_first_drawn (loom);

  for (guint i = 0; i < loom->course->obstacles->len; i++)
    {
      const SpoorObstacle *obstacle = spoor_course_get_obstacle (loom->course, i);

      if (spoor_obstacle_is_solid (obstacle) != solid || !spoor_boxes_meet (&obstacle->box, &visible))
        continue;
      if (i < first_drawn)
        draw_bounds (loom, obstacle);
      else if (obstacle->radius * loom->scale >= MIN_DETAILED_RADIUS)
        spoor_loom_draw_obstacle (loom->cr, obstacle);
      else
        draw_speck (loom->cr, obstacle);
    }
}

static void
clip_to_board (const SpoorLoom *loom)
{
  double left = 0;
  double top = 0;
  double right = loom->course->width;
  double bottom = loom->course->height;
  cairo_matrix_t matrix;

  /* On whole pixels a clip costs nothing. */
  cairo_user_to_device (loom->cr, &left, &top);
  cairo_user_to_device (loom->cr, &right, &bottom);
  cairo_get_matrix (loom->cr, &matrix);
  cairo_identity_matrix (loom->cr);
  cairo_rectangle (loom->cr, round (left), round (top), round (right) - round (left),
                   round (bottom) - round (top));
  cairo_set_matrix (loom->cr, &matrix);
  cairo_clip (loom->cr);
}

/* A designer must be able to find what hangs over the edge, so it shows faintly. */
static void
draw_overhang (const SpoorLoom *loom)
{
  for (guint i = find_first_drawn (loom); i < loom->course->obstacles->len; i++)
    {
      const SpoorObstacle *obstacle = spoor_course_get_obstacle (loom->course, i);
      const SpoorBox *box = &obstacle->box;

      if (box->left >= 0 && box->top >= 0 && box->right <= loom->course->width &&
          box->bottom <= loom->course->height)
        continue;
      cairo_save (loom->cr);
      cairo_rectangle (loom->cr, box->left - 2, box->top - 2, box->right - box->left + 4,
                       box->bottom - box->top + 4);
      cairo_clip (loom->cr);
      cairo_push_group (loom->cr);
      spoor_loom_draw_obstacle (loom->cr, obstacle);
      cairo_pop_group_to_source (loom->cr);
      cairo_paint_with_alpha (loom->cr, GHOST_ALPHA);
      cairo_restore (loom->cr);
    }
}

static void
draw_grid (const SpoorLoom *loom)
{
  int spacing = 40;

  while (spacing * loom->scale < 12)
    spacing *= 2;
  for (int x = spacing; x < loom->course->width; x += spacing)
    cairo_rectangle (loom->cr, x, 0, 1 / loom->scale, loom->course->height);
  for (int y = spacing; y < loom->course->height; y += spacing)
    cairo_rectangle (loom->cr, 0, y, loom->course->width, 1 / loom->scale);
  spoor_set_colour (loom->cr, 0x78AEED, 0.4);
  cairo_fill (loom->cr);
}

/* Panels and messages speak of obstacles by number. */
static void
draw_numbers (const SpoorDrawing *drawing, const SpoorCourseLevel *course)
{
  for (guint i = 0; i < course->obstacles->len; i++)
    {
      SpoorPoint at =
          spoor_camera_to_picture (drawing->camera, spoor_course_get_obstacle (course, i)->centre);
      char number[8];

      if (at.x < 0 || at.y < 0 || at.x > drawing->camera->width || at.y > drawing->camera->height)
        continue;
      g_snprintf (number, sizeof number, "%u", i + 1);
      spoor_path_circle (drawing->cr, at.x, at.y, 8);
      spoor_set_colour (drawing->cr, SPOOR_LOOM_SHADOW, 0.7);
      cairo_fill (drawing->cr);
      spoor_set_colour (drawing->cr, 0xFFFFFF, 0.95);
      spoor_draw_text (drawing->cr, at, number, 10, true);
      spoor_labels_avoid (drawing->labels, at, 8);
    }
}

static void
draw_board (const SpoorDrawing *drawing)
{
  SpoorLoom loom = enter_loom (drawing);

  cairo_set_tolerance (loom.cr, 0.2);
  if (drawing->scene->purpose == SPOOR_SCENE_EDIT)
    draw_overhang (&loom);
  cairo_restore (loom.cr);
  loom.has_backdrop = spoor_course_draw_backdrop (drawing);
  spoor_drawing_enter_level (drawing);
  cairo_set_tolerance (loom.cr, 0.2);
  spoor_loom_draw_cloth (&loom);
  cairo_save (loom.cr);
  clip_to_board (&loom);
  draw_obstacles (&loom, false);
  spoor_loom_draw_threads (&loom);
  draw_obstacles (&loom, true);
  cairo_restore (loom.cr);
  spoor_loom_draw_frame (&loom);
  if (drawing->scene->grid)
    draw_grid (&loom);
  cairo_restore (loom.cr);
  if (drawing->scene->purpose != SPOOR_SCENE_PLAY && loom.scale >= MIN_NUMBERED_SCALE)
    draw_numbers (drawing, loom.course);
}

static void
draw_actors (const SpoorDrawing *drawing)
{
  const SpoorCourseState *state = spoor_course_state (drawing->scene->state);
  const SpoorCourseState *ghost = spoor_course_state (drawing->scene->ghost);
  SpoorLoom loom = enter_loom (drawing);
  SpoorCourseState waiting = { .facing = spoor_heading_to_vector (spoor_course_get_forward (loom.course)) };

  if (state == NULL)
    {
      spoor_course_find_start (loom.course, loom.course->height / 2.0, &waiting.at);
      state = &waiting;
    }
  if (ghost != NULL && ghost->number == state->number)
    spoor_loom_draw_yarn (&loom, ghost, GHOST_ALPHA);
  spoor_loom_draw_loops (&loom, state);
  spoor_loom_draw_yarn (&loom, state, 1);
  if (!spoor_course_draw_piece (drawing, state->at, state->facing))
    spoor_loom_draw_shuttle (
        loom.cr, state->at, state->facing,
        spoor_yarn_colour (state->number + (state->yarn != NULL ? state->yarn->shot : 0)));
  cairo_restore (loom.cr);
  spoor_labels_reserve (drawing->labels, spoor_camera_to_picture (drawing->camera, state->at),
                        14 * loom.scale);
}

static const SpoorOverlay *const overlays[] = {
#ifndef SPOOR_PLAY_ONLY
  &spoor_forces_overlay,
  &spoor_flight_overlay,
  &spoor_course_heat_overlay,
#endif
  NULL,
};

const SpoorPainter spoor_course_painter = {
  .kind = &spoor_course_kind,
  .get_size = get_size,
  .natural_scale = 1,
  .draw_board = draw_board,
  .draw_actors = draw_actors,
  .overlays = overlays,
  .get_art_scale = spoor_course_get_art_scale,
  .paint_art = spoor_course_paint_art,
};
