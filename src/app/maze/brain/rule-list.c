/* A list of rules, with a form built from the tables of actions and targets. */
#include "analysis/maze/problems/idle-rules.h"
#include "app/maze/brain/parts.h"
#include "app/maze/logic/condition-editor.h"
#include "app/maze/tile-picker.h"
#include "edit/maze/brain-edits.h"
#include "maze/explain/world.h"

#define AT(member) offsetof (RuleView, member)

struct SpoorRuleList
{
  SpoorSession *session;
  SpoorOutline *outline;
  SpoorForm *form;
  GtkToggleButton *pick;
  SpoorConditionEditor *when;
  int mode;
  guint counts[SPOOR_MAX_RULES]; /* of the steps that each decided */
};

/* A rule in which a turn that it lacks is SPOOR_N_VEERS. */
typedef struct
{
  SpoorRule rule;
  int turns[SPOOR_N_VEERS];
} RuleView;

static const char *const picks[] = { N_ ("The next"), N_ ("A random one"), NULL };
static const char *const veers[] = { N_ ("Forward"), N_ ("To its left"), N_ ("To its right"),
                                     N_ ("Back"),    N_ ("No more"),     NULL };

static const SpoorFormField fields[] = {
  { SPOOR_FORM_TEXT, AT (rule.name), N_ ("Rule name"), N_ ("What the debugger calls this rule") },
  { SPOOR_FORM_CHOICE, AT (rule.action), N_ ("Action"), N_ ("What it does when this rule decides") },
  { SPOOR_FORM_CHOICE, AT (rule.target), N_ ("Target"), N_ ("The tile that the action steers by") },
  { SPOOR_FORM_INT, AT (rule.ahead), N_ ("Tiles ahead"),
    N_ ("Along the way that the player faces; behind, if negative"), -SPOOR_MAX_RANGE, SPOOR_MAX_RANGE },
  { SPOOR_FORM_NAME, AT (rule.partner), N_ ("Partner"),
    N_ ("It closes in from the side opposite an enemy with this brain") },
  { SPOOR_FORM_NAME, AT (rule.tile_type), N_ ("Tile"), N_ ("It steers by the nearest tile of this type") },
  { SPOOR_FORM_INT, AT (rule.tile.x), N_ ("Column"), N_ ("Its x, from 0 at the left"), -SPOOR_MAX_RANGE,
    SPOOR_MAX_RANGE },
  { SPOOR_FORM_INT, AT (rule.tile.y), N_ ("Row"), N_ ("Its y, from 0 at the top"), -SPOOR_MAX_RANGE,
    SPOOR_MAX_RANGE },
  { SPOOR_FORM_CHOICE, AT (rule.pick), N_ ("Next post"), N_ ("How it picks the next checkpoint of its route"),
    .choices = picks },
  { SPOOR_FORM_INT, AT (rule.pause), N_ ("Pause"), N_ ("The steps that it spends on each look at a post"), 1,
    SPOOR_MAX_PERIOD },
  { SPOOR_FORM_CHOICE, AT (turns[0]), N_ ("First way"), N_ ("The ways that it tries, in order"),
    .choices = veers },
  { SPOOR_FORM_CHOICE, AT (turns[1]), N_ ("Second"), N_ ("The ways that it tries, in order"),
    .choices = veers },
  { SPOOR_FORM_CHOICE, AT (turns[2]), N_ ("Third"), N_ ("The ways that it tries, in order"),
    .choices = veers },
  { SPOOR_FORM_CHOICE, AT (turns[3]), N_ ("Fourth"), N_ ("The ways that it tries, in order"),
    .choices = veers },
  { 0 },
};

/* By field: what a rule must use for it to be shown. */
static const SpoorUses needed[] = { 0,
                                    0,
                                    SPOOR_USES_TARGET,
                                    SPOOR_USES_AHEAD,
                                    SPOOR_USES_PARTNER,
                                    SPOOR_USES_TILE_TYPE,
                                    SPOOR_USES_TILE,
                                    SPOOR_USES_TILE,
                                    SPOOR_USES_POSTS,
                                    SPOOR_USES_POSTS,
                                    SPOOR_USES_TURNS,
                                    SPOOR_USES_TURNS,
                                    SPOOR_USES_TURNS,
                                    SPOOR_USES_TURNS };

G_STATIC_ASSERT (G_N_ELEMENTS (needed) + 1 == G_N_ELEMENTS (fields));

static GArray *
get_rules (const SpoorRuleList *self, const SpoorBrain *brain)
{
  return (guint) self->mode < brain->modes->len ? spoor_brain_get_mode (brain, self->mode)->rules
                                                : brain->rules;
}

/* `brain` and the result may be NULL. */
static SpoorRule *
get_open (const SpoorRuleList *self, const SpoorBrain *brain)
{
  guint index = spoor_outline_get_open (self->outline);

  return brain != NULL && index < get_rules (self, brain)->len
             ? spoor_rules_get (get_rules (self, brain), index)
             : NULL;
}

static RuleView
view_rule (const SpoorRule *rule)
{
  RuleView view = { *rule };

  for (guint i = 0; i < SPOOR_N_VEERS; i++)
    view.turns[i] = i < rule->n_turns ? rule->turns[i] : SPOOR_N_VEERS;
  return view;
}

/* Gives a rule something to work with for each setting that it has come to use. */
static void
complete (SpoorRule *rule, const SpoorMazeLevel *level)
{
  if ((spoor_rule_get_uses (rule) & SPOOR_USES_TARGET) && rule->target == SPOOR_TARGET_NONE)
    rule->target = SPOOR_TARGET_PLAYER;
  if ((spoor_rule_get_uses (rule) & SPOOR_USES_TURNS) && rule->n_turns == 0)
    rule->turns[rule->n_turns++] = SPOOR_VEER_RIGHT;
  if ((spoor_rule_get_uses (rule) & SPOOR_USES_TILE_TYPE) && rule->tile_type == NULL)
    rule->tile_type = g_strdup (level->types[level->n_types - 1]->name);
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  SpoorRuleList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);
  SpoorRule *rule = get_open (self, brain);
  guint taken = 1 << SPOOR_N_VEERS;
  RuleView view;

  if (rule == NULL)
    return;
  view = view_rule (rule);
  spoor_form_store (form, field, &view);
  *rule = view.rule;
  rule->n_turns = 0;
  for (guint i = 0; i < SPOOR_N_VEERS; taken |= 1U << view.turns[i++])
    if (!(taken >> view.turns[i] & 1))
      rule->turns[rule->n_turns++] = view.turns[i];
  if (field->offset != AT (rule.target) || rule->target != SPOOR_TARGET_NONE)
    complete (rule, spoor_session_get_maze (self->session));
  spoor_session_commit_brain (self->session, brain, _ (field->title), field);
  if (field->offset == AT (rule.target) && (spoor_rule_get_uses (rule) & SPOOR_USES_TILE))
    gtk_toggle_button_set_active (self->pick, TRUE);
}

static void
on_conditions_changed (const SpoorConditions *conditions,
                       const char *label,
                       gconstpointer merge_key,
                       gpointer data)
{
  SpoorRuleList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  if (get_open (self, brain) == NULL)
    return;
  spoor_conditions_set (&get_open (self, brain)->when, conditions);
  spoor_session_commit_brain (self->session, brain, label, merge_key);
}

static void
on_picked (const SpoorTile *tile, gpointer data)
{
  SpoorRuleList *self = data;
  g_autoptr (SpoorBrain) brain = tile != NULL ? spoor_session_copy_brain (self->session) : NULL;

  gtk_toggle_button_set_active (self->pick, FALSE);
  if (get_open (self, brain) == NULL)
    return;
  get_open (self, brain)->tile = *tile;
  spoor_session_commit_brain (self->session, brain, _ ("Target"), NULL);
}

static void
on_pick_toggled (SpoorRuleList *self)
{
  if (!gtk_toggle_button_get_active (self->pick))
    {
      spoor_session_stop_picking (self->session);
      return;
    }
  spoor_session_pick_tile (self->session, on_picked, self);
  spoor_session_notice (self->session, _ ("Click the tile to aim at; a right click gives up"));
}

static void
on_pick_unmapped (GtkToggleButton *pick)
{
  gtk_toggle_button_set_active (pick, FALSE);
}

/* A new rule goes above the open one, or first: below the last, which as a rule always moves, it would do
 * nothing. */
static void
add (guint type, gpointer data)
{
  SpoorRuleList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);
  GArray *rules = get_rules (self, brain);
  int place = MAX (spoor_outline_get_open (self->outline), 0);

  complete (spoor_rules_add (rules, _ (spoor_actions[type].title), type),
            spoor_session_get_maze (self->session));
  spoor_array_move (rules, rules->len - 1, place);
  spoor_outline_set_open (self->outline, place);
  spoor_session_commit_brain (self->session, brain, _ ("Add a Rule"), NULL);
}

static void
remove_rule (guint index, gpointer data)
{
  SpoorRuleList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  g_array_remove_index (get_rules (self, brain), index);
  spoor_session_commit_brain (self->session, brain, _ ("Remove a Rule"), NULL);
}

static void
move (guint from, guint to, gpointer data)
{
  SpoorRuleList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  spoor_array_move (get_rules (self, brain), from, to);
  spoor_session_commit_brain (self->session, brain, _ ("Move a Rule"), NULL);
}

static char *
summarize (const SpoorRule *rule)
{
  const char *action = _ (spoor_actions[rule->action].title);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (3, g_free, TRUE);
  g_autofree char *when = spoor_conditions_describe (&rule->when);
  SpoorUses uses = spoor_rule_get_uses (rule);

  if (!g_str_equal (action, rule->name))
    g_ptr_array_add (parts, g_strdup (action));
  if (uses & SPOOR_USES_TILE)
    g_ptr_array_add (parts, g_strdup_printf ("%d, %d", rule->tile.x, rule->tile.y));
  else if (uses & SPOOR_USES_TARGET)
    g_ptr_array_add (parts, g_strdup (_ (spoor_targets[rule->target].title)));
  if (rule->when.len > 0)
    g_ptr_array_add (parts, g_strdup_printf (_ ("if %s"), when));
  return parts->len > 0 ? g_strjoinv (" · ", (char **) parts->pdata) : NULL;
}

static void
fill (SpoorRow *row, guint index, gpointer data)
{
  const SpoorRuleList *self = data;
  const SpoorBrain *brain = spoor_session_get_brain (self->session);
  const SpoorRule *rule = spoor_rules_get (get_rules (self, brain), index);
  g_autoptr (SpoorRuleJudge) judge = spoor_rule_judge_new (spoor_session_get_maze (self->session), false);
  g_autofree char *reason = spoor_rule_judge_explain (judge, brain, get_rules (self, brain), index);
  g_autofree char *warning = reason != NULL ? g_strdup_printf (_ ("Never fires: %s"), reason) : NULL;
  g_autofree char *summary = summarize (rule);
  g_autofree char *fired = spoor_debugger_get_timeline (spoor_session_get_debugger (self->session)) != NULL
                               ? g_strdup_printf (_ ("fired %u×"), self->counts[index])
                               : NULL;

  spoor_row_show (row, &(SpoorRowContent){ warning != NULL ? "dialog-warning-symbolic" : NULL, rule->name,
                                           warning != NULL ? warning : summary, fired,
                                           _ (spoor_actions[rule->action].about),
                                           warning != NULL ? "doubtful" : NULL });
}

static void
make_form (GtkBox *box, gpointer data)
{
  static const SpoorConditionPlace place = { N_ ("Only When"),
                                             N_ ("It has no conditions, so it is always tried."),
                                             SPOOR_SCOPE_BRAIN, SPOOR_OWNERS_ALL, on_conditions_changed };
  SpoorRuleList *self = data;
  const char *actions[SPOOR_N_ACTIONS + 1] = { NULL };
  const char *targets[SPOOR_N_TARGETS + 1] = { NULL };

  for (SpoorActionType type = 0; type < SPOOR_N_ACTIONS; type++)
    actions[type] = _ (spoor_actions[type].title);
  for (SpoorTargetType type = 0; type < SPOOR_N_TARGETS; type++)
    targets[type] = _ (spoor_targets[type].title);
  self->form = spoor_form_add (box, NULL, fields, on_changed, self);
  spoor_form_set_choices (self->form, AT (rule.action), actions);
  spoor_form_set_choices (self->form, AT (rule.target), targets);
  self->pick =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Pick the Target on the Canvas"), "tooltip-text",
                    _ ("The tile that the action steers by"), "focus-on-click", FALSE, NULL);
  g_signal_connect_swapped (self->pick, "toggled", G_CALLBACK (on_pick_toggled), self);
  g_signal_connect (self->pick, "unmap", G_CALLBACK (on_pick_unmapped), NULL);
  gtk_box_append (GTK_BOX (self->form), GTK_WIDGET (self->pick));
  self->when = spoor_condition_editor_new (self->session, &place, box, self);
}

static void
show_open (guint index, gpointer data)
{
  SpoorRuleList *self = data;
  const SpoorMazeLevel *level = spoor_session_get_maze (self->session);
  const SpoorRule *rule = get_open (self, spoor_session_get_brain (self->session));
  SpoorUses uses = spoor_rule_get_uses (rule);
  RuleView view = view_rule (rule);

  if (uses & SPOOR_USES_PARTNER)
    spoor_form_offer_brains (self->form, AT (rule.partner), level, _ ("Nobody"));
  spoor_form_offer_types (self->form, AT (rule.tile_type), level);
  spoor_form_show (self->form, &view);
  for (gsize i = 0; i < G_N_ELEMENTS (needed); i++)
    spoor_form_set_visible (self->form, fields[i].offset,
                            (uses & needed[i]) == needed[i] &&
                                fields[i].offset <= AT (turns) + rule->n_turns * sizeof (int));
  gtk_widget_set_visible (GTK_WIDGET (self->pick), (uses & SPOOR_USES_TILE) != 0);
  spoor_condition_editor_show (self->when, &rule->when);
}

SpoorRuleList *
spoor_rule_list_new (SpoorSession *session, GtkBox *box)
{
  static const SpoorOutlineType type = { N_ ("Add a Rule"),
                                         N_ ("Remove the Rule"),
                                         N_ ("Move the Rule Up"),
                                         N_ ("Move the Rule Down"),
                                         fill,
                                         make_form,
                                         show_open,
                                         add,
                                         remove_rule,
                                         move,
                                         SPOOR_MAX_RULES };
  SpoorRuleList *self = g_new0 (SpoorRuleList, 1);

  self->session = session;
  self->outline = spoor_outline_new (&type, _ ("Rules"), self);
  for (SpoorActionType action = 0; action < SPOOR_N_ACTIONS; action++)
    spoor_outline_add_choice (self->outline, _ (spoor_actions[action].title), action);
  g_object_set_data_full (G_OBJECT (self->outline), "list", self, g_free);
  gtk_box_append (box, GTK_WIDGET (self->outline));
  return self;
}

SpoorOutline *
spoor_rule_list_get_outline (SpoorRuleList *list)
{
  return list->outline;
}

void
spoor_rule_list_show (SpoorRuleList *list, int mode)
{
  const SpoorTimeline *timeline = spoor_debugger_get_timeline (spoor_session_get_debugger (list->session));
  const SpoorBrain *brain = spoor_session_get_brain (list->session);

  if (mode != list->mode)
    spoor_outline_set_open (list->outline, SPOOR_OUTLINE_CLOSED);
  list->mode = mode;
  memset (list->counts, 0, sizeof list->counts);
  if (timeline != NULL)
    spoor_rules_count_decisions (get_rules (list, brain), timeline, list->counts);
  spoor_outline_show (list->outline, get_rules (list, brain)->len);
}
