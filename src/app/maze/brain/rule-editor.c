/* One rule's controls, built from the tables of conditions, actions and targets. */
#include "app/maze/brain/brain-editor.h"
#include "maze/brain/rules.h"

#define AT(member) offsetof (RuleView, member)
#define ABSENT (-1)
#define FLAG_ABSENT 2

typedef struct
{
  SpoorPanel base;
  GtkBox *form;
  GtkBox *conditions;
  GtkWidget *always;
  GMenu *conditions_menu;
  SpoorBrainEditor *editor;
  SpoorForm *rule_form;
  SpoorForm *condition_form;
  SpoorFormField condition_fields[2 * SPOOR_N_CONDITIONS + 1];
} RuleEditor;

/* A rule in which a condition that it lacks has a value that says so, and whose partner is a choice. */
typedef struct
{
  SpoorRule rule;
  SpoorCondition conditions[SPOOR_N_CONDITIONS];
  int partner;
} RuleView;

static const char *const picks[] = { N_ ("The next"), N_ ("A random one"), NULL };
static const char *const flags[] = { N_ ("No"), N_ ("Yes"), N_ ("Remove"), NULL };

static const SpoorFormField rule_fields[] = {
  { SPOOR_FORM_TEXT, AT (rule.name), N_ ("Rule name"), N_ ("What the debugger calls this rule") },
  { SPOOR_FORM_CHOICE, AT (rule.action), N_ ("Action"), N_ ("What it does when this rule decides") },
  { SPOOR_FORM_CHOICE, AT (rule.target), N_ ("Target"), N_ ("The tile that the action steers by") },
  { SPOOR_FORM_INT, AT (rule.ahead), N_ ("Tiles ahead"),
    N_ ("Along the way that the player faces; behind, if negative"), -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE },
  { SPOOR_FORM_CHOICE, AT (partner), N_ ("Partner"),
    N_ ("It closes in from the side opposite an enemy with this brain") },
  { SPOOR_FORM_INT, AT (rule.tile.x), N_ ("Column"), N_ ("Its x, from 0 at the left"), -SPOOR_MAX_RANGE,
    SPOOR_MAX_RANGE },
  { SPOOR_FORM_INT, AT (rule.tile.y), N_ ("Row"), N_ ("Its y, from 0 at the top"), -SPOOR_MAX_RANGE,
    SPOOR_MAX_RANGE },
  { SPOOR_FORM_CHOICE, AT (rule.pick), N_ ("Next post"), N_ ("How it picks the next checkpoint of its route"),
    .choices = picks },
  { SPOOR_FORM_INT, AT (rule.pause), N_ ("Pause"), N_ ("The steps that it spends on each look at a post"), 1,
    SPOOR_MAX_PERIOD },
  { 0 },
};

static gsize
locate_condition (SpoorConditionType type)
{
  return AT (conditions) + type * sizeof (SpoorCondition);
}

static int
get_absent (SpoorConditionType type)
{
  return spoor_conditions[type].parameter == SPOOR_PARAMETER_FLAG ? FLAG_ABSENT : ABSENT;
}

static RuleView
view_rule (const SpoorRule *rule)
{
  RuleView view = { *rule, .partner = ABSENT };

  for (SpoorConditionType type = 0; type < SPOOR_N_CONDITIONS; type++)
    view.conditions[type] = spoor_rule_has (rule, type) ? *spoor_conditions_find (&rule->when, type)
                                                        : (SpoorCondition){ type, get_absent (type) };
  return view;
}

static bool
has_field (SpoorConditionType type)
{
  return spoor_conditions[type].parameter <= SPOOR_PARAMETER_PERCENT;
}

static void
take_conditions (SpoorRule *rule, RuleView *view)
{
  for (SpoorConditionType type = 0; type < SPOOR_N_CONDITIONS; type++)
    {
      SpoorCondition *condition = &view->conditions[type];

      if (spoor_conditions[type].parameter == SPOOR_PARAMETER_CYCLE && condition->value + condition->off == 0)
        condition->off = 1;
      if (has_field (type) && condition->value != get_absent (type))
        spoor_conditions_put (&rule->when, condition);
      else if (has_field (type) && spoor_rule_has (rule, type))
        spoor_conditions_remove (&rule->when, spoor_conditions_find (&rule->when, type) - rule->when.list);
    }
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  RuleEditor *self = data;
  g_autoptr (GPtrArray) brains = spoor_maze_list_brains (spoor_session_get_maze (self->base.session));
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_brain_editor_get_brain (self->editor));
  SpoorRule *rule = spoor_brain_get_rule (brain, self->editor->rule);
  RuleView view;

  if (self->editor->rule >= brain->rules->len)
    return;
  view = view_rule (rule);
  spoor_form_store (form, field, &view);
  *rule = view.rule;
  take_conditions (rule, &view);
  if (view.partner != ABSENT)
    spoor_set_text (&rule->partner, (guint) view.partner < brains->len
                                        ? ((const SpoorBrain *) brains->pdata[view.partner])->name
                                        : NULL);
  if (field->offset == AT (rule.action) && rule->target == SPOOR_TARGET_NONE &&
      (spoor_actions[rule->action].uses & SPOOR_USES_TARGET))
    rule->target = SPOOR_TARGET_PLAYER;
  spoor_brain_editor_commit (self->editor, brain, _ (field->title), field);
}

static void
add_condition (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const int usual[] = {
    [SPOOR_PARAMETER_TILES] = 5, [SPOOR_PARAMETER_TURN] = 20, [SPOOR_PARAMETER_CYCLE] = 10,
    [SPOOR_PARAMETER_FLAG] = 1,  [SPOOR_PARAMETER_TURNS] = 5, [SPOOR_PARAMETER_PERCENT] = 50
  };
  RuleEditor *self = data;
  SpoorConditionType type = g_variant_get_uint32 (parameter);
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_brain_editor_get_brain (self->editor));
  SpoorRule *rule = spoor_brain_get_rule (brain, self->editor->rule);

  spoor_conditions_put (
      &rule->when, &(SpoorCondition){ type, usual[spoor_conditions[type].parameter],
                                      spoor_conditions[type].parameter == SPOOR_PARAMETER_CYCLE ? 10 : 0 });
  spoor_brain_editor_commit (self->editor, brain, _ ("Add a Condition"), NULL);
}

static void
list_condition_fields (SpoorFormField *field)
{
  for (SpoorConditionType type = 0; type < SPOOR_N_CONDITIONS; type++)
    {
      const SpoorConditionInfo *info = &spoor_conditions[type];

      if (info->parameter == SPOOR_PARAMETER_FLAG)
        *field++ = (SpoorFormField){ SPOOR_FORM_CHOICE, locate_condition (type), info->title, info->about,
                                     .choices = flags };
      else
        *field++ = (SpoorFormField){ SPOOR_FORM_OPTIONAL_INT,
                                     locate_condition (type),
                                     info->title,
                                     info->about,
                                     0,
                                     spoor_parameter_get_max (info->parameter) };
      if (info->parameter == SPOOR_PARAMETER_CYCLE)
        *field++ = (SpoorFormField){ SPOOR_FORM_INT,
                                     locate_condition (type) + offsetof (SpoorCondition, off),
                                     N_ ("Then off for"),
                                     info->about,
                                     0,
                                     SPOOR_MAX_PERIOD };
    }
}

static void
init (SpoorPanel *panel)
{
  RuleEditor *self = (RuleEditor *) panel;
  const char *actions[SPOOR_N_ACTIONS + 1] = { NULL };
  const char *targets[SPOOR_N_TARGETS + 1] = { NULL };

  for (SpoorActionType type = 0; type < SPOOR_N_ACTIONS; type++)
    actions[type] = _ (spoor_actions[type].title);
  for (SpoorTargetType type = 0; type < SPOOR_N_TARGETS; type++)
    targets[type] = _ (spoor_targets[type].title);
  list_condition_fields (self->condition_fields);
  self->rule_form = spoor_form_new (NULL, rule_fields, on_changed, self);
  self->condition_form = spoor_form_new (NULL, self->condition_fields, on_changed, self);
  spoor_form_set_choices (self->rule_form, AT (rule.action), actions);
  spoor_form_set_choices (self->rule_form, AT (rule.target), targets);
  gtk_box_append (self->form, GTK_WIDGET (self->rule_form));
  gtk_box_append (self->conditions, GTK_WIDGET (self->condition_form));
}

/* Returns the index of the rule's partner among the choices, the last of which is none. */
static int
show_partners (RuleEditor *self, const SpoorRule *rule)
{
  const SpoorMazeLevel *level = spoor_session_get_maze (self->base.session);
  g_autoptr (GPtrArray) brains = spoor_maze_list_brains (level);
  g_autofree const char **titles = g_new0 (const char *, brains->len + 2);
  guint index = brains->len;

  for (guint i = 0; i < brains->len; i++)
    titles[i] = spoor_brain_get_title (brains->pdata[i]);
  titles[brains->len] = _ ("Nobody");
  spoor_form_set_choices (self->rule_form, AT (partner), titles);
  if (rule->partner != NULL)
    g_ptr_array_find (brains, spoor_maze_find_brain (level, rule->partner), &index);
  return (int) index;
}

static void
show_conditions (RuleEditor *self, const SpoorRule *rule)
{
  g_menu_remove_all (self->conditions_menu);
  for (SpoorConditionType type = 0; type < SPOOR_N_CONDITIONS; type++)
    {
      spoor_form_set_visible (self->condition_form, locate_condition (type), spoor_rule_has (rule, type));
      if (spoor_conditions[type].parameter == SPOOR_PARAMETER_CYCLE)
        spoor_form_set_visible (self->condition_form,
                                locate_condition (type) + offsetof (SpoorCondition, off),
                                spoor_rule_has (rule, type));
      if (!spoor_rule_has (rule, type) && has_field (type))
        spoor_menu_append (self->conditions_menu, _ (spoor_conditions[type].title), "rule.add-condition",
                           g_variant_new_uint32 (type));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->conditions), rule->when.len != 0);
  gtk_widget_set_visible (self->always, rule->when.len == 0);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  RuleEditor *self = (RuleEditor *) panel;
  const SpoorBrain *brain = spoor_brain_editor_get_brain (self->editor);
  const SpoorRule *rule;
  SpoorUses uses;
  RuleView view;

  if (self->editor->rule >= brain->rules->len)
    return;
  rule = spoor_brain_get_rule (brain, self->editor->rule);
  uses = spoor_actions[rule->action].uses;
  uses |= uses & SPOOR_USES_TARGET ? spoor_targets[rule->target].uses : 0;
  view = view_rule (rule);
  view.partner = show_partners (self, rule);
  spoor_form_show (self->rule_form, &view);
  spoor_form_show (self->condition_form, &view);
  spoor_form_set_visible (self->rule_form, AT (rule.target), uses & SPOOR_USES_TARGET);
  spoor_form_set_visible (self->rule_form, AT (rule.ahead), uses & SPOOR_USES_AHEAD);
  spoor_form_set_visible (self->rule_form, AT (partner), uses & SPOOR_USES_PARTNER);
  spoor_form_set_visible (self->rule_form, AT (rule.tile.x), uses & SPOOR_USES_TILE);
  spoor_form_set_visible (self->rule_form, AT (rule.tile.y), uses & SPOOR_USES_TILE);
  spoor_form_set_visible (self->rule_form, AT (rule.pick), uses & SPOOR_USES_POSTS);
  spoor_form_set_visible (self->rule_form, AT (rule.pause), uses & SPOOR_USES_POSTS);
  show_conditions (self, rule);
}

GtkWidget *
spoor_rule_editor_new (SpoorBrainEditor *editor)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (RuleEditor, form),
    SPOOR_PANEL_CHILD (RuleEditor, conditions),
    SPOOR_PANEL_CHILD (RuleEditor, always),
    SPOOR_PANEL_CHILD (RuleEditor, conditions_menu),
    { NULL },
  };
  static const GActionEntry actions[] = { { "add-condition", add_condition, "u" }, { NULL } };
  static const SpoorPanelType type = { "maze/brain/rule-editor.ui",
                                       sizeof (RuleEditor),
                                       children,
                                       "rule",
                                       actions,
                                       SPOOR_CHANGED_MODE,
                                       init,
                                       update };
  GtkWidget *widget = spoor_panel_new (&type, editor->base.session);

  ((RuleEditor *) spoor_panel_of (widget))->editor = editor;
  return widget;
}
