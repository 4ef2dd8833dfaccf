/* The textbook searches that the solver is tested and measured against. They share none of its code. */
#pragma once

#include "analysis/solver.h"
#include "maze/level/level.h"

typedef struct
{
  gsize max_states;
  double seconds;

  /* Breadth-first search tells apart all that a state holds. This makes it A* on the distance left to walk:
   * to an exit through all but walls, or else as suits a level from spoor_test_labyrinth(), blind to the
   * turn. */
  bool is_guided;

  SpoorRestriction restriction; /* spelled exactly, with no spaces */
  bool *reached;                /* by tile: set wherever it got a player who moves alive; may be NULL */
} SpoorPlainStyle;

typedef struct
{
  SpoorVerdict verdict;
  guint turns; /* of the shortest win; if unknown, no win is shorter */
  gsize states;
} SpoorPlainResult;

SpoorPlainResult
spoor_plain_search (SpoorWorkspace *workspace, const SpoorState *from, SpoorPlainStyle style);

/* Looped corridors, with the player in one corner and a guardian on the item in the opposite one. */
SpoorMazeLevel *spoor_test_labyrinth (int width, int height, guint32 seed);
