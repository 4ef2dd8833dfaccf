#include "render/maze/overlays/subject.h"

#include <math.h>

#include "render/maze/actors/actors-private.h"

#define MAX_OTHERS 8
#define SMALLEST_SHARED 6 /* pixels a tile */

const SpoorOverlay spoor_labels_overlay = {
  "labels",
  N_ ("All labels"),
  N_ ("Every label at once, and not only on pointing"),
};

bool
spoor_drawing_wants_label (const SpoorDrawing *drawing, SpoorPoint at)
{
  const SpoorScene *scene = drawing->scene;
  SpoorPoint pointer = spoor_camera_to_picture (drawing->camera, scene->pointer);
  double reach = MAX (0.6 * drawing->camera->scale, 6);

  return scene->purpose == SPOOR_SCENE_EDIT ||
         (scene->overlays >> spoor_painter_find_overlay (&spoor_maze_painter, spoor_labels_overlay.name) &
          1) ||
         (scene->is_pointing && fabs (pointer.x - at.x) <= reach && fabs (pointer.y - at.y) <= reach);
}

static bool
prepare (const SpoorDrawing *drawing, guint index, SpoorSubject *subject)
{
  const SpoorScene *scene = drawing->scene;
  const SpoorMazeLevel *level = spoor_maze_level (scene->level);
  const SpoorMazeState *state = (const SpoorMazeState *) scene->state;
  guint count = spoor_maze_count_actors (level, SPOOR_ENEMY);
  const SpoorActor *actor;
  int step;

  if (index >= count)
    return false;
  actor = spoor_maze_get_actor (level, SPOOR_ENEMY, index);
  *subject =
      (SpoorSubject){ drawing,
                      drawing->cr,
                      drawing->camera->scale,
                      level,
                      state,
                      index,
                      spoor_enemy_colour (index),
                      .is_focus = (int) index == scene->focus || count == 1,
                      .now = { actor->at, SPOOR_NO_TILE, SPOOR_NO_TILE, SPOOR_NO_TILE, actor->facing,
                               .post = SPOOR_NO_POST, .last_post = SPOOR_NO_POST, .sees = SPOOR_NOBODY },
                      .trace = (const SpoorMazeTrace *) scene->trace };
  if (state != NULL)
    subject->now = state->enemies[index];

  step = subject->trace != NULL ? spoor_maze_trace_find_focus (subject->trace, index, scene->step) : -1;
  if (step >= 0)
    {
      subject->step = spoor_maze_trace_get_step (subject->trace, step);
      subject->notes = spoor_maze_trace_get_rule (subject->trace, subject->step, subject->step->rule);
      subject->rule =
          subject->notes != NULL ? spoor_rules_get (subject->step->conduct.rules, subject->step->rule) : NULL;
    }
  subject->then = subject->step != NULL ? subject->step->before : subject->now;
  subject->conduct =
      subject->step != NULL ? subject->step->conduct : spoor_maze_get_conduct (level, state, index);
  subject->ignores = spoor_maze_find_types (level, subject->conduct.ignores);
  subject->is_pointed =
      spoor_drawing_wants_label (drawing, spoor_drawing_locate (drawing, subject->now.at)) ||
      spoor_drawing_wants_label (drawing, spoor_drawing_locate (drawing, subject->then.at));
  return spoor_maze_get_mode_brain (level, state, index) != NULL &&
         spoor_grid_contains (&level->grid, subject->now.at);
}

bool
spoor_subject_focus (const SpoorDrawing *drawing, SpoorSubject *subject)
{
  return prepare (drawing, MAX (drawing->scene->focus, 0), subject);
}

void
spoor_subject_each (const SpoorDrawing *drawing, void (*visit) (const SpoorSubject *subject))
{
  const SpoorScene *scene = drawing->scene;
  guint count = spoor_maze_count_actors (spoor_maze_level (scene->level), SPOOR_ENEMY);
  guint n_others = 0;
  int pointed = -1; /* in a crowd, where it might not be among the few */
  SpoorSubject subject;

  if (scene->focus != SPOOR_EVERYONE && prepare (drawing, scene->focus, &subject))
    visit (&subject);
  for (guint i = 0;
       count > MAX_OTHERS && scene->is_pointing && scene->state != NULL && pointed < 0 && i < count; i++)
    if ((int) i != scene->focus &&
        spoor_tile_equal (((const SpoorMazeState *) scene->state)->enemies[i].at,
                          (SpoorTile){ (int) floor (scene->pointer.x), (int) floor (scene->pointer.y) }) &&
        prepare (drawing, i, &subject))
      {
        visit (&subject);
        pointed = (int) i;
      }
  if (scene->focus_only || (drawing->camera->scale < SMALLEST_SHARED && count > MAX_OTHERS))
    return;

  for (guint i = 0; i < count && n_others < MAX_OTHERS; i++)
    if ((int) i != scene->focus && (int) i != pointed &&
        (count <= MAX_OTHERS ||
         spoor_drawing_shows (drawing, spoor_scene_get_pose (scene, SPOOR_ENEMY, i).at, 1)) &&
        prepare (drawing, i, &subject))
      {
        visit (&subject);
        n_others++;
      }
}

static void
free_pathfinder (gpointer data)
{
  SpoorMazeLevel *level = (SpoorMazeLevel *) ((SpoorPathfinder *) data)->level;

  spoor_pathfinder_free (data);
  spoor_maze_level_unref (level);
}

SpoorPathfinder *
spoor_drawing_get_pathfinder (const SpoorDrawing *drawing)
{
  /* A level that is being drawn has no workspace. Holding on to it keeps its address from being used again.
   */
  static GPrivate latest = G_PRIVATE_INIT (free_pathfinder);
  const SpoorScene *scene = drawing->scene;
  SpoorPathfinder *pathfinder = g_private_get (&latest);

  if (scene->workspace != NULL)
    return ((SpoorMazeWorkspace *) scene->workspace)->pathfinder;
  if (pathfinder == NULL || &pathfinder->level->base != scene->level)
    {
      pathfinder = spoor_pathfinder_new (spoor_maze_level (spoor_level_ref ((SpoorLevel *) scene->level)));
      g_private_replace (&latest, pathfinder);
    }
  return pathfinder;
}

void
spoor_subject_label (const SpoorSubject *subject,
                     bool settles,
                     SpoorLabelStyle style,
                     SpoorPoint anchor,
                     SpoorPoint side,
                     const char *format,
                     ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  if (!(settles && subject->is_focus) && !subject->is_pointed &&
      !spoor_drawing_wants_label (subject->drawing, anchor))
    return;
  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (spoor_maze_count_actors (subject->level, SPOOR_ENEMY) > 1 && !subject->drawing->scene->focus_only)
    spoor_labels_add (subject->drawing->labels, style, subject->colour, anchor, side, "%u: %s",
                      subject->index + 1, text);
  else
    spoor_labels_add (subject->drawing->labels, style, subject->colour, anchor, side, "%s", text);
}

void
spoor_subject_badge (const SpoorSubject *subject, SpoorPoint at)
{
  SpoorMotif badge = spoor_badge_get_motif (subject->colour, subject->index + 1);
  double size = CLAMP (0.3 * subject->scale, 11, 20);

  spoor_motif_stamp (&badge, subject->cr, at, size, 1);
  spoor_labels_reserve (subject->drawing->labels, at, size / 2);
}
