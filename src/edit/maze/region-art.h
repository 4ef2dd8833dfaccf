/* The art on part of a maze, which goes wherever its tiles go. A cutting is art that has only layers of
 * tiles, counted from the part's corner. Any art here may be NULL, and is replaced if it changes. */
#pragma once

#include "edit/maze/region.h"

/* Returns NULL for art with no layers. */
SpoorArt *spoor_art_cut (const SpoorArt *art, SpoorArea area);
void spoor_art_erase (SpoorArt **art, SpoorArea area);

/* `area` gives the cutting's size beforehand. */
void spoor_art_transform (SpoorArt **cutting, SpoorArea area, SpoorTransform transform);

/* Replaces the art of an area, bringing along the sheets and the layers that it lacks. */
void spoor_art_paste (SpoorArt **art, const SpoorArt *cutting, SpoorArea area);

/* For a level that is resized to this area of itself. */
void spoor_art_crop (SpoorArt **art, SpoorArea area);
