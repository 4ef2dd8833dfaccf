/* Why the studied enemy did what it did, and why not anything else. */
#include "app/maze/parts.h"
#include "app/widgets/row.h"
#include "debug/maze/history.h"
#include "maze/explain/explain.h"
#include "render/maze/icons.h"

typedef struct
{
  SpoorPanel base;
  GtkDrawingArea *portrait;
  GtkLabel *headline;
  GtkLabel *sentence;
  GtkLabel *footnote;
  GtkWidget *enemy_buttons;
  GtkFlowBox *steps;
  GtkWidget *rules_section;
  GtkWidget *options_section;
  GtkWidget *check_section;
  GtkLabel *check_title;
  GtkListBox *check;
  GtkListBox *rules;
  GtkListBox *options;
  SpoorExplanation *explanation;
} DecisionPanel;

static void
draw_portrait (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SpoorSession *session = ((SpoorPanel *) data)->session;
  const SpoorMazeLevel *level = spoor_session_get_maze (session);
  int enemy = spoor_session_get_enemy (session);

  if (enemy >= 0)
    spoor_maze_draw_actor_icon (cr, level->settings.theme, SPOOR_ENEMY,
                                spoor_maze_get_enemy_brain (level, enemy, 0), enemy, width);
}

static void
highlight (DecisionPanel *self, GtkListBox *list, GtkListBoxRow *row)
{
  g_autoptr (GArray) marks = NULL;
  const SpoorTile *tiles;
  guint count = 1;
  int index;

  if (row == NULL || self->explanation == NULL)
    {
      spoor_session_set_marks (self->base.session, self, NULL);
      return;
    }
  index = gtk_list_box_row_get_index (row);
  if (list == self->options)
    tiles = &self->explanation->options[index].tile;
  else
    {
      tiles = (const SpoorTile *) self->explanation->rules[index].tiles->data;
      count = self->explanation->rules[index].tiles->len;
    }
  marks = spoor_marks_new ();
  for (guint i = 0; i < count; i++)
    spoor_marks_add_area (marks, SPOOR_MARK_BOX, SPOOR_MARK_HIGHLIGHT,
                          spoor_area_between (tiles[i], tiles[i]));
  spoor_session_set_marks (self->base.session, self, marks);
}

static void
on_row_entered (GtkEventController *controller, gpointer data)
{
  GtkWidget *row = gtk_event_controller_get_widget (controller);

  highlight (data, GTK_LIST_BOX (gtk_widget_get_parent (row)), GTK_LIST_BOX_ROW (row));
}

static void
on_row_pointed_at (GtkEventController *controller, double x, double y, gpointer data)
{
  on_row_entered (controller, data);
}

static void
on_row_left (DecisionPanel *self)
{
  highlight (self, NULL, NULL);
}

static void
set_row (DecisionPanel *self, GtkListBox *list, guint index, const SpoorRowContent *content)
{
  bool is_new = gtk_list_box_get_row_at_index (list, (int) index) == NULL;
  GtkWidget *row = GTK_WIDGET (spoor_rows_set (list, index, content));
  GtkEventController *motion;
  GtkEventController *focus;

  if (!is_new)
    return;
  motion = gtk_event_controller_motion_new ();
  focus = gtk_event_controller_focus_new ();
  g_signal_connect (motion, "enter", G_CALLBACK (on_row_pointed_at), self);
  g_signal_connect (focus, "enter", G_CALLBACK (on_row_entered), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_row_left), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_row_left), self);
  gtk_widget_set_focus_on_click (row, FALSE);
  gtk_widget_add_controller (row, motion);
  gtk_widget_add_controller (row, focus);
}

static const char *const rule_icons[] = { "window-close-symbolic", "window-close-symbolic",
                                          "object-select-symbolic", "list-remove-symbolic" };
static const char *const rule_styles[] = { NULL, NULL, "chosen", "faded" };

static void
show_check (DecisionPanel *self, const SpoorMoment *moment, int enemy)
{
  const SpoorStepTrace *made = moment != NULL && enemy >= 0 ? spoor_maze_find_check (moment, enemy) : NULL;
  g_autoptr (GArray) check = NULL;
  g_autofree char *title = NULL;

  gtk_widget_set_visible (self->check_section, made != NULL);
  if (made == NULL)
    return;
  check = spoor_explain_check (spoor_session_get_maze (self->base.session),
                               (const SpoorMazeTrace *) moment->trace, enemy);
  title = g_strdup_printf (made->rule != SPOOR_NO_RULE ? _ ("Why It Left %s") : _ ("Why It Stayed in %s"),
                           made->conduct.name);
  gtk_label_set_text (self->check_title, title);
  for (guint i = 0; i < check->len; i++)
    {
      const SpoorTransitionExplanation *way = &g_array_index (check, SpoorTransitionExplanation, i);
      g_autofree char *name = g_strdup_printf (_ ("#%u · to %s"), way->index + 1, way->to);

      spoor_rows_set (
          self->check, i,
          &(SpoorRowContent){ rule_icons[way->result], name,
                              way->result == SPOOR_RULE_NOT_REACHED ? _ ("Not reached") : way->reason,
                              .style = rule_styles[way->result] });
    }
  spoor_rows_trim (self->check, check->len);
}

static void
show_lists (DecisionPanel *self)
{
  static const char *const option_icons[] = { "go-up-symbolic", "go-down-symbolic", "go-previous-symbolic",
                                              "go-next-symbolic" };
  const SpoorExplanation *explanation = self->explanation;

  for (guint i = 0; i < explanation->n_rules; i++)
    {
      const SpoorRuleExplanation *rule = &explanation->rules[i];

      set_row (self, self->rules, i,
               &(SpoorRowContent){ rule_icons[rule->result], rule->name, rule->reason,
                                   .style = rule_styles[rule->result] });
    }
  spoor_rows_trim (self->rules, explanation->n_rules);
  for (SpoorDirection direction = 0; direction < SPOOR_N_DIRECTIONS; direction++)
    {
      const SpoorOptionExplanation *option = &explanation->options[direction];

      set_row (self, self->options, direction,
               &(SpoorRowContent){ option_icons[direction], spoor_direction_get_title (direction),
                                   .value = option->reason, .style = option->chosen ? "chosen" : NULL });
    }
}

static void
show_steps (DecisionPanel *self, const SpoorMazeTrace *trace, const SpoorEnemyTrace *turn, int shown)
{
  GtkFlowBoxChild *child;

  for (guint i = 0; i < turn->n_steps; i++)
    {
      SpoorDirection move = spoor_maze_trace_get_step (trace, turn->first_step + i)->move;
      g_autofree char *label = g_strchomp (g_strdup_printf (
          _ ("Step %u %s"), i + 1, move != SPOOR_DIRECTION_NONE ? spoor_direction_get_arrow (move) : ""));

      if (gtk_flow_box_get_child_at_index (self->steps, (int) i) == NULL)
        {
          gtk_flow_box_append (self->steps,
                               g_object_new (GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "tooltip-text",
                                             _ ("Pause as this step is decided"), NULL));
          gtk_widget_set_focusable (GTK_WIDGET (gtk_flow_box_get_child_at_index (self->steps, (int) i)),
                                    FALSE);
        }
      child = gtk_flow_box_get_child_at_index (self->steps, (int) i);
      g_object_set (gtk_flow_box_child_get_child (child), "label", label, "action-target",
                    g_variant_new_int32 ((int) (turn->first_step + i)), "action-name", "decision.step", NULL);
    }
  while ((child = gtk_flow_box_get_child_at_index (self->steps, (int) turn->n_steps)) != NULL)
    gtk_flow_box_remove (self->steps, GTK_WIDGET (child));
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->base.actions), "step")),
      g_variant_new_int32 (shown));
}

static void
show_words (DecisionPanel *self, int enemy, const char *headline, const char *sentence)
{
  g_autofree char *numbered =
      enemy >= 0 ? g_strdup_printf ("%d  %s", enemy + 1, headline) : g_strdup (headline);
  const SpoorExplanation *explanation = self->explanation;
  g_autofree char *footnote =
      explanation != NULL
          ? g_strstrip (g_strjoin (" ", explanation->tie_break != NULL ? explanation->tie_break : "",
                                   explanation->roll, NULL))
          : g_strdup ("");

  gtk_label_set_text (self->headline, numbered);
  gtk_label_set_text (self->sentence, sentence);
  gtk_label_set_text (self->footnote, footnote);
  gtk_widget_set_visible (GTK_WIDGET (self->footnote), *footnote != '\0');
}

static void
show_turn (DecisionPanel *self, const SpoorMoment *moment, int enemy)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  const SpoorMazeTrace *trace = (const SpoorMazeTrace *) moment->trace;
  int step = spoor_maze_trace_find_focus (trace, enemy, moment->step);

  if (step < 0)
    {
      g_autofree char *headline =
          g_strdup_printf (_ ("%s took no step"), spoor_maze_get_enemy_title (level, enemy));
      g_autofree char *reason = spoor_explain_rest ((const SpoorMazeState *) moment->state, trace, enemy);

      show_words (self, enemy, headline, reason);
      return;
    }
  self->explanation = spoor_explain_step (level, trace, step);
  show_words (self, enemy, self->explanation->headline, self->explanation->sentence);
  show_steps (self, trace, spoor_maze_trace_get_enemy (trace, enemy), step);
  show_lists (self);
}

static void
clear (SpoorPanel *panel)
{
  g_clear_pointer (&((DecisionPanel *) panel)->explanation, spoor_explanation_free);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  DecisionPanel *self = (DecisionPanel *) panel;
  const SpoorMazeLevel *level = spoor_session_get_maze (panel->session);
  const SpoorMoment *moment = spoor_debugger_get_moment (panel->debugger);
  int enemy = spoor_session_get_enemy (panel->session);

  clear (panel);
  highlight (self, NULL, NULL);
  if (enemy < 0)
    show_words (self, enemy, _ ("No Enemies"),
                _ ("Place one in Edit mode, and this panel says why it does what it does."));
  else if (moment == NULL)
    show_words (self, enemy, spoor_maze_get_enemy_title (level, enemy),
                spoor_debugger_get_fault (panel->debugger) != NULL
                    ? _ ("It can decide nothing until the level can run.")
                    : _ ("Replaying the game so far…"));
  else if (moment->trace == NULL)
    show_words (
        self, enemy, spoor_maze_get_enemy_title (level, enemy),
        _ ("Nothing has happened yet. Press an arrow key to play a turn, or Space to wait, or load a run."));
  else
    show_turn (self, moment, enemy);
  show_check (self, moment, enemy);
  gtk_widget_set_visible (GTK_WIDGET (self->portrait), enemy >= 0);
  gtk_widget_queue_draw (GTK_WIDGET (self->portrait));
  gtk_widget_set_visible (self->enemy_buttons, spoor_maze_count_actors (level, SPOOR_ENEMY) > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->steps),
                          self->explanation != NULL &&
                              gtk_flow_box_get_child_at_index (self->steps, 1) != NULL);
  gtk_widget_set_visible (self->rules_section, self->explanation != NULL && self->explanation->n_rules > 0);
  gtk_widget_set_visible (self->options_section, self->explanation != NULL);
}

static void
cycle_enemy (GSimpleAction *action, GVariant *places, gpointer data)
{
  spoor_session_cycle_enemy (((SpoorPanel *) data)->session, g_variant_get_int32 (places));
}

static void
pause_at_step (GSimpleAction *action, GVariant *step, gpointer data)
{
  SpoorDebugger *debugger = ((SpoorPanel *) data)->debugger;

  spoor_debugger_go_to (debugger, spoor_debugger_get_moment (debugger)->turn, g_variant_get_int32 (step));
}

static void
init (SpoorPanel *panel)
{
  gtk_drawing_area_set_draw_func (((DecisionPanel *) panel)->portrait, draw_portrait, panel, NULL);
}

GtkWidget *
spoor_decision_panel_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (DecisionPanel, portrait),      SPOOR_PANEL_CHILD (DecisionPanel, headline),
    SPOOR_PANEL_CHILD (DecisionPanel, sentence),      SPOOR_PANEL_CHILD (DecisionPanel, footnote),
    SPOOR_PANEL_CHILD (DecisionPanel, enemy_buttons), SPOOR_PANEL_CHILD (DecisionPanel, steps),
    SPOOR_PANEL_CHILD (DecisionPanel, rules_section), SPOOR_PANEL_CHILD (DecisionPanel, options_section),
    SPOOR_PANEL_CHILD (DecisionPanel, check_section), SPOOR_PANEL_CHILD (DecisionPanel, check_title),
    SPOOR_PANEL_CHILD (DecisionPanel, check),         SPOOR_PANEL_CHILD (DecisionPanel, rules),
    SPOOR_PANEL_CHILD (DecisionPanel, options),       { NULL },
  };
  static const GActionEntry actions[] = { { "enemy", cycle_enemy, "i" },
                                          { "step", pause_at_step, "i", "-1" },
                                          { NULL } };
  static const SpoorPanelType type = { "maze/decision.ui",
                                       sizeof (DecisionPanel),
                                       children,
                                       "decision",
                                       actions,
                                       SPOOR_CHANGED_DEBUGGER,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
