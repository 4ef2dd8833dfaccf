#include "app/maze/logic/effect-editor.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/outline.h"
#include "maze/explain/world.h"

#define AT(member) offsetof (SpoorEffect, member)

struct SpoorEffectEditor
{
  SpoorSession *session;
  SpoorEffectsChanged changed;
  gpointer data;
  SpoorOutline *outline;
  SpoorForm *form;
  SpoorConditionEditor *when;
  SpoorEffects effects;
  SpoorEffectType pending; /* the type to add once its counter has a name */
};

static const SpoorFormField fields[] = {
  { SPOOR_FORM_NAME, AT (counter), N_ ("Counter"), N_ ("The counter to change") },
  { SPOOR_FORM_INT, AT (value), N_ ("Value"), N_ ("The number in the sentence above"), -SPOOR_MAX_AMOUNT,
    SPOOR_MAX_AMOUNT },
  { SPOOR_FORM_OPTIONAL_INT, AT (radius), N_ ("Radius"),
    N_ ("How far it carries, in tiles; without this there is no limit"), 0, SPOOR_MAX_RANGE },
  { 0 },
};

void
spoor_effects_set (SpoorEffects *effects, const SpoorEffects *value)
{
  SpoorEffects copy = spoor_effects_copy (value);

  spoor_effects_clear (effects);
  *effects = copy;
}

/* In a copy of the list; NULL if none is open. */
static SpoorEffect *
get_open (const SpoorEffectEditor *self, const SpoorEffects *effects)
{
  int index = spoor_outline_get_open (self->outline);

  return index >= 0 ? &effects->list[index] : NULL;
}

static void
set_counter (const char *name, gpointer data)
{
  SpoorEffectEditor *self = data;
  g_auto (SpoorEffects) effects = spoor_effects_copy (&self->effects);

  if (get_open (self, &effects) == NULL)
    return;
  spoor_set_text (&get_open (self, &effects)->counter, name);
  self->changed (&effects, _ ("Change an Effect"), NULL, self->data);
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  SpoorEffectEditor *self = data;
  g_auto (SpoorEffects) effects = spoor_effects_copy (&self->effects);
  SpoorEffect *effect = get_open (self, &effects);

  if (effect == NULL)
    return;
  spoor_form_store (form, field, effect);
  if (g_strcmp0 (effect->counter, SPOOR_NEW_COUNTER) != 0)
    {
      self->changed (&effects, _ ("Change an Effect"), field, self->data);
      return;
    }
  spoor_outline_show (self->outline, self->effects.len);
  spoor_ask_for_counter (self->session, GTK_WIDGET (self->outline), set_counter, self);
}

static void
on_conditions_changed (const SpoorConditions *conditions,
                       const char *label,
                       gconstpointer merge_key,
                       gpointer data)
{
  SpoorEffectEditor *self = data;
  g_auto (SpoorEffects) effects = spoor_effects_copy (&self->effects);

  if (get_open (self, &effects) == NULL)
    return;
  spoor_conditions_set (&get_open (self, &effects)->when, conditions);
  self->changed (&effects, label, merge_key, self->data);
}

static void
add_pending (const char *counter, gpointer data)
{
  SpoorEffectEditor *self = data;
  g_auto (SpoorEffects) effects = spoor_effects_copy (&self->effects);
  SpoorEffect *effect = spoor_effects_add (&effects, self->pending);

  if (effect == NULL)
    return;
  effect->counter = g_strdup (counter);
  spoor_outline_set_open (self->outline, (int) effects.len - 1);
  self->changed (&effects, _ ("Add an Effect"), NULL, self->data);
}

static void
add (guint type, gpointer data)
{
  SpoorEffectEditor *self = data;
  bool counts = spoor_effects[type].uses & SPOOR_USES_COUNTER;
  const char *counter =
      counts ? spoor_maze_suggest_counter (spoor_session_get_maze (self->session), SPOOR_OWNERS_ALL) : NULL;

  self->pending = type;
  if (counts && counter == NULL)
    spoor_ask_for_counter (self->session, GTK_WIDGET (self->outline), add_pending, self);
  else
    add_pending (counter, self);
}

static void
remove_effect (guint index, gpointer data)
{
  SpoorEffectEditor *self = data;
  g_auto (SpoorEffects) effects = spoor_effects_copy (&self->effects);

  spoor_effects_remove (&effects, index);
  self->changed (&effects, _ ("Remove an Effect"), NULL, self->data);
}

static void
move (guint from, guint to, gpointer data)
{
  SpoorEffectEditor *self = data;
  g_auto (SpoorEffects) effects = spoor_effects_copy (&self->effects);
  SpoorEffect moved = effects.list[from];

  effects.list[from] = effects.list[to];
  effects.list[to] = moved;
  self->changed (&effects, _ ("Move an Effect"), NULL, self->data);
}

static void
fill (SpoorRow *row, guint index, gpointer data)
{
  const SpoorEffect *effect = &((SpoorEffectEditor *) data)->effects.list[index];
  g_autofree char *sentence = spoor_capitalize (spoor_effect_describe (effect));

  spoor_row_show (row,
                  &(SpoorRowContent){ .title = sentence, .tooltip = _ (spoor_effects[effect->type].about) });
}

static void
make_form (GtkBox *box, gpointer data)
{
  static const SpoorConditionPlace place = { N_ ("Only If"), NULL, SPOOR_SCOPE_WORLD, SPOOR_OWNERS_ALL,
                                             on_conditions_changed };
  SpoorEffectEditor *self = data;

  self->form = spoor_form_add (box, NULL, fields, on_changed, self);
  self->when = spoor_condition_editor_new (self->session, &place, box, self);
}

static void
show_open (guint index, gpointer data)
{
  SpoorEffectEditor *self = data;
  const SpoorEffect *effect = &self->effects.list[index];
  SpoorUses uses = spoor_effects[effect->type].uses;

  spoor_form_offer_counters (self->form, AT (counter), spoor_session_get_maze (self->session),
                             SPOOR_OWNERS_ALL);
  spoor_form_show (self->form, effect);
  spoor_form_set_visible (self->form, AT (counter), uses & SPOOR_USES_COUNTER);
  spoor_form_set_visible (self->form, AT (value), uses & SPOOR_USES_VALUE);
  spoor_form_set_visible (self->form, AT (radius), uses & SPOOR_USES_RADIUS);
  gtk_widget_set_visible (GTK_WIDGET (self->form), uses != 0);
  spoor_condition_editor_show (self->when, &effect->when);
}

static void
free_editor (gpointer data)
{
  spoor_effects_clear (&((SpoorEffectEditor *) data)->effects);
  g_free (data);
}

SpoorEffectEditor *
spoor_effect_editor_new (SpoorSession *session, SpoorEffectsChanged changed, GtkBox *box, gpointer data)
{
  static const SpoorOutlineType type = { N_ ("Add an Effect"),
                                         N_ ("Remove the Effect"),
                                         N_ ("Move the Effect Up"),
                                         N_ ("Move the Effect Down"),
                                         fill,
                                         make_form,
                                         show_open,
                                         add,
                                         remove_effect,
                                         move,
                                         SPOOR_MAX_EFFECTS };
  SpoorEffectEditor *self = g_memdup2 (&(SpoorEffectEditor){ session, changed, data }, sizeof *self);

  self->outline = spoor_outline_new (&type, "", self);
  g_object_set_data_full (G_OBJECT (self->outline), "editor", self, free_editor);
  gtk_box_append (box, GTK_WIDGET (self->outline));
  return self;
}

void
spoor_effect_editor_show (SpoorEffectEditor *editor,
                          const char *title,
                          const SpoorEffects *effects,
                          SpoorCast cast)
{
  spoor_effects_set (&editor->effects, effects);
  spoor_outline_set_title (editor->outline, title);
  spoor_outline_clear_choices (editor->outline);
  for (SpoorEffectType type = 0; type < SPOOR_N_EFFECTS; type++)
    if (spoor_effects[type].needs == SPOOR_NEEDS_NOBODY || (cast >> spoor_effects[type].needs & 1))
      spoor_outline_add_choice (editor->outline, _ (spoor_effects[type].title), type);
  spoor_outline_show (editor->outline, effects->len);
}
