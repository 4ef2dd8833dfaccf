/* A maze made ready to run. spoor_workspace_new() makes one. */
#pragma once

#include "maze/ways.h"

/* An enemy's brains, looked up. */
typedef struct
{
  const SpoorActor *actor;
  const SpoorBrain **brains;
  guint count;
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
