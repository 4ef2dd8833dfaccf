/* Every change that may be made to a level, in the order in which to try them. */
#pragma once

#include "analysis/maze/mend/clues.h"

/* Returns the SpoorChanges, which borrow from some SpoorNumbers.
 * `is_whole` is cleared if there were too many, so that only the likeliest are listed. */
GArray *spoor_list_changes (const SpoorMazeLevel *level,
                            const GPtrArray *numbers,
                            const SpoorClues *clues,
                            bool *is_whole);
