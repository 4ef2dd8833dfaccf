#include "edit/course/selection.h"

#include <glib/gi18n-lib.h>

/* Where an index is in the selection, or would go. */
static guint
find_place (const SpoorCourseEditor *editor, guint index)
{
  guint place = 0;

  while (place < editor->selection->len && spoor_course_get_selected (editor, place) < index)
    place++;
  return place;
}

bool
spoor_course_is_selected (const SpoorCourseEditor *editor, guint index)
{
  guint place = find_place (editor, index);

  return place < editor->selection->len && spoor_course_get_selected (editor, place) == index;
}

void
spoor_course_select (SpoorCourseEditor *editor, guint index, bool selected)
{
  editor->corner = SPOOR_NO_CORNER;
  if (selected == spoor_course_is_selected (editor, index))
    return;
  if (selected)
    g_array_insert_val (editor->selection, find_place (editor, index), index);
  else
    g_array_remove_index (editor->selection, find_place (editor, index));
}

void
spoor_course_select_none (SpoorCourseEditor *editor)
{
  editor->corner = SPOOR_NO_CORNER;
  g_array_set_size (editor->selection, 0);
}

void
spoor_course_select_only (SpoorCourseEditor *editor, guint index)
{
  spoor_course_select_none (editor);
  spoor_course_select (editor, index, true);
}

const SpoorObstacle *
spoor_course_get_sole (const SpoorCourseEditor *editor, const SpoorCourseLevel *course)
{
  return editor->selection->len == 1
             ? spoor_course_get_obstacle (course, spoor_course_get_selected (editor, 0))
             : NULL;
}

SpoorBox
spoor_course_selection_get_box (const SpoorCourseEditor *editor, const SpoorCourseLevel *course)
{
  SpoorBox box = spoor_course_get_obstacle (course, spoor_course_get_selected (editor, 0))->box;

  for (guint i = 1; i < editor->selection->len; i++)
    box =
        spoor_box_join (box, spoor_course_get_obstacle (course, spoor_course_get_selected (editor, i))->box);
  return box;
}

SpoorPoint
spoor_course_selection_get_pivot (const SpoorCourseEditor *editor, const SpoorCourseLevel *course)
{
  const SpoorObstacle *sole = spoor_course_get_sole (editor, course);
  SpoorPoint pivot =
      sole != NULL ? sole->centre : spoor_box_get_centre (spoor_course_selection_get_box (editor, course));

  /* On the grid that results are rounded to, so that four quarter turns come back exactly. */
  return (SpoorPoint){ spoor_round_to (pivot.x, 10), spoor_round_to (pivot.y, 10) };
}

static SpoorPoint
transform_point (const SpoorTransform *transform, SpoorPoint point)
{
  SpoorPoint turn = spoor_heading_to_vector (transform->degrees);
  double x = (point.x - transform->pivot.x) * transform->scale.x;
  double y = (point.y - transform->pivot.y) * transform->scale.y;

  point = spoor_point_add (spoor_point_add (transform->pivot, transform->shift),
                           (SpoorPoint){ x * turn.x - y * turn.y, x * turn.y + y * turn.x });
  return (SpoorPoint){ spoor_round_to (point.x, 10), spoor_round_to (point.y, 10) };
}

void
spoor_course_selection_transform (const SpoorCourseEditor *editor,
                                  SpoorCourseLevel *course,
                                  SpoorTransform transform)
{
  for (guint i = 0; i < editor->selection->len; i++)
    {
      SpoorObstacle *obstacle = spoor_course_edit_obstacle (course, spoor_course_get_selected (editor, i));
      double growth = sqrt (fabs (transform.scale.x * transform.scale.y));

      for (guint j = 0; j < obstacle->n_points; j++)
        obstacle->points[j] = transform_point (&transform, obstacle->points[j]);
      if (obstacle->n_points > 0)
        spoor_obstacle_set_points (obstacle, obstacle->points, obstacle->n_points);
      else
        spoor_obstacle_set_circle (obstacle, transform_point (&transform, obstacle->centre),
                                   growth == 1 ? obstacle->radius
                                               : spoor_round_to (obstacle->radius * growth, 10));
    }
}

bool
spoor_course_selection_check_room (SpoorCourseEditor *editor, guint count)
{
  g_autofree char *notice = NULL;

  if (spoor_course_editor_get_base (editor)->obstacles->len + count <= SPOOR_MAX_OBSTACLES)
    return true;
  notice = g_strdup_printf (_ ("A course can hold at most %d obstacles"), SPOOR_MAX_OBSTACLES);
  if (!editor->has_moved)
    spoor_editor_notify (&editor->base, notice);
  return false;
}

void
spoor_course_selection_follow (SpoorCourseEditor *editor, const SpoorCourseLevel *old)
{
  const SpoorCourseLevel *course = spoor_course_editor_get_base (editor);
  g_autoptr (GArray) was = g_array_copy (editor->selection);

  spoor_course_select_none (editor);
  for (guint i = 0; old != NULL && i < was->len; i++)
    {
      guint index = g_array_index (was, guint, i);

      /* With as many obstacles as before, an edit changed them in place. */
      if (index < old->obstacles->len &&
          (old->obstacles->len == course->obstacles->len ||
           g_ptr_array_find (course->obstacles, old->obstacles->pdata[index], &index)))
        spoor_course_select (editor, index, true);
    }
}
