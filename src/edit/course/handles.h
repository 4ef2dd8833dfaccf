/* What can be grabbed on a course: on the selection, on the course itself and on the test shot. */
#pragma once

#include "edit/course/editor.h"

/* The nearest handle within the pointer's reach, or one of type SPOOR_HANDLE_NONE. */
SpoorHandle spoor_course_find_handle (const SpoorCourseEditor *editor, SpoorPoint at);

/* Makes the draft in which the editor's held handle has followed the pointer. */
void spoor_course_drag_handle (SpoorCourseEditor *editor);

/* The selection, the handles and the test shot's aim. */
void spoor_course_add_marks (SpoorEditor *base, GArray *marks);
