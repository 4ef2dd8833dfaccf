#include "app/maze/diagram/mode-diagram.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/problems/idle-rules.h"
#include "maze/explain/explain.h"
#include "maze/explain/world.h"
#include "maze/play/step.h"
#include "render/maze/lanes.h"

static void
place_mode (SpoorDiagram *diagram,
            const SpoorBrain *brain,
            guint index,
            const SpoorDiagram *earlier,
            const SpoorBrain *earlier_brain)
{
  const SpoorBrainMode *mode = spoor_brain_get_mode (brain, index);
  int old = earlier != NULL ? spoor_brain_find_mode (earlier_brain, mode->name) : SPOOR_NO_MODE;

  /* One that is being renamed. */
  if (old == SPOOR_NO_MODE && earlier != NULL && earlier->n_modes == diagram->n_modes)
    old = (int) index;
  if (spoor_tile_exists (mode->place))
    diagram->nodes[index] = (SpoorNode){ { mode->place.x, mode->place.y }, .hold = SPOOR_NODE_FIXED };
  else if (old != SPOOR_NO_MODE && !spoor_tile_exists (spoor_brain_get_mode (earlier_brain, old)->place))
    diagram->nodes[index] = (SpoorNode){ earlier->nodes[old].at, .hold = SPOOR_NODE_SETTLED };
}

static void
place_transition (SpoorDiagram *diagram, guint index, const SpoorDiagram *earlier, bool *is_reused)
{
  const SpoorDiagramItem *item = &diagram->items[index];

  for (guint i = earlier->n_modes; i < earlier->n_items; i++)
    if (!is_reused[i] && earlier->items[i].from == item->from && earlier->items[i].to == item->to &&
        item->to != SPOOR_NO_ITEM && diagram->nodes[item->to].hold != SPOOR_NODE_FREE)
      {
        diagram->nodes[index] = (SpoorNode){ earlier->nodes[i].at, .hold = SPOOR_NODE_SETTLED };
        is_reused[i] = true;
        return;
      }
}

static SpoorDiagramItem
make_transition (const SpoorBrain *brain, guint index)
{
  const SpoorTransition *transition = spoor_brain_get_transition (brain, index);
  g_autofree char *words = spoor_transition_describe (transition);
  SpoorDiagramItem item = {
    g_strdup_printf (transition->from != NULL ? "#%u · %s" : _ ("#%u · from any mode: %s"), index + 1, words),
    .is_from_any = transition->from == NULL, .to = spoor_brain_find_mode (brain, transition->to),
    .taken_from = SPOOR_NO_ITEM
  };

  for (guint mode = 0; mode < brain->modes->len; mode++)
    item.from |= (guint32) spoor_transition_leaves (transition, spoor_brain_get_mode (brain, mode)->name)
                 << mode;
  return item;
}

SpoorDiagram *
spoor_mode_diagram_new (const SpoorBrain *brain,
                        const SpoorDiagram *earlier,
                        const SpoorBrain *earlier_brain,
                        double aspect)
{
  SpoorDiagram *diagram = spoor_diagram_new (brain->modes->len, brain->transitions->len);
  bool is_reused[SPOOR_MAX_MODES + SPOOR_MAX_TRANSITIONS] = { false };

  for (guint i = 0; i < diagram->n_modes; i++)
    {
      diagram->items[i] = (SpoorDiagramItem){ g_strdup (spoor_brain_get_mode (brain, i)->name),
                                              .colour = spoor_mode_colour (i), .is_first = i == 0 };
      place_mode (diagram, brain, i, earlier, earlier_brain);
    }
  for (guint i = diagram->n_modes; i < diagram->n_items; i++)
    {
      diagram->items[i] = make_transition (brain, i - diagram->n_modes);
      if (earlier != NULL)
        place_transition (diagram, i, earlier, is_reused);
    }
  spoor_diagram_arrange (diagram, aspect);
  return diagram;
}

void
spoor_mode_diagram_store_places (const SpoorDiagram *diagram, SpoorBrain *brain)
{
  for (guint i = 0; i < diagram->n_modes; i++)
    spoor_brain_get_mode (brain, i)->place =
        (SpoorTile){ (int) CLAMP (diagram->nodes[i].at.x, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE),
                     (int) CLAMP (diagram->nodes[i].at.y, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE) };
}

void
spoor_mode_diagram_reset (SpoorDiagram *diagram,
                          const SpoorMazeLevel *level,
                          const SpoorBrain *brain,
                          const SpoorModeUse *use)
{
  guint32 entered = spoor_maze_find_entered_modes (level, brain);

  for (guint i = 0; i < diagram->n_items; i++)
    {
      SpoorDiagramItem *item = &diagram->items[i];
      bool is_mode = i < diagram->n_modes;

      g_clear_pointer (&item->note, g_free);
      item->is_present = item->was_taken = item->is_way_out = false;
      item->taken_from = SPOOR_NO_ITEM;
      item->has_problem = is_mode ? !(entered >> i & 1) : item->to == SPOOR_NO_ITEM || item->from == 0;
      item->is_dim = use != NULL && !(is_mode ? use->modes >> i & 1 : use->transitions[i - diagram->n_modes]);
    }
}

/* How far the least advanced of the conditions that count up has come, or −1 if there is none. */
static double
measure_nearness (const SpoorMazeTrace *trace, const SpoorRuleTrace *notes, const SpoorConditions *when)
{
  double nearness = G_MAXDOUBLE;

  for (guint i = 0; i < when->len; i++)
    {
      const SpoorCondition *condition = &when->list[i];
      const SpoorConditionTrace *result =
          &g_array_index (trace->conditions, SpoorConditionTrace, notes->first_condition + i);

      if (condition->type == SPOOR_WHEN_FOR || condition->type == SPOOR_WHEN_AFTER ||
          condition->type == SPOOR_WHEN_AT_LEAST)
        nearness = MIN (nearness, result->holds ? 1 : (double) result->measured / MAX (condition->value, 1));
    }
  return nearness < G_MAXDOUBLE ? nearness : -1;
}

static void
show_ways_out (SpoorDiagram *diagram, SpoorMazeWorkspace *workspace, const SpoorMazeState *state, guint enemy)
{
  g_autoptr (SpoorTrace) probe = spoor_trace_new (&spoor_maze_kind, SPOOR_TRACE_FULL);
  SpoorMazeTrace *trace = (SpoorMazeTrace *) probe;
  g_autoptr (GArray) ways = NULL;
  const SpoorStepTrace *check;

  spoor_maze_probe_transitions (workspace, state, enemy, trace);
  ways = spoor_explain_check (workspace->level, trace, enemy);
  check = &spoor_maze_trace_get_enemy (trace, enemy)->check;
  for (guint i = 0; i < ways->len; i++)
    {
      const SpoorTransitionExplanation *way = &g_array_index (ways, SpoorTransitionExplanation, i);
      const SpoorTransition *transition = spoor_brain_get_transition (check->brain, way->index);
      SpoorDiagramItem *item = &diagram->items[diagram->n_modes + way->index];

      item->is_way_out = true;
      item->nearness =
          measure_nearness (trace, spoor_maze_trace_get_rule (trace, check, (int) i), &transition->when);
      item->note =
          g_strdup (way->holds && transition->on != SPOOR_ON_TURN ? _ ("Ready, if they meet") : way->reason);
    }
}

/* As the step is decided, the turn's check has been made but no meeting that follows has. */
static const SpoorEvent *
find_last_change (const SpoorTimeline *timeline, const SpoorMoment *moment, guint enemy, guint turn)
{
  guint n_events;
  const SpoorEvent *events = spoor_timeline_get_events (timeline, turn, turn, &n_events);
  const SpoorEvent *change = NULL;

  for (const SpoorEvent *event = events; event < events + n_events; event++)
    if (turn == moment->turn && event->type == SPOOR_EVENT_DECIDED && event->step == moment->step)
      break;
    else if (event->type == SPOOR_EVENT_MODE && event->actor == enemy)
      change = event;
  return change;
}

void
spoor_mode_diagram_show_enemy (SpoorDiagram *diagram,
                               SpoorTimeline *timeline,
                               const SpoorMoment *moment,
                               guint enemy)
{
  const SpoorMazeState *state = (const SpoorMazeState *) moment->state;
  const SpoorEnemyState *own = &state->enemies[enemy];
  guint age = moment->turn - MIN (own->mode_began, moment->turn);
  const SpoorEvent *change =
      find_last_change (timeline, moment, enemy, MIN (own->mode_began, moment->turn + 1));
  SpoorDiagramItem *present = &diagram->items[own->mode];
  SpoorDiagramItem *taken;

  present->is_present = true;
  present->is_dim = false;
  present->note =
      age > 0 ? g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "for %u turn", "for %u turns", age), age)
              : g_strdup (_ ("just begun"));
  show_ways_out (diagram, (SpoorMazeWorkspace *) spoor_timeline_get_workspace (timeline), state, enemy);
  if (change == NULL || change->turn > moment->turn || change->subject == SPOOR_NO_RULE ||
      change->role != own->role || change->mode != own->mode)
    return;
  taken = &diagram->items[diagram->n_modes + change->subject];
  taken->was_taken = true;
  taken->taken_from = change->detail;
  if (taken->note == NULL)
    taken->note = g_strdup_printf (_ ("Fired on turn %u"), change->turn);
}

static char *
describe_transition (const SpoorTransition *transition)
{
  g_autofree char *from =
      transition->from != NULL ? g_strjoinv (", ", transition->from) : g_strdup (_ ("any mode"));
  g_autofree char *when = spoor_transition_describe (transition);
  g_autofree char *effects = spoor_effects_describe (&transition->effects);

  return transition->effects.len > 0
             ? g_strdup_printf (_ ("From %s to %s: %s; then %s"), from, transition->to, when, effects)
             : g_strdup_printf (_ ("From %s to %s: %s"), from, transition->to, when);
}

char *
spoor_mode_diagram_describe (const SpoorDiagram *diagram, const SpoorBrain *brain, guint index)
{
  const SpoorDiagramItem *item = &diagram->items[index];
  bool is_mode = index < diagram->n_modes;
  g_autofree char *what =
      is_mode ? g_strdup_printf (item->is_present ? _ ("Present mode: %s") : _ ("Mode: %s"), item->title)
              : describe_transition (spoor_brain_get_transition (brain, index - diagram->n_modes));
  GString *text = g_string_new (what);

  if (item->note != NULL)
    g_string_append_printf (text, "\n%s", item->note);
  if (item->has_problem)
    g_string_append_printf (text, "\n%s",
                            is_mode ? _ ("Nothing leads to this mode")
                                    : _ ("It names a mode that the brain lacks"));
  if (item->is_dim)
    g_string_append_printf (text, "\n%s", is_mode ? _ ("Never entered") : _ ("Never fired"));
  return g_string_free (text, FALSE);
}
