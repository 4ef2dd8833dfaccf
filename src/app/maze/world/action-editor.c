/* What the player's action key does. A level has one action at most. */
#include "app/maze/logic/effect-editor.h"
#include "app/maze/world/parts.h"
#include "app/widgets/outline.h"
#include "maze/explain/world.h"

typedef struct
{
  SpoorPanel base;
  SpoorOutline *outline;
  SpoorForm *form;
  SpoorConditionEditor *needs;
  SpoorEffectEditor *effects;
} ActionEditor;

static const SpoorFormField fields[] = {
  { SPOOR_FORM_TEXT, offsetof (SpoorPlayerAction, name), N_ ("Action name"),
    N_ ("What the player is told that the key does") },
  { SPOOR_FORM_INT, offsetof (SpoorPlayerAction, reach), N_ ("Reach"),
    N_ ("How many tiles ahead of the player its effects land"), 0, SPOOR_MAX_RANGE },
  { 0 },
};

static const SpoorPlayerAction *
get_action (const SpoorPanel *panel)
{
  return spoor_session_get_maze (panel->session)->action;
}

static void
commit (SpoorPanel *panel, const SpoorPlayerAction *action, const char *label, gconstpointer merge_key)
{
  g_autoptr (SpoorMazeLevel) level = spoor_session_copy_maze (panel->session);

  spoor_maze_set_action (level, action);
  spoor_document_commit_maze (panel->document, level, label, merge_key);
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  g_autoptr (SpoorPlayerAction) action =
      get_action (data) != NULL ? spoor_player_action_copy (get_action (data)) : NULL;

  if (action == NULL)
    return;
  spoor_form_store (form, field, action);
  commit (data, action, _ (field->title), field);
}

static void
on_needs_changed (const SpoorConditions *conditions,
                  const char *label,
                  gconstpointer merge_key,
                  gpointer data)
{
  g_autoptr (SpoorPlayerAction) action =
      get_action (data) != NULL ? spoor_player_action_copy (get_action (data)) : NULL;

  if (action == NULL)
    return;
  spoor_conditions_set (&action->needs, conditions);
  commit (data, action, label, merge_key);
}

static void
on_effects_changed (const SpoorEffects *effects, const char *label, gconstpointer merge_key, gpointer data)
{
  g_autoptr (SpoorPlayerAction) action =
      get_action (data) != NULL ? spoor_player_action_copy (get_action (data)) : NULL;

  if (action == NULL)
    return;
  spoor_effects_set (&action->effects, effects);
  commit (data, action, label, merge_key);
}

/* The choices are the kit's actions, and then a blank one. */
static void
add (guint choice, gpointer data)
{
  ActionEditor *self = data;
  const GPtrArray *kit = spoor_kit_get_actions ();
  g_autoptr (SpoorMazeLevel) level = spoor_session_copy_maze (self->base.session);
  g_autoptr (SpoorPlayerAction) blank = spoor_player_action_new (_ ("Act"));

  if (!spoor_maze_adopt_action (level, spoor_kit_get (), choice < kit->len ? kit->pdata[choice] : blank))
    {
      spoor_session_notice (self->base.session, _ ("The level has no room for another tile type or counter"));
      return;
    }
  spoor_outline_set_open (self->outline, 0);
  spoor_document_commit_maze (self->base.document, level, _ ("Add an Action"), NULL);
}

static void
remove_action (guint index, gpointer data)
{
  commit (data, NULL, _ ("Remove the Action"), NULL);
}

static void
fill (SpoorRow *row, guint index, gpointer data)
{
  const SpoorPlayerAction *action = get_action (data);
  g_autofree char *effects = spoor_capitalize (spoor_effects_describe (&action->effects));

  spoor_row_show (row, &(SpoorRowContent){ .title = *action->name != '\0' ? action->name : _ ("Act"),
                                           .subtitle = *effects != '\0' ? effects : NULL,
                                           .tooltip = _ ("Edit the action") });
}

static void
make_form (GtkBox *box, gpointer data)
{
  static const SpoorConditionPlace needs = { N_ ("The Player Needs"), NULL, SPOOR_SCOPE_WORLD,
                                             SPOOR_OWNERS_NO_ENEMY, on_needs_changed };
  ActionEditor *self = data;

  self->form = spoor_form_add (box, NULL, fields, on_changed, self);
  self->needs = spoor_condition_editor_new (self->base.session, &needs, box, self);
  self->effects = spoor_effect_editor_new (self->base.session, on_effects_changed, box, self);
}

static void
show_open (guint index, gpointer data)
{
  ActionEditor *self = data;

  spoor_form_show (self->form, get_action (data));
  spoor_condition_editor_show (self->needs, &get_action (data)->needs);
  spoor_effect_editor_show (self->effects, _ ("When a player uses it"), &get_action (data)->effects,
                            SPOOR_CAST_PLAYER);
}

static void
init (SpoorPanel *panel)
{
  static const SpoorOutlineType type = { N_ ("Add an Action"),
                                         N_ ("Remove the Action"),
                                         .fill = fill,
                                         make_form,
                                         show_open,
                                         add,
                                         remove_action,
                                         .limit = 1 };
  ActionEditor *self = (ActionEditor *) panel;
  const GPtrArray *kit = spoor_kit_get_actions ();

  self->outline = spoor_outline_new (&type, _ ("The Player’s Action"), self);
  for (guint i = 0; i < kit->len; i++)
    spoor_outline_add_choice (self->outline, ((const SpoorPlayerAction *) kit->pdata[i])->name, i);
  spoor_outline_add_choice (self->outline, _ ("An Action of Your Own"), kit->len);
  gtk_box_append (GTK_BOX (panel->widget), GTK_WIDGET (self->outline));
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  ActionEditor *self = (ActionEditor *) panel;

  spoor_outline_set_note (self->outline, get_action (panel) == NULL
                                             ? _ ("Something to do with the E key, such as throwing a coin.")
                                             : NULL);
  spoor_outline_show (self->outline, get_action (panel) != NULL);
}

GtkWidget *
spoor_action_editor_new (SpoorSession *session)
{
  static const SpoorPanelType type = { "widgets/column.ui", sizeof (ActionEditor),
                                       .watches = SPOOR_CHANGED_LEVEL, init, update };

  return spoor_panel_new (&type, session);
}
