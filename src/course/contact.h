/* The moving piece against solid shapes. */
#pragma once

#include "course/board.h"

/* Each replaces `contact` if the piece meets the shape sooner than it says. A piece that rounding has left a
 * hair inside meets the shape at once if it is moving in, and not at all if it is moving out. */
void spoor_sweep_mirrors (const SpoorCourseLevel *course,
                          SpoorPoint from,
                          SpoorPoint movement,
                          SpoorContact *contact);
void spoor_sweep_barrier (const SpoorObstacle *barrier,
                          int part,
                          SpoorPoint from,
                          SpoorPoint movement,
                          SpoorContact *contact);
