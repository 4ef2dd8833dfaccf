/* A brain's modes, and what each has of its own. */
#include "app/maze/brain/parts.h"
#include "app/maze/logic/look-pictures.h"
#include "app/maze/logic/offers.h"
#include "edit/maze/brain-edits.h"

#define AT(member) offsetof (ModeView, member)
#define N_PARTS 7

typedef struct
{
  SpoorSession *session;
  SpoorOutline *outline;
  SpoorForm *form;
  SpoorRuleList *rules;
  SpoorForm *sight;
  SpoorForm *order;
} ModeList;

/* A mode with its SpoorModeParts as names. */
typedef struct
{
  SpoorBrainMode mode;
  GStrv parts;
} ModeView;

static const char *const part_names[N_PARTS + 1] = { "speed", "sight",    "hearing", "order",
                                                     "rules", "harmless", "ignores", NULL };
static const char *const part_titles[N_PARTS] = { N_ ("Speed"),          N_ ("Sight"), N_ ("Hearing"),
                                                  N_ ("Order in a tie"), N_ ("Rules"), N_ ("Harmless"),
                                                  N_ ("Ignores") };

static const SpoorFormField fields[] = {
  { SPOOR_FORM_TEXT, AT (mode.name), N_ ("Mode name"), N_ ("Every use of it follows a new name") },
  { SPOOR_FORM_NAME, AT (mode.mood), N_ ("In play it looks"), N_ ("Changes the art, never the rules") },
  { SPOOR_FORM_NAMES, AT (parts), N_ ("It has its own"), N_ ("For all else, the brain’s holds") },
  { SPOOR_FORM_INT, AT (mode.speed), N_ ("Speed, %"), N_ ("As a percentage of the player’s"), 0,
    SPOOR_MAX_SPEED, .step = 5 },
  { SPOOR_FORM_INT, AT (mode.hearing), N_ ("Hearing"), N_ ("How far it hears a noise, in tiles"), 0,
    SPOOR_MAX_RANGE },
  { SPOOR_FORM_FLAG, AT (mode.harmless), N_ ("Harmless"), N_ ("It catches nobody") },
  { SPOOR_FORM_NAMES, AT (mode.ignores), N_ ("Ignores"), N_ ("These types of tile are floor to it") },
  { 0 },
};

static ModeView
view_mode (const SpoorBrainMode *mode)
{
  g_autoptr (GStrvBuilder) parts = g_strv_builder_new ();

  for (guint i = 0; i < N_PARTS; i++)
    if (mode->has >> i & 1)
      g_strv_builder_add (parts, part_names[i]);
  return (ModeView){ *mode, g_strv_builder_end (parts) };
}

/* A part that becomes its own starts as the brain's. */
static void
set_parts (SpoorBrainMode *mode, const SpoorBrain *brain, GStrv names)
{
  SpoorModeParts old = mode->has;

  mode->has = 0;
  for (guint i = 0; names != NULL && i < N_PARTS; i++)
    mode->has |= (guint) g_strv_contains ((const char *const *) names, part_names[i]) << i;
  if (mode->has & ~old & SPOOR_MODE_SPEED)
    mode->speed = brain->speed;
  if (mode->has & ~old & SPOOR_MODE_SIGHT)
    mode->sight = brain->sight;
  if (mode->has & ~old & SPOOR_MODE_HEARING)
    mode->hearing = brain->hearing;
  if (mode->has & ~old & SPOOR_MODE_ORDER)
    memcpy (mode->order, brain->order, sizeof mode->order);
  if (mode->has & ~old & SPOOR_MODE_HARMLESS)
    mode->harmless = !brain->harmless;
  if ((mode->has & ~old & SPOOR_MODE_IGNORES) && mode->ignores == NULL)
    mode->ignores = g_strdupv (brain->ignores);
  if ((mode->has & ~old & SPOOR_MODE_RULES) && mode->rules->len == 0)
    {
      g_array_unref (mode->rules);
      mode->rules = spoor_rules_copy (brain->rules);
    }
}

/* Returns false if the name will not do. */
static bool
store_field (SpoorForm *form, const SpoorFormField *field, SpoorBrain *brain, guint index)
{
  SpoorBrainMode *mode = spoor_brain_get_mode (brain, index);
  ModeView view = view_mode (mode);
  g_autofree char *name = NULL;
  int namesake;

  view.mode.name = g_strdup (mode->name);
  spoor_form_store (form, field, &view);
  name = view.mode.name;
  view.mode.name = mode->name;
  *mode = view.mode;
  set_parts (mode, brain, view.parts);
  g_strfreev (view.parts);
  namesake = spoor_brain_find_mode (brain, name);
  if (namesake != (int) index && (*name == '\0' || namesake != SPOOR_NO_MODE))
    return false;
  spoor_brain_rename_mode (brain, index, name);
  return true;
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  ModeList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);
  guint index = spoor_outline_get_open (self->outline);

  if (brain == NULL || index >= brain->modes->len)
    return;
  if (form == self->sight)
    spoor_sight_form_store (form, field, &spoor_brain_get_mode (brain, index)->sight);
  else if (form == self->order)
    spoor_order_form_store (form, field, spoor_brain_get_mode (brain, index)->order);
  else if (!store_field (form, field, brain, index))
    {
      spoor_form_refuse (form, field, _ ("it needs a name of its own"));
      return;
    }
  spoor_session_commit_brain (self->session, brain, _ (field->title), field);
}

/* One mode alone would change nothing, so a brain's first comes with a second. */
static void
add (guint choice, gpointer data)
{
  ModeList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);
  g_autofree char *name = NULL;

  if (brain->modes->len == 0)
    spoor_brain_add_mode (brain, _ ("Normal"));
  for (guint number = brain->modes->len + 1;
       name == NULL || spoor_brain_find_mode (brain, name) != SPOOR_NO_MODE; number++)
    {
      g_free (name);
      name = g_strdup_printf (_ ("Mode %u"), number);
    }
  spoor_outline_set_open (self->outline, (int) brain->modes->len);
  spoor_brain_add_mode (brain, name)->has = SPOOR_MODE_RULES;
  spoor_session_commit_brain (self->session, brain, _ ("Add a Mode"), NULL);
}

static void
remove_mode (guint index, gpointer data)
{
  ModeList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  spoor_brain_remove_mode (brain, index);
  spoor_session_commit_brain (self->session, brain, _ ("Remove the Mode"), NULL);
}

static void
move (guint from, guint to, gpointer data)
{
  ModeList *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  spoor_array_move (brain->modes, from, to);
  spoor_session_commit_brain (self->session, brain, _ ("Move a Mode"), NULL);
}

static void
fill (SpoorRow *row, guint index, gpointer data)
{
  SpoorConduct conduct =
      spoor_brain_get_conduct (spoor_session_get_brain (((ModeList *) data)->session), index);
  g_autoptr (GString) rules = g_string_new (NULL);

  for (guint i = 0; i < MIN (conduct.rules->len, 3); i++)
    g_string_append_printf (rules, i > 0 ? ", %s" : "%s", spoor_rules_get (conduct.rules, i)->name);
  if (conduct.rules->len > 3)
    g_string_append (rules, ", …");
  spoor_row_show (row, &(SpoorRowContent){ .title = conduct.name,
                                           .subtitle = rules->len > 0 ? rules->str : _ ("No rules"),
                                           .value = index == 0 ? _ ("start") : NULL,
                                           .tooltip = _ ("Edit this mode") });
}

static void
make_form (GtkBox *box, gpointer data)
{
  ModeList *self = data;
  const char *titles[N_PARTS + 1] = { NULL };

  for (guint i = 0; i < N_PARTS; i++)
    titles[i] = _ (part_titles[i]);
  self->form = spoor_form_add (box, NULL, fields, on_changed, self);
  self->rules = spoor_rule_list_new (self->session, box);
  self->sight = spoor_sight_form_new (box, NULL, on_changed, self);
  self->order = spoor_order_form_new (box, on_changed, self);
  spoor_form_offer (self->form, AT (parts), part_names, titles);
  spoor_form_set_pictures (self->form, AT (mode.mood), spoor_draw_breed_mood, self->session);
  spoor_form_offer_looks (self->form, AT (mode.mood), spoor_mood_choices, _ ("As usual"));
}

static void
show_open (guint index, gpointer data)
{
  ModeList *self = data;
  const SpoorBrainMode *mode = spoor_brain_get_mode (spoor_session_get_brain (self->session), index);
  ModeView view = view_mode (mode);

  spoor_form_offer_types (self->form, AT (mode.ignores), spoor_session_get_maze (self->session));
  spoor_form_show (self->form, &view);
  g_strfreev (view.parts);
  spoor_form_set_visible (self->form, AT (mode.speed), mode->has & SPOOR_MODE_SPEED);
  spoor_form_set_visible (self->form, AT (mode.hearing), mode->has & SPOOR_MODE_HEARING);
  spoor_form_set_visible (self->form, AT (mode.harmless), mode->has & SPOOR_MODE_HARMLESS);
  spoor_form_set_visible (self->form, AT (mode.ignores), mode->has & SPOOR_MODE_IGNORES);
  spoor_sight_form_show (self->sight, &mode->sight);
  spoor_form_show (self->order, mode->order);
  spoor_rule_list_show (self->rules, (int) index);
  gtk_widget_set_visible (GTK_WIDGET (self->sight), (mode->has & SPOOR_MODE_SIGHT) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->order), (mode->has & SPOOR_MODE_ORDER) != 0);
  gtk_widget_set_visible (GTK_WIDGET (spoor_rule_list_get_outline (self->rules)),
                          (mode->has & SPOOR_MODE_RULES) != 0);
}

SpoorOutline *
spoor_mode_list_new (SpoorSession *session, GtkBox *box)
{
  static const SpoorOutlineType type = { N_ ("Add a Mode"),
                                         N_ ("Remove the Mode"),
                                         N_ ("Move the Mode Up"),
                                         N_ ("Move the Mode Down"),
                                         fill,
                                         make_form,
                                         show_open,
                                         add,
                                         remove_mode,
                                         move,
                                         SPOOR_MAX_MODES };
  ModeList *self = g_new0 (ModeList, 1);

  self->session = session;
  self->outline = spoor_outline_new (&type, _ ("Modes"), self);
  g_object_set_data_full (G_OBJECT (self->outline), "list", self, g_free);
  gtk_box_append (box, GTK_WIDGET (self->outline));
  return self->outline;
}
