/* What a restriction forbids in a maze: `seen`, `caught`, `action`, `tile:NAME` and `at:X,Y`. */
#pragma once

#include "analysis/restriction.h"
#include "maze/play/step.h"

typedef struct
{
  const SpoorMazeLevel *level;
  bool is_empty;
  bool seen;
  bool caught;
  bool action;
  SpoorTypeSet types; /* by what a tile is drawn as */
  SpoorTileSet tiles;
} SpoorTaboos;

/* It is initialised even if it fails. `without` may be NULL. */
bool spoor_taboos_init (SpoorTaboos *taboos, const SpoorMazeLevel *level, GStrv without, GError **error);
void spoor_taboos_clear (SpoorTaboos *taboos);

/* The tile must be on the grid. */
bool spoor_taboos_forbid_tile (const SpoorTaboos *taboos, SpoorTile tile);

/* Plays a turn, with or without an oracle, and makes it a loss if it breaks one. It uses `trace` unless there
 * are none. */
void spoor_taboos_step (const SpoorTaboos *taboos,
                        SpoorMazeWorkspace *workspace,
                        SpoorMazeState *state,
                        const SpoorMove *move,
                        const SpoorOracle *oracle,
                        SpoorTrace *trace);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorTaboos, spoor_taboos_clear)
