/* What the studied enemy remembers, and since when. */
#include "app/maze/parts.h"
#include "app/widgets/row.h"
#include "debug/maze/history.h"
#include "maze/play/workspace.h"

#define MAX_ROWS 10

typedef struct
{
  SpoorPanel base;
  GtkWidget *content;
  GtkListBox *list;
  guint n_rows;
  guint turns[MAX_ROWS]; /* where a click on each row goes, or 0 */
} MemoryPanel;

/* Takes the value. */
static void
add_row (MemoryPanel *self, const char *title, char *value, guint since, bool is_changed)
{
  g_autofree char *owned = value;
  g_autofree char *text =
      since != 0 ? g_strdup_printf (_ ("%s, since turn %u"), value, since) : g_strdup (value);

  spoor_rows_set (
      self->list, self->n_rows,
      &(SpoorRowContent){ .title = title,
                          .value = text,
                          .tooltip = since != 0 ? _ ("Go to the turn that last changed it") : NULL,
                          .style = is_changed ? "changed" : NULL,
                          .is_activatable = since != 0 });
  self->turns[self->n_rows++] = since;
}

static char *
describe_tile (SpoorTile tile)
{
  return spoor_tile_exists (tile) ? g_strdup_printf ("(%d, %d)", tile.x, tile.y) : g_strdup (_ ("none"));
}

static char *
describe_memory (const SpoorMazeLevel *level, guint index, const SpoorEnemyState *enemy, SpoorMemories memory)
{
  switch (memory)
    {
    case SPOOR_MEMORY_SEES:
      return enemy->sees != SPOOR_NOBODY ? spoor_maze_name_actor (level, SPOOR_PLAYER, enemy->sees)
                                         : g_strdup (_ ("nobody"));
    case SPOOR_MEMORY_LAST_SEEN:
      return describe_tile (enemy->last_seen);
    case SPOOR_MEMORY_NOISE:
      return describe_tile (enemy->noise);
    case SPOOR_MEMORY_ALARM:
      return describe_tile (enemy->alarm);
    case SPOOR_MEMORY_AWAKE:
      return g_strdup (enemy->awake ? _ ("yes") : _ ("no"));
    case SPOOR_MEMORY_POST:
    default:
      if (enemy->post == SPOOR_NO_POST)
        return g_strdup (_ ("none"));
      return spoor_maze_name_actor (
          level, SPOOR_CHECKPOINT,
          spoor_maze_route_get (spoor_maze_get_actor (level, SPOOR_ENEMY, index), enemy->post));
    }
}

/* Paused at a step, the memory is compared with what it was at the enemy's step before. */
static const SpoorEnemyState *
get_earlier (const SpoorMoment *moment, guint index)
{
  const SpoorMazeTrace *trace = (const SpoorMazeTrace *) moment->trace;

  if (moment->step != SPOOR_WHOLE_TURN && spoor_maze_trace_get_step (trace, moment->step)->number > 0)
    return &spoor_maze_trace_get_step (trace, moment->step - 1)->before;
  return &((const SpoorMazeState *) (moment->before != NULL ? moment->before : moment->state))
              ->enemies[index];
}

static void
show_memories (MemoryPanel *self, const SpoorMoment *moment, guint index)
{
  static const char *const titles[] = { N_ ("Sees"),  N_ ("Last seen"), N_ ("Noise"),
                                        N_ ("Alarm"), N_ ("Awake"),     N_ ("Post") };
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (self->base.debugger);
  const SpoorEnemyState *enemy = &((const SpoorMazeState *) moment->state)->enemies[index];
  SpoorMemories this_step = spoor_memories_compare (get_earlier (moment, index), enemy);
  SpoorMemories this_turn =
      moment->before != NULL
          ? spoor_memories_compare (&((const SpoorMazeState *) moment->before)->enemies[index], enemy)
          : 0;

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      SpoorMemories memory = 1 << i;
      guint since = this_turn & memory
                        ? moment->turn
                        : spoor_maze_find_memory_change (timeline, index, memory, MAX (moment->turn, 1) - 1);

      add_row (self, _ (titles[i]),
               describe_memory (spoor_session_get_maze (self->base.session), index, enemy, memory), since,
               this_step & memory);
    }
}

static void
show_brain (MemoryPanel *self, const SpoorMoment *moment, guint index)
{
  const SpoorMazeWorkspace *workspace = (const SpoorMazeWorkspace *) spoor_timeline_get_workspace (
      spoor_debugger_get_timeline (self->base.debugger));
  const SpoorRoles *roles = &workspace->roles[index];
  const SpoorBrain *brain = spoor_maze_workspace_get_brain (workspace, index, moment->turn);
  guint period = roles->actor->switch_every;
  guint began = roles->count > 1 && moment->turn > period ? (moment->turn - 1) / period * period + 1 : 0;
  int energy = ((const SpoorMazeState *) moment->state)->enemies[index].energy;

  add_row (self, _ ("Energy"),
           g_strdup_printf (
               _ ("%d, at speed %d"), energy,
               spoor_conduct_get_speed (
                   &(SpoorConduct){ .speed = brain->speed, .speed_ups = brain->speed_ups }, moment->turn)),
           0, false);
  add_row (self, _ ("Brain"), g_strdup (spoor_brain_get_title (brain)), began,
           began != 0 && began == moment->turn);
  if (roles->count > 1)
    {
      guint left = MAX (began, 1) + period - moment->turn;

      add_row (self, _ ("Next switch"),
               g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "in %u turn", "in %u turns", left), left), 0,
               false);
    }
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  MemoryPanel *self = (MemoryPanel *) panel;
  const SpoorMoment *moment = spoor_debugger_get_moment (panel->debugger);
  int enemy = spoor_session_get_enemy (panel->session);

  gtk_widget_set_visible (self->content, moment != NULL && enemy >= 0);
  if (moment == NULL || enemy < 0)
    return;
  self->n_rows = 0;
  show_memories (self, moment, enemy);
  show_brain (self, moment, enemy);
  spoor_rows_trim (self->list, self->n_rows);
}

static void
on_activated (MemoryPanel *self, GtkListBoxRow *row)
{
  spoor_debugger_set_focus (self->base.debugger, spoor_session_get_enemy (self->base.session));
  spoor_debugger_go_to (self->base.debugger, self->turns[gtk_list_box_row_get_index (row)], SPOOR_WHOLE_TURN);
  gtk_widget_activate_action (self->base.widget, "win.mode", "s", "debug");
}

static void
init (SpoorPanel *panel)
{
  g_signal_connect_swapped (((MemoryPanel *) panel)->list, "row-activated", G_CALLBACK (on_activated), panel);
}

GtkWidget *
spoor_memory_panel_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (MemoryPanel, content),
                                              SPOOR_PANEL_CHILD (MemoryPanel, list),
                                              { NULL } };
  static const SpoorPanelType type = {
    "maze/memory.ui", sizeof (MemoryPanel), children, .watches = SPOOR_CHANGED_DEBUGGER, init, update
  };

  return spoor_panel_new (&type, session);
}
