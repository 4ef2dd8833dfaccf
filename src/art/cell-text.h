/* Cells as a file spells them: `[SHEET:]TILE[FLAGS]`, or `.` for none, with `*COUNT` for a run in a row. */
#pragma once

#include "art/sheet.h"

void spoor_art_cell_append (GString *text, SpoorArtCell cell);

/* Leaves out the empty cells at the end. */
void spoor_art_row_append (GString *text, const SpoorArtCell *cells, int count);

/* Returns how many cells there are, or -1 with `*fault` at the first word that is no cell of so many sheets
 * or would pass the limit. */
int
spoor_art_row_parse (const char *text, guint n_sheets, SpoorArtCell *cells, int limit, const char **fault);
