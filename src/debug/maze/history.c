#include "debug/maze/history.h"

#include <glib/gi18n-lib.h>

#include "analysis/playtest.h"
#include "debug/event-search.h"
#include "maze/explain/world.h"
#include "maze/play/workspace.h"

const SpoorRule *
spoor_maze_get_event_rule (const SpoorWorkspace *workspace, const SpoorEvent *event)
{
  const SpoorRoles *roles = &((const SpoorMazeWorkspace *) workspace)->roles[event->actor];

  return event->subject != SPOOR_NO_RULE
             ? spoor_rules_get (roles->modes[event->role][event->mode].conduct.rules, event->subject)
             : NULL;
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

static bool
is_count_change (const SpoorEvent *event, gconstpointer data)
{
  const SpoorEvent *sought = data;

  return event->type == SPOOR_EVENT_COUNTED && event->actor == sought->actor &&
         event->subject == sought->subject;
}

guint
spoor_maze_find_count_change (const SpoorTimeline *timeline, guint counter, guint owner, guint turn)
{
  SpoorEvent sought = { .actor = owner, .subject = (gint16) counter };

  return spoor_event_search_last (&(SpoorEventSearch){ is_count_change, &sought }, timeline, 1, turn);
}

static bool
tells_mode (const SpoorEvent *event, gconstpointer enemy)
{
  return event->actor == *(const guint *) enemy &&
         (event->type == SPOOR_EVENT_MODE || event->type == SPOOR_EVENT_REGROUPED ||
          event->type == SPOOR_EVENT_DECIDED);
}

const char *
spoor_maze_find_mode (const SpoorTimeline *timeline, guint enemy, guint turn)
{
  const SpoorMazeLevel *level = spoor_maze_level (spoor_timeline_get_level (timeline));
  guint told = spoor_event_search_last (&(SpoorEventSearch){ tells_mode, &enemy }, timeline, 1, turn);
  guint n_events;
  const SpoorEvent *events = spoor_timeline_get_events (timeline, told, told, &n_events);

  while (n_events-- > 0)
    if (tells_mode (&events[n_events], &enemy))
      return spoor_event_get_conduct (level, &events[n_events]).name;
  return spoor_maze_get_conduct (level, NULL, enemy).name;
}

const SpoorStepTrace *
spoor_maze_find_check (const SpoorMoment *moment, guint enemy)
{
  const SpoorMazeTrace *trace = (const SpoorMazeTrace *) moment->trace;

  if (trace == NULL || spoor_maze_trace_get_enemy (trace, enemy)->check.n_rules == 0 ||
      (moment->step != SPOOR_WHOLE_TURN && spoor_maze_trace_get_step (trace, moment->step)->enemy < enemy))
    return NULL;
  return &spoor_maze_trace_get_enemy (trace, enemy)->check;
}

SpoorModeUse
spoor_maze_find_mode_use (const SpoorTimeline *timeline, const SpoorBrain *brain)
{
  const SpoorMazeWorkspace *workspace = (const SpoorMazeWorkspace *) spoor_timeline_get_workspace (timeline);
  const SpoorDigest *digest = spoor_timeline_get_digest (timeline);
  SpoorModeUse use = { 0 };

  for (guint i = 0; i < spoor_maze_count_actors (workspace->level, SPOOR_ENEMY); i++)
    if (workspace->roles[i].brains[0] == brain)
      use.modes |= 1U << spoor_maze_start_enemy (workspace->level, i, 1).mode;
  for (guint i = 0; i < digest->chapters->len; i++)
    for (guint t = 0; t < spoor_digest_get_chapter (digest, i)->n_tallies; t++)
      {
        const SpoorTally *tally = &spoor_digest_get_chapter (digest, i)->tallies[t];
        const SpoorEvent *event = &tally->last;

        if (tally->count == 0 || (event->type != SPOOR_EVENT_MODE && event->type != SPOOR_EVENT_DECIDED) ||
            workspace->roles[event->actor].brains[event->role] != brain)
          continue;
        use.modes |= 1U << event->mode;
        if (event->type == SPOOR_EVENT_MODE && event->subject != SPOOR_NO_RULE)
          use.transitions[event->subject] = true;
      }
  return use;
}

bool
spoor_maze_find_tallied_use (const GArray *tallies, const SpoorBrain *brain, SpoorModeUse *use)
{
  guint shape = spoor_brain_hash_transitions (brain);
  guint32 found = 0;

  *use = (SpoorModeUse){ 0 };
  for (guint i = 0; i < tallies->len; i++)
    {
      const SpoorModeTally *tally = &g_array_index (tallies, SpoorModeTally, i);
      int mode = tally->shape == shape && g_str_equal (tally->brain, spoor_brain_get_title (brain))
                     ? spoor_brain_find_mode (brain, tally->mode)
                     : SPOOR_NO_MODE;

      if (mode == SPOOR_NO_MODE)
        continue;
      found |= 1U << mode;
      use->modes |= (guint32) (tally->turns > 0 || (tally->fired[0] | tally->fired[1]) != 0) << mode;
      for (guint n = 0; n < brain->transitions->len; n++)
        use->transitions[n] |= tally->fired[n / 64] >> n % 64 & 1;
    }

  /* An enemy may leave the mode that it starts in before a turn is over. */
  for (guint n = 0; n < brain->transitions->len; n++)
    {
      GStrv from = spoor_brain_get_transition (brain, n)->from;

      if (use->transitions[n] && from != NULL && g_strv_length (from) == 1)
        use->modes |= 1U << spoor_brain_find_mode (brain, from[0]);
    }
  return (guint) __builtin_popcount (found) == brain->modes->len;
}

static bool
is_rule (const SpoorBreakpoint *breakpoint, const SpoorWorkspace *workspace, const SpoorEvent *event)
{
  const SpoorRule *rule = spoor_maze_get_event_rule (workspace, event);

  return rule != NULL && g_strcmp0 (rule->name, breakpoint->name) == 0;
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

static bool
is_mode (const SpoorBreakpoint *breakpoint, const SpoorWorkspace *workspace, const SpoorEvent *event)
{
  const SpoorRoles *roles = &((const SpoorMazeWorkspace *) workspace)->roles[event->actor];

  return g_strcmp0 (roles->modes[event->role][event->mode].conduct.name, breakpoint->name) == 0;
}

static bool
is_counter (const SpoorBreakpoint *breakpoint, const SpoorWorkspace *workspace, const SpoorEvent *event)
{
  return g_strcmp0 (spoor_maze_level (workspace->level)->counters[event->subject]->name, breakpoint->name) ==
         0;
}

static bool
is_onto_type (const SpoorBreakpoint *breakpoint, const SpoorWorkspace *workspace, const SpoorEvent *event)
{
  return (event->flags & SPOOR_EVENT_STEPPED) &&
         g_strcmp0 (spoor_maze_level (workspace->level)->types[event->value]->name, breakpoint->name) == 0;
}

static bool
is_door (const SpoorBreakpoint *breakpoint, const SpoorWorkspace *workspace, const SpoorEvent *event)
{
  return event->subject != SPOOR_SOURCE_ACTION;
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
      return g_strdup_printf (_ ("%s chooses “%s”"), who, breakpoint->name);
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
    case SPOOR_BREAK_MODE:
      return g_strdup_printf (_ ("%s begins “%s”"), who, breakpoint->name);
    case SPOOR_BREAK_COUNTER:
      return g_strdup_printf (_ ("An effect changes “%s”"), breakpoint->name);
    case SPOOR_BREAK_PLAYER_ON_TYPE:
    case SPOOR_BREAK_ENEMY_ON_TYPE:
      return g_strdup_printf (_ ("%s steps onto “%s”"), who, breakpoint->name);
    case SPOOR_BREAK_REFUSED:
      return g_strdup_printf (_ ("%s is refused by a door"), who);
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
  [SPOOR_BREAK_MODE] = { N_ ("A mode begins"), SPOOR_EVENT_MODE, SPOOR_BREAK_ON_ENEMY | SPOOR_BREAK_ON_MODE,
                         is_mode, describe },
  [SPOOR_BREAK_COUNTER] = { N_ ("An effect changes a counter"), SPOOR_EVENT_COUNTED, SPOOR_BREAK_ON_COUNTER,
                            is_counter, describe },
  [SPOOR_BREAK_PLAYER_ON_TYPE] = { N_ ("A player steps onto a tile type"), SPOOR_EVENT_MOVED,
                                   SPOOR_BREAK_ON_PLAYER | SPOOR_BREAK_ON_TILE_TYPE, is_onto_type, describe },
  [SPOOR_BREAK_ENEMY_ON_TYPE] = { N_ ("An enemy steps onto a tile type"), SPOOR_EVENT_DECIDED,
                                  SPOOR_BREAK_ON_ENEMY | SPOOR_BREAK_ON_TILE_TYPE | SPOOR_BREAK_AT_STEP,
                                  is_onto_type, describe },
  [SPOOR_BREAK_REFUSED] = { N_ ("A door refuses a player"), SPOOR_EVENT_REFUSED, SPOOR_BREAK_ON_PLAYER,
                            is_door, describe },
};
