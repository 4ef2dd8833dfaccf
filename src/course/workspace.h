/* A course's workspace: the board in use, and the generated courses of an endless game. */
#pragma once

#include "course/state.h"

/* The board for a course of this game. It lasts until the workspace is asked for another course's. */
SpoorBoard *spoor_course_workspace_get_board (SpoorWorkspace *base, const SpoorCourseLevel *course);

/* Keeps what spoor_course_generate_next() made on another thread, so that no step has to wait for it. */
void spoor_course_workspace_keep_course (SpoorWorkspace *base,
                                         guint64 seed,
                                         guint number,
                                         const SpoorCourseLevel *course);

/* Returns a reference to the course that the state's next shot is played on. */
SpoorCourseLevel *spoor_course_workspace_get_next_course (SpoorWorkspace *base,
                                                          const SpoorCourseState *state);
