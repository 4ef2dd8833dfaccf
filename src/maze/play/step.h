/* The one function in which the rules of a maze live. */
#pragma once

#include "maze/play/moves.h"
#include "maze/play/trace.h"
#include "maze/play/workspace.h"

/* Plays one turn of a game that is still on. `trace` may be NULL, and is otherwise empty; spoor_step() sees
 * to both conditions. */
void spoor_maze_step (SpoorMazeWorkspace *workspace,
                      SpoorMazeState *state,
                      const SpoorMove *move,
                      SpoorMazeTrace *trace);

/* Stands in for the dots, the dice or both in a relaxed game: wherever a rule would read them, it picks one
 * of the outcomes that they could give. Only some of the enemies take part. */
typedef struct
{
  SpoorFacts replaces;
  guint first_enemy;
  guint end_enemy;
  guint (*choose) (guint n_choices, gpointer data);
  gpointer data;
} SpoorOracle;

/* With NULL for the oracle it is the real game. */
void spoor_maze_step_relaxed (SpoorMazeWorkspace *workspace,
                              SpoorMazeState *state,
                              const SpoorMove *move,
                              const SpoorOracle *oracle,
                              SpoorMazeTrace *trace);

/* world.c. A world condition as it stands now for a player, who may be SPOOR_NOBODY if it reads no counter of
 * theirs. */
SpoorConditionTrace spoor_maze_test (const SpoorMazeLevel *level,
                                     const SpoorMazeState *state,
                                     const SpoorCondition *condition,
                                     int player);

/* Whether a player has all that a type, or with SPOOR_NO_TERRAIN the action, needs. */
bool spoor_maze_meets_needs (const SpoorMazeWorkspace *workspace,
                             const SpoorMazeState *state,
                             guint player,
                             SpoorTerrain terrain);

/* player.c. Where the effects of a player's action would land. */
SpoorTile
spoor_maze_find_action_spot (const SpoorMazeLevel *level, const SpoorMazeState *state, guint player);

/* transitions.c. Fills an empty full trace with a check of every way out of an enemy's present mode, those on
 * meeting too, as things stand. Nothing fires. */
void spoor_maze_probe_transitions (SpoorMazeWorkspace *workspace,
                                   const SpoorMazeState *state,
                                   guint enemy,
                                   SpoorMazeTrace *trace);
