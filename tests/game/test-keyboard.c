#include <string.h>

#include "game/keyboard.h"
#include "game/pad.h"

#define PLACES "qwertyuiopasdfghjklzxcvbnm"

static const struct
{
  const char *name;
  const char *letters; /* at PLACES */
  const char *moves;
  char back_place;
  const char *back;
} layouts[] = {
  { "us", PLACES, "WASD", 'z', "Z" },
  { "de", "qwertzuiopasdfghjklyxcvbnm", "WASD", 'y', "Z" },
  { "fr", "azertyuiopqsdfghjklwxcvbn,", "ZQSD", 'z', "W" },
  { "colemak", "qwfpgjluy;arstdhneizxcvbkm", "WARS", 'z', "Z" },
};

static void
test_layouts (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      SpoorKeyboard keyboard = { 0 };
      char places[SPOOR_N_BUTTONS][8] = { { 0 } };
      SpoorKeyCaps caps;

      for (int key = 0; key < 26; key++)
        spoor_keyboard_learn (&keyboard, PLACES[key], layouts[i].letters[key]);
      for (int key = 0; key < 26; key++)
        {
          const SpoorKeyMeaning *meaning =
              spoor_keyboard_look_up (&keyboard, (SpoorKey){ NULL, PLACES[key], layouts[i].letters[key] });

          if (meaning != NULL)
            places[meaning->button][strlen (places[meaning->button])] = PLACES[key];
        }
      caps = spoor_keyboard_get_caps (&keyboard);
      g_test_message ("%s", layouts[i].name);
      g_assert_cmpstr (places[SPOOR_BUTTON_UP], ==, "wi");
      g_assert_cmpstr (places[SPOOR_BUTTON_LEFT], ==, "aj");
      g_assert_cmpstr (places[SPOOR_BUTTON_USE], ==, "qeu");
      g_assert_cmpstr (places[SPOOR_BUTTON_RESTART], ==, "r");
      g_assert_cmpstr (places[SPOOR_BUTTON_BACK], ==, ((char[]){ layouts[i].back_place, 0 }));
      g_assert_cmpstr (caps.moves[0], ==, layouts[i].moves);
      g_assert_cmpstr (caps.back, ==, layouts[i].back);
    }
}

static void
test_rocking (void)
{
  SpoorPad pad = { 0 };

  spoor_pad_set_button (&pad, SPOOR_BUTTON_UP, true);
  spoor_pad_set_button (&pad, SPOOR_BUTTON_LEFT, true);
  spoor_pad_set_button (&pad, SPOOR_BUTTON_RIGHT, true);
  g_assert_cmphex (spoor_pad_get_held (&pad), ==, 1 << SPOOR_BUTTON_UP | 1 << SPOOR_BUTTON_RIGHT);
}

static void
test_stick (void)
{
  static const double values[] = { 0.5, 0.6, 0.4, 0.3, -1 };
  static const guint held[] = { 0, 1 << SPOOR_BUTTON_RIGHT, 1 << SPOOR_BUTTON_RIGHT, 0,
                                1 << SPOOR_BUTTON_LEFT };
  SpoorPad pad = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    {
      spoor_pad_set_stick (&pad, true, values[i]);
      g_assert_cmphex (spoor_pad_get_held (&pad), ==, held[i]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/keyboard/moves-go-by-place-and-commands-by-letter", test_layouts);
  g_test_add_func ("/game/pad/rocking-to-the-other-side-lets-go-of-this-one", test_rocking);
  g_test_add_func ("/game/pad/a-stick-near-the-line-does-not-chatter", test_stick);
  return g_test_run ();
}
