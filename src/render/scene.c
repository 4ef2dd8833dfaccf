#include "render/scene.h"

#include "render/art/layers.h"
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

bool
spoor_scene_is_animated (const SpoorScene *scene)
{
  return spoor_art_is_animated (spoor_scene_get_art (scene));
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

static SpoorState *
copy_state (const SpoorState *state)
{
  return state != NULL ? spoor_state_copy (state) : NULL;
}

SpoorScene *
spoor_scene_copy (const SpoorScene *scene)
{
  SpoorScene *copy = g_memdup2 (scene, sizeof *scene);

  spoor_level_ref ((SpoorLevel *) scene->level);
  if (scene->trace != NULL)
    spoor_trace_ref ((SpoorTrace *) scene->trace);
  if (scene->workspace != NULL)
    spoor_workspace_ref (scene->workspace);
  if (scene->heat != NULL)
    spoor_heat_ref ((SpoorHeat *) scene->heat);
  copy->state = copy_state (scene->state);
  copy->before = copy_state (scene->before);
  copy->ghost = copy_state (scene->ghost);
  copy->ghost_events = g_memdup2 (scene->ghost_events, scene->n_ghost_events * sizeof (SpoorEvent));
  copy->motion = copy->marks = NULL;
  return copy;
}

void
spoor_scene_free (SpoorScene *scene)
{
  const SpoorState *states[] = { scene->state, scene->before, scene->ghost };

  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    if (states[i] != NULL)
      spoor_state_free ((SpoorState *) states[i]);
  if (scene->trace != NULL)
    spoor_trace_free ((SpoorTrace *) scene->trace);
  if (scene->heat != NULL)
    spoor_heat_unref ((SpoorHeat *) scene->heat);
  g_clear_pointer (&scene->workspace, spoor_workspace_free);
  spoor_level_unref ((SpoorLevel *) scene->level);
  g_free ((SpoorEvent *) scene->ghost_events);
  g_free (scene);
}

/* A trace belongs to one seek, which with the step also settles the states and the ghost; a game at its start
 * has none. */
bool
spoor_scene_equal (const SpoorScene *a, const SpoorScene *b)
{
  return a->level == b->level && a->purpose == b->purpose && a->workspace == b->workspace &&
         a->trace == b->trace && a->step == b->step && a->is_pointing == b->is_pointing &&
         a->pointer.x == b->pointer.x && a->pointer.y == b->pointer.y && a->overlays == b->overlays &&
         a->focus == b->focus && a->focus_only == b->focus_only && a->heat == b->heat && a->grid == b->grid &&
         a->high_contrast == b->high_contrast && a->is_plain == b->is_plain;
}
