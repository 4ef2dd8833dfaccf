/* Drawing a polygon corner by corner, or freehand in one drag. It joins the level only when it is closed. */
#include <glib/gi18n-lib.h>

#include "edit/course/selection.h"

/* A freehand outline gets a corner every so many pixels. */
#define FREEHAND_STEP 18

static SpoorPoint
get_corner (const SpoorCourseEditor *editor, guint index)
{
  return g_array_index (editor->outline, SpoorPoint, index);
}

static double
get_distance_from_last (const SpoorCourseEditor *editor)
{
  return spoor_point_distance (get_corner (editor, editor->outline->len - 1), editor->base.pointer.at);
}

static void
close_outline (SpoorCourseEditor *editor)
{
  guint n = editor->outline->len;

  /* A freehand outline often runs a little past its beginning, and would cross itself. */
  while (editor->has_moved && n > 3 &&
         spoor_point_distance (get_corner (editor, n - 1), get_corner (editor, 0)) < FREEHAND_STEP)
    n--;
  if (n < 3)
    return;
  editor->has_moved = false;
  spoor_course_editor_draft_obstacle (
      editor, spoor_obstacle_new_polygon (editor->type, (const SpoorPoint *) editor->outline->data, n));
  g_array_set_size (editor->outline, 0);
}

static void
add_corner (SpoorCourseEditor *editor)
{
  SpoorPoint at = spoor_course_editor_snap (editor, editor->base.pointer.at);

  if (editor->outline->len == 0 ||
      spoor_point_distance (at, get_corner (editor, editor->outline->len - 1)) > 0)
    g_array_append_val (editor->outline, at);
  if (editor->outline->len == SPOOR_MAX_CORNERS)
    close_outline (editor);
}

static bool
would_close (const SpoorCourseEditor *editor)
{
  return editor->outline->len > 0 &&
         MIN (get_distance_from_last (editor),
              spoor_point_distance (get_corner (editor, 0), editor->base.pointer.at)) <
             spoor_course_editor_get_reach (editor);
}

static void
press (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;

  spoor_course_select_none (editor);
  if (base->pointer.is_secondary)
    g_array_set_size (editor->outline, editor->outline->len - 1);
  else if (would_close (editor))
    close_outline (editor);
  else
    add_corner (editor);
}

static void
drag (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;

  if (editor->outline->len == 0 || base->pointer.is_secondary || base->is_keyboard ||
      get_distance_from_last (editor) < FREEHAND_STEP)
    return;
  editor->has_moved = true;
  add_corner (editor);
}

static void
release (SpoorEditor *base)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;

  /* The keyboard presses and releases with the same key, so each stroke of it must count as a corner. */
  if (base->is_keyboard && editor->outline->len > 0)
    press (base);
  else if (editor->has_moved && editor->outline->len > 0 &&
           spoor_point_distance (get_corner (editor, 0), base->start) < FREEHAND_STEP)
    close_outline (editor);
}

static void
add_marks (SpoorEditor *base, GArray *marks)
{
  const SpoorCourseEditor *editor = (const SpoorCourseEditor *) base;

  if (editor->outline->len == 0)
    return;
  spoor_marks_add (marks, SPOOR_MARK_LINE, SPOOR_MARK_PREVIEW, get_corner (editor, editor->outline->len - 1),
                   base->pointer.at);
  spoor_marks_add (marks, SPOOR_MARK_LINE, would_close (editor) ? SPOOR_MARK_HIGHLIGHT : SPOOR_MARK_GUIDE,
                   base->pointer.at, get_corner (editor, 0));
}

const SpoorTool spoor_course_tool_polygon = {
  .name = "polygon",
  .title = N_ ("Polygon"),
  .hint = N_ ("Click each corner and then the first again, or draw the outline in one drag"),
  .icon = "spoor-polygon-symbolic",
  .key = 'l',
  .press = press,
  .drag = drag,
  .release = release,
  .add_marks = add_marks,
};
