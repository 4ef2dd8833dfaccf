/* The browser's events, in the game's terms. */
#include "web/module/module.h"

static const char *const button_names[SPOOR_N_BUTTONS] = {
  [SPOOR_BUTTON_UP] = "up",       [SPOOR_BUTTON_DOWN] = "down",     [SPOOR_BUTTON_LEFT] = "left",
  [SPOOR_BUTTON_RIGHT] = "right", [SPOOR_BUTTON_ACTION] = "action", [SPOOR_BUTTON_USE] = "use",
  [SPOOR_BUTTON_BACK] = "back",   [SPOOR_BUTTON_PAUSE] = "action",
};

static SpoorKey
read_key (const char *code, const char *key)
{
  char place = (char) (g_str_has_prefix (code, "Key") ? g_ascii_tolower (code[3]) : 0);
  bool is_ascii = key[0] != '\0' && key[1] == '\0';

  /* A key that has been made into Escape has that only as its meaning. */
  return (SpoorKey){ g_str_equal (key, "Escape") ? key : code, place,
                     (char) (is_ascii ? g_ascii_tolower (*key) : place) };
}

void
spoor_module_learn_key (const char *code, const char *key)
{
  spoor_play_learn_key (spoor_module.play, read_key (code, key).place, read_key (code, key).letter);
}

bool
spoor_module_press_key (const char *code, const char *key, bool is_repeat, bool is_on_game)
{
  return spoor_play_press_key (spoor_module.play, read_key (code, key), is_repeat, is_on_game) ==
         SPOOR_PRESS_TAKEN;
}

void
spoor_module_release_key (const char *code, const char *key)
{
  spoor_play_release_key (spoor_module.play, read_key (code, key));
}

void
spoor_module_touch_button (const char *name, bool is_down)
{
  for (SpoorButton button = 0; button < SPOOR_BUTTON_BACK; button++)
    if (g_strcmp0 (name, button_names[button]) == 0)
      spoor_play_touch_button (spoor_module.play, button, is_down);
}

void
spoor_module_point (const char *event, double x, double y)
{
  SpoorPointerPhase phase = g_str_equal (event, "pointerdown")   ? SPOOR_POINTER_PRESS
                            : g_str_equal (event, "pointermove") ? SPOOR_POINTER_DRAG
                            : g_str_equal (event, "pointerup")   ? SPOOR_POINTER_RELEASE
                                                                 : SPOOR_POINTER_CANCEL;

  spoor_swipe_point (&spoor_module.swipe, spoor_module.play, phase, (SpoorPoint){ x, y });
}

static void
press_pad (guint index, SpoorButton button, bool is_down)
{
  bool is_for_menu =
      spoor_module.play->phase == SPOOR_PHASE_STOPPED ||
      spoor_play_set_pad_button (spoor_module.play, index + 1, button, is_down) == SPOOR_PRESS_FOR_CARD;

  if (is_for_menu && is_down && button_names[button] != NULL)
    spoor_module_send_text ("menu", button_names[button]);
}

void
spoor_module_set_pad (guint index, guint buttons, double x, double y)
{
  static const struct
  {
    int bit;
    SpoorButton button;
  } standard[] = {
    { 0, SPOOR_BUTTON_ACTION },  { 1, SPOOR_BUTTON_BACK },      { 2, SPOOR_BUTTON_USE },
    { 4, SPOOR_BUTTON_PAGE_UP }, { 5, SPOOR_BUTTON_PAGE_DOWN }, { 8, SPOOR_BUTTON_RESTART },
    { 9, SPOOR_BUTTON_PAUSE },   { 12, SPOOR_BUTTON_UP },       { 13, SPOOR_BUTTON_DOWN },
    { 14, SPOOR_BUTTON_LEFT },   { 15, SPOOR_BUTTON_RIGHT },
  };
  SpoorPad *pad = &spoor_module.pads[MIN (index, SPOOR_MOST_PADS - 1)];
  guint told = spoor_pad_get_held (pad);
  bool is_down;

  for (gsize i = 0; i < G_N_ELEMENTS (standard); i++)
    spoor_pad_set_button (pad, standard[i].button, buttons >> standard[i].bit & 1);
  spoor_pad_set_stick (pad, true, x);
  spoor_pad_set_stick (pad, false, y);
  for (SpoorButton button; spoor_pad_take_change (pad, &told, &button, &is_down);)
    press_pad (index, button, is_down);
}

void
spoor_module_plug_pad (guint index, bool is_in)
{
  spoor_module.pads[MIN (index, SPOOR_MOST_PADS - 1)] = (SpoorPad){ 0 };
  spoor_play_plug_pad (spoor_module.play, index + 1, is_in);
}
