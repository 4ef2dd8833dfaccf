/* Moving through a course's game by its events. */
#pragma once

#include "debug/breakpoint.h"

#define SPOOR_N_COURSE_BREAKS 5

extern const SpoorBreakpointType spoor_course_breakpoints[SPOOR_N_COURSE_BREAKS];

/* Goes to the next or the last event, passing over threads, which are too many to stop at. */
void spoor_course_step_event (SpoorDebugger *debugger, bool forward);
