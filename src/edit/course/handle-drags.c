/* What dragging each handle does. Every draft starts again from the level as the gesture found it. */
#include <glib/gi18n-lib.h>

#include "edit/course/handles.h"
#include "edit/course/selection.h"

#define SMALLEST_SIDE 4
#define TURN_STEP 15
#define CLOSEST_DRAGGED_THREADS 4

static SpoorCourseLevel *
redraft (SpoorCourseEditor *editor, const char *label)
{
  return (SpoorCourseLevel *) spoor_editor_redraft (&editor->base, label);
}

/* How far the pointer has come. With Shift, only along the axis that it has come farther on. */
static SpoorPoint
get_shift (const SpoorCourseEditor *editor)
{
  SpoorPoint shift =
      spoor_course_editor_snap (editor, spoor_point_sub (editor->base.pointer.at, editor->base.start));

  if (!editor->base.pointer.shift)
    return shift;
  return fabs (shift.x) > fabs (shift.y) ? (SpoorPoint){ shift.x, 0 } : (SpoorPoint){ 0, shift.y };
}

static void
resize (SpoorCourseEditor *editor, SpoorCourseLevel *course)
{
  SpoorBox box = spoor_course_selection_get_box (editor, course);
  SpoorPoint moved =
      spoor_course_editor_snap (editor, spoor_point_sub (editor->base.pointer.at, editor->base.start));
  SpoorPoint size = { MAX (box.right - box.left, 1), MAX (box.bottom - box.top, 1) };
  bool is_right = editor->held.index == 1 || editor->held.index == 2;
  bool is_low = editor->held.index >= 2;
  SpoorPoint scale = { MAX (size.x + (is_right ? moved.x : -moved.x), SMALLEST_SIDE) / size.x,
                       MAX (size.y + (is_low ? moved.y : -moved.y), SMALLEST_SIDE) / size.y };

  if (editor->base.pointer.shift)
    scale.x = scale.y = MAX (scale.x, scale.y);
  spoor_course_selection_transform (
      editor, course,
      (SpoorTransform){ { is_right ? box.left : box.right, is_low ? box.top : box.bottom }, scale });
}

static void
rotate (SpoorCourseEditor *editor, SpoorCourseLevel *course)
{
  SpoorPoint pivot = spoor_course_selection_get_pivot (editor, course);
  double degrees = spoor_heading_of (spoor_point_sub (editor->base.pointer.at, pivot)) -
                   spoor_heading_of (spoor_point_sub (editor->base.start, pivot));
  double step = editor->base.pointer.shift || editor->base.pointer.control ? TURN_STEP : 1;

  spoor_course_selection_transform (editor, course,
                                    (SpoorTransform){ pivot, { 1, 1 }, round (degrees / step) * step });
}

static void
set_radius (SpoorCourseEditor *editor, SpoorCourseLevel *course, SpoorPoint to)
{
  SpoorObstacle *circle = spoor_course_edit_obstacle (course, spoor_course_get_selected (editor, 0));

  spoor_obstacle_set_circle (circle, circle->centre, round (spoor_point_distance (to, circle->centre)));
}

static void
move_mouth_edge (SpoorCourseLevel *course, bool lower, double y)
{
  double other = spoor_course_get_mouth_edge (course, !lower).y;

  course->goal.gap =
      MAX (lower ? CLAMP (y, 0, course->height) - other : other - CLAMP (y, 0, course->height), 1);
  course->goal.centre = CLAMP (other + (lower ? course->goal.gap : -course->goal.gap) / 2, 0, course->height);
}

static void
move_mouth (SpoorCourseLevel *course, SpoorPoint to)
{
  double half = MIN (course->goal.gap, course->height) / 2;

  course->goal.centre = CLAMP (to.y, half, course->height - half);
  course->goal.width =
      MAX (MIN (course->width - spoor_course_mirror (course, to.x), course->width - course->start), 1);
}

void
spoor_course_drag_handle (SpoorCourseEditor *editor)
{
  const SpoorCourseLevel *base = spoor_course_editor_get_base (editor);
  const SpoorHandle *held = &editor->held;
  SpoorPoint to = spoor_course_editor_snap (editor, spoor_point_add (held->at, get_shift (editor)));
  double along = spoor_course_mirror (base, to.x);

  switch (held->type)
    {
    case SPOOR_HANDLE_BODY:
      spoor_course_selection_transform (editor, redraft (editor, _ ("Move")),
                                        (SpoorTransform){ .scale = { 1, 1 }, .shift = get_shift (editor) });
      break;
    case SPOOR_HANDLE_CORNER:
      spoor_course_move_corner (editor, redraft (editor, _ ("Move Corner")), held->index, to);
      break;
    case SPOOR_HANDLE_MIDPOINT:
      spoor_course_add_corner (editor, redraft (editor, _ ("Add Corner")), held->index, to);
      break;
    case SPOOR_HANDLE_RADIUS:
      set_radius (editor, redraft (editor, _ ("Resize")), to);
      break;
    case SPOOR_HANDLE_RESIZE:
      resize (editor, redraft (editor, _ ("Resize")));
      break;
    case SPOOR_HANDLE_ROTATE:
      rotate (editor, redraft (editor, _ ("Rotate")));
      break;
    case SPOOR_HANDLE_MOUTH_EDGE:
      move_mouth_edge (redraft (editor, _ ("Resize Mouth")), held->index, to.y);
      break;
    case SPOOR_HANDLE_MOUTH:
      move_mouth (redraft (editor, _ ("Move Mouth")), to);
      break;
    case SPOOR_HANDLE_START:
      redraft (editor, _ ("Resize Start Area"))->start =
          MAX (MIN (along, spoor_course_get_goal_line (base)), SPOOR_MIN_START);
      break;
    case SPOOR_HANDLE_THREADS:
      redraft (editor, _ ("Space Threads"))->threads.spacing =
          CLAMP (round (along - base->start), CLOSEST_DRAGGED_THREADS, base->width);
      break;
    case SPOOR_HANDLE_AIM:
      spoor_aim_point_at (&editor->shot, spoor_aim_get_start (base, editor->shot), editor->base.pointer.at);
      break;
    case SPOOR_HANDLE_PIECE:
      spoor_aim_place (&editor->shot, base, to.y);
      break;
    case SPOOR_HANDLE_BAND:
    case SPOOR_HANDLE_NONE:
    default:
      break;
    }
}
