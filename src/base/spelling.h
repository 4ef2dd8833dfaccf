/* Guessing what a mistyped word was meant to be. */
#pragma once

/* Returns the word of a NULL-terminated list that takes the fewest edits to reach. */
const char *spoor_nearest_word (const char *word, const char *const *words);
