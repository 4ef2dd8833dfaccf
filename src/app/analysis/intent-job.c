#include "app/analysis/intent-job.h"

typedef struct
{
  SpoorLevel *level;
  SpoorEffort effort;
  GArray *judgements;
} Order;

static void
free_order (gpointer data)
{
  Order *order = data;

  spoor_level_unref (order->level);
  g_clear_pointer (&order->judgements, g_array_unref);
  g_free (order);
}

static gpointer
judge (gpointer input, GCancellable *cancellable)
{
  const Order *order = input;
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (order->level, NULL);
  SpoorBudget budget = spoor_effort_get_budget (order->effort, cancellable);
  Order answer = { spoor_level_ref (order->level), order->effort,
                   workspace != NULL ? spoor_intents_judge (workspace, &budget) : NULL };

  return g_memdup2 (&answer, sizeof answer);
}

static gpointer
work (gpointer order, GCancellable *cancellable)
{
  return spoor_work_quietly (judge, order, cancellable);
}

static void search (SpoorIntentJob *self, SpoorEffort effort);

static void
on_judged (gpointer result, gpointer owner)
{
  SpoorIntentJob *self = owner;
  Order *answer = result;
  GArray *old = self->judgements;

  for (guint i = 0; old != NULL && i < old->len; i++)
    {
      SpoorJudgement *known = &g_array_index (old, SpoorJudgement, i);
      SpoorJudgement *found = &g_array_index (answer->judgements, SpoorJudgement, i);
      SpoorJudgement spare = *known;

      if (known->status != SPOOR_INTENT_UNDECIDED)
        continue;
      *known = *found;
      *found = spare;
    }
  if (old == NULL)
    self->judgements = g_steal_pointer (&answer->judgements);
  free_order (answer);
  if (self->effort < SPOOR_EFFORT_UNASKED &&
      spoor_judgements_count (self->judgements, SPOOR_INTENT_UNDECIDED) > 0)
    search (self, SPOOR_EFFORT_UNASKED);
  self->changed (self->data);
}

static void
search (SpoorIntentJob *self, SpoorEffort effort)
{
  static const SpoorJobType type = { work, free_order, free_order, on_judged };

  self->effort = effort;
  spoor_job_start (&self->job, &type,
                   g_memdup2 (&(Order){ spoor_level_ref (self->level), effort }, sizeof (Order)), self);
}

void
spoor_intent_job_ask (SpoorIntentJob *judging, SpoorLevel *level)
{
  spoor_level_ref (level);
  spoor_intent_job_clear (judging);
  judging->level = level;
  if (level->intents->len > 0)
    search (judging, SPOOR_EFFORT_GLANCE);
}

void
spoor_intent_job_clear (SpoorIntentJob *judging)
{
  spoor_intent_job_stop (judging);
  g_clear_pointer (&judging->judgements, g_array_unref);
  g_clear_pointer (&judging->level, spoor_level_unref);
  judging->effort = SPOOR_EFFORT_GLANCE;
}

bool
spoor_intent_job_is_searching (const SpoorIntentJob *judging)
{
  return spoor_job_is_running (&judging->job);
}

void
spoor_intent_job_search_longer (SpoorIntentJob *judging)
{
  if (spoor_judgements_count (judging->judgements, SPOOR_INTENT_UNDECIDED) > 0)
    search (judging, MAX (judging->effort + 1, SPOOR_EFFORT_ASKED));
}

void
spoor_intent_job_stop (SpoorIntentJob *judging)
{
  spoor_job_cancel (&judging->job);
}
