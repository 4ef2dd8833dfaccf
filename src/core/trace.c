#include "core/trace.h"

SpoorTrace *
spoor_trace_new (const SpoorKind *kind, SpoorTraceDepth depth)
{
  SpoorTrace *trace = g_atomic_rc_box_alloc0 (kind->trace_size);

  trace->kind = kind;
  trace->depth = depth;
  trace->events = g_array_new (FALSE, FALSE, sizeof (SpoorEvent));
  trace->pause_at = SPOOR_WHOLE_TURN;
  kind->trace_reset (trace);
  return trace;
}

SpoorTrace *
spoor_trace_ref (SpoorTrace *trace)
{
  return g_atomic_rc_box_acquire (trace);
}

static void
clear_trace (gpointer data)
{
  SpoorTrace *trace = data;

  trace->kind->trace_clear (trace);
  g_clear_pointer (&trace->paused, spoor_state_free);
  g_array_unref (trace->events);
}

void
spoor_trace_free (SpoorTrace *trace)
{
  g_atomic_rc_box_release_full (trace, clear_trace);
}

void
spoor_trace_reset (SpoorTrace *trace)
{
  g_array_set_size (trace->events, 0);
  g_clear_pointer (&trace->paused, spoor_state_free);
  trace->n_steps = trace->effort = 0;
  trace->kind->trace_reset (trace);
}

int
spoor_trace_begin_step (SpoorTrace *trace, const SpoorState *state)
{
  if ((int) trace->n_steps == trace->pause_at)
    trace->paused = spoor_state_copy (state);
  return (int) trace->n_steps++;
}
