#include "base/system/job.h"

#define KEY "spoor-work"
#define WHOLE 1000

typedef struct SpoorWork
{
  const SpoorJobType *type;
  GCancellable *cancellable;
  gpointer input;
  gpointer result;
  gpointer owner;
  int progress;          /* atomic */
  GAsyncQueue *finished; /* gets one item, once there is a result */
  bool is_delivered;
} Work;

static void
clear_work (gpointer data)
{
  Work *work = data;

  g_object_unref (work->cancellable);
  g_async_queue_unref (work->finished);
}

static void
release_work (Work *work)
{
  g_rc_box_release_full (work, clear_work);
}

static bool
is_wanted (const Work *work)
{
  return work->type->always_ends || !g_cancellable_is_cancelled (work->cancellable);
}

static void
deliver (Work *work)
{
  if (work->is_delivered)
    return;
  work->is_delivered = true;
  if (is_wanted (work))
    work->type->done (work->result, work->owner);
  else if (work->result != NULL && work->type->free_result != NULL)
    work->type->free_result (work->result);
  if (work->type->free_input != NULL)
    work->type->free_input (work->input);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer work)
{
  deliver (work);
  release_work (work);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Work *work = data;

  if (is_wanted (work))
    work->result = work->type->work (work->input, work->cancellable);
  g_async_queue_push (work->finished, work);
  g_task_return_boolean (task, TRUE);
}

static void
take_turn (gpointer task, gpointer data)
{
  work_in_thread (task, NULL, g_task_get_task_data (task), NULL);
  g_object_unref (task);
}

void
spoor_job_start (SpoorJob *job, const SpoorJobType *type, gpointer input, gpointer owner)
{
  static GThreadPool *serial;
  Work *work = g_rc_box_new (Work);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, work);

  spoor_job_cancel (job);
  *work = (Work){ type, g_cancellable_new (), input, NULL, owner, -WHOLE, g_async_queue_new () };
  job->work = g_rc_box_acquire (work);
  g_object_set_data (G_OBJECT (work->cancellable), KEY, work);
  g_task_set_task_data (task, work, NULL);
  if (!type->is_serial)
    {
      g_task_run_in_thread (task, work_in_thread);
      return;
    }
  if (serial == NULL)
    serial = g_thread_pool_new (take_turn, NULL, 1, TRUE, NULL);
  g_thread_pool_push (serial, g_steal_pointer (&task), NULL);
}

void
spoor_job_cancel (SpoorJob *job)
{
  if (spoor_job_is_running (job))
    g_cancellable_cancel (job->work->cancellable);
  g_clear_pointer (&job->work, release_work);
}

void
spoor_job_release (SpoorJob *job)
{
  g_clear_pointer (&job->work, release_work);
}

void
spoor_job_abandon (SpoorJob *job)
{
  if (job->work != NULL && job->work->type->always_ends)
    spoor_job_release (job);
  spoor_job_cancel (job);
}

bool
spoor_job_is_running (const SpoorJob *job)
{
  return job->work != NULL && !job->work->is_delivered && is_wanted (job->work);
}

bool
spoor_job_await (SpoorJob *job, gint64 patience)
{
  if (!spoor_job_is_running (job) || g_async_queue_timeout_pop (job->work->finished, patience) == NULL)
    return false;
  deliver (job->work);
  return true;
}

SpoorJob
spoor_job_share (const SpoorJob *job)
{
  return (SpoorJob){ job->work != NULL ? g_rc_box_acquire (job->work) : NULL };
}

void
spoor_job_report (GCancellable *cancellable, double progress)
{
  Work *work = g_object_get_data (G_OBJECT (cancellable), KEY);

  g_atomic_int_set (&work->progress, (int) (progress * WHOLE));
}

double
spoor_job_get_progress (const SpoorJob *job)
{
  return spoor_job_is_running (job) ? (double) g_atomic_int_get (&job->work->progress) / WHOLE : -1;
}

static bool
is_cancelled (gconstpointer cancellable)
{
  return g_cancellable_is_cancelled ((GCancellable *) cancellable);
}

SpoorInterrupt
spoor_interrupt_on_cancel (GCancellable *cancellable)
{
  return (SpoorInterrupt){ is_cancelled, cancellable };
}
