#include "debug/maze/history.h"

#include <glib/gi18n-lib.h>

#include "debug/event-search.h"
#include "maze/play/workspace.h"

const SpoorRule *
spoor_maze_get_event_rule (const SpoorWorkspace *workspace, const SpoorEvent *event)
{
  if (event->subject == SPOOR_NO_RULE)
    return NULL;
  return spoor_brain_get_rule (
      spoor_maze_workspace_get_brain ((const SpoorMazeWorkspace *) workspace, event->actor, event->turn),
      event->subject);
}

static bool
is_memory_change (const SpoorEvent *event, gconstpointer data)
{
  const SpoorEvent *sought = data;

  return event->type == SPOOR_EVENT_REMEMBERED && event->actor == sought->actor &&
         (event->subject & sought->subject);
}

guint
spoor_maze_find_memory_change (const SpoorTimeline *timeline, guint enemy, SpoorMemories memory, guint turn)
{
  SpoorEvent sought = { .actor = enemy, .subject = memory };

  return spoor_event_search_last (&(SpoorEventSearch){ is_memory_change, &sought }, timeline, 1, turn);
}

static const SpoorEvent *
find_caught (const SpoorEvent *events, guint n_events, guint turn)
{
  const SpoorEvent *caught = NULL;

  for (guint i = 0; i < n_events && (caught == NULL || events[i].turn <= turn); i++)
    if (events[i].type == SPOOR_EVENT_CAUGHT)
      caught = &events[i];
  return caught;
}

bool
spoor_maze_find_catch (const SpoorTimeline *timeline, guint turn, SpoorCatch *result)
{
  guint n_events;
  const SpoorEvent *events = spoor_timeline_get_events (timeline, 0, G_MAXUINT, &n_events);
  const SpoorEvent *caught = find_caught (events, n_events, turn);

  if (caught == NULL)
    return false;
  *result = (SpoorCatch){ .caught = *caught };
  for (guint i = caught - events; i-- > 0;)
    {
      const SpoorEvent *event = &events[i];
      const SpoorRule *rule;

      if (event->type == SPOOR_EVENT_CAUGHT && event->actor == caught->actor && result->decision.turn != 0)
        break;
      if (event->type != SPOOR_EVENT_DECIDED || event->actor != caught->subject)
        continue;
      if ((event->flags & SPOOR_EVENT_PURSUIT) || result->decision.turn == 0)
        result->decision = *event;
      result->is_chase |= (event->flags & SPOOR_EVENT_PURSUIT) != 0;

      /* Following a corridor is no choice, so it neither begins a chase nor ends one. */
      rule = spoor_maze_get_event_rule (spoor_timeline_get_workspace (timeline), event);
      if (!(event->flags & SPOOR_EVENT_PURSUIT) && (rule == NULL || rule->action != SPOOR_DO_ONWARD))
        break;
    }
  return true;
}

static bool
is_rule (const SpoorBreakpoint *breakpoint, const SpoorWorkspace *workspace, const SpoorEvent *event)
{
  const SpoorRule *rule = spoor_maze_get_event_rule (workspace, event);

  return rule != NULL && g_strcmp0 (rule->name, breakpoint->rule) == 0;
}

static bool
is_entry (const SpoorBreakpoint *breakpoint, const SpoorWorkspace *workspace, const SpoorEvent *event)
{
  return (event->flags & SPOOR_EVENT_STEPPED) && event->x == breakpoint->place.x &&
         event->y == breakpoint->place.y;
}

static bool
is_tie (const SpoorBreakpoint *breakpoint, const SpoorWorkspace *workspace, const SpoorEvent *event)
{
  return event->flags & SPOOR_EVENT_TIE;
}

static char *
name_actor (const SpoorBreakpoint *breakpoint, const SpoorLevel *level)
{
  SpoorActorType type = breakpoint->type->flags & SPOOR_BREAK_ON_ENEMY ? SPOOR_ENEMY : SPOOR_PLAYER;

  if (breakpoint->actor == SPOOR_ANY_ACTOR)
    return g_strdup (type == SPOOR_ENEMY ? _ ("An enemy") : _ ("A player"));
  return spoor_maze_name_actor (spoor_maze_level (level), type, breakpoint->actor);
}

static char *
describe (const SpoorBreakpoint *breakpoint, const SpoorLevel *level)
{
  g_autofree char *who = name_actor (breakpoint, level);

  switch ((SpoorMazeBreak) (breakpoint->type - spoor_maze_breakpoints))
    {
    case SPOOR_BREAK_RULE:
      return g_strdup_printf (_ ("%s chooses “%s”"), who, breakpoint->rule);
    case SPOOR_BREAK_SIGHTED:
      return g_strdup_printf (_ ("%s sees a player"), who);
    case SPOOR_BREAK_LOST_SIGHT:
      return g_strdup_printf (_ ("%s loses a player"), who);
    case SPOOR_BREAK_ENEMY_ENTERS:
    case SPOOR_BREAK_PLAYER_ENTERS:
      return g_strdup_printf (_ ("%s enters %d, %d"), who, (int) breakpoint->place.x,
                              (int) breakpoint->place.y);
    case SPOOR_BREAK_TIE:
      return g_strdup_printf (_ ("%s breaks a tie"), who);
    case SPOOR_BREAK_CAUGHT:
      return g_strdup_printf (_ ("%s is caught"), who);
    case SPOOR_BREAK_SWITCHED:
    default:
      return g_strdup_printf (_ ("%s switches brain"), who);
    }
}

const SpoorBreakpointType spoor_maze_breakpoints[SPOOR_N_MAZE_BREAKS] = {
  [SPOOR_BREAK_RULE] = { N_ ("A rule is chosen"), SPOOR_EVENT_DECIDED,
                         SPOOR_BREAK_ON_ENEMY | SPOOR_BREAK_ON_RULE | SPOOR_BREAK_AT_STEP, is_rule,
                         describe },
  [SPOOR_BREAK_SIGHTED] = { N_ ("An enemy sees a player"), SPOOR_EVENT_SIGHTED, SPOOR_BREAK_ON_ENEMY, NULL,
                            describe },
  [SPOOR_BREAK_LOST_SIGHT] = { N_ ("An enemy loses a player"), SPOOR_EVENT_LOST_SIGHT, SPOOR_BREAK_ON_ENEMY,
                               NULL, describe },
  [SPOOR_BREAK_ENEMY_ENTERS] = { N_ ("An enemy enters a tile"), SPOOR_EVENT_DECIDED,
                                 SPOOR_BREAK_ON_ENEMY | SPOOR_BREAK_ON_PLACE | SPOOR_BREAK_AT_STEP, is_entry,
                                 describe },
  [SPOOR_BREAK_PLAYER_ENTERS] = { N_ ("A player enters a tile"), SPOOR_EVENT_MOVED,
                                  SPOOR_BREAK_ON_PLAYER | SPOOR_BREAK_ON_PLACE, is_entry, describe },
  [SPOOR_BREAK_TIE] = { N_ ("A tie-break decides"), SPOOR_EVENT_DECIDED,
                        SPOOR_BREAK_ON_ENEMY | SPOOR_BREAK_AT_STEP, is_tie, describe },
  [SPOOR_BREAK_CAUGHT] = { N_ ("A player is caught"), SPOOR_EVENT_CAUGHT, SPOOR_BREAK_ON_PLAYER, NULL,
                           describe },
  [SPOOR_BREAK_SWITCHED] = { N_ ("A brain switches"), SPOOR_EVENT_SWITCHED, SPOOR_BREAK_ON_ENEMY, NULL,
                             describe },
};
