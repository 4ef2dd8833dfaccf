/* Colours, and those that stand for an enemy, a player or a rule everywhere. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB. */
typedef guint32 SpoorColour;

static inline void
spoor_set_colour (cairo_t *cr, SpoorColour colour, double alpha)
{
  cairo_set_source_rgba (cr, (colour >> 16 & 0xFF) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                         (colour & 0xFF) / 255.0, alpha);
}

/* From all of `a` at 0 to all of `b` at 1. */
SpoorColour spoor_colour_mix (SpoorColour a, SpoorColour b, double amount);

/* All are light enough to carry dark text and to stand out on the dark boards. */
SpoorColour spoor_enemy_colour (guint index);
SpoorColour spoor_player_colour (guint index);
SpoorColour spoor_rule_colour (guint index);
