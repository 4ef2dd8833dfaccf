/* Removing obstacles, or a corner of the selected polygon. */
#include <glib/gi18n-lib.h>

#include "edit/course/handles.h"
#include "edit/course/selection.h"

#define SAMPLE_SPACING 4
#define MAX_SAMPLES 4096

static void
erase_at (SpoorCourseEditor *editor, SpoorPoint at)
{
  int index = spoor_course_editor_find_obstacle (editor, at);

  if (index < 0)
    return;
  spoor_course_select_none (editor);
  g_ptr_array_remove_index (((SpoorCourseLevel *) spoor_editor_draft (&editor->base, _ ("Erase")))->obstacles,
                            index);
}

static void
press (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;

  editor->held = spoor_course_find_handle (editor, base->start);
  if (editor->held.type == SPOOR_HANDLE_CORNER)
    spoor_course_remove_corner (editor, (SpoorCourseLevel *) spoor_editor_draft (base, _ ("Remove Corner")),
                                editor->held.index);
  else
    erase_at (editor, base->start);
}

/* A fast drag arrives as one event, so the points between are erased too. A click's tremor erases nothing
 * more. */
static void
drag (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;
  SpoorPoint way = spoor_point_sub (base->pointer.at, base->previous);
  int n = (int) MIN (spoor_point_length (way) / SAMPLE_SPACING + 1, MAX_SAMPLES);

  editor->has_moved |=
      spoor_point_distance (base->pointer.at, base->start) > spoor_course_editor_get_reach (editor);
  for (int i = 1; editor->has_moved && editor->held.type != SPOOR_HANDLE_CORNER && i <= n; i++)
    erase_at (editor, spoor_point_along (base->previous, way, (double) i / n));
}

static void
add_marks (SpoorEditor *base, GArray *marks)
{
  const SpoorCourseEditor *editor = (const SpoorCourseEditor *) base;
  int index = spoor_course_editor_find_obstacle (editor, base->pointer.at);

  if (index >= 0 && base->active == NULL)
    spoor_marks_add_outline (marks, SPOOR_MARK_ERROR,
                             spoor_course_get_obstacle (spoor_course_editor_get_course (editor), index));
}

const SpoorTool spoor_course_tool_eraser = {
  .name = "eraser",
  .title = N_ ("Eraser"),
  .hint = N_ ("Click or drag over obstacles to remove them"),
  .icon = "spoor-eraser-symbolic",
  .key = 'e',
  .press = press,
  .drag = drag,
  .add_marks = add_marks,
};
