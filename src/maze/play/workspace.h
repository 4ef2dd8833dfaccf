/* A maze made ready to run. spoor_workspace_new() makes one. */
#pragma once

#include "maze/play/binding.h"
#include "maze/play/pathfinder.h"

/* A run of turns through which an enemy keeps one brain, and that brain one speed. */
typedef struct
{
  guint first_turn;
  guint n_turns;
  const SpoorBrain *brain;
  int energy; /* gained on each turn, in a mode with no speed of its own */
  guint role;
} SpoorStint;

/* An enemy's brains, looked up. */
typedef struct
{
  const SpoorActor *actor;
  const SpoorBrain **brains;
  const SpoorBoundMode **modes; /* of each brain */
  guint count;
  SpoorStint stint; /* the last that was asked for */
} SpoorRoles;

typedef struct
{
  SpoorWorkspace base;
  const SpoorMazeLevel *level;
  SpoorPathfinder *pathfinder;
  SpoorRoles *roles;  /* by enemy */
  bool has_switching; /* some enemy has several brains */
  bool has_timers;
  SpoorTypeSet conditional; /* the types with `active` that are drawn somewhere */
  SpoorTypeSet watched;     /* the types whose being stood on may change those */
  SpoorTypeSet traps;       /* as from spoor_maze_get_traps() */
  SpoorTypeSet hiding;      /* the types that hide a player who stands on them */
  SpoorBoundType types[SPOOR_MAX_TILE_TYPES];
  SpoorBoundType action;
  GArray *items;                        /* as from spoor_maze_list_tiles() */
  GArray *places[SPOOR_MAX_TILE_TYPES]; /* likewise of one type, once some rule has looked for it */
  GPtrArray *memory;
  guint64 n_searched_when_heeded;
} SpoorMazeWorkspace;

static inline const SpoorBrain *
spoor_maze_workspace_get_brain (const SpoorMazeWorkspace *workspace, guint enemy, guint turn)
{
  const SpoorRoles *roles = &workspace->roles[enemy];

  return roles->brains[spoor_enemy_get_role (roles->actor, roles->count, turn)];
}

static inline const SpoorBoundMode *
spoor_maze_workspace_get_mode (const SpoorMazeWorkspace *workspace, const SpoorMazeState *state, guint enemy)
{
  return &workspace->roles[enemy].modes[state->enemies[enemy].role][state->enemies[enemy].mode];
}

SpoorStint spoor_maze_workspace_find_stint (const SpoorMazeWorkspace *workspace, guint enemy, guint turn);

/* Turns count from 1, and may be asked for in any order. The stint is good until the enemy's next. */
static inline const SpoorStint *
spoor_maze_workspace_get_stint (SpoorMazeWorkspace *workspace, guint enemy, guint turn)
{
  SpoorRoles *roles = &workspace->roles[enemy];

  if (G_UNLIKELY (turn - roles->stint.first_turn >= roles->stint.n_turns))
    roles->stint = spoor_maze_workspace_find_stint (workspace, enemy, turn);
  return &roles->stint;
}

/* nearest.c. The tile that is now of a type with the least d², then the first in reading order; or
 * SPOOR_NO_TILE. */
SpoorTile spoor_maze_find_nearest (SpoorMazeWorkspace *workspace,
                                   const SpoorMazeState *state,
                                   SpoorTile from,
                                   SpoorTerrain terrain);
