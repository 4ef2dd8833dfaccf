#include "debug/breakpoint.h"

#include "debug/event-search.h"

#define SEARCH_PATIENCE (3 * G_USEC_PER_SEC / 2)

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
  g_free (breakpoint->name);
  g_free (breakpoint);
}

gboolean
spoor_breakpoint_equal (gconstpointer first, gconstpointer second)
{
  const SpoorBreakpoint *a = first;
  const SpoorBreakpoint *b = second;

  return a->type == b->type && a->actor == b->actor &&
         (!(a->type->flags & SPOOR_BREAK_ON_NAME) || g_strcmp0 (a->name, b->name) == 0) &&
         (!(a->type->flags & SPOOR_BREAK_ON_PLACE) || (a->place.x == b->place.x && a->place.y == b->place.y));
}

/* Breakpoints in a game. */
typedef struct
{
  const SpoorBreakpoint *const *breakpoints;
  guint count;
  const SpoorWorkspace *workspace;
  bool takes_disabled;
} Watch;

static bool
is_hit (const SpoorBreakpoint *breakpoint,
        const SpoorWorkspace *workspace,
        const SpoorEvent *event,
        bool anywhere)
{
  const SpoorBreakpointType *type = breakpoint->type;

  return event->type == type->event &&
         (breakpoint->actor == SPOOR_ANY_ACTOR || breakpoint->actor == event->actor) &&
         (type->matches == NULL ||
          (anywhere && (type->flags & (SPOOR_BREAK_ON_PLACE | SPOOR_BREAK_ON_TILE_TYPE))) ||
          type->matches (breakpoint, workspace, event));
}

static bool
is_watched (const Watch *watch, const SpoorEvent *event, bool anywhere)
{
  for (guint i = 0; i < watch->count; i++)
    if ((watch->breakpoints[i]->is_enabled || watch->takes_disabled) &&
        is_hit (watch->breakpoints[i], watch->workspace, event, anywhere))
      return true;
  return false;
}

static bool
is_watched_sort (const SpoorEvent *event, gconstpointer watch)
{
  return is_watched (watch, event, true);
}

static bool
is_watched_event (const SpoorEvent *event, gconstpointer watch)
{
  return is_watched (watch, event, false);
}

guint
spoor_breakpoint_list_turns (const SpoorBreakpoint *breakpoint,
                             const SpoorTimeline *timeline,
                             guint *turns,
                             guint limit)
{
  Watch watch = { &breakpoint, 1, spoor_timeline_get_workspace (timeline), true };
  const SpoorEvent *events;
  guint n_events;
  guint latest = 0;
  guint count = 0;

  if (spoor_timeline_get_reach (timeline) < spoor_timeline_get_length (timeline))
    return spoor_event_search_has_sort (&(SpoorEventSearch){ is_watched_sort, &watch }, timeline)
               ? SPOOR_UNCOUNTED
               : 0;
  events = spoor_timeline_get_events (timeline, 0, G_MAXUINT, &n_events);
  for (guint i = 0; i < n_events; i++)
    {
      if (events[i].turn == latest || !is_watched (&watch, &events[i], false))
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

/* The nearest hit within one turn that lies beyond the position `now`. */
static const SpoorBreakpoint *
find_stop (const Watch *watch,
           const SpoorTimeline *timeline,
           guint turn,
           gint64 now,
           bool forward,
           SpoorEvent *stop)
{
  guint n_events;
  const SpoorEvent *events = spoor_timeline_get_events (timeline, turn, turn, &n_events);
  const SpoorBreakpoint *nearest = NULL;
  gint64 least = G_MAXINT64;

  for (guint b = 0; b < watch->count; b++)
    for (guint i = 0; watch->breakpoints[b]->is_enabled && i < n_events; i++)
      {
        const SpoorBreakpoint *breakpoint = watch->breakpoints[b];
        int step = breakpoint->type->flags & SPOOR_BREAK_AT_STEP ? events[i].step : SPOOR_WHOLE_TURN;
        gint64 distance = (rank (turn, step) - now) * (forward ? 1 : -1);

        if (distance > 0 && distance < least && is_hit (breakpoint, watch->workspace, &events[i], false))
          {
            least = distance;
            nearest = breakpoint;
            *stop = events[i];
            stop->step = step;
          }
      }
  return nearest;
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
  Watch watch = { (const SpoorBreakpoint *const *) breakpoints->pdata, breakpoints->len };
  SpoorEventSearch search = { is_watched_sort, &watch, is_watched_event,
                              g_get_monotonic_time () + SEARCH_PATIENCE };
  SpoorEvent stop = { .turn = last_turn, .step = SPOOR_WHOLE_TURN };
  const SpoorBreakpoint *nearest;

  if (timeline == NULL)
    return NULL;
  watch.workspace = spoor_timeline_get_workspace (timeline);
  nearest = find_stop (&watch, timeline, turn, now, forward, &stop);
  if (nearest == NULL)
    {
      turn = forward ? spoor_event_search_first (&search, timeline, turn + 1, last_turn)
                     : spoor_event_search_last (&search, timeline, last_turn, MAX (turn, 1) - 1);
      nearest = find_stop (&watch, timeline, turn, now, forward, &stop);
    }
  if (nearest != NULL && (nearest->type->flags & SPOOR_BREAK_ON_ENEMY))
    spoor_debugger_set_focus (debugger, stop.actor);
  spoor_debugger_go_to (debugger, search.gave_up_at != 0 ? search.gave_up_at : stop.turn, stop.step);
  return nearest;
}

const SpoorBreakpoint *
spoor_debugger_run_to_breakpoint (SpoorDebugger *debugger, const GPtrArray *breakpoints, bool forward)
{
  return spoor_debugger_run_until (debugger, breakpoints, forward ? G_MAXUINT : 0, forward);
}
