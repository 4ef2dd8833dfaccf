#include "analysis/maze/problems/warnings.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/problems/survey-private.h"

#define MAX_OF_A_SORT 12

void
spoor_survey_warn (SpoorSurvey *survey, SpoorTile at, const char *format, ...)
{
  g_autofree char *message = NULL;
  SpoorProblem *problem;
  va_list arguments;

  if (survey->n_of_sort == MAX_OF_A_SORT)
    survey->first_unlisted = at;
  if (survey->n_of_sort++ >= MAX_OF_A_SORT)
    return;
  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  problem = spoor_problems_add (survey->problems, SPOOR_SEVERITY_WARNING, "%s", message);
  if (spoor_tile_exists (at))
    spoor_problem_set_place (problem, at.x, at.y);
}

void
spoor_survey_end_sort (SpoorSurvey *survey)
{
  guint rest = survey->n_of_sort - MIN (survey->n_of_sort, MAX_OF_A_SORT);

  survey->n_of_sort = 0;
  if (rest > 0)
    spoor_survey_warn (survey, survey->first_unlisted,
                       g_dngettext (GETTEXT_PACKAGE, "There is %u more problem like the one above",
                                    "There are %u more problems like the one above", rest),
                       rest);
  survey->n_of_sort = 0;
}

void
spoor_maze_find_warnings (const SpoorLevel *level, GPtrArray *problems, GCancellable *cancellable)
{
  SpoorSurvey survey = { (const SpoorMazeLevel *) level, problems, cancellable };

  spoor_survey_access (&survey);
  if (!g_cancellable_is_cancelled (cancellable))
    spoor_survey_enemies (&survey);
  if (!g_cancellable_is_cancelled (cancellable))
    spoor_survey_logic (&survey);
}
