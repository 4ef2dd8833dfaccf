/* Moving, adding and removing a polygon's corners. */
#include <glib/gi18n-lib.h>

#include "edit/course/selection.h"

/* Takes out `n_removed` corners from one on, and puts in another if `added` is not NULL. */
static void
splice (SpoorCourseEditor *editor,
        SpoorCourseLevel *course,
        guint corner,
        guint n_removed,
        const SpoorPoint *added)
{
  SpoorObstacle *obstacle = spoor_course_edit_obstacle (course, spoor_course_get_selected (editor, 0));
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (SpoorPoint));

  g_array_append_vals (points, obstacle->points, corner);
  g_array_append_vals (points, added, added != NULL);
  g_array_append_vals (points, obstacle->points + corner + n_removed,
                       obstacle->n_points - corner - n_removed);
  spoor_obstacle_set_points (obstacle, (const SpoorPoint *) points->data, points->len);
  editor->corner = added != NULL ? (int) corner : SPOOR_NO_CORNER;
}

/* A file makes one corner of two that coincide, so the editor never lets them. */
static bool
is_on_corner (const SpoorObstacle *obstacle, SpoorPoint at)
{
  for (guint i = 0; i < obstacle->n_points; i++)
    if (spoor_point_distance (obstacle->points[i], at) == 0)
      return true;
  return false;
}

void
spoor_course_move_corner (SpoorCourseEditor *editor, SpoorCourseLevel *course, guint corner, SpoorPoint to)
{
  if (!is_on_corner (spoor_course_get_sole (editor, course), to))
    splice (editor, course, corner, 1, &to);
}

bool
spoor_course_add_corner (SpoorCourseEditor *editor, SpoorCourseLevel *course, guint after, SpoorPoint at)
{
  const SpoorObstacle *obstacle = spoor_course_get_sole (editor, course);

  editor->corner = SPOOR_NO_CORNER;
  if (obstacle->n_points == SPOOR_MAX_CORNERS || is_on_corner (obstacle, at))
    return false;
  splice (editor, course, after + 1, 0, &at);
  return true;
}

bool
spoor_course_remove_corner (SpoorCourseEditor *editor, SpoorCourseLevel *course, guint corner)
{
  if (spoor_course_get_sole (editor, course)->n_points == 3)
    {
      spoor_editor_notify (&editor->base, _ ("A polygon needs at least three corners"));
      return false;
    }
  splice (editor, course, corner, 1, NULL);
  return true;
}
