/* The selected obstacles of a course, and the commands on them. */
#pragma once

#include "edit/course/editor.h"

/* Scales about a pivot, then turns about it, then shifts. */
typedef struct
{
  SpoorPoint pivot;
  SpoorPoint scale; /* negative to flip; a circle stays round */
  double degrees;
  SpoorPoint shift;
} SpoorTransform;

static inline guint
spoor_course_get_selected (const SpoorCourseEditor *editor, guint nth)
{
  return g_array_index (editor->selection, guint, nth);
}

bool spoor_course_is_selected (const SpoorCourseEditor *editor, guint index);
void spoor_course_select (SpoorCourseEditor *editor, guint index, bool selected);
void spoor_course_select_only (SpoorCourseEditor *editor, guint index);
void spoor_course_select_none (SpoorCourseEditor *editor);

/* The selected obstacle of a course if there is just one, or NULL. */
const SpoorObstacle *spoor_course_get_sole (const SpoorCourseEditor *editor, const SpoorCourseLevel *course);

/* These two need a selection. One obstacle turns about its centre, and several about that of their box. */
SpoorBox spoor_course_selection_get_box (const SpoorCourseEditor *editor, const SpoorCourseLevel *course);
SpoorPoint spoor_course_selection_get_pivot (const SpoorCourseEditor *editor, const SpoorCourseLevel *course);

void spoor_course_selection_transform (const SpoorCourseEditor *editor,
                                       SpoorCourseLevel *course,
                                       SpoorTransform transform);

/* Returns whether so many more obstacles fit, and tells the designer if not. */
bool spoor_course_selection_check_room (SpoorCourseEditor *editor, guint count);

/* Keeps the same obstacles selected in the editor's level as in `old`, which may be NULL. */
void spoor_course_selection_follow (SpoorCourseEditor *editor, const SpoorCourseLevel *old);

/* corners.c. On the one selected polygon of a course that may be changed. */
void
spoor_course_move_corner (SpoorCourseEditor *editor, SpoorCourseLevel *course, guint corner, SpoorPoint to);
bool
spoor_course_add_corner (SpoorCourseEditor *editor, SpoorCourseLevel *course, guint after, SpoorPoint at);
bool spoor_course_remove_corner (SpoorCourseEditor *editor, SpoorCourseLevel *course, guint corner);

/* commands.c; edit/editor.h says what each does. */
bool spoor_course_has_selection (SpoorEditor *base);
void spoor_course_run_command (SpoorEditor *base, SpoorEditCommand command);
char *spoor_course_copy_selection (SpoorEditor *base, char **plain);
bool spoor_course_paste (SpoorEditor *base, const char *text, GError **error);
