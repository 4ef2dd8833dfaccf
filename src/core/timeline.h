/* The history of one game: its moves, the events of each turn, and a snapshot every so many turns. Any
 * turn and its trace are recomputed from the nearest snapshot. So are the events of a game that has too many
 * to keep, which bounds the memory. A timeline serves one thread at a time. */
#pragma once

#include "core/digest.h"
#include "core/seek.h"

typedef struct SpoorTimeline SpoorTimeline;

/* These return NULL for a level that cannot run. Moves after the game's end are left out. */
SpoorTimeline *spoor_timeline_new (SpoorLevel *level, guint64 seed, GError **error);
SpoorTimeline *
spoor_timeline_new_played (SpoorLevel *level, guint64 seed, const GArray *moves, GError **error);
void spoor_timeline_free (SpoorTimeline *timeline);

SpoorLevel *spoor_timeline_get_level (const SpoorTimeline *timeline);
SpoorWorkspace *spoor_timeline_get_workspace (const SpoorTimeline *timeline);

/* The state after the last turn. */
const SpoorState *spoor_timeline_get_end (const SpoorTimeline *timeline);

/* The number of turns played. */
guint spoor_timeline_get_length (const SpoorTimeline *timeline);

/* The SpoorMoves: that of turn 1 comes first. */
const GArray *spoor_timeline_get_moves (const SpoorTimeline *timeline);

/* Whether the game is still on, and short of the most turns that a run can have. */
bool spoor_timeline_can_play (const SpoorTimeline *timeline);

/* Whether its moves are these, as far as the game lets them go. */
bool spoor_timeline_has_played (const SpoorTimeline *timeline, const GArray *moves);

/* Plays one more turn, or returns false if it cannot. */
bool spoor_timeline_play (SpoorTimeline *timeline, const SpoorMove *move);

/* Forgets every turn after this one. */
void spoor_timeline_truncate (SpoorTimeline *timeline, guint turn);

/* Returns the events of the turns from `first` to `last`, both included. They are valid until the next
 * change to the timeline, or the next call for other turns. Ask for no more turns than its reach. */
const SpoorEvent *
spoor_timeline_get_events (const SpoorTimeline *timeline, guint first, guint last, guint *n_events);

/* How many turns' events can be had at once: as a rule, more than there are. */
guint spoor_timeline_get_reach (const SpoorTimeline *timeline);

/* For questions about the whole game. */
const SpoorDigest *spoor_timeline_get_digest (const SpoorTimeline *timeline);

guint spoor_timeline_count_steps (const SpoorTimeline *timeline, guint turn);

/* The kind's checksum after a turn that has been played. */
guint32 spoor_timeline_get_checksum (const SpoorTimeline *timeline, guint turn);

/* Recomputes a point, with a full trace. A step that the turn does not have means the whole turn. */
SpoorMoment *spoor_timeline_seek (SpoorTimeline *timeline, guint turn, int step);

/* The same, and a turn that can be played next, as work for another thread. The timeline can be read
 * meanwhile, but its workspace is taken. A turn's moment is then added with its move. */
SpoorSeek *spoor_timeline_plan_seek (const SpoorTimeline *timeline, guint turn, int step);
SpoorSeek *spoor_timeline_plan_turn (const SpoorTimeline *timeline, const SpoorMove *move);
void spoor_timeline_add_turn (SpoorTimeline *timeline, const SpoorMove *move, const SpoorMoment *moment);

/* Returns the first turn after which the actors of two games differ, or 0 if they never do while both last.
 */
guint spoor_timeline_find_difference (const SpoorTimeline *a, const SpoorTimeline *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorTimeline, spoor_timeline_free)
