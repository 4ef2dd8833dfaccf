#include "app/maze/diagram/mode-diagram.h"

#include <glib/gi18n-lib.h>

#include "analysis/maze/problems/idle-rules.h"
#include "maze/explain/explain.h"
#include "maze/explain/sentences.h"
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
    diagram->boxes[index] = (SpoorBox){ mode->place.x, mode->place.y };
  else if (old != SPOOR_NO_MODE && !spoor_tile_exists (spoor_brain_get_mode (earlier_brain, old)->place))
    diagram->boxes[index] = earlier->boxes[old];
  else
    return;
  diagram->placed |= 1U << index;
}

static bool
is_way_out (const SpoorBrain *brain, guint mode, guint transition)
{
  return spoor_transition_leaves (spoor_brain_get_transition (brain, transition),
                                  spoor_brain_get_mode (brain, mode)->name);
}

static SpoorDiagramItem
make_way (const SpoorBrain *brain, guint mode, guint index)
{
  const SpoorTransition *transition = spoor_brain_get_transition (brain, index);
  g_autofree char *effects = spoor_effects_describe (&transition->effects);

  return (
      SpoorDiagramItem){ mode, spoor_phrase_capitalize (spoor_transition_describe (transition)),
                         g_strdup_printf ("→ %s%s%s", transition->to, *effects != '\0' ? " · " : "", effects),
                         .transition = index, .to = spoor_brain_find_mode (brain, transition->to) };
}

SpoorDiagram *
spoor_mode_diagram_new (const SpoorBrain *brain,
                        const SpoorDiagram *earlier,
                        const SpoorBrain *earlier_brain,
                        SpoorPoint room)
{
  guint n_ways = 0;
  SpoorDiagram *diagram;
  SpoorDiagramItem *way;

  for (guint mode = 0; mode < brain->modes->len; mode++)
    for (guint i = 0; i < brain->transitions->len; i++)
      n_ways += is_way_out (brain, mode, i);
  diagram = spoor_diagram_new (brain->modes->len, n_ways);
  way = diagram->items + diagram->n_modes;
  for (guint mode = 0; mode < diagram->n_modes; mode++)
    {
      diagram->items[mode] =
          (SpoorDiagramItem){ mode, g_strdup (spoor_brain_get_mode (brain, mode)->name),
                              mode == 0 ? g_strdup (_ ("first")) : NULL, .colour = spoor_mode_colour (mode) };
      place_mode (diagram, brain, mode, earlier, earlier_brain);
      for (guint i = 0; i < brain->transitions->len; i++)
        if (is_way_out (brain, mode, i))
          *way++ = make_way (brain, mode, i);
    }
  spoor_diagram_arrange (diagram, room);
  return diagram;
}

void
spoor_mode_diagram_store_places (const SpoorDiagram *diagram, SpoorBrain *brain)
{
  for (guint i = 0; i < diagram->n_modes; i++)
    spoor_brain_get_mode (brain, i)->place =
        (SpoorTile){ CLAMP (diagram->boxes[i].x, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE),
                     CLAMP (diagram->boxes[i].y, -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE) };
}

void
spoor_mode_diagram_remove_way (const SpoorDiagram *diagram, SpoorBrain *brain, guint item)
{
  guint index = diagram->items[item].transition;
  SpoorTransition *transition = spoor_brain_get_transition (brain, index);
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();

  for (guint mode = 0; mode < diagram->n_modes; mode++)
    if (mode != diagram->items[item].mode && is_way_out (brain, mode, index))
      g_strv_builder_add (others, spoor_brain_get_mode (brain, mode)->name);
  g_strfreev (transition->from);
  transition->from = g_strv_builder_end (others);
  if (transition->from[0] == NULL)
    g_array_remove_index (brain->transitions, index);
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
      g_clear_pointer (&item->story, g_free);
      item->is_present = item->was_taken = false;
      item->nearness = 0;
      item->has_problem = is_mode ? !(entered >> i & 1) : item->to == SPOOR_NO_ITEM;
      item->is_dim =
          use != NULL && !(use->modes >> item->mode & 1 && (is_mode || use->transitions[item->transition]));
    }
}

static void
show_check (SpoorDiagram *diagram, const SpoorMazeLevel *level, const SpoorMazeTrace *trace, guint enemy)
{
  g_autoptr (GArray) ways = spoor_explain_check (level, trace, enemy);
  const SpoorStepTrace *check = &spoor_maze_trace_get_enemy (trace, enemy)->check;

  for (guint i = 0; i < ways->len; i++)
    {
      const SpoorTransitionExplanation *way = &g_array_index (ways, SpoorTransitionExplanation, i);
      bool awaits_meeting =
          way->holds && spoor_brain_get_transition (check->brain, way->index)->on != SPOOR_ON_TURN;
      SpoorDiagramItem *item =
          &diagram->items[spoor_diagram_find_way (diagram, check->before.mode, way->index)];

      g_free (item->note);
      g_free (item->story);
      item->nearness = awaits_meeting ? 0 : way->nearness;
      item->note = g_strdup (awaits_meeting ? _ ("Ready, if they meet") : way->brief);
      item->story = awaits_meeting ? NULL : g_strdup (way->reason);
    }
}

/* Where this turn's check kept it in its mode, that is what is shown, as in the Decision panel. A mode that
 * has just begun has had no check, and a meeting has none until it happens: those are tried as things stand.
 */
static void
show_ways_out (SpoorDiagram *diagram, SpoorMazeWorkspace *workspace, const SpoorMoment *moment, guint enemy)
{
  const SpoorMazeState *state = (const SpoorMazeState *) moment->state;
  const SpoorStepTrace *check = spoor_maze_find_check (moment, enemy);
  g_autoptr (SpoorTrace) probe = spoor_trace_new (&spoor_maze_kind, SPOOR_TRACE_FULL);

  spoor_maze_probe_transitions (workspace, state, enemy, (SpoorMazeTrace *) probe);
  show_check (diagram, workspace->level, (SpoorMazeTrace *) probe, enemy);
  if (check != NULL && check->rule == SPOOR_NO_RULE && check->before.role == state->enemies[enemy].role &&
      check->before.mode == state->enemies[enemy].mode &&
      check->before.mode_began == state->enemies[enemy].mode_began)
    show_check (diagram, workspace->level, (const SpoorMazeTrace *) moment->trace, enemy);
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
  show_ways_out (diagram, (SpoorMazeWorkspace *) spoor_timeline_get_workspace (timeline), moment, enemy);
  if (change == NULL || change->turn > moment->turn || change->subject == SPOOR_NO_RULE ||
      change->role != own->role || change->mode != own->mode)
    return;
  taken = &diagram->items[spoor_diagram_find_way (diagram, change->detail, change->subject)];
  taken->was_taken = true;
  if (taken->note == NULL)
    taken->note = g_strdup_printf (_ ("Fired on turn %u"), change->turn);
}

static char *
describe_way (const SpoorTransition *transition, const char *from)
{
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
              : describe_way (spoor_brain_get_transition (brain, item->transition),
                              diagram->items[item->mode].title);
  GString *text = g_string_new (what);

  if (item->note != NULL)
    g_string_append_printf (text, "\n%s", item->story != NULL ? item->story : item->note);
  if (item->has_problem)
    g_string_append_printf (text, "\n%s",
                            is_mode ? _ ("Nothing leads to this mode")
                                    : _ ("It names a mode that the brain lacks"));
  if (item->is_dim)
    g_string_append_printf (text, "\n%s", is_mode ? _ ("Never entered") : _ ("Never fired"));
  return g_string_free (text, FALSE);
}
