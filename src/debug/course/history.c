#include "debug/course/history.h"

#include <glib/gi18n-lib.h>

#include "course/trace.h"

static char *
describe (const SpoorBreakpoint *breakpoint, const SpoorLevel *level)
{
  return g_strdup (_ (breakpoint->type->title));
}

const SpoorBreakpointType spoor_course_breakpoints[SPOOR_N_COURSE_BREAKS] = {
  { N_ ("The shuttle bounces"), SPOOR_COURSE_EVENT_BOUNCE, SPOOR_BREAK_AT_STEP, NULL, describe },
  { N_ ("The shuttle enters a field"), SPOOR_COURSE_EVENT_ENTER, SPOOR_BREAK_AT_STEP, NULL, describe },
  { N_ ("The shuttle crosses a thread"), SPOOR_COURSE_EVENT_THREAD, SPOOR_BREAK_AT_STEP, NULL, describe },
  { N_ ("A loop closes"), SPOOR_COURSE_EVENT_LOOP, SPOOR_BREAK_AT_STEP, NULL, describe },
  { N_ ("A shot ends"), SPOOR_COURSE_EVENT_END, 0, NULL, describe },
};

/* Points of a game in order; a turn's end comes after all its steps. */
static gint64
get_order (guint turn, int step)
{
  return (gint64) turn * (SPOOR_MAX_TICKS + 1) + (step == SPOOR_WHOLE_TURN ? SPOOR_MAX_TICKS : step);
}

void
spoor_course_step_event (SpoorDebugger *debugger, bool forward)
{
  const SpoorMoment *moment = spoor_debugger_get_moment (debugger);
  const SpoorEvent *events;
  guint n;

  if (moment == NULL)
    return;
  events = spoor_timeline_get_events (spoor_debugger_get_timeline (debugger), MAX (moment->turn, 1) - 1,
                                      moment->turn + 1, &n);
  for (guint i = 0; i < n; i++)
    {
      const SpoorEvent *event = &events[forward ? i : n - 1 - i];
      gint64 ahead = get_order (event->turn, event->step) - get_order (moment->turn, moment->step);

      if (event->type != SPOOR_COURSE_EVENT_THREAD && (forward ? ahead > 0 : ahead < 0))
        {
          spoor_debugger_go_to (debugger, event->turn, event->step);
          return;
        }
    }
  if (!forward)
    spoor_debugger_go_to (debugger, 0, SPOOR_WHOLE_TURN);
}
