#include "app/analysis/effort.h"

#include <sys/resource.h>

#define UNASKED_MEMORY_MIB 256
#define NICENESS 5

double
spoor_effort_get_seconds (SpoorEffort effort)
{
  static const double seconds[] = { 0.3, 3, 20, 60, 300, 1800 };

  return seconds[MIN (effort, G_N_ELEMENTS (seconds) - 1)];
}

SpoorBudget
spoor_effort_get_budget (SpoorEffort effort, GCancellable *cancellable)
{
  SpoorBudget budget = spoor_budget_for (spoor_effort_get_seconds (effort), cancellable);

  if (effort < SPOOR_EFFORT_ASKED)
    budget.max_bytes = (gsize) UNASKED_MEMORY_MIB << 20;
  return budget;
}

typedef struct
{
  gpointer (*work) (gpointer input, GCancellable *cancellable);
  gpointer input;
  GCancellable *cancellable;
} Errand;

static gpointer
run_errand (gpointer data)
{
  const Errand *errand = data;

#ifdef __linux__
  /* Elsewhere a priority belongs to the whole process. */
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + NICENESS);
#endif
  return errand->work (errand->input, errand->cancellable);
}

gpointer
spoor_work_quietly (gpointer (*work) (gpointer input, GCancellable *cancellable),
                    gpointer input,
                    GCancellable *cancellable)
{
  Errand errand = { work, input, cancellable };

  /* A priority cannot be raised again, so a thread of the shared pool will not do. */
  GThread *thread = g_thread_try_new ("quiet", run_errand, &errand, NULL);

  return thread != NULL ? g_thread_join (thread) : work (input, cancellable);
}
