/* What stands behind spoor.h. */
#pragma once

#include "core/pack.h"
#include "core/trace.h"
#include "library/spoor.h"
#include "maze/level/geometry.h"

struct SpoorLevels
{
  SpoorPack *pack;
};

/* How one kind of level answers. */
typedef struct
{
  const SpoorKind *kind;
  SpoorArea (*get_bounds) (const SpoorSim *sim);
  int (*count_players) (const SpoorSim *sim);
  SpoorSimPlayer (*get_player) (const SpoorSim *sim, int index);

  /* Returns a new atomic box for `rules`, from a turn's events. May be NULL. */
  const char **(*list_rules) (const SpoorSim *sim, const SpoorTrace *trace);
} SpoorSimKind;

struct SpoorSim
{
  const SpoorSimKind *kind;
  SpoorWorkspace *workspace; /* only for what never changes in it */
  GAsyncQueue *idle;         /* the workspaces that it shares with its copies: as a rule, that one alone */
  SpoorState *state;

  /* The last turn, kept so that it is traced only if someone asks. */
  SpoorState *before; /* NULL at turn 0 */
  SpoorMove move;
  const char **rules; /* by enemy, the last that decided; may be NULL */
  SpoorTrace *events; /* these two are NULL until they are needed */
  SpoorTrace *trace;
  bool is_traced;
};

extern const SpoorSimKind spoor_maze_sim_kind;
extern const SpoorSimKind spoor_course_sim_kind;

/* Plays one turn, or returns false if the game is over. */
bool spoor_sim_advance (SpoorSim *sim, const SpoorMove *move);

/* The full trace of the last turn, or NULL before the first. */
const SpoorTrace *spoor_sim_get_trace (const SpoorSim *sim);

/* Hands a failure to the caller as plain text, and frees it. */
void spoor_hand_over_error (GError *failure, char **error);
