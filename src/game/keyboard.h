/* What the keys mean. Moving and acting go by a key's place, so that W A S D lie the same on every layout,
 * and commands go by its letter. A command whose letter lies on one of those places takes the key that has
 * the letter on a US keyboard. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "game/button.h"

#define SPOOR_SHARED_KEYS (-1)

typedef struct
{
  const char *name; /* of a key that types no letter, as browsers spell it: "ArrowUp", "Numpad8"; or NULL */
  char place;       /* the small letter that a US keyboard has there, or 0 */
  char letter;      /* the small Latin letter or the sign that it types, or 0 */
} SpoorKey;

typedef struct
{
  int key_set; /* the seat whose it is, or SPOOR_SHARED_KEYS */
  SpoorButton button;
} SpoorKeyMeaning;

/* What is known of the layout. Zeroed, it is the US one. */
typedef struct
{
  char letters[26]; /* by place */
} SpoorKeyboard;

/* Returns whether that is news. */
bool spoor_keyboard_learn (SpoorKeyboard *keyboard, char place, char letter);
/* Returns NULL for a key that means nothing. */
const SpoorKeyMeaning *spoor_keyboard_look_up (const SpoorKeyboard *keyboard, SpoorKey key);

/* The keys as their caps show them. */
typedef struct
{
  char moves[2][5]; /* of the second and third players: up, left, down, right */
  char uses[3][2];  /* of the first three */
  char back[2];
  char restart[2];
} SpoorKeyCaps;

SpoorKeyCaps spoor_keyboard_get_caps (const SpoorKeyboard *keyboard);
