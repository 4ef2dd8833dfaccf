/* Where a player can walk. Digging changes none of it, since a player walks through soil. Tiles are numbered
 * as by spoor_grid_index(). */
#pragma once

#include "maze/play/state.h"

#define SPOOR_TOO_FAR G_MAXUINT32

typedef struct
{
  const SpoorMazeLevel *level; /* borrowed */
  guint n_tiles;

  /* By tile: in the low four bits its exits, and in the high four those that lead round an edge. */
  guint8 *links;
  int offsets[2][SPOOR_N_DIRECTIONS];
} SpoorWalks;

/* The level need not be finished. */
SpoorWalks *spoor_walks_new (const SpoorMazeLevel *level);
void spoor_walks_free (SpoorWalks *walks);

static inline SpoorDirections
spoor_walks_get_exits (const SpoorWalks *walks, guint tile)
{
  return walks->links[tile] & 0xF;
}

/* The direction must be one of the tile's exits. */
static inline guint
spoor_walks_next (const SpoorWalks *walks, guint tile, SpoorDirection direction)
{
  return tile + walks->offsets[walks->links[tile] >> (4 + direction) & 1][direction];
}

/* Returns a new array of the tiles that the level draws as any of some terrains, a bit for each. */
GArray *spoor_walks_list (const SpoorWalks *walks, guint terrains);

/* Returns, by tile, the steps to the nearest of some tiles, or SPOOR_TOO_FAR. Each of them starts at its
 * `head_starts`, which ascend, or at 0 if that is NULL. */
guint32 *spoor_walks_measure (const SpoorWalks *walks,
                              const guint *sources,
                              const guint32 *head_starts,
                              guint n_sources);

/* The terrains that score, a bit for each. */
guint spoor_scoring_terrains (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorWalks, spoor_walks_free)
