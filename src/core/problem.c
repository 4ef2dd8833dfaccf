#include "core/problem.h"

static void
free_problem (gpointer data)
{
  SpoorProblem *problem = data;

  g_free (problem->message);
  g_free (problem);
}

GPtrArray *
spoor_problems_new (void)
{
  return g_ptr_array_new_with_free_func (free_problem);
}

SpoorProblem *
spoor_problems_add (GPtrArray *problems, SpoorSeverity severity, const char *format, ...)
{
  SpoorProblem *problem = g_new0 (SpoorProblem, 1);
  va_list arguments;

  va_start (arguments, format);
  problem->message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  problem->severity = severity;
  g_ptr_array_add (problems, problem);
  return problem;
}

void
spoor_problem_set_place (SpoorProblem *problem, double x, double y)
{
  problem->has_place = true;
  problem->x = x;
  problem->y = y;
}

guint
spoor_problems_count (const GPtrArray *problems, SpoorSeverity severity)
{
  guint count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += ((const SpoorProblem *) problems->pdata[i])->severity == severity;
  return count;
}
