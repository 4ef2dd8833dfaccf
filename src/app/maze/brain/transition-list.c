/* The ways from one of a brain's modes to another. */
#include "app/maze/brain/parts.h"
#include "app/maze/logic/effect-editor.h"
#include "edit/maze/brain-edits.h"
#include "maze/explain/world.h"

#define AT(member) offsetof (SpoorTransition, member)

typedef struct
{
  SpoorSession *session;
  SpoorOutline *outline;
  SpoorForm *form;
  SpoorConditionEditor *when;
  SpoorEffectEditor *effects;
} TransitionList;

static const char *const triggers[] = { N_ ("Each turn"), N_ ("On touch"), N_ ("When ambushed"), NULL };

static const SpoorFormField fields[] = {
  { SPOOR_FORM_NAMES, AT (from), N_ ("From"),
    N_ ("The modes that it leaves; with none ticked, any other mode") },
  { SPOOR_FORM_NAME, AT (to), N_ ("To"), N_ ("The mode that begins") },
  { SPOOR_FORM_CHOICE, AT (on), N_ ("Checked"),
    N_ ("After the enemy looks, whenever it meets a player, or when a player steps onto it"),
    .choices = triggers },
  { 0 },
};

/* `brain` and the result may be NULL. */
static SpoorTransition *
get_open (const TransitionList *self, const SpoorBrain *brain)
{
  guint index = spoor_outline_get_open (self->outline);

  return brain != NULL && index < brain->transitions->len ? spoor_brain_get_transition (brain, index) : NULL;
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  TransitionList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  if (get_open (self, brain) == NULL)
    return;
  spoor_form_store (form, field, get_open (self, brain));
  if (get_open (self, brain)->to != NULL)
    spoor_session_commit_brain (self->session, brain, _ ("Change a Transition"), field);
}

static void
on_conditions_changed (const SpoorConditions *conditions,
                       const char *label,
                       gconstpointer merge_key,
                       gpointer data)
{
  TransitionList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  if (get_open (self, brain) == NULL)
    return;
  spoor_conditions_set (&get_open (self, brain)->when, conditions);
  spoor_session_commit_brain (self->session, brain, label, merge_key);
}

static void
on_effects_changed (const SpoorEffects *effects, const char *label, gconstpointer merge_key, gpointer data)
{
  TransitionList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  if (get_open (self, brain) == NULL)
    return;
  spoor_effects_set (&get_open (self, brain)->effects, effects);
  spoor_session_commit_brain (self->session, brain, label, merge_key);
}

/* The choice is the mode that it leads to. */
static void
add (guint mode, gpointer data)
{
  TransitionList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  if (mode >= brain->modes->len)
    return;
  spoor_outline_set_open (self->outline, (int) brain->transitions->len);
  spoor_brain_add_transition (brain, spoor_brain_get_mode (brain, mode)->name);
  spoor_session_commit_brain (self->session, brain, _ ("Add a Transition"), NULL);
}

static void
remove_transition (guint index, gpointer data)
{
  TransitionList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  g_array_remove_index (brain->transitions, index);
  spoor_session_commit_brain (self->session, brain, _ ("Remove the Transition"), NULL);
}

static void
move (guint from, guint to, gpointer data)
{
  TransitionList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  spoor_array_move (brain->transitions, from, to);
  spoor_session_commit_brain (self->session, brain, _ ("Move a Transition"), NULL);
}

static void
fill (SpoorRow *row, guint index, gpointer data)
{
  const SpoorTransition *transition =
      spoor_brain_get_transition (spoor_session_get_brain (((TransitionList *) data)->session), index);
  g_autofree char *from =
      transition->from != NULL ? g_strjoinv (", ", transition->from) : g_strdup (_ ("Any other mode"));
  g_autofree char *title = g_strdup_printf ("%s → %s", from, transition->to);
  g_autofree char *when = spoor_capitalize (spoor_transition_describe (transition));
  g_autofree char *effects = spoor_effects_describe (&transition->effects);
  g_autofree char *subtitle = g_strjoin (": ", when, *effects != '\0' ? effects : NULL, NULL);

  spoor_row_show (
      row, &(SpoorRowContent){ .title = title, .subtitle = subtitle, .tooltip = _ ("Edit this transition") });
}

static void
make_form (GtkBox *box, gpointer data)
{
  static const SpoorConditionPlace place = { N_ ("Only When"),
                                             N_ ("It has no conditions, so it fires at the first check."),
                                             SPOOR_SCOPE_BRAIN, SPOOR_OWNERS_ALL, on_conditions_changed };
  TransitionList *self = data;

  self->form = spoor_form_add (box, NULL, fields, on_changed, self);
  self->when = spoor_condition_editor_new (self->session, &place, box, self);
  self->effects = spoor_effect_editor_new (self->session, on_effects_changed, box, self);
}

static void
show_open (guint index, gpointer data)
{
  TransitionList *self = data;
  const SpoorBrain *brain = spoor_session_get_brain (self->session);
  const SpoorTransition *transition = spoor_brain_get_transition (brain, index);

  spoor_form_offer_modes (self->form, AT (from), brain, NULL);
  spoor_form_offer_modes (self->form, AT (to), brain, NULL);
  spoor_form_show (self->form, transition);
  spoor_condition_editor_show (self->when, &transition->when);
  spoor_effect_editor_show (self->effects, _ ("When it fires"), &transition->effects,
                            SPOOR_CAST_PLAYER | SPOOR_CAST_ENEMY);
}

SpoorOutline *
spoor_transition_list_new (SpoorSession *session, GtkBox *box)
{
  static const SpoorOutlineType type = { N_ ("Add a Transition"),
                                         N_ ("Remove the Transition"),
                                         N_ ("Move the Transition Up"),
                                         N_ ("Move the Transition Down"),
                                         fill,
                                         make_form,
                                         show_open,
                                         add,
                                         remove_transition,
                                         move,
                                         SPOOR_MAX_TRANSITIONS };
  TransitionList *self = g_new0 (TransitionList, 1);

  self->session = session;
  self->outline = spoor_outline_new (&type, _ ("Transitions"), self);
  spoor_outline_set_note (self->outline,
                          _ ("At each check, the first transition that fits fires, and no other."));
  g_object_set_data_full (G_OBJECT (self->outline), "list", self, g_free);
  gtk_box_append (box, GTK_WIDGET (self->outline));
  return self->outline;
}
