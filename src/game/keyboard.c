#include "game/keyboard.h"

#include <string.h>

static const struct
{
  const char *name;
  SpoorKeyMeaning meaning;
} named_keys[] = {
  { "ArrowUp", { 0, SPOOR_BUTTON_UP } },
  { "ArrowDown", { 0, SPOOR_BUTTON_DOWN } },
  { "ArrowLeft", { 0, SPOOR_BUTTON_LEFT } },
  { "ArrowRight", { 0, SPOOR_BUTTON_RIGHT } },
  { "Numpad8", { 3, SPOOR_BUTTON_UP } },
  { "Numpad5", { 3, SPOOR_BUTTON_DOWN } },
  { "Numpad2", { 3, SPOOR_BUTTON_DOWN } },
  { "Numpad4", { 3, SPOOR_BUTTON_LEFT } },
  { "Numpad6", { 3, SPOOR_BUTTON_RIGHT } },
  { "Numpad7", { 3, SPOOR_BUTTON_USE } },
  { "Space", { SPOOR_SHARED_KEYS, SPOOR_BUTTON_ACTION } },
  { "PageUp", { SPOOR_SHARED_KEYS, SPOOR_BUTTON_PAGE_UP } },
  { "PageDown", { SPOOR_SHARED_KEYS, SPOOR_BUTTON_PAGE_DOWN } },
  { "ShiftLeft", { SPOOR_SHARED_KEYS, SPOOR_BUTTON_FINE } },
  { "ShiftRight", { SPOOR_SHARED_KEYS, SPOOR_BUTTON_FINE } },
  { "Backspace", { SPOOR_SHARED_KEYS, SPOOR_BUTTON_BACK } },
  { "Escape", { SPOOR_SHARED_KEYS, SPOOR_BUTTON_PAUSE } },
};

typedef struct
{
  char letter;
  SpoorKeyMeaning meaning;
} LetterKey;

static const LetterKey placed_keys[] = {
  { 'e', { 0, SPOOR_BUTTON_USE } },   { 'w', { 1, SPOOR_BUTTON_UP } },    { 'a', { 1, SPOOR_BUTTON_LEFT } },
  { 's', { 1, SPOOR_BUTTON_DOWN } },  { 'd', { 1, SPOOR_BUTTON_RIGHT } }, { 'q', { 1, SPOOR_BUTTON_USE } },
  { 'i', { 2, SPOOR_BUTTON_UP } },    { 'j', { 2, SPOOR_BUTTON_LEFT } },  { 'k', { 2, SPOOR_BUTTON_DOWN } },
  { 'l', { 2, SPOOR_BUTTON_RIGHT } }, { 'u', { 2, SPOOR_BUTTON_USE } },   { 0 },
};

static const LetterKey commands[] = {
  { 'z', { SPOOR_SHARED_KEYS, SPOOR_BUTTON_BACK } },
  { 'r', { SPOOR_SHARED_KEYS, SPOOR_BUTTON_RESTART } },
  { 'm', { SPOOR_SHARED_KEYS, SPOOR_BUTTON_MUTE } },
  { 0 },
};

static const SpoorKeyMeaning *
find_letter (const LetterKey *keys, char letter)
{
  for (; keys->letter != 0; keys++)
    if (keys->letter == letter)
      return &keys->meaning;
  return NULL;
}

static char
get_letter (const SpoorKeyboard *keyboard, char place)
{
  return (char) (keyboard->letters[place - 'a'] != 0 ? keyboard->letters[place - 'a'] : place);
}

bool
spoor_keyboard_learn (SpoorKeyboard *keyboard, char place, char letter)
{
  if (place < 'a' || place > 'z' || letter <= ' ' || letter > '~' || get_letter (keyboard, place) == letter)
    return false;
  keyboard->letters[place - 'a'] = letter;
  return true;
}

static bool
is_displaced (const SpoorKeyboard *keyboard, char command)
{
  for (const LetterKey *key = placed_keys; key->letter != 0; key++)
    if (get_letter (keyboard, key->letter) == command)
      return true;
  return false;
}

const SpoorKeyMeaning *
spoor_keyboard_look_up (const SpoorKeyboard *keyboard, SpoorKey key)
{
  const SpoorKeyMeaning *meaning = find_letter (placed_keys, key.place);

  for (gsize i = 0; i < G_N_ELEMENTS (named_keys) && key.name != NULL; i++)
    if (strcmp (named_keys[i].name, key.name) == 0)
      return &named_keys[i].meaning;
  if (meaning == NULL)
    meaning = find_letter (commands, key.letter);
  if (meaning == NULL && is_displaced (keyboard, key.place))
    meaning = find_letter (commands, key.place);
  return meaning;
}

static void
name_places (const SpoorKeyboard *keyboard, const char *places, char *caps)
{
  for (; *places != '\0'; places++)
    *caps++ = g_ascii_toupper (get_letter (keyboard, *places));
}

static char
name_command (const SpoorKeyboard *keyboard, char command)
{
  return g_ascii_toupper (
      (char) (is_displaced (keyboard, command) ? get_letter (keyboard, command) : command));
}

SpoorKeyCaps
spoor_keyboard_get_caps (const SpoorKeyboard *keyboard)
{
  SpoorKeyCaps caps = { .back = { name_command (keyboard, 'z') },
                        .restart = { name_command (keyboard, 'r') } };

  name_places (keyboard, "wasd", caps.moves[0]);
  name_places (keyboard, "ijkl", caps.moves[1]);
  name_places (keyboard, "e", caps.uses[0]);
  name_places (keyboard, "q", caps.uses[1]);
  name_places (keyboard, "u", caps.uses[2]);
  return caps;
}
