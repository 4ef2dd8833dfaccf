#include "session/trial.h"

static gpointer
fly (gpointer seek, GCancellable *cancellable)
{
  return spoor_seek_run_until (seek, spoor_interrupt_on_cancel (cancellable));
}

static void
on_flown (gpointer flight, gpointer owner)
{
  SpoorTrial *self = owner;

  self->flight = flight;
  if (!self->is_asking)
    self->landed (self->data);
}

static void
forget_flight (SpoorTrial *self)
{
  spoor_job_cancel (&self->job);
  g_clear_pointer (&self->flight, spoor_moment_free);
}

const SpoorMoment *
spoor_trial_fly (SpoorTrial *trial, SpoorLevel *level, const SpoorState *from, guint epoch, SpoorMove move)
{
  static const SpoorJobType type = { fly, (GDestroyNotify) spoor_seek_free,
                                     (GDestroyNotify) spoor_moment_free, on_flown };
  g_autoptr (SpoorState) start = NULL;
  g_autoptr (SpoorSeek) seek = NULL;

  if (level == trial->level && epoch == trial->epoch && memcmp (&move, &trial->move, sizeof move) == 0)
    return trial->flight;
  forget_flight (trial);

  /* A job that has just been cancelled may still be using the workspace. */
  if (level != trial->level || spoor_level_is_heavy (level))
    {
      g_autoptr (SpoorLevel) kept = spoor_level_ref (level);

      spoor_trial_clear (trial);
      trial->level = g_steal_pointer (&kept);
      trial->workspace = spoor_workspace_new (level, NULL);
    }
  trial->epoch = epoch;
  trial->move = move;
  if (trial->workspace == NULL)
    return NULL;
  start = from == NULL ? spoor_state_new (trial->workspace, level->seed) : NULL;
  seek = spoor_seek_new (trial->workspace, from != NULL ? from : start, &move, 1, SPOOR_WHOLE_TURN);
  if (!spoor_level_is_heavy (level))
    return trial->flight = spoor_seek_run (seek);
  spoor_job_start (&trial->job, &type, g_steal_pointer (&seek), trial);
  trial->is_asking = true;
  spoor_job_await (&trial->job, SPOOR_JOB_PATIENCE);
  trial->is_asking = false;
  return trial->flight;
}

void
spoor_trial_clear (SpoorTrial *trial)
{
  forget_flight (trial);
  g_clear_pointer (&trial->workspace, spoor_workspace_free);
  g_clear_pointer (&trial->level, spoor_level_unref);
}
