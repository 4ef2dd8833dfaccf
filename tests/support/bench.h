/* Timing and reporting for the benchmarks. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef void (*SpoorBenchWork) (gpointer data);

typedef struct
{
  double ours;
  double peer;
} SpoorBenchTimes;

/* Returns the seconds that one call takes: the best of five batches, each of at least 50 ms. */
double spoor_bench_time (SpoorBenchWork work, gpointer data);

/* The same for two works side by side: the best of twenty batches, taken by turns so that a busy spell
 * on the machine does not fall on one side alone. */
SpoorBenchTimes
spoor_bench_time_both (SpoorBenchWork ours, gpointer our_data, SpoorBenchWork peer, gpointer peer_data);

/* The processor time that this thread has used, for work that cannot be repeated. */
double spoor_bench_get_thread_seconds (void);

/* The bytes that this process has allocated and not freed. */
gsize spoor_bench_get_heap (void);

/* Prints one line, `met` or `MISSED`, with the figure, its peer and the target in the words given. */
void spoor_bench_report (const char *work, bool met, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The exit status: 1 if any target was missed. */
int spoor_bench_finish (void);
