#include "edit/job.h"

typedef struct
{
  SpoorJob *job;
  const SpoorJobType *type;
  gpointer input;
  gpointer result;
  gpointer owner;
} Work;

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  if (!g_cancellable_is_cancelled (cancellable))
    work->result = work->type->work (work->input, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Work *work = data;

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    {
      g_clear_object (&work->job->cancellable);
      work->type->done (work->result, work->owner);
    }
  else if (work->result != NULL && work->type->free_result != NULL)
    work->type->free_result (work->result);
  if (work->type->free_input != NULL)
    work->type->free_input (work->input);
}

void
spoor_job_start (SpoorJob *job, const SpoorJobType *type, gpointer input, gpointer owner)
{
  Work *work = g_new (Work, 1);
  g_autoptr (GTask) task = NULL;

  spoor_job_cancel (job);
  job->cancellable = g_cancellable_new ();
  *work = (Work){ job, type, input, NULL, owner };
  task = g_task_new (NULL, job->cancellable, on_finished, work);
  g_task_set_task_data (task, work, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

void
spoor_job_cancel (SpoorJob *job)
{
  g_cancellable_cancel (job->cancellable);
  g_clear_object (&job->cancellable);
}
