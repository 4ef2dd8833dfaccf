/* The maze solver: several searches take turns, with a growing allowance, until one settles the matter. */
#pragma once

#include "analysis/solver.h"

void spoor_maze_solve (SpoorWorkspace *workspace,
                       const SpoorState *from,
                       const SpoorBudget *budget,
                       SpoorSolution *solution);

bool spoor_maze_wins_by (SpoorWorkspace *workspace,
                         SpoorState *state,
                         const GArray *moves,
                         guint count,
                         const SpoorRestriction *restriction);
