/* Background work of which only the latest counts: starting it again cancels the one before. All but
 * spoor_job_report() is for the main thread. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#include "base/interrupt.h"

/* About two frames: work that ends sooner should not flicker through a state of waiting. */
#define SPOOR_JOB_PATIENCE 30000

typedef struct
{
  /* Runs on another thread, and may touch nothing but its input. */
  gpointer (*work) (gpointer input, GCancellable *cancellable);
  GDestroyNotify free_input; /* these two may be NULL */
  GDestroyNotify free_result;

  /* Runs on the main thread and owns the result, unless the job was cancelled. */
  void (*done) (gpointer result, gpointer owner);

  bool is_serial;   /* all such jobs take turns on one thread, so they can share a workspace */
  bool always_ends; /* cancelling is a request: `work` and `done` still run, so the input holds the owner */
} SpoorJobType;

/* Starts zeroed. Its owner must cancel it before going away, even after it has ended. */
typedef struct
{
  struct SpoorWork *work;
} SpoorJob;

/* Takes the input. */
void spoor_job_start (SpoorJob *job, const SpoorJobType *type, gpointer input, gpointer owner);
void spoor_job_cancel (SpoorJob *job);
bool spoor_job_is_running (const SpoorJob *job);

/* The same as cancelling, but work that always ends is left to run its course. */
void spoor_job_abandon (SpoorJob *job);

/* Waits up to so many microseconds. If the work ends in that time, it calls `done` and returns true. */
bool spoor_job_await (SpoorJob *job, gint64 patience);

/* Returns a second handle on the same work: cancelling either cancels both, while releasing one leaves the
 * work to the other. */
SpoorJob spoor_job_share (const SpoorJob *job);
void spoor_job_release (SpoorJob *job);

/* `work` says how far it has come, from 0 to 1. Until it does, and once it has ended, the progress is -1. */
void spoor_job_report (GCancellable *cancellable, double progress);
double spoor_job_get_progress (const SpoorJob *job);

/* For `work` whose result is dropped once it is cancelled. */
SpoorInterrupt spoor_interrupt_on_cancel (GCancellable *cancellable);
