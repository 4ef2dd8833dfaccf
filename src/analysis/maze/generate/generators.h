/* The generators of the four maze games, and what they share. */
#pragma once

#include "analysis/generator.h"
#include "analysis/maze/luck.h"
#include "analysis/solver.h"
#include "maze/level/level.h"

SpoorLevel *spoor_generate_labyrinth (const SpoorRecipe *recipe, GCancellable *cancellable);
SpoorLevel *spoor_generate_mine (const SpoorRecipe *recipe, GCancellable *cancellable);
SpoorLevel *spoor_generate_arcade (const SpoorRecipe *recipe, GCancellable *cancellable);
SpoorLevel *spoor_generate_playground (const SpoorRecipe *recipe, GCancellable *cancellable);

/* Returns a level of the recipe's size and seed, filled within a border of wall. Its name is `title` and the
 * seed. */
SpoorMazeLevel *
spoor_draft_new (const SpoorRecipe *recipe, SpoorTerrain fill, const char *title, const char *hint);

/* Any tile of an area. */
SpoorTile spoor_draft_pick_tile (SpoorLuck *luck, SpoorArea area);

/* All but the border. */
SpoorArea spoor_draft_get_inside (const SpoorMazeLevel *level);

void spoor_draft_fill (SpoorMazeLevel *level, SpoorArea area, SpoorTerrain terrain);

/* Walls up whatever the first player cannot walk to. */
void spoor_draft_seal_pockets (SpoorMazeLevel *level);

SpoorActor *spoor_draft_add_enemy (SpoorMazeLevel *level, SpoorTile at, const char *brain);

/* Searches a number of states and ignores the clock, so that every machine gets the same answer. */
SpoorSolution *
spoor_draft_solve (SpoorMazeLevel *level, guint64 max_states, bool any_win, GCancellable *cancellable);

/* Draws levels until one has no problems and a win, and returns it with the win as its run. */
typedef SpoorMazeLevel *(*SpoorDraw) (const SpoorRecipe *recipe, SpoorLuck *luck);
SpoorLevel *spoor_draft_until_won (SpoorDraw draw, const SpoorRecipe *recipe, GCancellable *cancellable);

/* Whether the player can win by some shortest way to the item and some shortest way home, never waiting. */
bool spoor_labyrinth_falls_to_dash (SpoorMazeLevel *level, GCancellable *cancellable);
