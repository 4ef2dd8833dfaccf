/* What the studied enemy knew as it decided, and the counters; and since when. */
#include "app/maze/parts.h"
#include "app/widgets/row.h"
#include "debug/maze/abilities.h"
#include "debug/maze/history.h"
#include "maze/play/workspace.h"

typedef struct
{
  SpoorPanel base;
  GtkWidget *content;
  GtkLabel *title;
  GtkListBox *list;
  GArray *turns; /* of guint: where a click on each row goes, or 0 */
  SpoorMemories used;
} MemoryPanel;

/* Takes the value, and what it became afterwards, which may be NULL. */
static void
add_row (MemoryPanel *self, const char *title, char *value, char *later, guint since, bool is_changed)
{
  g_autofree char *owned = value;
  g_autofree char *owned_later = later;
  g_autofree char *text =
      since != 0 ? g_strdup_printf (_ ("%s, since turn %u"), value, since) : g_strdup (value);
  g_autofree char *after = later != NULL ? g_strdup_printf (_ ("after the step: %s"), later) : NULL;

  spoor_rows_set (
      self->list, self->turns->len,
      &(SpoorRowContent){ .title = title,
                          .subtitle = after,
                          .value = text,
                          .tooltip = since != 0 ? _ ("Go to the turn that last changed it") : NULL,
                          .style = is_changed || later != NULL ? "changed" : NULL,
                          .is_activatable = since != 0 });
  g_array_append_val (self->turns, since);
}

static const SpoorRoles *
get_roles (const MemoryPanel *self, guint enemy)
{
  return &((const SpoorMazeWorkspace *) spoor_timeline_get_workspace (
               spoor_debugger_get_timeline (self->base.debugger)))
              ->roles[enemy];
}

static char *
describe_field (const MemoryPanel *self,
                const SpoorStateField *field,
                guint index,
                const SpoorEnemyState *enemy)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  SpoorTile tile =
      field->type == SPOOR_FIELD_TILE ? spoor_state_field_get_tile (field, enemy) : SPOOR_NO_TILE;
  int value = spoor_state_field_get (field, enemy);
  const char *mode = get_roles (self, index)->modes[enemy->role][enemy->mode].conduct.name;

  switch (field->type)
    {
    case SPOOR_FIELD_TILE:
      return spoor_tile_exists (tile) ? g_strdup_printf ("(%d, %d)", tile.x, tile.y) : g_strdup (_ ("none"));
    case SPOOR_FIELD_DIRECTION:
      return g_strdup (value != SPOOR_DIRECTION_NONE ? spoor_direction_describe (value) : _ ("none"));
    case SPOOR_FIELD_FLAG:
      return g_strdup (value ? _ ("yes") : _ ("no"));
    case SPOOR_FIELD_PLAYER:
      return value != SPOOR_NOBODY ? spoor_maze_name_actor (level, SPOOR_PLAYER, value)
                                   : g_strdup (_ ("nobody"));
    case SPOOR_FIELD_POST:
      return value != SPOOR_NO_POST
                 ? spoor_maze_name_actor (level, SPOOR_CHECKPOINT,
                                          spoor_maze_route_get (get_roles (self, index)->actor, value))
                 : g_strdup (_ ("none"));
    case SPOOR_FIELD_MODE:
      return g_strdup (mode != NULL ? mode : _ ("none"));
    default:
      return g_strdup_printf ("%d", value);
    }
}

/* The step that the Decision panel explains, or NULL. */
static const SpoorStepTrace *
find_decision (const SpoorMoment *moment, guint enemy)
{
  const SpoorMazeTrace *trace = (const SpoorMazeTrace *) moment->trace;
  int step = trace != NULL ? spoor_maze_trace_find_focus (trace, enemy, moment->step) : -1;

  return step >= 0 ? spoor_maze_trace_get_step (trace, step) : NULL;
}

static void
show_fields (MemoryPanel *self, const SpoorMoment *moment, guint index)
{
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (self->base.debugger);
  const SpoorStepTrace *step = find_decision (moment, index);
  const SpoorEnemyState *now = &((const SpoorMazeState *) moment->state)->enemies[index];
  const SpoorEnemyState *then = step != NULL ? &step->before : now;
  const SpoorEnemyState *later =
      step != NULL && moment->step != SPOOR_WHOLE_TURN && step->enemy == index ? &step->after : now;
  const SpoorEnemyState *began =
      moment->before != NULL ? &((const SpoorMazeState *) moment->before)->enemies[index] : then;

  gtk_label_set_text (self->title, step != NULL ? _ ("Memory, as It Decided") : _ ("Memory"));
  for (const SpoorStateField *field = spoor_enemy_fields; field->size > 0; field++)
    {
      bool is_memory = field->memory != 0;
      bool is_new = is_memory && !spoor_state_field_equal (field, began, then);
      guint since = is_new      ? moment->turn
                    : is_memory ? spoor_maze_find_memory_change (timeline, index, field->memory,
                                                                 MAX (moment->turn, 1) - 1)
                                : 0;

      if (field->title == NULL || (is_memory && !(self->used & field->memory)) ||
          (field->memory == SPOOR_MEMORY_STALL && since == 0 && later->stall == 0))
        continue;
      add_row (self, _ (field->title), describe_field (self, field, index, then),
               is_memory && !spoor_state_field_equal (field, then, later)
                   ? describe_field (self, field, index, later)
                   : NULL,
               since, is_new);
    }
}

static void
show_brain (MemoryPanel *self, const SpoorMoment *moment, guint index)
{
  const SpoorRoles *roles = get_roles (self, index);
  const SpoorStepTrace *step = find_decision (moment, index);
  SpoorConduct conduct = step != NULL
                             ? step->conduct
                             : spoor_maze_get_conduct (spoor_session_get_maze (self->base.session),
                                                       (const SpoorMazeState *) moment->state, index);
  guint period = roles->actor->switch_every;
  guint began = roles->count > 1 && moment->turn > period ? (moment->turn - 1) / period * period + 1 : 0;
  guint left = MAX (began, 1) + period - moment->turn;

  add_row (self, _ ("Speed"), g_strdup_printf ("%d", spoor_conduct_get_speed (&conduct, moment->turn)), NULL,
           0, false);
  add_row (self, _ ("Brain"),
           g_strdup (spoor_brain_get_title (
               roles->brains[spoor_enemy_get_role (roles->actor, roles->count, moment->turn)])),
           NULL, began, began != 0 && began == moment->turn);
  if (roles->count > 1)
    add_row (self, _ ("Next switch"),
             g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "in %u turn", "in %u turns", left), left), NULL,
             0, false);
}

static void
finish (MemoryPanel *self)
{
  spoor_rows_trim (self->list, self->turns->len);
  gtk_widget_set_visible (self->content, self->turns->len > 0);
}

static void
update_memory (SpoorPanel *panel, SpoorChanges changes)
{
  MemoryPanel *self = (MemoryPanel *) panel;
  const SpoorMoment *moment = spoor_debugger_get_moment (panel->debugger);
  int enemy = spoor_session_get_enemy (panel->session);

  if (changes & SPOOR_CHANGED_LEVEL)
    self->used = spoor_maze_find_abilities (spoor_session_get_maze (panel->session)).memories;
  g_array_set_size (self->turns, 0);
  if (moment != NULL && enemy >= 0)
    {
      show_fields (self, moment, enemy);
      show_brain (self, moment, enemy);
    }
  finish (self);
}

/* A timer's ticks are no events, so its last change is worked out from when it was last set. */
static guint
find_count_change (const MemoryPanel *self, const SpoorMoment *moment, guint counter, guint owner)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (self->base.debugger);
  guint turn, n_events;
  int value = level->counters[counter]->start;
  const SpoorEvent *events;

  if (moment->before == NULL)
    return 0;
  if (spoor_maze_get_count (level, (const SpoorMazeState *) moment->before, counter, owner) !=
      spoor_maze_get_count (level, (const SpoorMazeState *) moment->state, counter, owner))
    return moment->turn;
  turn = spoor_maze_find_count_change (timeline, counter, owner,
                                       moment->turn - (moment->step != SPOOR_WHOLE_TURN));
  if (!level->counters[counter]->timer)
    return turn;
  events = spoor_timeline_get_events (timeline, turn, turn, &n_events);
  for (guint i = 0; i < n_events; i++)
    if (events[i].type == SPOOR_EVENT_COUNTED && events[i].subject == (int) counter &&
        events[i].actor == owner)
      value = events[i].value;
  return MIN (turn + value, moment->turn);
}

static void
show_count (MemoryPanel *self, const SpoorMoment *moment, guint index, guint owner)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  const SpoorCounter *counter = level->counters[index];
  g_autofree char *who =
      spoor_maze_count_owners (level, index) > 1
          ? spoor_maze_name_actor (level, counter->each == SPOOR_OF_EACH_ENEMY ? SPOOR_ENEMY : SPOOR_PLAYER,
                                   owner)
          : NULL;
  g_autofree char *title =
      who != NULL ? g_strdup_printf ("%s · %s", counter->name, who) : g_strdup (counter->name);
  guint since = find_count_change (self, moment, index, owner);

  add_row (self, title,
           g_strdup_printf (
               "%d", spoor_maze_get_count (level, (const SpoorMazeState *) moment->state, index, owner)),
           NULL, since, since != 0 && since == moment->turn);
}

static void
update_counters (SpoorPanel *panel, SpoorChanges changes)
{
  MemoryPanel *self = (MemoryPanel *) panel;
  const SpoorMazeLevel *level = spoor_session_get_maze (panel->session);
  const SpoorMoment *moment = spoor_debugger_get_moment (panel->debugger);
  int enemy = spoor_session_get_enemy (panel->session);

  gtk_label_set_text (self->title, _ ("Counters"));
  g_array_set_size (self->turns, 0);
  for (guint i = 0; moment != NULL && i < level->n_counters; i++)
    if (level->counters[i]->each != SPOOR_OF_EACH_ENEMY)
      for (guint owner = 0; owner < spoor_maze_count_owners (level, i); owner++)
        show_count (self, moment, i, owner);
    else if (enemy >= 0)
      show_count (self, moment, i, enemy);
  finish (self);
}

static void
on_activated (MemoryPanel *self, GtkListBoxRow *row)
{
  spoor_debugger_go_to (self->base.debugger,
                        g_array_index (self->turns, guint, gtk_list_box_row_get_index (row)),
                        SPOOR_WHOLE_TURN);
  gtk_widget_activate_action (self->base.widget, "win.mode", "s", "debug");
}

static void
init (SpoorPanel *panel)
{
  ((MemoryPanel *) panel)->turns = g_array_new (FALSE, FALSE, sizeof (guint));
  g_signal_connect_swapped (((MemoryPanel *) panel)->list, "row-activated", G_CALLBACK (on_activated), panel);
}

static void
clear (SpoorPanel *panel)
{
  g_array_unref (((MemoryPanel *) panel)->turns);
}

static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (MemoryPanel, content),
                                            SPOOR_PANEL_CHILD (MemoryPanel, title),
                                            SPOOR_PANEL_CHILD (MemoryPanel, list),
                                            { NULL } };

GtkWidget *
spoor_memory_panel_new (SpoorSession *session)
{
  static const SpoorPanelType type = { "maze/memory.ui",
                                       sizeof (MemoryPanel),
                                       children,
                                       .watches = SPOOR_CHANGED_DEBUGGER | SPOOR_CHANGED_LEVEL,
                                       init,
                                       update_memory,
                                       clear };

  return spoor_panel_new (&type, session);
}

GtkWidget *
spoor_count_panel_new (SpoorSession *session)
{
  static const SpoorPanelType type = { "maze/memory.ui",
                                       sizeof (MemoryPanel),
                                       children,
                                       .watches = SPOOR_CHANGED_DEBUGGER,
                                       init,
                                       update_counters,
                                       clear };

  return spoor_panel_new (&type, session);
}
