#include "support/bench.h"

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

#define BATCH_MICROSECONDS 50000

static bool any_missed;

/* Returns the seconds of one call. */
static double
time_batch (SpoorBenchWork work, gpointer data)
{
  gint64 start = g_get_monotonic_time ();
  gint64 elapsed = 0;
  guint64 calls = 0;

  for (guint64 more = 1; elapsed < BATCH_MICROSECONDS; more = calls / 2 + 1)
    {
      for (guint64 i = 0; i < more; i++)
        work (data);
      calls += more;
      elapsed = g_get_monotonic_time () - start;
    }
  return (double) elapsed / G_USEC_PER_SEC / (double) calls;
}

double
spoor_bench_time (SpoorBenchWork work, gpointer data)
{
  double best = G_MAXDOUBLE;

  for (int batch = 0; batch < 5; batch++)
    best = fmin (best, time_batch (work, data));
  return best;
}

SpoorBenchTimes
spoor_bench_time_both (SpoorBenchWork ours, gpointer our_data, SpoorBenchWork peer, gpointer peer_data)
{
  SpoorBenchTimes best = { G_MAXDOUBLE, G_MAXDOUBLE };

  for (int batch = 0; batch < 20; batch++)
    {
      best.ours = fmin (best.ours, time_batch (ours, our_data));
      best.peer = fmin (best.peer, time_batch (peer, peer_data));
    }
  return best;
}

double
spoor_bench_get_thread_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

gsize
spoor_bench_get_heap (void)
{
  struct mallinfo2 info = mallinfo2 ();

  return info.uordblks + info.hblkhd;
}

void
spoor_bench_report (const char *work, bool met, const char *format, ...)
{
  g_autofree char *figures = NULL;
  va_list arguments;

  va_start (arguments, format);
  figures = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  printf ("%-6s  %s: %s\n", met ? "met" : "MISSED", work, figures);
  fflush (stdout);
  any_missed |= !met;
}

int
spoor_bench_finish (void)
{
  return any_missed;
}
