#include "app/analysis/solve-job.h"

#define DELAY_MILLISECONDS 60

typedef struct
{
  SpoorQuestion question;
  SpoorEffort effort;
} Order;

typedef struct
{
  SpoorSolution *solution;
  SpoorLastChance chance;
  char *fault;
} Answer;

static SpoorQuestion
keep_question (const SpoorQuestion *question)
{
  return (SpoorQuestion){ spoor_level_ref (question->level), question->seed,
                          question->moves != NULL ? g_array_ref (question->moves) : NULL,
                          question->hint != NULL ? g_array_ref (question->hint) : NULL };
}

static void
clear_question (SpoorQuestion *question)
{
  g_clear_pointer (&question->level, spoor_level_unref);
  g_clear_pointer (&question->moves, g_array_unref);
  g_clear_pointer (&question->hint, g_array_unref);
}

static void
free_order (gpointer order)
{
  clear_question (&((Order *) order)->question);
  g_free (order);
}

static void
free_answer (gpointer data)
{
  Answer *answer = data;

  g_clear_pointer (&answer->solution, spoor_solution_free);
  g_clear_pointer (&answer->chance.solution, spoor_solution_free);
  g_free (answer->fault);
  g_free (answer);
}

static void
judge_game (SpoorWorkspace *workspace, const Order *order, SpoorBudget budget, Answer *answer)
{
  const GArray *moves = order->question.moves;
  g_autoptr (SpoorState) state = spoor_state_new (workspace, order->question.seed);

  for (guint i = 0; i < moves->len && !g_cancellable_is_cancelled (budget.cancellable); i++)
    spoor_step (workspace, state, &g_array_index (moves, SpoorMove, i), NULL);
  budget.skips_progress = true;
  budget.any_win = order->effort > SPOOR_EFFORT_GLANCE;
  answer->solution = spoor_solve (workspace, state, &budget);
  budget = spoor_effort_get_budget (order->effort, budget.cancellable);
  if (answer->solution->verdict != SPOOR_VERDICT_SOLVED && moves->len > 0 &&
      !g_cancellable_is_cancelled (budget.cancellable))
    answer->chance = spoor_find_last_chance (workspace, order->question.seed, moves, &budget);
}

static gpointer
find_answer (gpointer input, GCancellable *cancellable)
{
  const Order *order = input;
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (order->question.level, &error);
  SpoorBudget budget = spoor_effort_get_budget (order->effort, cancellable);
  Answer *answer = g_new0 (Answer, 1);

  budget.hint = order->question.hint;
  if (workspace == NULL)
    answer->fault = g_strdup (error->message);
  else if (order->question.moves == NULL)
    answer->solution = spoor_solve (workspace, NULL, &budget);
  else
    judge_game (workspace, order, budget, answer);
  return answer;
}

static gpointer
work (gpointer order, GCancellable *cancellable)
{
  return spoor_work_quietly (find_answer, order, cancellable);
}

static void
forget_answer (SpoorSolveJob *self)
{
  g_clear_pointer (&self->solution, spoor_solution_free);
  g_clear_pointer (&self->chance.solution, spoor_solution_free);
  g_clear_pointer (&self->fault, g_free);
}

static void search (SpoorSolveJob *self, SpoorEffort effort);

static void
on_answered (gpointer result, gpointer owner)
{
  SpoorSolveJob *self = owner;
  g_autofree Answer *answer = result;

  forget_answer (self);
  self->solution = answer->solution;
  self->chance = answer->chance;
  self->fault = answer->fault;
  if (self->effort < SPOOR_EFFORT_UNASKED && !spoor_solve_job_is_settled (self))
    search (self, SPOOR_EFFORT_UNASKED);
  self->changed (self->data);
}

static void
search (SpoorSolveJob *self, SpoorEffort effort)
{
  static const SpoorJobType type = { work, free_order, free_answer, on_answered };
  SpoorQuestion question = self->question;
  Order *order = g_new (Order, 1);

  if (self->solution != NULL && self->solution->moves != NULL)
    question.hint = self->solution->moves;
  *order = (Order){ keep_question (&question), effort };
  self->effort = effort;
  self->start_time = g_get_monotonic_time ();
  spoor_job_start (&self->job, &type, order, self);
}

static gboolean
on_delay_over (gpointer data)
{
  SpoorSolveJob *self = data;

  self->timer = 0;
  search (self, SPOOR_EFFORT_GLANCE);
  return G_SOURCE_REMOVE;
}

void
spoor_solve_job_ask (SpoorSolveJob *solving, const SpoorQuestion *question)
{
  SpoorQuestion kept = keep_question (question);

  spoor_solve_job_clear (solving);
  solving->question = kept;
  solving->timer = g_timeout_add (DELAY_MILLISECONDS, on_delay_over, solving);
}

void
spoor_solve_job_clear (SpoorSolveJob *solving)
{
  spoor_solve_job_stop (solving);
  forget_answer (solving);
  clear_question (&solving->question);
  solving->effort = SPOOR_EFFORT_GLANCE;
}

bool
spoor_solve_job_is_searching (const SpoorSolveJob *solving)
{
  return solving->timer != 0 || spoor_job_is_running (&solving->job);
}

bool
spoor_solve_job_is_settled (const SpoorSolveJob *solving)
{
  const SpoorSolution *solution = solving->solution;

  if (solution == NULL || solution->verdict == SPOOR_VERDICT_UNKNOWN)
    return solving->fault != NULL;
  if (solution->verdict == SPOOR_VERDICT_SOLVED)
    return solution->shortest || solving->question.moves != NULL;
  return solving->chance.solution == NULL || solving->chance.is_exact;
}

double
spoor_solve_job_get_progress (const SpoorSolveJob *solving)
{
  double seconds = (double) (g_get_monotonic_time () - solving->start_time) / G_USEC_PER_SEC;

  return MIN (seconds / spoor_effort_get_seconds (solving->effort), 1);
}

void
spoor_solve_job_search_longer (SpoorSolveJob *solving)
{
  g_return_if_fail (solving->question.level != NULL);

  spoor_solve_job_stop (solving);
  search (solving, MAX (solving->effort + 1, SPOOR_EFFORT_ASKED));
}

void
spoor_solve_job_stop (SpoorSolveJob *solving)
{
  g_clear_handle_id (&solving->timer, g_source_remove);
  spoor_job_cancel (&solving->job);
}
