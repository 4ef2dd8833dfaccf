/* Selecting obstacles, and dragging them and every handle. */
#include <glib/gi18n-lib.h>

#include "edit/course/handles.h"
#include "edit/course/selection.h"

/* A click may wander this many pixels of the screen without moving anything. */
#define CLICK_SLACK 3

static void
press (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;
  int index = spoor_course_editor_find_obstacle (editor, base->start);

  editor->held = spoor_course_find_handle (editor, base->start);
  editor->corner = editor->held.type == SPOOR_HANDLE_CORNER ? (int) editor->held.index : SPOOR_NO_CORNER;
  if (editor->held.type == SPOOR_HANDLE_MIDPOINT)
    spoor_course_drag_handle (editor);
  if (editor->held.type != SPOOR_HANDLE_NONE)
    return;
  if (!base->pointer.shift && (index < 0 || !spoor_course_is_selected (editor, index)))
    spoor_course_select_none (editor);
  if (index < 0)
    {
      editor->held.type = SPOOR_HANDLE_BAND;
      return;
    }
  spoor_course_select (editor, index, !base->pointer.shift || !spoor_course_is_selected (editor, index));
  if (spoor_course_is_selected (editor, index))
    editor->held = (SpoorHandle){ SPOOR_HANDLE_BODY, index };
}

static void
drag (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;

  editor->has_moved |=
      spoor_point_distance (base->pointer.at, base->start) > CLICK_SLACK * base->pointer.pixel ||
      base->is_keyboard;
  if (editor->has_moved)
    spoor_course_drag_handle (editor);
}

static void
release (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;
  const SpoorCourseLevel *course = spoor_course_editor_get_course (editor);
  SpoorBox band = spoor_box_between (base->start, base->pointer.at);

  if (editor->held.type == SPOOR_HANDLE_BODY && !editor->has_moved && !base->pointer.shift)
    spoor_course_select_only (editor, editor->held.index);
  for (guint i = 0; editor->held.type == SPOOR_HANDLE_BAND && editor->has_moved && i < course->obstacles->len;
       i++)
    {
      SpoorPoint centre = spoor_course_get_obstacle (course, i)->centre;

      if (spoor_boxes_meet (&band, &(SpoorBox){ centre.x, centre.y, centre.x, centre.y }))
        spoor_course_select (editor, i, true);
    }
}

static void
add_marks (SpoorEditor *base, GArray *marks)
{
  const SpoorCourseEditor *editor = (const SpoorCourseEditor *) base;
  int index = base->active == NULL ? spoor_course_editor_find_obstacle (editor, base->pointer.at) : -1;

  if (base->active != NULL && editor->held.type == SPOOR_HANDLE_BAND)
    spoor_marks_add (marks, SPOOR_MARK_BOX, SPOOR_MARK_SELECTION, base->start, base->pointer.at);
  if (index >= 0 && !spoor_course_is_selected (editor, index))
    spoor_marks_add_outline (marks, SPOOR_MARK_PREVIEW,
                             spoor_course_get_obstacle (spoor_course_editor_get_course (editor), index));
}

const SpoorTool spoor_course_tool_select = {
  .name = "select",
  .title = N_ ("Select and Move"),
  .hint = N_ ("Drag to move; an edge’s dot adds a corner, a right click removes it"),
  .icon = "spoor-select-symbolic",
  .key = 's',
  .press = press,
  .drag = drag,
  .release = release,
  .add_marks = add_marks,
};
