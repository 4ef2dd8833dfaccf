/* A maze made ready to run. spoor_workspace_new() makes one. */
#pragma once

#include "maze/play/ways.h"

/* A run of turns through which an enemy keeps one brain and one speed. */
typedef struct
{
  guint first_turn;
  guint n_turns;
  const SpoorBrain *brain;
  int energy; /* gained on each turn */
} SpoorStint;

/* An enemy's brains, looked up. */
typedef struct
{
  const SpoorActor *actor;
  const SpoorBrain **brains;
  guint count;
  SpoorStint stint; /* the last that was asked for */
} SpoorRoles;

typedef struct
{
  SpoorWorkspace base;
  const SpoorMazeLevel *level;
  SpoorWays *ways;
  SpoorRoles *roles;    /* by enemy */
  GArray *items;        /* the index of each item's tile, as guint, in reading order */
  GHashTable *partners; /* SpoorRule to the SpoorBrain that it names */
} SpoorMazeWorkspace;

static inline const SpoorBrain *
spoor_maze_workspace_get_brain (const SpoorMazeWorkspace *workspace, guint enemy, guint turn)
{
  const SpoorRoles *roles = &workspace->roles[enemy];

  return roles->brains[spoor_enemy_get_role (roles->actor, roles->count, turn)];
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
