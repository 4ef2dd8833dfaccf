#include "support/blocker.h"

#include "support/sessions.h"

static gpointer
block (gpointer is_open, GCancellable *cancellable)
{
  while (!g_atomic_int_get ((int *) is_open))
    g_usleep (100);
  return NULL;
}

static void
on_unblocked (gpointer result, gpointer owner)
{
  spoor_job_release (owner);
}

void
spoor_test_start_blocking (SpoorTestBlocker *blocker)
{
  static const SpoorJobType type = { block, .done = on_unblocked, .is_serial = true };

  *blocker = (SpoorTestBlocker){ 0 };
  spoor_job_start (&blocker->job, &type, &blocker->is_open, &blocker->job);
}

void
spoor_test_stop_blocking (SpoorTestBlocker *blocker)
{
  g_atomic_int_set (&blocker->is_open, true);
  spoor_test_await (!spoor_job_is_running (&blocker->job));
}
