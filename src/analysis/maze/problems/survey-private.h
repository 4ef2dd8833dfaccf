/* What the parts of spoor_maze_find_warnings() share. */
#pragma once

#include "analysis/maze/usage.h"
#include "core/problem.h"

typedef struct
{
  const SpoorMazeLevel *level;
  GPtrArray *problems;
  GCancellable *cancellable;
  guint n_of_sort;
  SpoorTile first_unlisted;
} SpoorSurvey;

/* warnings.c. Past a few of one sort, the rest are counted in one more as the sort ends. `at` may be
 * SPOOR_NO_TILE. */
void spoor_survey_warn (SpoorSurvey *survey, SpoorTile at, const char *format, ...) G_GNUC_PRINTF (3, 4);
void spoor_survey_end_sort (SpoorSurvey *survey);

/* Each in the file of its name. */
void spoor_survey_access (SpoorSurvey *survey);
void spoor_survey_enemies (SpoorSurvey *survey);
void spoor_survey_logic (SpoorSurvey *survey);
