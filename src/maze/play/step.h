/* The one function in which the rules of a maze live. */
#pragma once

#include "maze/play/moves.h"
#include "maze/play/trace.h"
#include "maze/play/workspace.h"

/* Plays one turn of a game that is still on. `trace` may be NULL, and is otherwise empty; spoor_step() sees
 * to both conditions. */
void spoor_maze_step (SpoorMazeWorkspace *workspace,
                      SpoorMazeState *state,
                      const SpoorMove *move,
                      SpoorMazeTrace *trace);

/* Stands in for the dots in a relaxed game. It is asked at each `scent` rule, and returns one of `ways`, the
 * onward exits along which a dot could be seen, or SPOOR_DIRECTION_NONE for no dot. */
typedef SpoorDirection (*SpoorScentOracle) (SpoorDirections ways, gpointer data);

void spoor_maze_step_relaxed (SpoorMazeWorkspace *workspace,
                              SpoorMazeState *state,
                              const SpoorMove *move,
                              SpoorScentOracle oracle,
                              gpointer data);
