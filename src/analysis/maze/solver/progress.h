/* How far the players get in a level that has no known win. */
#pragma once

#include "analysis/maze/solver/context.h"

/* Fills in the solution's `progress`, and completes its `attempt` and `reach`. */
void spoor_context_report_progress (SpoorSearchContext *context);
