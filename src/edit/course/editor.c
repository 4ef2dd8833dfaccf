#include "edit/course/editor.h"

#include <glib/gi18n-lib.h>

#include "core/run.h"
#include "edit/course/handles.h"
#include "edit/course/selection.h"

#define CURSOR_STEP 8

/* In pixels of the screen. */
#define POINTER_REACH 8

const SpoorCourseLevel *
spoor_course_editor_get_base (const SpoorCourseEditor *editor)
{
  return spoor_course_level (spoor_document_get_level (editor->base.document));
}

const SpoorCourseLevel *
spoor_course_editor_get_course (const SpoorCourseEditor *editor)
{
  return editor->base.draft != NULL ? spoor_course_level (editor->base.draft)
                                    : spoor_course_editor_get_base (editor);
}

void
spoor_course_editor_choose_type (SpoorCourseEditor *editor, SpoorObstacleType type)
{
  const SpoorTool *tool = editor->base.tool;

  spoor_editor_finish (&editor->base, true);
  editor->type = type;
  spoor_editor_set_tool (&editor->base,
                         tool == &spoor_course_tool_polygon || tool == &spoor_course_tool_rectangle
                             ? tool
                             : &spoor_course_tool_circle);
}

void
spoor_course_editor_set_shot (SpoorCourseEditor *editor, SpoorShot shot)
{
  editor->shot = shot;
  editor->shot.places = true;
  editor->shows_shot = true;
  spoor_editor_notify (&editor->base, NULL);
}

double
spoor_course_editor_get_reach (const SpoorCourseEditor *editor)
{
  return editor->base.is_keyboard ? CURSOR_STEP * 0.75 : POINTER_REACH * editor->base.pointer.pixel;
}

SpoorPoint
spoor_course_editor_snap (const SpoorCourseEditor *editor, SpoorPoint point)
{
  double step = editor->base.pointer.control ? 10 : 1;

  return (SpoorPoint){ round (point.x / step) * step + 0.0, round (point.y / step) * step + 0.0 };
}

int
spoor_course_editor_find_obstacle (const SpoorCourseEditor *editor, SpoorPoint at)
{
  const SpoorCourseLevel *course = spoor_course_editor_get_course (editor);
  double reach = spoor_course_editor_get_reach (editor) / 2;
  SpoorBox near = spoor_box_grow (spoor_box_between (at, at), reach);
  double smallest = G_MAXDOUBLE;
  int found = -1;

  for (guint i = 0; i < course->obstacles->len; i++)
    {
      const SpoorObstacle *obstacle = spoor_course_get_obstacle (course, i);

      if (obstacle->radius <= smallest && spoor_boxes_meet (&near, &obstacle->box) &&
          spoor_obstacle_get_distance (obstacle, at) <= reach)
        {
          smallest = obstacle->radius;
          found = (int) i;
        }
    }
  return found;
}

void
spoor_course_editor_draft_obstacle (SpoorCourseEditor *editor, SpoorObstacle *obstacle)
{
  g_autoptr (SpoorObstacle) owned = obstacle;
  SpoorCourseLevel *draft;

  if (!spoor_course_selection_check_room (editor, 1))
    return;
  draft = (SpoorCourseLevel *) spoor_editor_redraft (&editor->base, _ ("Draw Obstacle"));
  g_ptr_array_add (draft->obstacles, g_steal_pointer (&owned));
  spoor_course_select_only (editor, draft->obstacles->len - 1);
}

void
spoor_marks_add_outline (GArray *marks, SpoorMarkRole role, const SpoorObstacle *obstacle)
{
  if (obstacle->n_points == 0)
    spoor_marks_add (marks, SPOOR_MARK_ELLIPSE, role, (SpoorPoint){ obstacle->box.left, obstacle->box.top },
                     (SpoorPoint){ obstacle->box.right, obstacle->box.bottom });
  for (guint i = 0; i < obstacle->n_points; i++)
    spoor_marks_add (marks, SPOOR_MARK_LINE, role, obstacle->points[i],
                     spoor_obstacle_get_next (obstacle, i));
}

static SpoorPoint
get_size (const SpoorLevel *level)
{
  return (SpoorPoint){ spoor_course_level (level)->width, spoor_course_level (level)->height };
}

/* The first shot of the level's first run shows what the designer meant. */
static void
choose_first_shot (SpoorCourseEditor *editor)
{
  const SpoorCourseLevel *course = spoor_course_editor_get_base (editor);
  g_autoptr (GArray) moves = course->base.runs->len > 0
                                 ? spoor_run_get_moves (course->base.runs->pdata[0], &course->base)
                                 : spoor_moves_new ();

  editor->shot = spoor_aim_new (course, true);
  if (moves->len > 0 && spoor_shot_from_move ((const SpoorMove *) moves->data).places)
    editor->shot = spoor_shot_from_move ((const SpoorMove *) moves->data);
}

static void
init (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;

  editor->selection = g_array_new (FALSE, FALSE, sizeof (guint));
  editor->outline = g_array_new (FALSE, FALSE, sizeof (SpoorPoint));
  editor->corner = SPOOR_NO_CORNER;
  editor->shows_shot = true;
  choose_first_shot (editor);
}

static void
clear (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;

  g_array_unref (editor->selection);
  g_array_unref (editor->outline);
}

static const SpoorTool *
tool_for_press (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;

  editor->has_moved = false;
  editor->held = (SpoorHandle){ SPOOR_HANDLE_NONE };
  if (base->tool != &spoor_course_tool_polygon)
    g_array_set_size (editor->outline, 0);
  if (base->pointer.is_secondary && editor->outline->len == 0)
    return &spoor_course_tool_eraser;

  /* What has just been drawn can be adjusted without changing tools. */
  if ((base->tool == &spoor_course_tool_circle || base->tool == &spoor_course_tool_rectangle) &&
      spoor_course_find_handle (editor, base->pointer.at).type != SPOOR_HANDLE_NONE)
    return &spoor_course_tool_select;
  return NULL;
}

static bool
is_unchanged (const SpoorLevel *base, const SpoorLevel *draft)
{
  g_autofree char *before = spoor_level_to_text (base);
  g_autofree char *after = spoor_level_to_text (draft);

  return g_str_equal (before, after);
}

static void
level_changed (SpoorEditor *base, const SpoorLevel *old)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;

  if (old == NULL)
    {
      g_array_set_size (editor->outline, 0);
      choose_first_shot (editor);
    }
  else if (spoor_course_level (old)->from != spoor_course_editor_get_base (editor)->from)
    editor->shot.heading = spoor_round_to (spoor_heading_wrap (180 - editor->shot.heading), 100);
  spoor_course_selection_follow (editor, spoor_course_level (old));
}

static SpoorLevel *
make_course (const SpoorTemplate *template)
{
  SpoorCourseLevel *course = spoor_course_level_new ();

  g_ptr_array_add (course->obstacles,
                   spoor_obstacle_new_circle (SPOOR_OBSTACLE_PIT, (SpoorPoint){ 420, 170 }, 45));
  return &course->base;
}

static const SpoorTemplate templates[] = {
  { "course", N_ ("Loom Course"), N_ ("Shoot a shuttle past pits, bulges and barriers"), make_course },
  { NULL },
};

static const SpoorTool *const tools[] = { &spoor_course_tool_select,
                                          &spoor_course_tool_circle,
                                          &spoor_course_tool_rectangle,
                                          &spoor_course_tool_polygon,
                                          &spoor_course_tool_eraser,
                                          &spoor_course_tool_shot,
                                          NULL };

const SpoorEditorKind spoor_course_editor_kind = {
  .kind = &spoor_course_kind,
  .size = sizeof (SpoorCourseEditor),
  .tools = tools,
  .templates = templates,
  .cursor_step = CURSOR_STEP,
  .get_size = get_size,
  .init = init,
  .clear = clear,
  .tool_for_press = tool_for_press,
  .is_unchanged = is_unchanged,
  .level_changed = level_changed,
  .add_marks = spoor_course_add_marks,
  .has_selection = spoor_course_has_selection,
  .run = spoor_course_run_command,
  .copy = spoor_course_copy_selection,
  .paste = spoor_course_paste,
};
