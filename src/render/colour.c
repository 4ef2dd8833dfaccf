#include "render/colour.h"

#include <math.h>

SpoorColour
spoor_colour_mix (SpoorColour a, SpoorColour b, double amount)
{
  SpoorColour mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (SpoorColour) lround ((a >> shift & 0xFF) * (1 - amount) + (b >> shift & 0xFF) * amount)
             << shift;
  return mixed;
}

SpoorColour
spoor_enemy_colour (guint index)
{
  static const SpoorColour colours[] = { 0xFF7B63, 0x5FC8F5, 0xE393F0, 0xFFB347,
                                         0xC3E063, 0x9FA8FF, 0xFF9EC0, 0xD6B48C };

  return colours[index % G_N_ELEMENTS (colours)];
}

SpoorColour
spoor_player_colour (guint index)
{
  static const SpoorColour colours[] = { 0x33D17A, 0xF9F06B, 0xF6F5F4, 0x62A0EA };

  return colours[index % G_N_ELEMENTS (colours)];
}

SpoorColour
spoor_rule_colour (guint index)
{
  static const SpoorColour colours[] = { 0xC061CB, 0xED333B, 0x9A9996, 0x62A0EA, 0xF5C211, 0x57E389,
                                         0xFF7800, 0x2EC2C2, 0xB5835A, 0xF78FC4, 0x8FB31F, 0x7B6CF0 };

  return colours[index % G_N_ELEMENTS (colours)];
}
