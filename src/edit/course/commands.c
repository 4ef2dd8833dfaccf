/* What keys, menus and the clipboard do to a course's selection. */
#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/json-parse.h"
#include "course/obstacle-file.h"
#include "edit/course/selection.h"

/* A copy is set off from its original by this much. */
#define COPY_OFFSET 16

bool
spoor_course_has_selection (SpoorEditor *base)
{
  return ((SpoorCourseEditor *) base)->selection->len > 0;
}

static void
transform (SpoorCourseEditor *editor, SpoorTransform change, const char *label)
{
  g_autoptr (SpoorCourseLevel) course = spoor_course_level_copy (spoor_course_editor_get_base (editor));

  change.pivot = spoor_course_selection_get_pivot (editor, course);
  spoor_course_selection_transform (editor, course, change);
  spoor_editor_commit (&editor->base, &course->base, label, NULL);
}

static void
nudge (SpoorCourseEditor *editor, SpoorPoint shift)
{
  g_autoptr (SpoorCourseLevel) course = spoor_course_level_copy (spoor_course_editor_get_base (editor));

  if (editor->corner != SPOOR_NO_CORNER)
    spoor_course_move_corner (
        editor, course, editor->corner,
        spoor_point_add (spoor_course_get_sole (editor, course)->points[editor->corner], shift));
  else
    spoor_course_selection_transform (editor, course, (SpoorTransform){ .scale = { 1, 1 }, .shift = shift });
  spoor_editor_commit (&editor->base, &course->base, _ ("Move"), editor);
}

static void
delete_selection (SpoorCourseEditor *editor)
{
  g_autoptr (SpoorCourseLevel) course = spoor_course_level_copy (spoor_course_editor_get_base (editor));

  if (editor->corner != SPOOR_NO_CORNER)
    {
      if (spoor_course_remove_corner (editor, course, editor->corner))
        spoor_editor_commit (&editor->base, &course->base, _ ("Remove Corner"), NULL);
      return;
    }
  for (guint i = editor->selection->len; i > 0; i--)
    g_ptr_array_remove_index (course->obstacles, spoor_course_get_selected (editor, i - 1));
  spoor_course_select_none (editor);
  spoor_editor_commit (&editor->base, &course->base, _ ("Delete"), NULL);
}

static GPtrArray *
list_selected (const SpoorCourseEditor *editor)
{
  GPtrArray *obstacles = spoor_obstacles_new ();

  for (guint i = 0; i < editor->selection->len; i++)
    g_ptr_array_add (
        obstacles,
        spoor_obstacle_ref (
            spoor_course_editor_get_base (editor)->obstacles->pdata[spoor_course_get_selected (editor, i)]));
  return obstacles;
}

static bool
is_place_taken (const SpoorCourseLevel *course, SpoorPoint centre)
{
  for (guint i = 0; i < course->obstacles->len; i++)
    if (spoor_point_distance (spoor_course_get_obstacle (course, i)->centre, centre) < 1)
      return true;
  return false;
}

/* They keep their place, unless it is off this board or would hide them under their originals. */
static void
add_copies (SpoorCourseEditor *editor, const GPtrArray *obstacles, const char *label)
{
  const SpoorCourseLevel *base = spoor_course_editor_get_base (editor);
  g_autoptr (SpoorCourseLevel) course = spoor_course_level_copy (base);
  SpoorPoint centre = ((const SpoorObstacle *) obstacles->pdata[0])->centre;
  SpoorPoint shift = { 0, 0 };

  editor->has_moved = false;
  if (!spoor_course_selection_check_room (editor, obstacles->len))
    return;
  if (centre.x < 0 || centre.y < 0 || centre.x > course->width || centre.y > course->height)
    shift = (SpoorPoint){ round (course->width / 2.0 - centre.x), round (course->height / 2.0 - centre.y) };
  while (is_place_taken (base, spoor_point_add (centre, shift)))
    shift = spoor_point_add (
        shift, (SpoorPoint){ COPY_OFFSET, centre.y < course->height / 2.0 ? COPY_OFFSET : -COPY_OFFSET });
  spoor_course_select_none (editor);
  for (guint i = 0; i < obstacles->len; i++)
    {
      spoor_course_select (editor, course->obstacles->len, true);
      g_ptr_array_add (course->obstacles, spoor_obstacle_copy (obstacles->pdata[i]));
    }
  if (shift.x != 0 || shift.y != 0)
    spoor_course_selection_transform (editor, course, (SpoorTransform){ .scale = { 1, 1 }, .shift = shift });
  editor->base.tool = &spoor_course_tool_select;
  spoor_editor_commit (&editor->base, &course->base, label, NULL);
}

static void
run_on_selection (SpoorCourseEditor *editor, SpoorEditCommand command)
{
  static const SpoorPoint nudges[] = { { 0, -1 }, { 0, 1 }, { -1, 0 }, { 1, 0 } };
  g_autoptr (GPtrArray) selected = list_selected (editor);

  if (command == SPOOR_EDIT_DELETE)
    delete_selection (editor);
  else if (command == SPOOR_EDIT_DUPLICATE)
    add_copies (editor, selected, _ ("Duplicate"));
  else if (command == SPOOR_EDIT_FLIP_X)
    transform (editor, (SpoorTransform){ .scale = { -1, 1 } }, _ ("Flip"));
  else if (command == SPOOR_EDIT_FLIP_Y)
    transform (editor, (SpoorTransform){ .scale = { 1, -1 } }, _ ("Flip"));
  else if (command == SPOOR_EDIT_ROTATE)
    transform (editor, (SpoorTransform){ .scale = { 1, 1 }, .degrees = 90 }, _ ("Rotate"));
  else
    nudge (editor, nudges[command - SPOOR_EDIT_NUDGE_UP]);
}

void
spoor_course_run_command (SpoorEditor *base, SpoorEditCommand command)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;

  if (command == SPOOR_EDIT_SELECT_ALL)
    for (guint i = 0; i < spoor_course_editor_get_base (editor)->obstacles->len; i++)
      spoor_course_select (editor, i, true);
  else if (command == SPOOR_EDIT_DESELECT)
    {
      g_array_set_size (editor->outline, 0);
      spoor_course_select_none (editor);
    }
  else if (command == SPOOR_EDIT_DELETE && editor->outline->len > 0 &&
           base->tool == &spoor_course_tool_polygon)
    g_array_set_size (editor->outline, editor->outline->len - 1);
  else if (editor->selection->len > 0)
    run_on_selection (editor, command);
}

char *
spoor_course_copy_selection (SpoorEditor *base, char **plain)
{
  SpoorCourseEditor *editor = (SpoorCourseEditor *) base;
  g_autoptr (GPtrArray) obstacles = list_selected (editor);
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  /* Whole obstacles are copied, so a cut must not take just a corner. */
  editor->corner = SPOOR_NO_CORNER;
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_LINES);
  spoor_obstacles_write (obstacles, writer);
  spoor_write_end (writer);
  *plain = spoor_writer_take (writer);
  return g_strdup (*plain);
}

bool
spoor_course_paste (SpoorEditor *base, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (JsonNode) root = spoor_json_parse (bytes, NULL);
  g_autoptr (GPtrArray) obstacles = spoor_obstacles_new ();
  SpoorReadLog log = { 0 };
  SpoorValue object = spoor_value_root (&log, root);

  if (root != NULL && JSON_NODE_HOLDS_OBJECT (root))
    spoor_obstacles_read (obstacles, &object);
  if (log.error != NULL)
    g_propagate_error (error, log.error);
  else if (obstacles->len == 0)
    g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED, _ ("The clipboard holds no obstacles"));
  else
    {
      add_copies ((SpoorCourseEditor *) base, obstacles, _ ("Paste"));
      return true;
    }
  return false;
}
