/* The widget in which a pack is played, in spoor-player and in the editor's Play mode.
 *
 * Signals:
 *   "level-changed" ()  it has gone on to another level by itself
 *   "leave" ()          the user wants the list of levels; offered only in a view that has progress
 *   "debug" ()          the user wants to see why the game went as it did; offered only without progress
 */
#pragma once

#include "core/pack.h"
#include "player/progress-file.h"
#include "view/canvas.h"

#define SPOOR_TYPE_PLAY_VIEW (spoor_play_view_get_type ())
G_DECLARE_FINAL_TYPE (SpoorPlayView, spoor_play_view, SPOOR, PLAY_VIEW, GtkWidget)

GtkWidget *spoor_play_view_new (void);

/* Plays a level from the end of `timeline`, which it takes, or with NULL from the start. It keeps a reference
 * to the pack. An unfinished level shows why it cannot be played. The camera is left as it is. */
void spoor_play_view_start (SpoorPlayView *view,
                            SpoorPack *pack,
                            guint level_index,
                            guint64 seed,
                            SpoorTimeline *timeline);

/* Stops the clock and the input. The getters go on answering for the game as it was left. */
void spoor_play_view_stop (SpoorPlayView *view);

guint spoor_play_view_get_level_index (SpoorPlayView *view);
guint64 spoor_play_view_get_seed (SpoorPlayView *view);

/* The SpoorMoves played so far, valid until the next move or start; NULL on an unfinished level. */
const GArray *spoor_play_view_get_moves (SpoorPlayView *view);

/* Those of the game that the latest restart ended, or NULL. */
const GArray *spoor_play_view_get_moves_before_restart (SpoorPlayView *view);

SpoorCanvas *spoor_play_view_get_canvas (SpoorPlayView *view);

/* Makes it a game in its own right (see game/play.h), with this borrowed progress of the next pack. */
void spoor_play_view_set_progress (SpoorPlayView *view, SpoorProgressFile *progress);
