#include "analysis/analyst.h"

#include "analysis/maze/warnings.h"
#include "maze/state.h"

static bool
is_win (const SpoorState *state)
{
  return state->status == SPOOR_STATUS_WON ||
         (state->status == SPOOR_STATUS_FINISHED && ((const SpoorMazeState *) state)->points_left == 0);
}

const SpoorAnalyst spoor_maze_analyst = {
  .kind = &spoor_maze_kind,
  .find_warnings = spoor_maze_find_warnings,
  .is_win = is_win,
};
