#include "edit/course/handles.h"

#include "edit/course/selection.h"

/* Room between a selection and its box, and between that and the knob that turns it. */
#define BOX_MARGIN 12
#define KNOB_DISTANCE 20

/* An edge that is shorter has no room for a handle between its corners. */
#define SHORTEST_SPLIT 16

static void
add (GArray *handles, SpoorHandleType type, guint index, SpoorPoint at)
{
  SpoorHandle handle = { type, index, at };

  g_array_append_val (handles, handle);
}

static void
list_shape_handles (const SpoorObstacle *obstacle, GArray *handles)
{
  if (obstacle->n_points == 0)
    add (handles, SPOOR_HANDLE_RADIUS, 0, (SpoorPoint){ obstacle->box.right, obstacle->centre.y });
  for (guint i = 0; i < obstacle->n_points; i++)
    {
      SpoorPoint next = spoor_obstacle_get_next (obstacle, i);

      add (handles, SPOOR_HANDLE_CORNER, i, obstacle->points[i]);
      if (spoor_point_distance (obstacle->points[i], next) >= SHORTEST_SPLIT &&
          obstacle->n_points < SPOOR_MAX_CORNERS)
        add (handles, SPOOR_HANDLE_MIDPOINT, i,
             spoor_box_get_centre (spoor_box_between (obstacle->points[i], next)));
    }
}

/* A lone circle has only its radius to change. */
static bool
find_box (const SpoorCourseEditor *editor, const SpoorCourseLevel *course, SpoorBox *box)
{
  const SpoorObstacle *sole = spoor_course_get_sole (editor, course);

  if (editor->selection->len == 0 || (sole != NULL && sole->n_points == 0))
    return false;
  *box = spoor_box_grow (spoor_course_selection_get_box (editor, course), BOX_MARGIN);
  return true;
}

static void
list_course_handles (const SpoorCourseLevel *course, GArray *handles)
{
  SpoorPoint upper = spoor_course_get_mouth_edge (course, false);
  SpoorPoint lower = spoor_course_get_mouth_edge (course, true);

  add (handles, SPOOR_HANDLE_MOUTH_EDGE, 0, upper);
  add (handles, SPOOR_HANDLE_MOUTH_EDGE, 1, lower);
  add (handles, SPOOR_HANDLE_MOUTH, 0, spoor_box_get_centre (spoor_box_between (upper, lower)));
  add (handles, SPOOR_HANDLE_START, 0,
       (SpoorPoint){ spoor_course_mirror (course, course->start), course->height - 4 });
  add (handles, SPOOR_HANDLE_THREADS, 0,
       (SpoorPoint){ spoor_course_mirror (course, course->start + course->threads.spacing), 4 });
}

static GArray *
list_handles (const SpoorCourseEditor *editor)
{
  const SpoorCourseLevel *course = spoor_course_editor_get_course (editor);
  const SpoorObstacle *sole = spoor_course_get_sole (editor, course);
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (SpoorHandle));
  SpoorBox box;

  if (sole != NULL)
    list_shape_handles (sole, handles);
  if (find_box (editor, course, &box))
    {
      for (guint i = 0; i < 4; i++)
        add (handles, SPOOR_HANDLE_RESIZE, i,
             (SpoorPoint){ i == 1 || i == 2 ? box.right : box.left, i >= 2 ? box.bottom : box.top });
      add (handles, SPOOR_HANDLE_ROTATE, 0,
           (SpoorPoint){ box.right + KNOB_DISTANCE, spoor_box_get_centre (box).y });
    }
  if (editor->base.tool == &spoor_course_tool_select)
    list_course_handles (course, handles);
  if (editor->shows_shot &&
      (editor->base.tool == &spoor_course_tool_select || editor->base.tool == &spoor_course_tool_shot))
    {
      SpoorPoint from = spoor_aim_get_start (course, editor->shot);

      add (handles, SPOOR_HANDLE_PIECE, 0, from);
      add (handles, SPOOR_HANDLE_AIM, 0, spoor_aim_get_tip (from, editor->shot));
    }
  return handles;
}

SpoorHandle
spoor_course_find_handle (const SpoorCourseEditor *editor, SpoorPoint at)
{
  g_autoptr (GArray) handles = list_handles (editor);
  double nearest = spoor_course_editor_get_reach (editor);
  SpoorHandle found = { SPOOR_HANDLE_NONE };

  for (guint i = 0; i < handles->len; i++)
    if (spoor_point_distance (g_array_index (handles, SpoorHandle, i).at, at) < nearest)
      {
        found = g_array_index (handles, SpoorHandle, i);
        nearest = spoor_point_distance (found.at, at);
      }
  return found;
}

static void
mark_handle (const SpoorCourseEditor *editor, const SpoorHandle *handle, GArray *marks)
{
  SpoorPoint at = handle->at;
  bool is_chosen = handle->type == SPOOR_HANDLE_CORNER && (int) handle->index == editor->corner;
  bool is_hovered =
      editor->base.has_pointer && editor->base.active == NULL &&
      spoor_point_distance (at, editor->base.pointer.at) < spoor_course_editor_get_reach (editor);

  if (handle->type == SPOOR_HANDLE_MIDPOINT && !is_hovered)
    {
      spoor_marks_add (marks, SPOOR_MARK_ELLIPSE, SPOOR_MARK_PREVIEW, (SpoorPoint){ at.x - 1, at.y - 1 },
                       (SpoorPoint){ at.x + 1, at.y + 1 });
      return;
    }
  if (handle->type == SPOOR_HANDLE_ROTATE)
    {
      spoor_marks_add (marks, SPOOR_MARK_LINE, SPOOR_MARK_GUIDE, (SpoorPoint){ at.x - KNOB_DISTANCE, at.y },
                       at);
      spoor_marks_add (marks, SPOOR_MARK_ELLIPSE, SPOOR_MARK_GUIDE, (SpoorPoint){ at.x - 10, at.y - 10 },
                       (SpoorPoint){ at.x + 10, at.y + 10 });
    }
  if (handle->type == SPOOR_HANDLE_AIM)
    spoor_marks_add (marks, SPOOR_MARK_LINE, SPOOR_MARK_GUIDE,
                     spoor_aim_get_start (spoor_course_editor_get_course (editor), editor->shot), at);
  spoor_marks_add (marks, SPOOR_MARK_HANDLE,
                   is_chosen || is_hovered ? SPOOR_MARK_HIGHLIGHT : SPOOR_MARK_SELECTION, at, at);
}

void
spoor_course_add_marks (SpoorEditor *base, GArray *marks)
{
  const SpoorCourseEditor *editor = (const SpoorCourseEditor *) base;
  const SpoorCourseLevel *course = spoor_course_editor_get_course (editor);
  g_autoptr (GArray) handles = list_handles (editor);
  SpoorBox box;

  for (guint i = 0; i < editor->selection->len; i++)
    spoor_marks_add_outline (marks, SPOOR_MARK_SELECTION,
                             spoor_course_get_obstacle (course, spoor_course_get_selected (editor, i)));
  if (find_box (editor, course, &box))
    spoor_marks_add (marks, SPOOR_MARK_BOX, SPOOR_MARK_GUIDE, (SpoorPoint){ box.left, box.top },
                     (SpoorPoint){ box.right, box.bottom });
  for (guint i = 0; i < handles->len; i++)
    mark_handle (editor, &g_array_index (handles, SpoorHandle, i), marks);
  for (guint i = 0; base->tool == &spoor_course_tool_polygon && i < editor->outline->len; i++)
    {
      const SpoorPoint *points = (const SpoorPoint *) editor->outline->data;

      spoor_marks_add (marks, i == 0 ? SPOOR_MARK_HANDLE : SPOOR_MARK_LINE, SPOOR_MARK_PREVIEW, points[i],
                       points[MAX (i, 1) - 1]);
    }
}
