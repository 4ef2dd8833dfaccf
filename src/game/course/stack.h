/* The courses that lie ahead in an endless game. Each is a chore, so that no frame need wait for one. */
#pragma once

#include "course/level.h"
#include "game/chore.h"

/* The course being played, at the bottom, and those above it. */
#define SPOOR_STACK_HEIGHT 3

typedef struct SpoorCourseStack SpoorCourseStack;

/* It borrows the workspace, and hands it each course at the next update. */
SpoorCourseStack *spoor_course_stack_new (SpoorWorkspace *workspace, guint64 seed, const SpoorWorker *worker);
void spoor_course_stack_free (SpoorCourseStack *stack);

/* Starts on the next course that will be needed while course `number` is
 * played. Returns whether any is still to come. */
bool spoor_course_stack_update (SpoorCourseStack *stack, guint number);

/* Returns a course after the one being played, or NULL if it has not arrived. */
const SpoorCourseLevel *spoor_course_stack_peek (const SpoorCourseStack *stack, guint number);
