#include "analysis/maze/mend/trial.h"

#include "analysis/intents.h"

#define KEPT_WINS 12

/* What setting up a search costs, in states. */
#define SETUP_EFFORT 100
#define DIAGNOSIS_STATES 4000

static GArray *
replay_wins (const SpoorTrials *trials, SpoorWorkspace *workspace, const SpoorRestriction *restriction)
{
  g_autoptr (SpoorState) start = spoor_state_new (workspace, workspace->level->seed);

  for (guint i = trials->wins->len; i-- > 0 && start->status == SPOOR_STATUS_PLAYING;)
    {
      const GArray *win = trials->wins->pdata[i];
      guint length = spoor_measure_win (workspace, start, win, restriction);

      if (length > 0)
        return g_array_append_vals (spoor_moves_new (), win->data, length);
    }
  return NULL;
}

static SpoorSolution *
search (SpoorTrials *trials, SpoorWorkspace *workspace, SpoorBudget budget)
{
  SpoorSolution *solution = spoor_solve (workspace, NULL, &budget);

  trials->effort += SETUP_EFFORT + solution->states;
  if (solution->moves == NULL)
    return solution;
  if (trials->wins->len == KEPT_WINS)
    g_ptr_array_remove_index (trials->wins, 0);
  g_ptr_array_add (trials->wins, g_array_ref (solution->moves));
  return solution;
}

static SpoorBudget
allow (const SpoorTrials *trials, const SpoorRestriction *restriction, guint64 allowance)
{
  SpoorBudget budget = trials->budget;

  budget.restriction = restriction != NULL ? *restriction : (SpoorRestriction){ 0 };
  budget.max_states = allowance;
  budget.any_win = budget.skips_progress = true;
  return budget;
}

SpoorSolution *
spoor_trials_solve (SpoorTrials *trials,
                    SpoorWorkspace *workspace,
                    const SpoorRestriction *restriction,
                    guint64 allowance)
{
  SpoorBudget budget = allow (trials, restriction, allowance);
  GArray *known = replay_wins (trials, workspace, &budget.restriction);

  if (known == NULL)
    return search (trials, workspace, budget);
  return g_memdup2 (&(SpoorSolution){ SPOOR_VERDICT_SOLVED, known }, sizeof (SpoorSolution));
}

static SpoorTrialResult
test_intent (SpoorTrials *trials, SpoorWorkspace *workspace, const SpoorIntent *intent, guint64 allowance)
{
  char *without[2];
  SpoorRestriction restriction = spoor_intent_get_restriction (intent, without);
  guint64 before = trials->effort;
  g_autoptr (SpoorSolution) solution = spoor_trials_solve (trials, workspace, &restriction, allowance);

  if (solution->verdict == SPOOR_VERDICT_UNKNOWN)
    return SPOOR_TRIAL_UNDECIDED;
  if ((solution->verdict == SPOOR_VERDICT_SOLVED) != spoor_intent_forbids (intent))
    return SPOOR_TRIAL_PASSED;
  return trials->effort == before ? SPOOR_TRIAL_USELESS : SPOOR_TRIAL_FAILED;
}

SpoorTrialResult
spoor_trials_run (SpoorTrials *trials,
                  const SpoorChangeSet *changes,
                  SpoorDemands demands,
                  guint64 allowance,
                  GArray **win)
{
  g_autoptr (SpoorMazeLevel) level = spoor_changes_apply (changes, trials->level);
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);
  g_autoptr (SpoorSolution) solution = NULL;

  trials->effort += SETUP_EFFORT;
  if (workspace == NULL)
    return SPOOR_TRIAL_USELESS;
  for (SpoorDemands left = demands; left != 0; left &= left - 1)
    {
      SpoorTrialResult result =
          test_intent (trials, workspace, level->base.intents->pdata[__builtin_ctz (left)], allowance);

      if (result != SPOOR_TRIAL_PASSED)
        return result;
    }
  solution = spoor_trials_solve (trials, workspace, NULL, allowance);
  if (solution->verdict == SPOOR_VERDICT_UNKNOWN)
    return SPOOR_TRIAL_UNDECIDED;
  *win = g_steal_pointer (&solution->moves);
  return *win != NULL ? SPOOR_TRIAL_PASSED : demands != 0 ? SPOOR_TRIAL_USELESS : SPOOR_TRIAL_FAILED;
}

/* With no intent, the demand is that it can be won. */
static bool
diagnose (SpoorTrials *trials, SpoorWorkspace *workspace, const SpoorIntent *intent, SpoorClues *clues)
{
  char *without[2];
  SpoorRestriction restriction =
      intent != NULL ? spoor_intent_get_restriction (intent, without) : (SpoorRestriction){ 0 };
  SpoorBudget budget = allow (trials, &restriction, DIAGNOSIS_STATES);
  g_autoptr (GArray) known = replay_wins (trials, workspace, &restriction);
  bool forbids = intent != NULL && spoor_intent_forbids (intent);
  g_autoptr (SpoorSolution) solution = NULL;

  if (known != NULL && !forbids)
    return false;
  budget.hint = known;
  budget.any_win = !forbids;
  budget.skips_progress = forbids;
  solution = search (trials, workspace, budget);
  if (forbids != (solution->moves != NULL))
    return false;
  if (forbids)
    spoor_clues_init_from_win (clues, workspace, solution->moves);
  else
    spoor_clues_init_from_failure (clues, workspace, solution);
  return true;
}

bool
spoor_trials_diagnose (SpoorTrials *trials,
                       const SpoorChangeSet *changes,
                       SpoorDemands demands,
                       SpoorClues *clues)
{
  g_autoptr (SpoorMazeLevel) level = spoor_changes_apply (changes, trials->level);
  g_autoptr (SpoorWorkspace) workspace = spoor_workspace_new (&level->base, NULL);

  *clues = (SpoorClues){ 0 };
  for (SpoorDemands left = demands; left != 0 && workspace != NULL; left &= left - 1)
    if (diagnose (trials, workspace, level->base.intents->pdata[__builtin_ctz (left)], clues))
      return true;
  return workspace != NULL && diagnose (trials, workspace, NULL, clues);
}
