/* Beam search: it plays the most promising few games side by side, turn by turn. It proves nothing, but finds
 * wins that are far too long for a best-first search. */
#pragma once

#include "analysis/maze/solver/context.h"

/* Moves one player, and offers what it finds to the context. Returns false if there is no memory for so wide
 * a beam. */
bool spoor_beam_run (SpoorSearchContext *context, guint width, guint mover);
