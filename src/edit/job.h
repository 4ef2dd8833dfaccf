/* Background work of which only the latest counts: starting it again cancels the one before. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct
{
  /* Runs on another thread, and may touch nothing but its input. */
  gpointer (*work) (gpointer input, GCancellable *cancellable);
  GDestroyNotify free_input; /* these two may be NULL */
  GDestroyNotify free_result;

  /* Runs on the main thread and owns the result, unless the job was cancelled. */
  void (*done) (gpointer result, gpointer owner);
} SpoorJobType;

/* Starts zeroed. Its owner must cancel it before going away. */
typedef struct
{
  GCancellable *cancellable;
} SpoorJob;

/* Takes the input. */
void spoor_job_start (SpoorJob *job, const SpoorJobType *type, gpointer input, gpointer owner);
void spoor_job_cancel (SpoorJob *job);

static inline bool
spoor_job_is_running (const SpoorJob *job)
{
  return job->cancellable != NULL;
}
