/* The history of one game: its moves, the events of each turn, and a snapshot every so many turns. Any
 * turn and its trace are recomputed from the nearest snapshot. A timeline serves one thread at a time. */
#pragma once

#include "core/trace.h"

typedef struct SpoorTimeline SpoorTimeline;

/* One point of a game. It owns what it holds. */
typedef struct
{
  guint turn;
  int step;           /* the step about to be taken, or SPOOR_WHOLE_TURN */
  SpoorState *state;  /* at this very point */
  SpoorState *before; /* as the turn began; NULL at turn 0 */
  SpoorTrace *trace;  /* of the whole turn; NULL at turn 0 */
} SpoorMoment;

/* Returns NULL for a level that cannot run. */
SpoorTimeline *spoor_timeline_new (SpoorLevel *level, guint64 seed, GError **error);
void spoor_timeline_free (SpoorTimeline *timeline);

SpoorLevel *spoor_timeline_get_level (const SpoorTimeline *timeline);
SpoorWorkspace *spoor_timeline_get_workspace (const SpoorTimeline *timeline);

/* The state after the last turn. */
const SpoorState *spoor_timeline_get_end (const SpoorTimeline *timeline);

/* The number of turns played. */
guint spoor_timeline_get_length (const SpoorTimeline *timeline);

/* The SpoorMoves: that of turn 1 comes first. */
const GArray *spoor_timeline_get_moves (const SpoorTimeline *timeline);

/* Plays one more turn, or returns false if the game is over. */
bool spoor_timeline_play (SpoorTimeline *timeline, const SpoorMove *move);

/* Forgets every turn after this one. */
void spoor_timeline_truncate (SpoorTimeline *timeline, guint turn);

/* Returns the events of the turns from `first` to `last`, both included. They are valid until the next
 * change to the timeline. */
const SpoorEvent *
spoor_timeline_get_events (const SpoorTimeline *timeline, guint first, guint last, guint *n_events);

guint spoor_timeline_count_steps (const SpoorTimeline *timeline, guint turn);

/* Recomputes a point, with a full trace. A step that the turn does not have means the whole turn. */
SpoorMoment *spoor_timeline_seek (SpoorTimeline *timeline, guint turn, int step);
void spoor_moment_free (SpoorMoment *moment);

/* Returns the first turn after which the actors of two games differ, or 0 if they never do while both last.
 */
guint spoor_timeline_find_difference (const SpoorTimeline *a, const SpoorTimeline *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorTimeline, spoor_timeline_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorMoment, spoor_moment_free)
