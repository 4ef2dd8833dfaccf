/* Dice with no generator state: a roll is a function of the seed and of what it is rolled for. */
#pragma once

#include <glib.h>

/* Stirs one number into a roll. Chain it, starting from the seed. */
static inline guint64
spoor_dice_mix (guint64 z, guint64 number)
{
  z += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15) + number;
  z = (z ^ z >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  z = (z ^ z >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return z ^ z >> 31;
}
