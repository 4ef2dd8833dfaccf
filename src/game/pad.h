/* A gamepad's buttons, D-pad and stick as one set of SpoorButtons. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "game/button.h"

/* Starts zeroed. Each has a bit for each SpoorButton. */
typedef struct
{
  guint buttons;
  guint stick;
} SpoorPad;

static inline guint
spoor_pad_get_held (const SpoorPad *pad)
{
  return pad->buttons | pad->stick;
}

/* The two ends of a D-pad's axis cannot both be down, so pressing one lets go of the other. */
void spoor_pad_set_button (SpoorPad *pad, SpoorButton button, bool is_down);
/* `value` runs from -1, left or up, to 1. */
void spoor_pad_set_hat (SpoorPad *pad, bool is_across, double value);
void spoor_pad_set_stick (SpoorPad *pad, bool is_across, double value);
/* Brings the bits of `told` one step nearer to what is held, releases first. Returns false if they are the
 * same. */
bool spoor_pad_take_change (const SpoorPad *pad, guint *told, SpoorButton *button, bool *is_down);
