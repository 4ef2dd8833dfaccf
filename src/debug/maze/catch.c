#include "debug/maze/catch.h"

#include "debug/event-search.h"
#include "debug/maze/history.h"

/* Goes back through what one enemy did and perceived, as far as the same player's catch before. */
typedef struct
{
  const SpoorTimeline *timeline;
  guint enemy;
  guint player;
  guint turn;
  guint index; /* among the turn's events, of the one that it is at */
} Walk;

static bool
is_on_the_way (const SpoorEvent *event, gconstpointer data)
{
  const Walk *walk = data;

  if (event->type == SPOOR_EVENT_CAUGHT)
    return event->actor == walk->player;
  return event->actor == walk->enemy &&
         (event->type == SPOOR_EVENT_DECIDED || event->type == SPOOR_EVENT_SIGHTED ||
          event->type == SPOOR_EVENT_HEARD || event->type == SPOOR_EVENT_ALARMED ||
          event->type == SPOOR_EVENT_REGROUPED);
}

static bool
step_back (Walk *walk, SpoorEvent *event)
{
  while (walk->turn > 0)
    {
      guint n_events;
      const SpoorEvent *events =
          spoor_timeline_get_events (walk->timeline, walk->turn, walk->turn, &n_events);

      for (walk->index = MIN (walk->index, n_events); walk->index > 0;)
        if (is_on_the_way (&events[--walk->index], walk))
          {
            *event = events[walk->index];
            return event->type != SPOOR_EVENT_REGROUPED;
          }
      walk->turn = spoor_event_search_last (&(SpoorEventSearch){ is_on_the_way, walk }, walk->timeline, 1,
                                            walk->turn - 1);
      walk->index = G_MAXUINT;
    }
  return false;
}

/* Following a corridor is no choice, so it neither begins a chase nor ends one. */
static bool
ends_chase (const Walk *walk, const SpoorEvent *decision)
{
  const SpoorRule *rule = spoor_maze_get_event_rule (spoor_timeline_get_workspace (walk->timeline), decision);

  return !(decision->flags & SPOOR_EVENT_PURSUIT) && (rule == NULL || rule->action != SPOOR_DO_ONWARD);
}

/* An enemy with modes is roused for as long as it is in another than it started in. */
static bool
is_calm (const Walk *walk, const SpoorEvent *decision)
{
  const SpoorMazeLevel *level = spoor_maze_level (spoor_timeline_get_level (walk->timeline));

  return ends_chase (walk, decision) &&
         g_strcmp0 (spoor_event_get_conduct (level, decision).name,
                    spoor_maze_get_conduct (level, NULL, walk->enemy).name) == 0;
}

static void
find_chase (Walk walk, SpoorCatch *result)
{
  SpoorEvent event;

  while (step_back (&walk, &event) && (event.type != SPOOR_EVENT_CAUGHT || result->decision.turn == 0))
    {
      if (event.type != SPOOR_EVENT_DECIDED)
        continue;
      if ((event.flags & SPOOR_EVENT_PURSUIT) || result->decision.turn == 0)
        result->decision = event;
      result->is_chase |= (event.flags & SPOOR_EVENT_PURSUIT) != 0;
      if (ends_chase (&walk, &event))
        break;
    }
}

static void
add_cause (SpoorCatch *result, const SpoorEvent *event)
{
  if (event->turn == 0 || result->n_causes == SPOOR_MAX_CAUSES)
    return;
  memmove (result->causes + 1, result->causes, result->n_causes++ * sizeof *event);
  result->causes[0] = *event;
}

/* Adds the enemy's first sighting since it was last calm, and the call that it had before that. Returns
 * whether another enemy made that call, and then turns the walk to that one. */
static bool
find_rousing (Walk *walk, SpoorCatch *result)
{
  SpoorEvent sighting = { 0 }, call = { 0 }, event;
  Walk at_call = *walk;

  while (step_back (walk, &event) && event.type != SPOOR_EVENT_CAUGHT &&
         (event.type != SPOOR_EVENT_DECIDED || !is_calm (walk, &event)))
    if (event.type == SPOOR_EVENT_SIGHTED)
      {
        sighting = event;
        call.turn = 0;
      }
    else if (event.type != SPOOR_EVENT_DECIDED &&
             (call.turn == 0 ||
              (call.type == event.type && call.subject == event.subject && call.flags == event.flags)))
      {
        call = event;
        at_call = *walk;
      }
  add_cause (result, &sighting);
  add_cause (result, &call);
  result->is_called |= call.turn != 0;
  *walk = at_call;
  walk->enemy = call.subject;
  return call.turn != 0 && (call.flags & SPOOR_EVENT_BY_ENEMY) && result->n_causes + 2 <= SPOOR_MAX_CAUSES;
}

static bool
is_catch (const SpoorEvent *event, gconstpointer data)
{
  return event->type == SPOOR_EVENT_CAUGHT;
}

bool
spoor_maze_find_catch (const SpoorTimeline *timeline, guint turn, SpoorCatch *result)
{
  SpoorEventSearch search = { is_catch };
  Walk walk = { timeline, .turn = spoor_event_search_last (&search, timeline, 1, turn) };
  const SpoorEvent *events;

  if (walk.turn == 0)
    walk.turn = spoor_event_search_first (&search, timeline, 1, G_MAXUINT);
  if (walk.turn == 0)
    return false;
  events = spoor_timeline_get_events (timeline, walk.turn, walk.turn, &walk.index);
  while (!is_catch (&events[--walk.index], NULL))
    continue;
  *result = (SpoorCatch){ .caught = events[walk.index] };
  if (result->caught.subject == SPOOR_NOBODY)
    {
      if (walk.index > 0 && events[walk.index - 1].type == SPOOR_EVENT_EFFECT)
        add_cause (result, &events[walk.index - 1]);
      return true;
    }
  walk.enemy = result->caught.subject;
  walk.player = result->caught.actor;
  find_chase (walk, result);
  while (find_rousing (&walk, result))
    continue;
  return true;
}
