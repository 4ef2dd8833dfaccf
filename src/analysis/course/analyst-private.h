/* The functions behind spoor_course_analyst; analysis/analyst.h says what each does. */
#pragma once

#include "analysis/analyst.h"
#include "course/state.h"

void spoor_course_find_warnings (const SpoorLevel *level, GPtrArray *problems, GCancellable *cancellable);
void spoor_course_solve (SpoorWorkspace *workspace,
                         const SpoorState *from,
                         const SpoorBudget *budget,
                         SpoorSolution *solution);

void spoor_course_list_numbers (const SpoorLevel *level, GPtrArray *numbers);
void spoor_course_set_number (SpoorLevel *level, const SpoorNumber *number, int value);

extern const SpoorBot spoor_course_bots[];

gpointer spoor_course_seat_new (SpoorWorkspace *workspace, const SpoorBot *bot);
void spoor_course_seat_free (gpointer data);
void spoor_course_play (gpointer data, SpoorBotGame *game, GCancellable *cancellable);
void spoor_course_describe_cause (const SpoorLevel *level, guint32 cause, char **who, char **why);

SpoorHeat *spoor_course_heat_new (const SpoorLevel *level);

/* The index of the heat's cell that holds a point of the course. */
int spoor_course_heat_find (const SpoorHeat *heat, const SpoorCourseLevel *course, SpoorPoint at);
