/* What lies on the ground: pickups, fences, exits and the trail's dots. */
#pragma once

#include "render/maze/skins/theme.h"

#define SPOOR_DOT_COLOUR 0xF9E45B

/* Returns the main colour of what lies on a tile, or 0 if it is bare ground. */
SpoorColour spoor_thing_get_colour (const SpoorThemeStyle *style, SpoorTerrain terrain);

/* The motif's `draw` is NULL for bare ground. `variant` is the SpoorDirections in which a fence goes on, and
 * any number below 16 for the rest. */
SpoorMotif spoor_thing_get_motif (SpoorTheme theme, SpoorTerrain terrain, guint variant);

SpoorMotif spoor_dot_get_motif (void);
