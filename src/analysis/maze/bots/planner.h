/* How a bot plans: by the solver's search, with so few states and turns that a long or devious win is beyond
 * it. It knows how the enemies think, but not what the dice will say. A planner serves one thread. */
#pragma once

#include "maze/play/workspace.h"

typedef struct SpoorPlanner SpoorPlanner;

SpoorPlanner *spoor_planner_new (SpoorMazeWorkspace *workspace);
void spoor_planner_free (SpoorPlanner *planner);

/* Call it as a game begins. */
void spoor_planner_reset (SpoorPlanner *planner);

/* Sets the next move of a win, or returns false if it sees none. `has_slipped` says that the last move was
 * not its own. */
bool spoor_planner_choose (SpoorPlanner *planner,
                           const SpoorMazeState *state,
                           bool has_slipped,
                           SpoorMove *move,
                           GCancellable *cancellable);
