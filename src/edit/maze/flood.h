/* The patch of tiles that can be reached from some, found 64 at a time: a fill may cover millions. */
#pragma once

#include "maze/level/grid.h"

typedef struct SpoorFlood SpoorFlood;

/* `terrains` has a bit for each that the flood can enter. The grid must stay as it is while the flood
 * spreads. */
SpoorFlood *spoor_flood_new (const SpoorGrid *grid, SpoorTypeSet terrains, bool wraps);
void spoor_flood_free (SpoorFlood *flood);

/* Spreads from a tile, if it is on the grid and can be entered, until about `limit` tiles are reached. */
void spoor_flood_spread (SpoorFlood *flood, SpoorTile from, guint limit);

bool spoor_flood_has (const SpoorFlood *flood, SpoorTile tile);

/* Returns the 64 tiles of a row from one on the grid, with the first in the lowest bit. */
guint64 spoor_flood_get_word (const SpoorFlood *flood, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorFlood, spoor_flood_free)
