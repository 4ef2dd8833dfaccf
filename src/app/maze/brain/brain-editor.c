/* A brain's list of rules, and which brain is being edited. */
#include "app/maze/brain/brain-editor.h"

#include "analysis/maze/problems/idle-rules.h"
#include "app/widgets/row.h"
#include "maze/brain/rules.h"

static void
choose_brain (GSimpleAction *action, GVariant *name, gpointer data)
{
  SpoorBrainEditor *self = data;

  spoor_set_text (&self->name, g_variant_get_string (name, NULL));
  self->rule = 0;
  spoor_panel_refresh (data);
}

static void
on_rule_activated (SpoorBrainEditor *self, GtkListBoxRow *row)
{
  self->rule = gtk_list_box_row_get_index (row);
  spoor_panel_refresh (&self->base);
}

/* A new rule goes above the current one: below the last, which as a rule always moves, it would do nothing.
 */
static void
add_rule (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorBrainEditor *self = data;
  SpoorActionType type = g_variant_get_uint32 (parameter);
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_brain_editor_get_brain (self));
  SpoorRule *rule = spoor_brain_add_rule (brain, _ (spoor_actions[type].title), type);

  if (spoor_actions[type].uses & SPOOR_USES_TARGET)
    rule->target = SPOOR_TARGET_PLAYER;
  spoor_brain_move_rule (brain, brain->rules->len - 1, self->rule);
  spoor_brain_editor_commit (self, brain, _ ("Add a Rule"), NULL);
}

static void
move_rule (SpoorBrainEditor *self, int places)
{
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_brain_editor_get_brain (self));

  spoor_brain_move_rule (brain, self->rule, self->rule + places);
  self->rule += places;
  spoor_brain_editor_commit (self, brain, _ ("Move a Rule"), NULL);
}

static void
move_rule_up (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  move_rule (data, -1);
}

static void
move_rule_down (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  move_rule (data, 1);
}

static void
remove_rule (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorBrainEditor *self = data;
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_brain_editor_get_brain (self));

  g_array_remove_index (brain->rules, self->rule);
  spoor_brain_editor_commit (self, brain, _ ("Remove a Rule"), NULL);
}

/* Returns whether the chosen enemy has come to have another brain. */
static bool
follow_enemy (SpoorBrainEditor *self)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  const SpoorMoment *moment = spoor_debugger_get_moment (self->base.debugger);
  int enemy = spoor_session_get_enemy (self->base.session);
  const SpoorBrain *brain = NULL;

  if (self->level_id != spoor_document_get_level_id (self->base.document))
    {
      self->level_id = spoor_document_get_level_id (self->base.document);
      g_clear_pointer (&self->followed, g_free);
    }
  if (enemy < 0 && self->followed == NULL && spoor_maze_count_actors (level, SPOOR_ENEMY) > 0)
    enemy = 0;
  if (enemy >= 0)
    brain = spoor_maze_get_enemy_brain (level, enemy, moment != NULL ? moment->turn : 0);
  if (brain == NULL || g_strcmp0 (brain->name, self->followed) == 0)
    return false;
  spoor_set_text (&self->followed, brain->name);
  spoor_set_text (&self->name, brain->name);
  self->rule = 0;
  return true;
}

static void
show_brain (SpoorBrainEditor *self, const SpoorBrain *brain)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  guint users = spoor_maze_count_brain_users (level, brain);
  bool is_own = spoor_maze_owns_brain (level, brain->name);
  g_autofree char *used = g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u enemy has it.", "%u enemies have it.", users), users);
  g_autofree char *note =
      g_strconcat (is_own ? _ ("This level’s own brain.")
                          : _ ("A preset: your first change gives this level its own copy."),
                   " ", used, NULL);

  gtk_label_set_text (self->title, spoor_brain_get_title (brain));
  gtk_label_set_text (self->note, note);
  spoor_panel_enable (&self->base, "remove", is_own);
}

static char *
summarize_rule (const SpoorRule *rule)
{
  const char *action = _ (spoor_actions[rule->action].title);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (3, g_free, TRUE);
  int n_conditions = (int) rule->when.len;

  if (!g_str_equal (action, rule->name))
    g_ptr_array_add (parts, g_strdup (action));
  if (spoor_actions[rule->action].uses & SPOOR_USES_TARGET)
    g_ptr_array_add (parts, g_strdup (_ (spoor_targets[rule->target].title)));
  if (n_conditions > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d condition", "%d conditions", n_conditions),
                                n_conditions));
  return parts->len > 0 ? g_strjoinv (" · ", (char **) parts->pdata) : NULL;
}

static void
show_rules (SpoorBrainEditor *self, const SpoorBrain *brain)
{
  g_autoptr (SpoorRuleJudge) judge =
      spoor_rule_judge_new (spoor_session_get_maze (self->base.session), false);
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (self->base.debugger);
  guint counts[SPOOR_MAX_RULES] = { 0 };
  guint n_rules = brain->rules->len;

  if (timeline != NULL)
    spoor_brain_count_decisions (brain, timeline, counts);
  for (guint i = 0; i < n_rules; i++)
    {
      const SpoorRule *rule = spoor_brain_get_rule (brain, i);
      g_autofree char *reason = spoor_rule_judge_explain (judge, brain, brain->rules, i);
      g_autofree char *warning = reason != NULL ? g_strdup_printf (_ ("Never fires: %s"), reason) : NULL;
      g_autofree char *summary = summarize_rule (rule);
      g_autofree char *fired = timeline != NULL ? g_strdup_printf (_ ("fired %u×"), counts[i]) : NULL;
      const SpoorRowContent content = {
        .icon = warning != NULL ? "dialog-warning-symbolic" : NULL,
        .title = rule->name,
        .subtitle = warning != NULL ? warning : summary,
        .value = fired,
        .tooltip = _ (spoor_actions[rule->action].about),
        .style = i == self->rule   ? "current"
                 : warning != NULL ? "doubtful"
                                   : NULL,
        .is_activatable = true,
      };

      spoor_rows_set (self->rules, i, &content);
    }
  spoor_rows_trim (self->rules, n_rules);
  spoor_panel_enable (&self->base, "rule-add", n_rules < SPOOR_MAX_RULES);
  spoor_panel_enable (&self->base, "rule-remove", n_rules > 0);
  spoor_panel_enable (&self->base, "rule-up", self->rule > 0);
  spoor_panel_enable (&self->base, "rule-down", self->rule + 1 < n_rules);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  SpoorBrainEditor *self = (SpoorBrainEditor *) panel;
  bool is_new = follow_enemy (self) || (changes & SPOOR_CHANGED_LEVEL);
  const SpoorBrain *brain = spoor_brain_editor_get_brain (self);

  self->rule = MIN (self->rule, MAX (brain->rules->len, 1) - 1);
  if (is_new || (changes & SPOOR_CHANGED_DEBUGGER))
    show_rules (self, brain);
  if (!is_new)
    return;
  show_brain (self, brain);
  spoor_brain_editor_show_forms (self);
  gtk_widget_set_visible (self->rule_editor, brain->rules->len > 0);
  if (brain->rules->len > 0)
    spoor_panel_refresh (spoor_panel_of (self->rule_editor));
}

static void
init (SpoorPanel *panel)
{
  SpoorBrainEditor *self = (SpoorBrainEditor *) panel;

  self->rule_editor = spoor_rule_editor_new (self);
  gtk_box_append (self->rule_slot, self->rule_editor);
  spoor_brain_editor_add_forms (self);
  spoor_brain_editor_add_library (self);
  spoor_brain_picker_set_up (self->chooser, panel->session, "brain.choose");
  for (SpoorActionType type = 0; type < SPOOR_N_ACTIONS; type++)
    spoor_menu_append (self->actions_menu, _ (spoor_actions[type].title), "brain.rule-add",
                       g_variant_new_uint32 (type));
  g_signal_connect_swapped (self->rules, "row-activated", G_CALLBACK (on_rule_activated), self);
}

static void
clear (SpoorPanel *panel)
{
  g_free (((SpoorBrainEditor *) panel)->name);
  g_free (((SpoorBrainEditor *) panel)->followed);
}

GtkWidget *
spoor_brain_editor_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (SpoorBrainEditor, title),
    SPOOR_PANEL_CHILD (SpoorBrainEditor, note),
    SPOOR_PANEL_CHILD (SpoorBrainEditor, rules),
    SPOOR_PANEL_CHILD (SpoorBrainEditor, rule_slot),
    SPOOR_PANEL_CHILD (SpoorBrainEditor, forms),
    SPOOR_PANEL_CHILD (SpoorBrainEditor, speed_ups),
    SPOOR_PANEL_CHILD (SpoorBrainEditor, chooser),
    SPOOR_PANEL_CHILD (SpoorBrainEditor, actions_menu),
    { NULL },
  };
  static const GActionEntry actions[] = {
    { "choose", choose_brain, "s" }, { "rule-add", add_rule, "u" },  { "rule-up", move_rule_up },
    { "rule-down", move_rule_down }, { "rule-remove", remove_rule }, { NULL },
  };
  static const SpoorPanelType type = { "maze/brain/brain-editor.ui",
                                       sizeof (SpoorBrainEditor),
                                       children,
                                       "brain",
                                       actions,
                                       SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_EDITOR | SPOOR_CHANGED_DEBUGGER,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
