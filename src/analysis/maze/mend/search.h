/* The search for mends. Every single change is tried in the end, but the likelier ones sooner and for longer;
 * a second and a third are added to those that came nearest. The function is that of a SpoorAnalyst. */
#pragma once

#include "analysis/mend.h"

#define SPOOR_MAX_MENDED_TILES (256 * 256)

bool spoor_maze_mend (SpoorLevel *level, const SpoorBudget *budget, SpoorMendReport *report, GError **error);
