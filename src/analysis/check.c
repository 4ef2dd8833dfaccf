#include "analysis/check.h"

#include <glib/gi18n-lib.h>

#include "analysis/analyst.h"

/* A game can finish without being won, which only its last state tells. */
static bool
finishes_with_a_win (const SpoorRun *run, SpoorWorkspace *workspace)
{
  g_autoptr (GArray) moves = spoor_run_get_moves (run, workspace->level);
  g_autoptr (SpoorState) state = spoor_state_new (workspace, spoor_run_get_seed (run, workspace->level));

  for (guint i = 0; i < moves->len; i++)
    spoor_step (workspace, state, &g_array_index (moves, SpoorMove, i), NULL);
  return spoor_analyst_for (state->kind)->is_win (state);
}

static void
replay_run (SpoorCheck *check, SpoorWorkspace *workspace, guint index, GCancellable *cancellable)
{
  const SpoorRun *run = workspace->level->runs->pdata[index];
  SpoorRunResult result = spoor_run_replay (run, workspace, cancellable);
  g_autofree char *ending = spoor_run_describe_result (run, &result);

  g_array_append_val (check->runs, result);
  if (result.passed && !check->has_winning_run)
    check->has_winning_run = result.status == SPOOR_STATUS_WON ||
                             (result.status == SPOOR_STATUS_FINISHED && finishes_with_a_win (run, workspace));
  if (!result.passed && *run->name != '\0')
    spoor_problems_add (check->problems, SPOOR_SEVERITY_ERROR, _ ("The run “%s” fails: %s"), run->name,
                        ending);
  else if (!result.passed)
    spoor_problems_add (check->problems, SPOOR_SEVERITY_ERROR, _ ("Run %u fails: %s"), index + 1, ending);
}

SpoorCheck *
spoor_check_level (SpoorLevel *level, GCancellable *cancellable)
{
  SpoorCheck *check = g_new0 (SpoorCheck, 1);
  g_autoptr (SpoorWorkspace) workspace = NULL;

  check->problems = spoor_level_find_faults (level);
  check->runs = g_array_new (FALSE, FALSE, sizeof (SpoorRunResult));
  check->can_run = spoor_problems_count (check->problems, SPOOR_SEVERITY_ERROR) == 0;
  spoor_analyst_for (level->kind)->find_warnings (level, check->problems, cancellable);
  if (check->can_run && level->runs->len > 0 && !g_cancellable_is_cancelled (cancellable))
    workspace = spoor_workspace_new (level, NULL);
  for (guint i = 0; workspace != NULL && i < level->runs->len && !g_cancellable_is_cancelled (cancellable);
       i++)
    replay_run (check, workspace, i, cancellable);
  return check;
}

void
spoor_check_free (SpoorCheck *check)
{
  g_ptr_array_unref (check->problems);
  g_array_unref (check->runs);
  g_free (check);
}

SpoorLevel *
spoor_level_with_solution (SpoorLevel *level, const GArray *moves)
{
  return spoor_level_with_seeded_solution (level, level->seed, moves);
}

static int
find_run (const SpoorLevel *level, const char *name)
{
  for (guint i = 0; i < level->runs->len; i++)
    if (g_str_equal (((const SpoorRun *) level->runs->pdata[i])->name, name))
      return (int) i;
  return -1;
}

SpoorLevel *
spoor_level_with_seeded_solution (SpoorLevel *level, guint64 seed, const GArray *moves)
{
  g_autoptr (SpoorTimeline) timeline = spoor_timeline_new_played (level, seed, moves, NULL);
  g_autoptr (SpoorRun) run = spoor_run_record (timeline, _ ("Solution"), false);
  SpoorLevel *copy = spoor_level_copy (level);
  int index;

  for (guint number = 2; (index = find_run (copy, run->name)) >= 0; number++)
    {
      SpoorRun *old = copy->runs->pdata[index];

      /* A solution that is out of date would otherwise stay behind as a failed run. */
      if (!spoor_run_replay (old, spoor_timeline_get_workspace (timeline), NULL).passed)
        {
          run->unknown = g_strdup (old->unknown);
          copy->runs->pdata[index] = g_steal_pointer (&run);
          spoor_run_unref (old);
          return copy;
        }
      if (spoor_run_get_seed (old, level) == seed &&
          g_strv_equal ((const char *const *) old->moves, (const char *const *) run->moves))
        return copy;
      g_free (run->name);
      run->name = g_strdup_printf (_ ("Solution %u"), number);
    }
  g_ptr_array_add (copy->runs, g_steal_pointer (&run));
  return copy;
}
