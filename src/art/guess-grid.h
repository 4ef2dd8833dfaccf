/* How a picture is most likely cut into tiles. */
#pragma once

#include "art/sheet.h"

/* Sets the tile size, margin and spacing of a sheet that has one picture, from that picture's pixels. If no
 * usual grid fits, the whole picture is one tile. */
void spoor_sheet_guess_grid (SpoorArtSheet *sheet, const guint32 *pixels);
