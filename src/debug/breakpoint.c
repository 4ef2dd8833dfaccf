#include "debug/breakpoint.h"

SpoorBreakpoint *
spoor_breakpoint_new (const SpoorBreakpointType *type)
{
  SpoorBreakpoint *breakpoint = g_new (SpoorBreakpoint, 1);

  *breakpoint = (SpoorBreakpoint){ .type = type, .is_enabled = true, .actor = SPOOR_ANY_ACTOR };
  return breakpoint;
}

void
spoor_breakpoint_free (SpoorBreakpoint *breakpoint)
{
  g_free (breakpoint->rule);
  g_free (breakpoint);
}

gboolean
spoor_breakpoint_equal (gconstpointer first, gconstpointer second)
{
  const SpoorBreakpoint *a = first;
  const SpoorBreakpoint *b = second;

  return a->type == b->type && a->actor == b->actor &&
         (!(a->type->flags & SPOOR_BREAK_ON_RULE) || g_strcmp0 (a->rule, b->rule) == 0) &&
         (!(a->type->flags & SPOOR_BREAK_ON_PLACE) || (a->place.x == b->place.x && a->place.y == b->place.y));
}

static bool
is_hit (const SpoorBreakpoint *breakpoint, const SpoorTimeline *timeline, const SpoorEvent *event)
{
  const SpoorBreakpointType *type = breakpoint->type;

  return event->type == type->event &&
         (breakpoint->actor == SPOOR_ANY_ACTOR || breakpoint->actor == event->actor) &&
         (type->matches == NULL ||
          type->matches (breakpoint, spoor_timeline_get_workspace (timeline), event));
}

guint
spoor_breakpoint_list_turns (const SpoorBreakpoint *breakpoint,
                             const SpoorTimeline *timeline,
                             guint *turns,
                             guint limit)
{
  guint n_events;
  const SpoorEvent *events = spoor_timeline_get_events (timeline, 0, G_MAXUINT, &n_events);
  guint latest = 0;
  guint count = 0;

  for (guint i = 0; i < n_events; i++)
    {
      if (events[i].turn == latest || !is_hit (breakpoint, timeline, &events[i]))
        continue;
      latest = events[i].turn;
      if (count < limit)
        turns[count] = latest;
      count++;
    }
  return count;
}

/* Positions in order, with the end of a turn after its steps. */
static gint64
rank (guint turn, int step)
{
  return (gint64) turn << 32 | (guint32) step;
}

const SpoorBreakpoint *
spoor_debugger_run_until (SpoorDebugger *debugger,
                          const GPtrArray *breakpoints,
                          guint last_turn,
                          bool forward)
{
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (debugger);
  guint turn = spoor_debugger_get_turn (debugger);
  gint64 now = rank (turn, spoor_debugger_get_step (debugger));
  const SpoorBreakpoint *nearest = NULL;
  SpoorEvent stop = { .turn = last_turn, .step = SPOOR_WHOLE_TURN };
  gint64 least = G_MAXINT64;
  const SpoorEvent *events;
  guint n_events;

  if (timeline == NULL)
    return NULL;
  events = spoor_timeline_get_events (timeline, MIN (turn, last_turn), MAX (turn, last_turn), &n_events);
  for (guint b = 0; b < breakpoints->len; b++)
    {
      const SpoorBreakpoint *breakpoint = breakpoints->pdata[b];

      for (guint i = 0; breakpoint->is_enabled && i < n_events; i++)
        {
          int step = breakpoint->type->flags & SPOOR_BREAK_AT_STEP ? events[i].step : SPOOR_WHOLE_TURN;
          gint64 distance = (rank (events[i].turn, step) - now) * (forward ? 1 : -1);

          if (distance > 0 && distance < least && is_hit (breakpoint, timeline, &events[i]))
            {
              least = distance;
              nearest = breakpoint;
              stop = events[i];
              stop.step = step;
            }
        }
    }
  if (nearest != NULL && (nearest->type->flags & SPOOR_BREAK_ON_ENEMY))
    spoor_debugger_set_focus (debugger, stop.actor);
  spoor_debugger_go_to (debugger, stop.turn, stop.step);
  return nearest;
}

const SpoorBreakpoint *
spoor_debugger_run_to_breakpoint (SpoorDebugger *debugger, const GPtrArray *breakpoints, bool forward)
{
  return spoor_debugger_run_until (debugger, breakpoints, forward ? G_MAXUINT : 0, forward);
}
