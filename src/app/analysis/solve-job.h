/* Asking the solver, in the background, whether a game can be won. It glances first, and goes on for a while
 * if that settles nothing. */
#pragma once

#include "app/analysis/effort.h"
#include "base/system/job.h"

/* All of it is borrowed, and must not change afterwards. */
typedef struct
{
  SpoorLevel *level;
  guint64 seed;
  GArray *moves; /* the SpoorMoves so far; NULL asks about the level itself */
  GArray *hint;  /* moves that may well win from there, or NULL */
} SpoorQuestion;

/* Starts zeroed but for `changed` and `data`, and must not move. */
typedef struct
{
  void (*changed) (gpointer data);
  gpointer data;

  SpoorQuestion question;  /* with references of its own; its level is NULL while there is none */
  SpoorSolution *solution; /* the best answer so far, or NULL */
  SpoorLastChance chance;  /* for a game with moves in which no win was found; else its solution is NULL */
  char *fault;             /* why the level cannot run, or NULL */
  SpoorEffort effort;      /* of the latest search */

  /*< private >*/
  SpoorJob job;
  guint timer;
  gint64 start_time;
} SpoorSolveJob;

/* Forgets the last answer. The search begins after a moment, as the question often changes again at once. */
void spoor_solve_job_ask (SpoorSolveJob *solving, const SpoorQuestion *question);
void spoor_solve_job_clear (SpoorSolveJob *solving);

bool spoor_solve_job_is_searching (const SpoorSolveJob *solving);

/* Whether a longer search could add nothing. */
bool spoor_solve_job_is_settled (const SpoorSolveJob *solving);

/* The share of its time that the search has used. */
double spoor_solve_job_get_progress (const SpoorSolveJob *solving);

/* The answer so far stands meanwhile, and after stopping. */
void spoor_solve_job_search_longer (SpoorSolveJob *solving);
void spoor_solve_job_stop (SpoorSolveJob *solving);
