/* What the parts of the first guess share. */
#pragma once

#include "formats/import/mapping.h"

/* guess-words.c. Returns whether a name such as "PlayerStart" or "coin_03" suggests a meaning. */
bool spoor_guess_from_words (const char *text, SpoorMeaning *meaning);

/* Whether a layer's name says that it is scenery. */
bool spoor_words_say_scenery (const char *text);

/* guess-letters.c. Guesses at the symbols for which `is_open` is true, here and below. */
void spoor_guess_letters (SpoorMapping *mapping, const SpoorSheet *sheet, const bool *is_open);

/* guess-pattern.c. Tells floor from wall by the way that they lie, in a layer with no empty cells. */
void spoor_guess_from_pattern (SpoorMapping *mapping, const SpoorSheet *sheet, const bool *is_open);

/* Returns, by cell value, how many cells of the sheet's border have it. */
guint *spoor_sheet_count_border (const SpoorSource *source, const SpoorSheet *sheet);

static inline guint
spoor_sheet_get_border_length (const SpoorSheet *sheet)
{
  return MAX (2 * (sheet->width + sheet->height) - 4, 1);
}
