/* Background jobs: what is delivered, what is freed, and in which order. */
#include "base/system/job.h"
#include "support/sessions.h"

/* The input and the owner of a job that works until its gate opens. */
typedef struct
{
  int is_open; /* these two are atomic */
  int has_begun;
  guint n_done;
  guint n_freed;
  GString *log;
  char letter;
} Probe;

static gpointer
work (gpointer input, GCancellable *cancellable)
{
  Probe *probe = input;

  spoor_job_report (cancellable, 0.25);
  g_atomic_int_set (&probe->has_begun, true);
  while (!g_atomic_int_get (&probe->is_open))
    g_usleep (100);
  if (probe->log != NULL)
    g_string_append_c (probe->log, probe->letter);
  return g_strdup (g_cancellable_is_cancelled (cancellable) ? "cancelled" : "whole");
}

static void
free_input (gpointer input)
{
  ((Probe *) input)->n_freed++;
}

static void
done (gpointer result, gpointer owner)
{
  Probe *probe = owner;

  probe->n_done++;
  probe->letter = *(char *) result;
  g_free (result);
}

static const SpoorJobType plain = { work, free_input, g_free, done };

static void
finish (Probe *probe)
{
  g_atomic_int_set (&probe->is_open, true);
  spoor_test_await (probe->n_freed == 1);
}

static void
test_only_the_latest_start_is_delivered (void)
{
  Probe first = { 0 }, second = { 0 };
  SpoorJob job = { 0 };

  spoor_job_start (&job, &plain, &first, &first);
  spoor_test_await (g_atomic_int_get (&first.has_begun));
  g_assert_cmpfloat (spoor_job_get_progress (&job), ==, 0.25);
  spoor_job_start (&job, &plain, &second, &second);
  finish (&first);
  finish (&second);
  g_assert_cmpuint (first.n_done, ==, 0);
  g_assert_cmpuint (second.n_done, ==, 1);
  g_assert_false (spoor_job_is_running (&job));
  g_assert_cmpfloat (spoor_job_get_progress (&job), ==, -1);
  spoor_job_cancel (&job);
}

static void
test_awaited_work_is_delivered_once (void)
{
  Probe probe = { 0 }, later = { .is_open = true };
  SpoorJob job = { 0 };

  spoor_job_start (&job, &plain, &probe, &probe);
  g_assert_false (spoor_job_await (&job, 1000));
  g_atomic_int_set (&probe.is_open, true);
  g_assert_true (spoor_job_await (&job, G_TIME_SPAN_MINUTE));
  g_assert_cmpuint (probe.n_done, ==, 1);

  spoor_job_start (&job, &plain, &later, &later);
  finish (&later);
  g_assert_cmpuint (probe.n_done, ==, 1);
  g_assert_cmpuint (probe.n_freed, ==, 1);
  spoor_job_cancel (&job);
}

static void
test_a_shared_handle_cancels_and_a_released_one_does_not (void)
{
  for (int cancels = 0; cancels < 2; cancels++)
    {
      Probe probe = { 0 };
      SpoorJob job = { 0 }, other;

      spoor_job_start (&job, &plain, &probe, &probe);
      other = spoor_job_share (&job);
      (cancels ? spoor_job_cancel : spoor_job_release) (&other);
      g_assert_cmpint (spoor_job_is_running (&job), ==, !cancels);
      finish (&probe);
      g_assert_cmpuint (probe.n_done, ==, !cancels);
      spoor_job_cancel (&job);
    }
}

static void
test_work_that_always_ends_hears_a_cancel_but_not_its_owner_leave (void)
{
  static const SpoorJobType type = { work, free_input, g_free, done, .always_ends = true };

  for (int cancels = 0; cancels < 2; cancels++)
    {
      Probe probe = { 0 };
      SpoorJob job = { 0 };

      spoor_job_start (&job, &type, &probe, &probe);
      (cancels ? spoor_job_cancel : spoor_job_abandon) (&job);
      finish (&probe);
      g_assert_cmpuint (probe.n_done, ==, 1);
      g_assert_cmpint (probe.letter, ==, cancels ? 'c' : 'w');
    }
}

static void
test_serial_jobs_take_turns (void)
{
  static const SpoorJobType type = { work, free_input, g_free, done, .is_serial = true };
  g_autoptr (GString) log = g_string_new (NULL);
  Probe probes[] = { { .log = log, .letter = 'a' },
                     { true, .log = log, .letter = 'b' },
                     { true, .log = log, .letter = 'c' } };
  SpoorJob jobs[3] = { 0 };

  for (int i = 0; i < 3; i++)
    spoor_job_start (&jobs[i], &type, &probes[i], &probes[i]);
  spoor_job_cancel (&jobs[1]);
  g_assert_false (spoor_job_await (&jobs[2], 20000));
  for (int i = 0; i < 3; i++)
    {
      finish (&probes[i]);
      spoor_job_cancel (&jobs[i]);
    }
  g_assert_cmpstr (log->str, ==, "ac");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/core/job/only-the-latest-start-is-delivered", test_only_the_latest_start_is_delivered);
  g_test_add_func ("/core/job/awaited-work-is-delivered-once", test_awaited_work_is_delivered_once);
  g_test_add_func ("/core/job/a-shared-handle-cancels-and-a-released-one-does-not",
                   test_a_shared_handle_cancels_and_a_released_one_does_not);
  g_test_add_func ("/core/job/work-that-always-ends-hears-a-cancel-but-not-its-owner-leave",
                   test_work_that_always_ends_hears_a_cancel_but_not_its_owner_leave);
  g_test_add_func ("/core/job/serial-jobs-take-turns", test_serial_jobs_take_turns);
  return g_test_run ();
}
