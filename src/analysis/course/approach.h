/* How far each point of a course is from the goal area, going round the barriers. It errs toward open, so a
 * point that it calls cut off is cut off. */
#pragma once

#include <gio/gio.h>

#include "base/interrupt.h"
#include "course/level.h"

typedef struct SpoorApproach SpoorApproach;

/* It means nothing if `cancellable`, which may be NULL, was cancelled. */
SpoorApproach *spoor_approach_new (const SpoorCourseLevel *course, SpoorInterrupt interrupt);
void spoor_approach_free (SpoorApproach *approach);

/* In pixels, roughly; infinite where there is no way. */
double spoor_approach_get_distance (const SpoorApproach *approach, SpoorPoint at);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorApproach, spoor_approach_free)
