#include "game/pad.h"

/* A stick presses further out than it lets go, so that one held near the line does not chatter. */
#define STICK_PRESSES 0.55
#define STICK_RELEASES 0.35

static void
set_bit (guint *bits, SpoorButton button, bool is_down)
{
  *bits = is_down ? *bits | 1U << button : *bits & ~(1U << button);
}

void
spoor_pad_set_button (SpoorPad *pad, SpoorButton button, bool is_down)
{
  if (is_down && button <= SPOOR_BUTTON_RIGHT)
    set_bit (&pad->buttons, button ^ 1, false);
  set_bit (&pad->buttons, button, is_down);
}

static void
set_axis (guint *bits, bool is_across, double value)
{
  for (int side = 0; side < 2; side++)
    {
      SpoorButton button = (is_across ? SPOOR_BUTTON_LEFT : SPOOR_BUTTON_UP) + side;

      set_bit (bits, button,
               (side == 0 ? -value : value) > (*bits >> button & 1 ? STICK_RELEASES : STICK_PRESSES));
    }
}

void
spoor_pad_set_hat (SpoorPad *pad, bool is_across, double value)
{
  set_axis (&pad->buttons, is_across, value);
}

void
spoor_pad_set_stick (SpoorPad *pad, bool is_across, double value)
{
  set_axis (&pad->stick, is_across, value);
}

bool
spoor_pad_take_change (const SpoorPad *pad, guint *told, SpoorButton *button, bool *is_down)
{
  guint held = spoor_pad_get_held (pad), released = *told & ~held;

  if (held == *told)
    return false;
  *is_down = released == 0;
  *button = __builtin_ctz (*is_down ? held & ~*told : released);
  *told ^= 1U << *button;
  return true;
}
