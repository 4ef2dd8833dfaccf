/* Time travel through the games of one level: its lines of play, and a position in the current one. A line
 * keeps its moves through edits, and is replayed on the new level.
 *
 * Signals:
 *   "changed" ()  anything at all
 */
#pragma once

#include <gio/gio.h>

#include "core/level.h"
#include "core/timeline.h"

#define SPOOR_TYPE_DEBUGGER (spoor_debugger_get_type ())
G_DECLARE_FINAL_TYPE (SpoorDebugger, spoor_debugger, SPOOR, DEBUGGER, GObject)

#define SPOOR_NO_LINE (-1)

typedef struct
{
  char *name;
  GArray *moves; /* of SpoorMove; an edit may end the game before they do */
  bool has_seed; /* otherwise it follows the level's */
  guint64 seed;
  guint fork; /* the turn at which it left the line that it came from, or 0 */
} SpoorLine;

SpoorDebugger *spoor_debugger_new (void);

/* An edit, which has the same id, keeps the lines; another level has its own, which wait while it is not the
 * current one. */
void spoor_debugger_set_level (SpoorDebugger *debugger, SpoorLevel *level, guint level_id);

/* Replaying waits while nobody is looking. */
void spoor_debugger_set_active (SpoorDebugger *debugger, bool active);

/* These are borrowed until the next change. The first two are NULL while the debugger is inactive or
 * replaying, and while the level cannot run; the fault then says why not. */
SpoorTimeline *spoor_debugger_get_timeline (SpoorDebugger *debugger);
const SpoorMoment *spoor_debugger_get_moment (SpoorDebugger *debugger);
const char *spoor_debugger_get_fault (SpoorDebugger *debugger);

/* How far the current line's replay has come, from 0 to 1. */
double spoor_debugger_get_progress (SpoorDebugger *debugger);

/* On a heavy level the moment lags behind the turn and step that were asked for. Stopping stays at the
 * moment, and drops any moves that were still waiting to be played. */
guint spoor_debugger_get_turn (SpoorDebugger *debugger);
int spoor_debugger_get_step (SpoorDebugger *debugger);
bool spoor_debugger_is_seeking (SpoorDebugger *debugger);
void spoor_debugger_stop_seeking (SpoorDebugger *debugger);

/* The position is clamped to the game, but remembered, so undoing an edit that cut the game short returns. */
void spoor_debugger_go_to (SpoorDebugger *debugger, guint turn, int step);
void spoor_debugger_step_turn (SpoorDebugger *debugger, bool forward);
void spoor_debugger_step_within (SpoorDebugger *debugger, bool forward);

/* Plays a move after the current turn. One that differs from the line's starts a branch and keeps the old
 * line as the ghost. Moves made during a replay wait for it. Returns false if the game is over or cannot run.
 */
bool spoor_debugger_play (SpoorDebugger *debugger, const SpoorMove *move);

/* Makes these moves the current line and goes to a turn. A line that they only extend is used again. */
void spoor_debugger_load (SpoorDebugger *debugger,
                          const char *name,
                          const GArray *moves,
                          guint64 seed,
                          guint turn);

/* Starts a new line with no moves. */
void spoor_debugger_add_line (SpoorDebugger *debugger);

/* The same moves as a new line with other dice. */
void spoor_debugger_try_seed (SpoorDebugger *debugger, guint64 seed);

guint spoor_debugger_count_lines (SpoorDebugger *debugger);
const SpoorLine *spoor_debugger_get_line (SpoorDebugger *debugger, guint index);
guint spoor_debugger_get_line_index (SpoorDebugger *debugger);
void spoor_debugger_switch_line (SpoorDebugger *debugger, guint index);

/* Removing the only line empties it. */
void spoor_debugger_remove_line (SpoorDebugger *debugger, guint index);

guint64 spoor_debugger_get_seed (SpoorDebugger *debugger);

/* A copy of the current line's moves up to the current turn. */
GArray *spoor_debugger_copy_moves_so_far (SpoorDebugger *debugger);

/* The line shown as a ghost, or SPOOR_NO_LINE. Setting it also forgets the game from before an edit. */
int spoor_debugger_get_ghost_line (SpoorDebugger *debugger);
void spoor_debugger_set_ghost_line (SpoorDebugger *debugger, int index);

/* The game before the last edit that changed it, or else the ghost line's; NULL if there is neither. The
 * state is that at the current position. */
SpoorTimeline *spoor_debugger_get_ghost (SpoorDebugger *debugger);
const SpoorState *spoor_debugger_get_ghost_state (SpoorDebugger *debugger);

/* The first turn at which the ghost differs, or 0; and whether an edit, not a branch, is the cause. */
guint spoor_debugger_get_difference (SpoorDebugger *debugger);
bool spoor_debugger_is_comparing_edit (SpoorDebugger *debugger);

/* The enemy that is being studied, and the player whom the keys move. The kind's panels keep them in range.
 */
guint spoor_debugger_get_focus (SpoorDebugger *debugger);
void spoor_debugger_set_focus (SpoorDebugger *debugger, guint enemy);
guint spoor_debugger_get_player (SpoorDebugger *debugger);
void spoor_debugger_set_player (SpoorDebugger *debugger, guint player);
