/* Playing from a state to a later point, with a full trace of its last turn. */
#pragma once

#include "core/trace.h"

typedef struct SpoorSeek SpoorSeek;

/* One point of a game. It owns what it holds. */
typedef struct
{
  guint turn;
  int step;           /* the step about to be taken, or SPOOR_WHOLE_TURN */
  SpoorState *state;  /* at this very point */
  SpoorState *before; /* as the turn began; NULL at turn 0 */
  SpoorTrace *trace;  /* of the whole turn; NULL at turn 0 */
  SpoorState *after;  /* as the turn ended; NULL unless this is a point within it */
} SpoorMoment;

/* Copies the state and the moves, and keeps a reference to the workspace. A step that the last turn does not
 * have means the whole turn. */
SpoorSeek *spoor_seek_new (SpoorWorkspace *workspace,
                           const SpoorState *start,
                           const SpoorMove *moves,
                           guint n_moves,
                           int step);
void spoor_seek_free (SpoorSeek *seek);
void spoor_seek_set_step (SpoorSeek *seek, int step);

/* Once, on any thread that has the workspace to itself. */
SpoorMoment *spoor_seek_run (SpoorSeek *seek);

/* The same, but the moment means nothing if the interrupt came. */
SpoorMoment *spoor_seek_run_until (SpoorSeek *seek, SpoorInterrupt interrupt);

/* Goes to another step of the same turn, if the kind can without playing it again. */
bool spoor_moment_go_to_step (SpoorMoment *moment, int step);

void spoor_moment_free (SpoorMoment *moment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorSeek, spoor_seek_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorMoment, spoor_moment_free)
