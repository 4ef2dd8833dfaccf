/* Pictures for tests of art. */
#pragma once

#include "art/art.h"
#include "maze/level/level.h"

/* A PNG of premultiplied pixels. */
SpoorImage *spoor_test_image (const char *name, int width, int height, const guint32 *pixels);

/* The opaque colour of a tile of spoor_test_sheet(). */
guint32 spoor_test_tile_colour (guint tile);

/* Tiles of one colour each, but for a white pixel at the top, second from the left, that tells how one lies.
 */
SpoorArtSheet *spoor_test_sheet (const char *name, int columns, int rows, int side);

/* Gives a maze the art of an imported map, from a sheet of 16 by 16: tile 1 all over, and a second layer with
 * each other type's number and the role of the tile. */
void spoor_test_import_art (SpoorMazeLevel *level, int side);

/* Gives a level's skin a look with one tile of a sheet, and returns it to be filled in. */
SpoorSkinLook *spoor_test_add_look (SpoorLevel *level, SpoorLookKey key, SpoorArtSheet *sheet, guint tile);
