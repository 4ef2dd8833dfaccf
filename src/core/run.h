/* A saved game inside its level: a solution, a bug report or a regression test. Like a level, a run is
 * immutable once shared. */
#pragma once

#include <gio/gio.h>

#include "core/timeline.h"

typedef struct
{
  char *name;
  GStrv moves; /* as the file spells them */
  bool has_seed;
  guint64 seed;
  bool has_expect;
  SpoorStatus expect;
  char *pins; /* four hex digits of checksum a turn, or NULL */
  char *unknown;
} SpoorRun;

typedef struct
{
  bool passed;
  SpoorStatus status;
  guint turns;            /* played before the moves or the game ended */
  guint first_difference; /* the first turn that departs from the pins, or 0 */
} SpoorRunResult;

/* Returns a game as a run that expects what happened. */
SpoorRun *spoor_run_record (const SpoorTimeline *timeline, const char *name, bool pinned);

SpoorRun *spoor_run_copy (const SpoorRun *run);
SpoorRun *spoor_run_ref (SpoorRun *run);
void spoor_run_unref (SpoorRun *run);

/* Always returns a run; the value's log says whether it is whole. */
SpoorRun *spoor_run_read (const SpoorValue *object, const SpoorKind *kind);
void spoor_run_write (const SpoorRun *run, const SpoorKind *kind, SpoorWriter *writer);

/* Returns a new array of SpoorMove. */
GArray *spoor_run_get_moves (const SpoorRun *run, const SpoorLevel *level);
guint64 spoor_run_get_seed (const SpoorRun *run, const SpoorLevel *level);

/* The result means nothing if `cancellable`, which may be NULL, was cancelled. */
SpoorRunResult spoor_run_replay (const SpoorRun *run, SpoorWorkspace *workspace, GCancellable *cancellable);

/* A few translated words, such as "won in 51". */
char *spoor_run_describe_result (const SpoorRun *run, const SpoorRunResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpoorRun, spoor_run_unref)
