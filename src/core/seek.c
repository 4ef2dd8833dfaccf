#include "core/seek.h"

struct SpoorSeek
{
  SpoorWorkspace *workspace;
  SpoorState *start;
  SpoorMove *moves;
  guint n_moves;
  int step;
};

SpoorSeek *
spoor_seek_new (SpoorWorkspace *workspace,
                const SpoorState *start,
                const SpoorMove *moves,
                guint n_moves,
                int step)
{
  SpoorSeek seek = { spoor_workspace_ref (workspace), spoor_state_copy (start),
                     g_memdup2 (moves, n_moves * sizeof *moves), n_moves, step };

  return g_memdup2 (&seek, sizeof seek);
}

void
spoor_seek_free (SpoorSeek *seek)
{
  g_clear_pointer (&seek->start, spoor_state_free);
  spoor_workspace_free (seek->workspace);
  g_free (seek->moves);
  g_free (seek);
}

void
spoor_seek_set_step (SpoorSeek *seek, int step)
{
  seek->step = step;
}

SpoorMoment *
spoor_seek_run (SpoorSeek *seek)
{
  SpoorMoment *moment = g_new (SpoorMoment, 1);

  *moment = (SpoorMoment){ seek->start->turn + seek->n_moves, SPOOR_WHOLE_TURN, seek->start };
  seek->start = NULL;
  if (seek->n_moves == 0)
    return moment;
  for (guint i = 0; i + 1 < seek->n_moves && !spoor_interrupt_is_due (&seek->workspace->interrupt); i++)
    spoor_step (seek->workspace, moment->state, &seek->moves[i], NULL);
  moment->before = spoor_state_copy (moment->state);
  moment->trace = spoor_trace_new (moment->state->kind, SPOOR_TRACE_FULL);
  moment->trace->pause_at = seek->step;
  spoor_step (seek->workspace, moment->state, &seek->moves[seek->n_moves - 1], moment->trace);
  if (moment->trace->paused != NULL)
    {
      moment->after = moment->state;
      moment->state = g_steal_pointer (&moment->trace->paused);
      moment->step = seek->step;
    }
  return moment;
}

SpoorMoment *
spoor_seek_run_until (SpoorSeek *seek, SpoorInterrupt interrupt)
{
  SpoorMoment *moment;

  seek->workspace->interrupt = interrupt;
  moment = spoor_seek_run (seek);
  seek->workspace->interrupt = (SpoorInterrupt){ NULL };
  return moment;
}

bool
spoor_moment_go_to_step (SpoorMoment *moment, int step)
{
  if (moment->trace == NULL || moment->state->kind->pause == NULL)
    return false;
  if (moment->after != NULL)
    {
      spoor_state_free (moment->state);
      moment->state = g_steal_pointer (&moment->after);
    }
  moment->step = (guint) step < moment->trace->n_steps ? step : SPOOR_WHOLE_TURN;
  if (moment->step != SPOOR_WHOLE_TURN)
    {
      moment->after = moment->state;
      moment->state = moment->after->kind->pause (moment->before, moment->after, moment->trace, (guint) step);
    }
  return true;
}

void
spoor_moment_free (SpoorMoment *moment)
{
  spoor_state_free (moment->state);
  g_clear_pointer (&moment->after, spoor_state_free);
  g_clear_pointer (&moment->before, spoor_state_free);
  g_clear_pointer (&moment->trace, spoor_trace_free);
  g_free (moment);
}
