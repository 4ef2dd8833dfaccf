#include "render/scene.h"

#include "render/marks.h"

int
spoor_painter_find_overlay (const SpoorPainter *painter, const char *name)
{
  for (int i = 0; painter->overlays[i] != NULL; i++)
    if (g_ascii_strcasecmp (painter->overlays[i]->name, name) == 0)
      return i;
  return -1;
}

SpoorScene
spoor_scene_of (const SpoorLevel *level, SpoorScenePurpose purpose)
{
  return (
      SpoorScene){ .level = level, .purpose = purpose, .step = SPOOR_WHOLE_TURN, .focus = SPOOR_EVERYONE };
}

void
spoor_scene_set_moment (SpoorScene *scene, const SpoorMoment *moment, SpoorWorkspace *workspace)
{
  scene->state = moment->state;
  scene->before = moment->before;
  scene->trace = moment->trace;
  scene->step = moment->step;
  scene->workspace = workspace;
}

void
spoor_drawing_enter_level (const SpoorDrawing *drawing)
{
  cairo_save (drawing->cr);
  cairo_scale (drawing->cr, drawing->camera->scale, drawing->camera->scale);
  cairo_translate (drawing->cr, -drawing->camera->origin.x, -drawing->camera->origin.y);
}

static void
draw_layer (const SpoorDrawing *drawing, void (*draw) (const SpoorDrawing *drawing))
{
  if (draw == NULL)
    return;
  cairo_save (drawing->cr);
  cairo_set_line_cap (drawing->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (drawing->cr, CAIRO_LINE_JOIN_ROUND);
  draw (drawing);
  cairo_new_path (drawing->cr);
  cairo_restore (drawing->cr);
}

static void
draw_overlays (const SpoorDrawing *drawing, const SpoorPainter *painter, bool over_actors)
{
  for (int is_ground = 1; is_ground >= 0; is_ground--)
    for (int i = 0; painter->overlays[i] != NULL; i++)
      if (drawing->scene->overlays >> i & 1 && painter->overlays[i]->is_ground == is_ground)
        draw_layer (drawing, over_actors ? painter->overlays[i]->draw_over_actors
                                         : painter->overlays[i]->draw_under_actors);
}

void
spoor_drawing_draw (const SpoorDrawing *drawing)
{
  const SpoorPainter *painter = spoor_painter_for (drawing->scene->level);

  draw_layer (drawing, painter->draw_board);
  draw_overlays (drawing, painter, false);
  draw_layer (drawing, painter->draw_actors);
  draw_overlays (drawing, painter, true);
  if (drawing->scene->marks != NULL)
    spoor_marks_draw (drawing->scene->marks, drawing->camera, drawing->cr);
  spoor_labels_draw (drawing->labels, drawing->cr, drawing->camera->width, drawing->camera->height);
}

void
spoor_scene_draw (const SpoorScene *scene, const SpoorCamera *camera, cairo_t *cr)
{
  g_autoptr (SpoorLabels) labels = spoor_labels_new ();

  spoor_drawing_draw (&(SpoorDrawing){ cr, scene, camera, labels });
}
