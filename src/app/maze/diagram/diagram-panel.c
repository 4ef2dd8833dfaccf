/* The pane beside or below the canvas that holds the mode diagram. It folds up into its bar. */
#include "app/maze/diagram/diagram-view.h"
#include "app/maze/diagram/mode-diagram.h"
#include "app/maze/parts.h"
#include "edit/maze/pack-definitions.h"

#define LARGEST_SHARE 0.56 /* of the stage, as it opens */
#define BAR_HEIGHT 38
#define ZOOM_STEP 1.3

typedef struct
{
  SpoorPanel base;
  GtkPaned *paned;
  GtkToggleButton *toggle;
  GtkImage *arrow;
  GtkLabel *title;
  GtkLabel *status;
  GtkWidget *tools;
  GtkWidget *body;
  GtkDrawingArea *area;
  GtkFixed *stand_ins;
  SpoorDiagramView view;
  SpoorBrain *brain; /* of the view's diagram */
} DiagramPanel;

static bool
get_state (const DiagramPanel *self, const char *action)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self->base.actions), action);

  return g_variant_get_boolean (state);
}

static const SpoorBrain *
find_brain (SpoorSession *session)
{
  const SpoorBrain *brain =
      spoor_session_get_maze (session) != NULL && spoor_mode_has_canvas (spoor_session_get_mode (session))
          ? spoor_session_get_brain (session)
          : NULL;

  return brain != NULL && brain->modes->len > 0 ? brain : NULL;
}

static SpoorPoint
get_room (const DiagramPanel *self)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self->paned));
  double height = gtk_widget_get_height (GTK_WIDGET (self->paned));

  return get_state (self, "beside") ? (SpoorPoint){ LARGEST_SHARE * width, height - BAR_HEIGHT }
                                    : (SpoorPoint){ width, LARGEST_SHARE * height - BAR_HEIGHT };
}

/* The canvas keeps what the diagram does not need. */
static void
take_room (const DiagramPanel *self)
{
  SpoorPoint room = get_room (self);
  SpoorBox need = self->view.diagram != NULL ? spoor_diagram_get_bounds (self->view.diagram)
                                             : (SpoorBox){ 0, 0, (int) room.x, (int) room.y };

  gtk_paned_set_position (
      self->paned,
      get_state (self, "beside")
          ? gtk_widget_get_width (GTK_WIDGET (self->paned)) - (int) MIN (need.width, room.x)
          : gtk_widget_get_height (GTK_WIDGET (self->paned)) - BAR_HEIGHT - (int) MIN (need.height, room.y));
}

/* Returns false if there has been no playtest with this brain. */
static bool
find_playtest_use (const DiagramPanel *self, SpoorModeUse *use)
{
  const GArray *tallies = spoor_session_get_mode_tallies (self->base.session);

  return tallies != NULL && spoor_maze_find_tallied_use (tallies, self->brain, use);
}

static void
show_game (DiagramPanel *self)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  SpoorTimeline *timeline = spoor_session_get_mode (self->base.session) == SPOOR_MODE_DEBUG
                                ? spoor_debugger_get_timeline (self->base.debugger)
                                : NULL;
  const SpoorMoment *moment = spoor_debugger_get_moment (self->base.debugger);
  int enemy = spoor_session_get_enemy (self->base.session);
  bool has_game = timeline != NULL && spoor_timeline_get_length (timeline) > 0;
  SpoorModeUse use;
  bool has_playtest = find_playtest_use (self, &use);
  bool by_game = has_game && !(has_playtest && get_state (self, "playtest"));

  if (by_game)
    use = spoor_maze_find_mode_use (timeline, self->brain);
  spoor_panel_enable (&self->base, "playtest", has_playtest && has_game);
  spoor_mode_diagram_reset (self->view.diagram, level, self->brain, by_game || has_playtest ? &use : NULL);
  if (timeline != NULL && enemy >= 0 &&
      spoor_maze_get_mode_brain (level, (const SpoorMazeState *) moment->state, enemy) == self->brain)
    spoor_mode_diagram_show_enemy (self->view.diagram, timeline, moment, enemy);
  gtk_label_set_text (self->status, by_game        ? _ ("Dim: never used in this game")
                                    : has_playtest ? _ ("Dim: never used in the last playtest")
                                                   : _ ("Drag a box onto another to add a transition"));
}

static void
show_brain (DiagramPanel *self, const SpoorBrain *brain, bool afresh)
{
  g_autoptr (SpoorBrain) old = self->brain;
  bool is_same = !afresh && old != NULL && g_str_equal (old->name, brain->name);
  SpoorDiagram *diagram = self->view.diagram;

  self->brain = spoor_brain_ref (brain);
  if (brain != old || afresh)
    {
      diagram = spoor_mode_diagram_new (brain, is_same ? diagram : NULL, old, get_room (self));
      if (!is_same)
        self->view.look.selected = SPOOR_NO_ITEM;
      spoor_diagram_view_show (&self->view, diagram);
    }
  show_game (self);
  spoor_diagram_view_show (&self->view, diagram);
  if (is_same)
    return;
  spoor_diagram_view_fit (&self->view);
  if (old == NULL || afresh || spoor_diagram_get_bounds (diagram).height > gtk_widget_get_height (self->body))
    take_room (self);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  DiagramPanel *self = (DiagramPanel *) panel;
  const SpoorBrain *brain = find_brain (panel->session);
  g_autofree char *title = brain != NULL ? g_strdup_printf (_ ("Modes of %s"), spoor_brain_get_title (brain))
                                         : g_strdup (_ ("Modes"));

  gtk_label_set_text (self->title, title);
  spoor_widget_set_name (self->toggle, _ ("Mode Diagram"));
  gtk_widget_set_sensitive (self->tools, brain != NULL);
  if (!get_state (self, "open"))
    gtk_label_set_text (self->status, _ ("Show the diagram (F4)"));
  else if (brain != NULL)
    show_brain (self, brain, false);
  else
    {
      gtk_label_set_text (self->status, _ ("Choose an enemy that has modes"));
      spoor_diagram_view_show (&self->view, NULL);
      g_clear_pointer (&self->brain, spoor_brain_unref);
    }
}

/* A level whose brains have no modes shows no bar. It does not come and go with the enemy, or the canvas
 * would jump under the pointer. */
static void
on_session_changed (GtkWidget *widget, SpoorChanges changes)
{
  SpoorSession *session = spoor_panel_of (widget)->session;
  g_autoptr (GPtrArray) brains = NULL;
  bool has_modes;

  if (spoor_session_get_maze (session) == NULL || !(changes & (SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_MODE)))
    return;
  brains = spoor_maze_list_used_brains (spoor_session_get_maze (session));
  has_modes = find_brain (session) != NULL;
  for (guint i = 0; i < brains->len; i++)
    has_modes |= ((const SpoorBrain *) brains->pdata[i])->modes->len > 0;
  gtk_widget_set_visible (widget, has_modes);
}

static void
open_item (gpointer data, guint item, bool by_keyboard)
{
  DiagramPanel *self = data;
  int n_modes = (int) self->brain->modes->len;
  g_autofree char *name = g_strdup (self->brain->name);

  spoor_session_reveal_brain (self->base.session, name, (int) item < n_modes ? (int) item : -1,
                              (int) item < n_modes ? -1 : (int) self->view.diagram->items[item].transition);
}

static void
join (gpointer data, guint from, guint to)
{
  DiagramPanel *self = data;
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (self->brain);
  SpoorTransition *transition = spoor_brain_add_transition (brain, spoor_brain_get_mode (brain, to)->name);
  int item;

  if (transition == NULL)
    {
      spoor_session_notice (self->base.session, _ ("A brain can have at most %d transitions"),
                            SPOOR_MAX_TRANSITIONS);
      return;
    }
  transition->from = g_strdupv ((char *[]){ spoor_brain_get_mode (brain, from)->name, NULL });

  /* With no condition it would fire at once, and leave nothing of the game to look at. */
  spoor_conditions_put (&transition->when, &(SpoorCondition){ SPOOR_WHEN_FOR, .value = 8 });
  spoor_document_commit_brain (self->base.document, brain, _ ("Add Transition"), NULL);
  item = self->view.diagram != NULL
             ? spoor_diagram_find_way (self->view.diagram, from, brain->transitions->len - 1)
             : SPOOR_NO_ITEM;
  if (item == SPOOR_NO_ITEM)
    return;
  spoor_diagram_view_select (&self->view, item, false);
  open_item (self, item, false);
}

static void
remove_item (gpointer data, guint item)
{
  DiagramPanel *self = data;
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (self->brain);
  bool is_mode = item < brain->modes->len;

  if (is_mode)
    spoor_brain_remove_mode (brain, item);
  else
    spoor_mode_diagram_remove_way (self->view.diagram, brain, item);
  spoor_document_commit_brain (self->base.document, brain,
                               is_mode ? _ ("Delete Mode") : _ ("Delete Transition"), NULL);
}

static void
on_moved (gpointer data, bool by_keyboard)
{
  DiagramPanel *self = data;
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (self->brain);

  spoor_mode_diagram_store_places (self->view.diagram, brain);
  spoor_document_commit_brain (self->base.document, brain, _ ("Move Mode"), by_keyboard ? self : NULL);
}

static char *
describe (gpointer data, guint item)
{
  const DiagramPanel *self = data;

  return spoor_mode_diagram_describe (self->view.diagram, self->brain, item);
}

static void
tidy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  DiagramPanel *self = data;
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (self->brain);
  bool had_places = false;

  for (guint i = 0; i < brain->modes->len; i++)
    {
      had_places |= spoor_tile_exists (spoor_brain_get_mode (brain, i)->place);
      spoor_brain_get_mode (brain, i)->place = SPOOR_NO_TILE;
    }
  if (had_places)
    spoor_document_commit_brain (self->base.document, brain, _ ("Tidy Diagram"), NULL);
  show_brain (self, self->brain, true);
}

static void
fit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_diagram_view_fit (&((DiagramPanel *) data)->view);
}

static void
zoom (GSimpleAction *action, GVariant *inward, gpointer data)
{
  DiagramPanel *self = data;

  spoor_diagram_view_zoom (
      &self->view,
      (SpoorPoint){ gtk_widget_get_width (self->body) / 2.0, gtk_widget_get_height (self->body) / 2.0 },
      g_variant_get_boolean (inward) ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static void
change_layout (GSimpleAction *action, GVariant *state, gpointer data)
{
  DiagramPanel *self = data;
  bool is_open, is_beside;

  g_simple_action_set_state (action, state);
  is_open = get_state (self, "open");
  is_beside = is_open && get_state (self, "beside");
  gtk_image_set_from_icon_name (self->arrow, is_open ? "pan-down-symbolic" : "pan-up-symbolic");
  gtk_widget_set_visible (self->body, is_open);
  gtk_widget_set_visible (self->tools, is_open);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->paned),
                                  is_beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_paned_set_resize_end_child (self->paned, is_open);
  gtk_paned_set_position (self->paned, -1);
  spoor_diagram_view_show (&self->view, NULL);
  g_clear_pointer (&self->brain, spoor_brain_unref);
  spoor_panel_refresh (&self->base);
}

static void
change_dimming (GSimpleAction *action, GVariant *state, gpointer data)
{
  g_simple_action_set_state (action, state);
  spoor_panel_refresh (data);
}

static int
find_first_stop (const DiagramPanel *self)
{
  const SpoorDiagram *diagram = self->view.diagram;

  for (guint i = 0; diagram != NULL && self->view.look.selected == SPOOR_NO_ITEM && i < diagram->n_modes; i++)
    if (diagram->items[i].is_present)
      return (int) i;
  return MAX (self->view.look.selected, 0);
}

/* Opens it and goes there; from within it, folds it up. */
static gboolean
on_shortcut (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  DiagramPanel *self = data;
  bool is_within = gtk_widget_get_state_flags (self->body) & GTK_STATE_FLAG_FOCUS_WITHIN;

  if (is_within || !get_state (self, "open"))
    g_action_group_activate_action (G_ACTION_GROUP (self->base.actions), "open", NULL);
  if (is_within)
    gtk_widget_child_focus (gtk_paned_get_start_child (self->paned), GTK_DIR_TAB_FORWARD);
  else
    spoor_diagram_view_select (&self->view, find_first_stop (self), true);
  return TRUE;
}

static void
init (SpoorPanel *panel)
{
  static const SpoorDiagramHandlers handlers = { open_item, join, remove_item, on_moved, describe };
  DiagramPanel *self = (DiagramPanel *) panel;
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  self->view = (SpoorDiagramView){ self->area, self->stand_ins, &handlers, self };
  spoor_diagram_view_init (&self->view);
  spoor_diagram_view_listen (&self->view);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (shortcuts), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (shortcuts),
                                        gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_F4, 0),
                                                          gtk_callback_action_new (on_shortcut, self, NULL)));
  gtk_widget_add_controller (panel->widget, shortcuts);
}

static void
clear (SpoorPanel *panel)
{
  spoor_diagram_view_clear (&((DiagramPanel *) panel)->view);
  g_clear_pointer (&((DiagramPanel *) panel)->brain, spoor_brain_unref);
}

GtkWidget *
spoor_diagram_panel_new (SpoorSession *session, GtkPaned *paned)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (DiagramPanel, toggle),
    SPOOR_PANEL_CHILD (DiagramPanel, arrow),
    SPOOR_PANEL_CHILD (DiagramPanel, title),
    SPOOR_PANEL_CHILD (DiagramPanel, status),
    SPOOR_PANEL_CHILD (DiagramPanel, tools),
    SPOOR_PANEL_CHILD (DiagramPanel, body),
    SPOOR_PANEL_CHILD (DiagramPanel, area),
    SPOOR_PANEL_CHILD (DiagramPanel, stand_ins),
    { NULL },
  };
  static const GActionEntry actions[] = { { "open", NULL, NULL, "false", change_layout },
                                          { "beside", NULL, NULL, "false", change_layout },
                                          { "playtest", NULL, NULL, "false", change_dimming },
                                          { "tidy", tidy },
                                          { "fit", fit },
                                          { "zoom", zoom, "b" },
                                          { NULL } };
  static const SpoorPanelType type = { "maze/diagram/diagram.ui",
                                       sizeof (DiagramPanel),
                                       children,
                                       "diagram",
                                       actions,
                                       SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_DEBUGGER | SPOOR_CHANGED_EDITOR |
                                           SPOOR_CHANGED_MODE | SPOOR_CHANGED_OVERLAYS,
                                       init,
                                       update,
                                       clear };
  GtkWidget *widget = spoor_panel_new (&type, session);

  ((DiagramPanel *) spoor_panel_of (widget))->paned = paned;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (paned), GTK_ORIENTATION_VERTICAL);
  gtk_paned_set_resize_start_child (paned, TRUE);
  gtk_paned_set_shrink_start_child (paned, FALSE);
  gtk_paned_set_resize_end_child (paned, FALSE);
  gtk_paned_set_position (paned, -1);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), widget, G_CONNECT_SWAPPED);
  on_session_changed (widget, SPOOR_CHANGED_LEVEL);
  return widget;
}
