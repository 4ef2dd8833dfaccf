#include "player/worker.h"

#include "base/system/job.h"

/* It outlives a chore that is dropped while it is being done. */
typedef struct
{
  const SpoorChoreType *type;
  gpointer input;
  gpointer result;
} Task;

static gpointer
work (gpointer input, GCancellable *cancellable)
{
  Task *task = input;

  task->result = task->type->work (task->input, spoor_interrupt_on_cancel (cancellable));
  return task;
}

static void
free_task (gpointer data)
{
  Task *task = data;

  if (task->result != NULL)
    task->type->free_result (task->result);
  task->type->free_input (task->input);
  g_free (task);
}

static void
deliver (gpointer task, gpointer chore)
{
  spoor_chore_finish (chore, g_steal_pointer (&((Task *) task)->result));
}

static gpointer
start (SpoorChore *chore, gpointer input)
{
  static const SpoorJobType serial = { work, free_task, NULL, deliver, .is_serial = true };
  static const SpoorJobType parallel = { work, free_task, NULL, deliver };
  SpoorJob *job = g_new0 (SpoorJob, 1);

  spoor_job_start (job, chore->type->uses_workspace ? &serial : &parallel,
                   g_memdup2 (&(Task){ chore->type, input }, sizeof (Task)), chore);
  /* A turn that is soon worked out should not lose a frame. */
  if (chore->type->uses_workspace)
    spoor_job_await (job, SPOOR_JOB_PATIENCE);
  return job;
}

static void
drop (gpointer job)
{
  spoor_job_cancel (job);
  g_free (job);
}

const SpoorWorker spoor_job_worker = { start, drop };
