#include "app/maze/brain/parts.h"
#include "app/maze/logic/look-pictures.h"
#include "app/maze/logic/offers.h"

#define AT(member) offsetof (SpoorBrain, member)

struct SpoorBreedForms
{
  SpoorSession *session;
  SpoorForm *sight;
  SpoorForm *general;
  SpoorForm *order;
  SpoorOutline *speed_ups;
  SpoorForm *speed_up;
};

static const SpoorFormField general_fields[] = {
  { SPOOR_FORM_TEXT, AT (title), N_ ("Title"), N_ ("What the breed is called") },
  { SPOOR_FORM_PARAGRAPH, AT (about), N_ ("About"), N_ ("What it does, in a sentence") },
  { SPOOR_FORM_COLOUR, AT (colour), N_ ("Colour"), N_ ("Changes the art, never the rules") },
  { SPOOR_FORM_NAME, AT (outline), N_ ("Outline"), N_ ("Changes the art, never the rules") },
  { SPOOR_FORM_INT, AT (speed), N_ ("Speed, %"), N_ ("As a percentage of the player’s"), 0, SPOOR_MAX_SPEED,
    .step = 5 },
  { SPOOR_FORM_INT, AT (hearing), N_ ("Hearing"), N_ ("How far it hears a noise, in tiles"), 0,
    SPOOR_MAX_RANGE },
  { SPOOR_FORM_FLAG, AT (harmless), N_ ("Harmless"), N_ ("It catches nobody") },
  { SPOOR_FORM_NAMES, AT (ignores), N_ ("Ignores"), N_ ("These types of tile are floor to it") },
  { 0 },
};

static const SpoorFormField speed_up_fields[] = {
  { SPOOR_FORM_INT, offsetof (SpoorSpeedUp, after), N_ ("After turn"), N_ ("The last turn at the old speed"),
    0, SPOOR_MAX_PERIOD, .step = 10 },
  { SPOOR_FORM_INT, offsetof (SpoorSpeedUp, speed), N_ ("Speed, %"), N_ ("As a percentage of the player’s"),
    0, SPOOR_MAX_SPEED, .step = 5 },
  { 0 },
};

static SpoorSpeedUp *
get_speed_up (const SpoorBrain *brain, guint index)
{
  return &g_array_index (brain->speed_ups, SpoorSpeedUp, index);
}

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  SpoorBreedForms *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);
  guint speed_up = spoor_outline_get_open (self->speed_ups);

  if (brain == NULL)
    return;
  if (form == self->sight)
    spoor_sight_form_store (form, field, &brain->sight);
  else if (form == self->order)
    spoor_order_form_store (form, field, brain->order);
  else if (form == self->general)
    spoor_form_store (form, field, brain);
  else if (speed_up < brain->speed_ups->len)
    spoor_form_store (form, field, get_speed_up (brain, speed_up));
  spoor_session_commit_brain (self->session, brain, _ (field->title), field);
}

static void
add_speed_up (guint choice, gpointer data)
{
  SpoorBreedForms *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);
  SpoorSpeedUp last = brain->speed_ups->len > 0 ? *get_speed_up (brain, brain->speed_ups->len - 1)
                                                : (SpoorSpeedUp){ 0, brain->speed };
  SpoorSpeedUp next = { MIN (last.after + 120, SPOOR_MAX_PERIOD), MIN (last.speed + 15, SPOOR_MAX_SPEED) };

  spoor_outline_set_open (self->speed_ups, (int) brain->speed_ups->len);
  g_array_append_val (brain->speed_ups, next);
  spoor_session_commit_brain (self->session, brain, _ ("Add a Speed-Up"), NULL);
}

static void
remove_speed_up (guint index, gpointer data)
{
  SpoorBreedForms *self = data;
  g_autoptr (SpoorBrain) brain = spoor_session_copy_brain (self->session);

  g_array_remove_index (brain->speed_ups, index);
  spoor_session_commit_brain (self->session, brain, _ ("Remove a Speed-Up"), NULL);
}

static void
fill_speed_up (SpoorRow *row, guint index, gpointer data)
{
  const SpoorSpeedUp *speed_up =
      get_speed_up (spoor_session_get_brain (((SpoorBreedForms *) data)->session), index);
  g_autofree char *text = g_strdup_printf (_ ("After turn %d, speed %d"), speed_up->after, speed_up->speed);

  spoor_row_show (row, &(SpoorRowContent){ .title = text, .tooltip = _ ("As a percentage of the player’s") });
}

static void
make_speed_up_form (GtkBox *box, gpointer data)
{
  ((SpoorBreedForms *) data)->speed_up = spoor_form_add (box, NULL, speed_up_fields, on_changed, data);
}

static void
show_speed_up (guint index, gpointer data)
{
  SpoorBreedForms *self = data;

  spoor_form_show (self->speed_up, get_speed_up (spoor_session_get_brain (self->session), index));
}

SpoorBreedForms *
spoor_breed_forms_new (SpoorSession *session, GtkBox *box)
{
  static const SpoorOutlineType type = { N_ ("Add a Speed-Up"), N_ ("Remove the Speed-Up"),
                                         .fill = fill_speed_up, make_speed_up_form,
                                         show_speed_up,         add_speed_up,
                                         remove_speed_up,       .limit = SPOOR_MAX_SPEED_UPS };
  SpoorBreedForms *self = g_new0 (SpoorBreedForms, 1);

  self->session = session;
  self->sight = spoor_sight_form_new (box, _ ("Senses"), on_changed, self);
  self->general = spoor_form_add (box, _ ("Breed"), general_fields, on_changed, self);
  self->order = spoor_order_form_new (box, on_changed, self);
  self->speed_ups = spoor_outline_new (&type, _ ("Speed-Ups"), self);
  gtk_box_append (box, GTK_WIDGET (self->speed_ups));
  g_object_set_data_full (G_OBJECT (box), "breed-forms", self, g_free);
  spoor_form_set_pictures (self->general, AT (colour), spoor_draw_breed_colour, session);
  spoor_form_set_pictures (self->general, AT (outline), spoor_draw_breed_outline, session);
  spoor_form_offer_looks (self->general, AT (colour), spoor_colour_choices, _ ("Automatic"));
  spoor_form_offer_looks (self->general, AT (outline), spoor_outline_choices, _ ("Automatic"));
  return self;
}

void
spoor_breed_forms_show (SpoorBreedForms *forms)
{
  const SpoorBrain *brain = spoor_session_get_brain (forms->session);

  spoor_form_offer_types (forms->general, AT (ignores), spoor_session_get_maze (forms->session));
  spoor_sight_form_show (forms->sight, &brain->sight);
  spoor_form_show (forms->general, brain);
  spoor_form_show (forms->order, brain->order);
  spoor_outline_show (forms->speed_ups, brain->speed_ups->len);
}
