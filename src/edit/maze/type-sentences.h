/* A tile type in words, for the palette and the tile editor. */
#pragma once

#include "maze/level/tile-type.h"

/* Translated sentences, a line each: "When a player enters: add 1 to red keys." */
char *spoor_tile_type_describe (const SpoorTileType *type);

/* Who sets off its effects, translated: "When a player enters". */
const char *spoor_tile_type_get_trigger (const SpoorTileType *type);
