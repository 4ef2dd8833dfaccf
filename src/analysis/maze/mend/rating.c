#include "analysis/maze/mend/rating.h"

#include <glib/gi18n-lib.h>

#include "analysis/intents.h"
#include "analysis/maze/goal-distance.h"
#include "core/run.h"

#define STATES_TO_SHORTEN 8000
#define STATES_PER_INTENT 100000

static void
shorten_win (SpoorTrials *trials, SpoorWorkspace *workspace, SpoorMend *mend)
{
  SpoorBudget budget = trials->budget;
  g_autoptr (SpoorSolution) solution = NULL;

  budget.max_states = STATES_TO_SHORTEN;
  budget.skips_progress = true;
  budget.hint = mend->win;
  solution = spoor_solve (workspace, NULL, &budget);
  trials->effort += solution->states;
  if (solution->moves == NULL || solution->moves->len >= mend->win->len)
    return;
  g_array_unref (mend->win);
  mend->win = g_steal_pointer (&solution->moves);
}

static void
study_win (SpoorRating *rating, SpoorWorkspace *workspace)
{
  const SpoorMazeLevel *level = spoor_maze_level (workspace->level);
  const GArray *win = rating->mend->win;
  g_autoptr (SpoorMazeState) state = spoor_maze_state_new (level, level->base.seed);
  g_autoptr (SpoorGoalDistance) distance = spoor_goal_distance_new (level, NULL);
  bool is_a_walk = level->settings.goal == SPOOR_GOAL_RETRIEVE || level->settings.goal == SPOOR_GOAL_ESCAPE;
  guint32 walk = is_a_walk ? spoor_goal_distance_read (distance, state, 0, 0xF).steps : SPOOR_TOO_FAR;
  SpoorTypeSet stepped_on = 0;

  for (guint i = 0; i < win->len; i++)
    {
      SpoorTile before[SPOOR_MAX_PLAYERS] = { { 0 } };

      for (guint player = 0; player < state->n_players; player++)
        before[player] = state->players[player].at;
      spoor_step (workspace, &state->base, &g_array_index (win, SpoorMove, i), NULL);
      for (guint player = 0; player < state->n_players; player++)
        {
          SpoorTile from = before[player];
          SpoorTile to = state->players[player].at;

          stepped_on |= spoor_type_set_of (spoor_grid_get (&level->grid, to));
          if (ABS (to.x - from.x) + ABS (to.y - from.y) == 1)
            g_array_append_vals (rating->mend->trail, ((SpoorPoint[]){ { from.x, from.y }, { to.x, to.y } }),
                                 2);
        }
    }
  rating->n_pieces = __builtin_popcountll (stepped_on >> SPOOR_N_TERRAINS);
  rating->slack = walk != SPOOR_TOO_FAR ? (int) win->len - (int) walk : 0;
  rating->mend->is_walkover = win->len == walk && rating->n_pieces == 0;
}

static void
test_intents (SpoorRating *rating, SpoorTrials *trials, SpoorWorkspace *workspace, SpoorDemands demands)
{
  const GPtrArray *intents = workspace->level->intents;

  for (guint i = 0; i < intents->len; i++)
    {
      char *without[2];
      SpoorRestriction restriction = spoor_intent_get_restriction (intents->pdata[i], without);
      g_autoptr (SpoorSolution) solution = NULL;

      if (demands >> i & 1 || !spoor_restriction_check (&restriction, workspace->level, NULL))
        continue;
      solution = spoor_trials_solve (trials, workspace, &restriction, STATES_PER_INTENT);
      if (solution->verdict == SPOOR_VERDICT_UNKNOWN)
        g_ptr_array_add (rating->mend->doubts, spoor_intent_describe (intents->pdata[i], workspace->level));
      else if ((solution->verdict == SPOOR_VERDICT_SOLVED) == spoor_intent_forbids (intents->pdata[i]))
        {
          g_ptr_array_add (rating->mend->breaks, spoor_intent_describe (intents->pdata[i], workspace->level));
          rating->broken |= 1U << i;
        }
    }
}

static void
replay_runs (SpoorRating *rating, SpoorWorkspace *workspace, const GArray *passing, GCancellable *cancellable)
{
  for (guint i = 0; i < passing->len; i++)
    {
      guint index = g_array_index (passing, guint, i);
      const SpoorRun *run = rating->mend->level->runs->pdata[index];

      if (spoor_run_replay (run, workspace, cancellable).passed)
        continue;
      g_ptr_array_add (rating->mend->breaks, *run->name != '\0'
                                                 ? g_strdup_printf (_ ("the run “%s”"), run->name)
                                                 : g_strdup_printf (_ ("run %u"), index + 1));
      rating->n_failed_runs++;
    }
}

SpoorRating
spoor_rate_mend (SpoorTrials *trials,
                 const SpoorMazeLevel *level,
                 const GArray *passing,
                 const SpoorChangeSet *changes,
                 SpoorDemands demands,
                 GArray *win)
{
  SpoorRating rating = { g_new (SpoorMend, 1), *changes };
  g_autoptr (SpoorWorkspace) workspace = NULL;

  *rating.mend = (SpoorMend){ &spoor_changes_apply (changes, level)->base,
                              .n_steps = changes->len,
                              .win = win,
                              .trail = g_array_new (FALSE, FALSE, sizeof (SpoorPoint)),
                              .breaks = g_ptr_array_new_with_free_func (g_free),
                              .doubts = g_ptr_array_new_with_free_func (g_free) };
  for (guint i = 0; i < changes->len; i++)
    {
      rating.mend->steps[i] = spoor_change_describe (&changes->list[i], level);
      rating.n_drastic += spoor_change_is_drastic (&changes->list[i], level);
    }
  workspace = spoor_workspace_new (rating.mend->level, NULL);
  shorten_win (trials, workspace, rating.mend);
  study_win (&rating, workspace);
  test_intents (&rating, trials, workspace, demands);
  replay_runs (&rating, workspace, passing, trials->budget.cancellable);
  return rating;
}

int
spoor_ratings_compare (gconstpointer a, gconstpointer b)
{
  int ranks[2][8];

  for (int i = 0; i < 2; i++)
    {
      const SpoorRating *rating = i == 0 ? a : b;

      memcpy (ranks[i],
              (int[]){ __builtin_popcount (rating->broken), (int) rating->mend->doubts->len,
                       (int) rating->n_failed_runs, (int) rating->changes.len, rating->mend->is_walkover,
                       -(int) rating->n_pieces, (int) rating->n_drastic, -rating->slack },
              sizeof ranks[i]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (ranks[0]); i++)
    if (ranks[0][i] != ranks[1][i])
      return ranks[0][i] < ranks[1][i] ? -1 : 1;
  return 0;
}
