/* What every heading and speed would do from one start. Any thread may read a map while it is filled in: it
 * goes from coarse to fine, and a cell not yet flown answers with the nearest that has been. */
#pragma once

#include <gio/gio.h>

#include "course/shot.h"
#include "course/state.h"

/* Headings run along a row, from anticlockwise to clockwise, with straight ahead in the middle column. The
 * fastest shots are in row 0. */
#define SPOOR_MAP_COLUMNS 241
#define SPOOR_MAP_ROWS 120

typedef struct
{
  bool is_known;
  SpoorOutcome outcome;
  guint loops;     /* that score */
  double progress; /* from 0 at the near end to 1 at the goal */
} SpoorMapCell;

/* The unbroken run of winning shots round one, along each axis. */
typedef struct
{
  double degrees;
  double speed;
} SpoorWinningWindow;

typedef struct SpoorOutcomeMap SpoorOutcomeMap;

/* Maps the next shot of a game that is still on. `y` counts if that shot places the piece, and `spread` is
 * the degrees either side of straight ahead. */
SpoorOutcomeMap *spoor_outcome_map_new (SpoorLevel *level, const SpoorState *state, double y, double spread);
SpoorOutcomeMap *spoor_outcome_map_ref (SpoorOutcomeMap *map);
void spoor_outcome_map_unref (SpoorOutcomeMap *map);

/* Flies every shot, and returns when done or cancelled. With 0 threads it uses one a core. */
void spoor_outcome_map_fill (SpoorOutcomeMap *map, guint n_threads, GCancellable *cancellable);

/* From 0 to 1. */
double spoor_outcome_map_get_progress (SpoorOutcomeMap *map);

SpoorMapCell spoor_outcome_map_get_cell (SpoorOutcomeMap *map, int column, int row);
SpoorShot spoor_outcome_map_get_shot (const SpoorOutcomeMap *map, int column, int row);

/* Finds the cell nearest to a shot, or returns false if its heading is off the map. */
bool spoor_outcome_map_locate (const SpoorOutcomeMap *map, SpoorShot shot, int *column, int *row);

/* The fraction of the map's shots that complete the course. */
double spoor_outcome_map_get_win_share (SpoorOutcomeMap *map);

/* Zero for a cell that does not win. */
SpoorWinningWindow spoor_outcome_map_get_window (SpoorOutcomeMap *map, int column, int row);

/* Finds the winning cell that is farthest from any miss, or returns false if none wins. */
bool spoor_outcome_map_find_safest (SpoorOutcomeMap *map, int *column, int *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorOutcomeMap, spoor_outcome_map_unref)
