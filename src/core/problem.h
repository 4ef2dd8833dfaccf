/* Something wrong with a level, and where. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum
{
  SPOOR_SEVERITY_ERROR,
  SPOOR_SEVERITY_WARNING,
} SpoorSeverity;

typedef struct
{
  SpoorSeverity severity;
  char *message;
  bool has_place;
  double x; /* a tile in a maze, a pixel on a course */
  double y;
} SpoorProblem;

/* Returns an array that owns its SpoorProblems. */
GPtrArray *spoor_problems_new (void);

SpoorProblem *spoor_problems_add (GPtrArray *problems, SpoorSeverity severity, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void spoor_problem_set_place (SpoorProblem *problem, double x, double y);
guint spoor_problems_count (const GPtrArray *problems, SpoorSeverity severity);
