/* A shot's trace in words. Each function returns a new, translated string. */
#pragma once

#include "course/trace.h"

/* Such as "Heading 12°, speed 450, from y 120". */
char *spoor_explain_shot (SpoorShot shot);

/* A word or two. The caller does not own it. */
const char *spoor_outcome_describe (SpoorOutcome outcome);

/* What was met, such as "Pit 2" or "Top mirror". */
char *spoor_explain_subject (const SpoorCourseLevel *course, const SpoorHappening *happening);

/* What it did to the piece, as a sentence. */
char *spoor_explain_effect (const SpoorCourseTrace *trace, const SpoorHappening *happening);

/* Both of those, a line each. */
char *spoor_explain_happening (const SpoorCourseLevel *course,
                               const SpoorCourseTrace *trace,
                               const SpoorHappening *happening);

/* What some threads that follow each other in a trace did together, as a sentence. */
char *spoor_explain_threads (const SpoorHappening *threads, guint count);

/* Where the launch speed went, as a sentence. */
char *spoor_explain_losses (const SpoorCourseTrace *trace);
