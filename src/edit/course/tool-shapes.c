/* Drawing circles and rectangles. A click makes one of a usual size. */
#include <glib/gi18n-lib.h>

#include "edit/course/editor.h"

#define USUAL_RADIUS 40
#define SMALLEST_DRAG 4

static SpoorObstacle *
make_circle (const SpoorCourseEditor *editor, SpoorPoint from, SpoorPoint to)
{
  double radius = round (spoor_point_distance (from, to));

  return spoor_obstacle_new_circle (editor->type, from, radius < SMALLEST_DRAG ? USUAL_RADIUS : radius);
}

static SpoorObstacle *
make_rectangle (const SpoorCourseEditor *editor, SpoorPoint from, SpoorPoint to)
{
  SpoorBox box = spoor_box_between (from, to);

  if (spoor_point_distance (from, to) < SMALLEST_DRAG)
    box = spoor_box_grow (box, USUAL_RADIUS / 2.0);
  box.right = MAX (box.right, box.left + SMALLEST_DRAG);
  box.bottom = MAX (box.bottom, box.top + SMALLEST_DRAG);
  return spoor_obstacle_new_polygon (editor->type,
                                     (const SpoorPoint[]){ { box.left, box.top },
                                                           { box.right, box.top },
                                                           { box.right, box.bottom },
                                                           { box.left, box.bottom } },
                                     4);
}

static SpoorObstacle *
make_shape (const SpoorCourseEditor *editor, SpoorPoint from)
{
  return (editor->base.tool == &spoor_course_tool_circle ? make_circle : make_rectangle) (
      editor, spoor_course_editor_snap (editor, from),
      spoor_course_editor_snap (editor, editor->base.pointer.at));
}

static void
draw (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;

  spoor_course_editor_draft_obstacle (editor, make_shape (editor, base->start));
  editor->has_moved = true;
}

static void
add_marks (SpoorEditor *base, GArray *marks)
{
  g_autoptr (SpoorObstacle) shape = make_shape ((SpoorCourseEditor *) base, base->pointer.at);

  if (base->active == NULL)
    spoor_marks_add_outline (marks, SPOOR_MARK_GUIDE, shape);
}

const SpoorTool spoor_course_tool_circle = {
  .name = "circle",
  .title = N_ ("Circle"),
  .hint = N_ ("Drag from the centre outward; Ctrl snaps to tens"),
  .icon = "spoor-circle-symbolic",
  .key = 'c',
  .press = draw,
  .drag = draw,
  .add_marks = add_marks,
};

const SpoorTool spoor_course_tool_rectangle = {
  .name = "rectangle",
  .title = N_ ("Rectangle"),
  .hint = N_ ("Drag from corner to corner; Ctrl snaps to tens"),
  .icon = "spoor-rectangle-symbolic",
  .key = 'p',
  .press = draw,
  .drag = draw,
  .add_marks = add_marks,
};
