/* Placing and aiming the test shot. It is no part of the level, so it makes no undo step. */
#include <glib/gi18n-lib.h>

#include "edit/course/editor.h"

static void
aim (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;
  const SpoorCourseLevel *course = spoor_course_editor_get_course (editor);
  SpoorPoint from = spoor_aim_get_start (course, editor->shot);

  if (editor->held.type == SPOOR_HANDLE_NONE)
    editor->held.type = spoor_aim_grip (editor->shot, course, from, base->start) == SPOOR_GRIP_PLACE
                            ? SPOOR_HANDLE_PIECE
                            : SPOOR_HANDLE_AIM;
  editor->shows_shot = true;
  spoor_aim_drag (&editor->shot, course,
                  editor->held.type == SPOOR_HANDLE_PIECE ? SPOOR_GRIP_PLACE : SPOOR_GRIP_AIM, from,
                  base->pointer.at);
}

const SpoorTool spoor_course_tool_shot = {
  .name = "shot",
  .title = N_ ("Test Shot"),
  .hint = N_ ("Drag from the start to aim; click in the start area to move the start"),
  .icon = "spoor-shot-symbolic",
  .key = 't',
  .press = aim,
  .drag = aim,
};
