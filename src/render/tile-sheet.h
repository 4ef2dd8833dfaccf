/* The picture of the tileset that goes with an exported map. */
#pragma once

#include "core/level.h"

/* Returns a PNG laid out as maze/level/tile-sheet.h says, in the look of a maze; for another kind of level,
 * NULL.
 */
GBytes *spoor_tile_sheet_draw (const SpoorLevel *level);
