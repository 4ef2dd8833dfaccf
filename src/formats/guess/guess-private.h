/* What the parts of the first guess share. */
#pragma once

#include "formats/guess/guess.h"

static inline bool
spoor_guess_is_open (const SpoorMapping *mapping, guint symbol)
{
  return mapping->symbols[symbol].basis == SPOOR_BY_DEFAULT;
}

/* statements.c. Gives a meaning to a symbol that has none yet, unless that goes against what the file states.
 */
void spoor_guess_settle (SpoorMapping *mapping, guint symbol, SpoorMeaning meaning, SpoorBasis basis);
void spoor_guess_settle_layer (SpoorMapping *mapping,
                               const SpoorLayer *layer,
                               SpoorMeaning meaning,
                               SpoorBasis basis);

/* Reads what the file states of each symbol, and then its names. */
void spoor_guess_symbols (SpoorMapping *mapping);

/* Whether a layer has next to no empty cells, and whether it is said or called to be only for show. */
bool spoor_layer_is_full (const SpoorLayer *layer);
bool spoor_layer_is_scenery (const SpoorLayer *layer);

/* words.c. Returns whether a name such as "PlayerStart" or "coin_03" suggests a meaning. */
bool spoor_guess_from_words (const char *text, SpoorMeaning *meaning);
bool spoor_words_say_scenery (const char *text);
bool spoor_words_say_lifeless (const char *text);

/* For the name of a terrain or a group of values. A layer that is called so may hold anything. */
bool spoor_words_say_ground (const char *text);

/* "Spawn" does not say whose, and a "key keeper" is no key. "Goblin spawn" has a word for somebody. */
bool spoor_words_say_only_start (const char *text);
bool spoor_words_end_known (const char *text);
bool spoor_words_name_stranger (const char *text);

/* Returns one pointer for each colour, with its name between spaces; or NULL. */
const char *spoor_words_find_colour (const char *text);

/* locks.c. Makes the keys, doors and switches that names gave fit each other. */
void spoor_guess_locks (SpoorMapping *mapping);

/* letters.c. The other way round, 0 is the wall and 1 the floor. */
void spoor_guess_letters (SpoorMapping *mapping, const SpoorSheet *sheet, bool is_inverted);

/* pattern.c. Tells floor from wall by the way that they lie. `is_trodden` is by symbol: someone stands on it.
 */
void spoor_guess_from_pattern (SpoorMapping *mapping,
                               const SpoorSheet *sheet,
                               const bool *is_trodden,
                               bool is_inverted);

/* Returns, by cell value, how many cells of the sheet's border have it. */
guint *spoor_sheet_count_border (const SpoorSource *source, const SpoorSheet *sheet);

static inline guint
spoor_sheet_get_border_length (const SpoorSheet *sheet)
{
  return MAX (2 * (sheet->width + sheet->height) - 4, 1);
}

/* trial.c. What is wrong with the levels that a mapping gives. */
typedef struct
{
  guint n_buried;  /* players in a wall */
  guint n_cut_off; /* levels whose goal is out of reach */
  guint n_bare;    /* levels with next to no walls */
} SpoorFlaws;

/* Takes the tiles that it looks at off `budget`, and looks at no map that is past that. */
SpoorFlaws spoor_guess_try (const SpoorMapping *mapping, gint64 *budget);

/* Returns, by symbol, whether an actor or a thing to reach lies on one of its cells. */
bool *spoor_guess_find_trodden (const SpoorMapping *mapping);

/* Makes enemies of unknown objects that are placed as actors are. */
void spoor_guess_strangers (SpoorMapping *mapping);
