/* A brain's senses, speed and speed-ups. */
#include "app/maze/brain/brain-editor.h"

#define AT(member) offsetof (BrainView, member)

/* A brain, with its angle and order as choices. */
typedef struct
{
  SpoorBrain brain;
  int angle;
} BrainView;

static const char *const shapes[] = { N_ ("Rows and columns"), N_ ("A cone"), N_ ("Blind"), NULL };
static const char *const angles[] = {
  N_ ("60°"), N_ ("90°"), N_ ("120°"), N_ ("180°"), N_ ("All round"), NULL
};
static const char *const directions[] = { N_ ("Up"), N_ ("Down"), N_ ("Left"), N_ ("Right"), NULL };

static const SpoorFormField sense_fields[] = {
  { SPOOR_FORM_CHOICE, AT (brain.sight.shape), N_ ("Sight"), N_ ("The shape of what it can see"),
    .choices = shapes },
  { SPOOR_FORM_CHOICE, AT (angle), N_ ("Angle"), N_ ("How wide its cone is"), .choices = angles },
  { SPOOR_FORM_OPTIONAL_INT, AT (brain.sight.range), N_ ("Range"),
    N_ ("How far it sees, in tiles; without this there is no limit"), 0, SPOOR_MAX_RANGE },
  { SPOOR_FORM_INT, AT (brain.sight.every), N_ ("Looks every"), N_ ("The turns from one look to the next"), 1,
    SPOOR_MAX_PERIOD },
  { SPOOR_FORM_INT, AT (brain.sight.every_tracking), N_ ("While tracking"),
    N_ ("The turns from one look to the next while it remembers a sighting"), 1, SPOOR_MAX_PERIOD },
  { SPOOR_FORM_FLAG, AT (brain.sight.tracks_exit), N_ ("Sees which way they went"),
    N_ ("It notes the first tile that a player steps to out of its sight") },
  { SPOOR_FORM_INT, AT (brain.hearing), N_ ("Hearing"), N_ ("How far it hears candy being taken, in tiles"),
    0, SPOOR_MAX_RANGE },
  { 0 },
};

static const SpoorFormField general_fields[] = {
  { SPOOR_FORM_TEXT, AT (brain.title), N_ ("Title"), N_ ("What the breed is called") },
  { SPOOR_FORM_TEXT, AT (brain.about), N_ ("About"), N_ ("What it does, in a sentence") },
  { SPOOR_FORM_INT, AT (brain.speed), N_ ("Speed, %"), N_ ("As a percentage of the player’s"), 0,
    SPOOR_MAX_SPEED, .step = 5 },
  { SPOOR_FORM_CHOICE, AT (brain.order[0]), N_ ("In a tie, first"),
    N_ ("The order of directions settles every tie"), .choices = directions },
  { SPOOR_FORM_CHOICE, AT (brain.order[1]), N_ ("Second"), N_ ("The order of directions settles every tie"),
    .choices = directions },
  { SPOOR_FORM_CHOICE, AT (brain.order[2]), N_ ("Third"), N_ ("The order of directions settles every tie"),
    .choices = directions },
  { 0 },
};

static const SpoorFormField speed_up_fields[] = {
  { SPOOR_FORM_INT, offsetof (SpoorSpeedUp, after), N_ ("After turn"), N_ ("The last turn at the old speed"),
    0, SPOOR_MAX_PERIOD, .step = 10 },
  { SPOOR_FORM_INT, offsetof (SpoorSpeedUp, speed), N_ ("Speed, %"), N_ ("As a percentage of the player’s"),
    0, SPOOR_MAX_SPEED, .step = 5 },
  { 0 },
};

static BrainView
view_brain (const SpoorBrain *brain)
{
  BrainView view = { *brain, 0 };

  while (spoor_cone_angles[view.angle] != brain->sight.angle)
    view.angle++;
  return view;
}

/* Choosing a direction for one place in the order swaps it with the one that was there. */
static void
mend_order (SpoorDirection order[SPOOR_N_DIRECTIONS], const SpoorDirection old[SPOOR_N_DIRECTIONS])
{
  for (int changed = 0; changed < SPOOR_N_DIRECTIONS; changed++)
    for (int other = 0; order[changed] != old[changed] && other < SPOOR_N_DIRECTIONS; other++)
      if (old[other] == order[changed])
        {
          order[other] = old[changed];
          return;
        }
}

static void
on_brain_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_brain_editor_get_brain (data));
  BrainView view = view_brain (brain);

  spoor_form_store (form, field, &view);
  mend_order (view.brain.order, brain->order);
  *brain = view.brain;
  brain->sight.angle = spoor_cone_angles[view.angle];
  spoor_brain_editor_commit (data, brain, _ (field->title), field);
}

static void
on_speed_up_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_brain_editor_get_brain (data));
  guint index = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (form), "index"));

  if (index >= brain->speed_ups->len)
    return;
  spoor_form_store (form, field, &g_array_index (brain->speed_ups, SpoorSpeedUp, index));
  spoor_brain_editor_commit (data, brain, _ (field->title), field);
}

static void
add_speed_up (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_brain_editor_get_brain (data));
  SpoorSpeedUp last = brain->speed_ups->len > 0
                          ? g_array_index (brain->speed_ups, SpoorSpeedUp, brain->speed_ups->len - 1)
                          : (SpoorSpeedUp){ 0, brain->speed };
  SpoorSpeedUp next = { MIN (last.after + 120, SPOOR_MAX_PERIOD), MIN (last.speed + 15, SPOOR_MAX_SPEED) };

  g_array_append_val (brain->speed_ups, next);
  spoor_brain_editor_commit (data, brain, _ ("Add a Speed-Up"), NULL);
}

static void
remove_speed_up (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_brain_editor_get_brain (data));

  g_array_remove_index (brain->speed_ups, brain->speed_ups->len - 1);
  spoor_brain_editor_commit (data, brain, _ ("Remove a Speed-Up"), NULL);
}

void
spoor_brain_editor_add_forms (SpoorBrainEditor *editor)
{
  static const GActionEntry actions[] = { { "speed-up-add", add_speed_up },
                                          { "speed-up-remove", remove_speed_up } };

  editor->senses = spoor_form_new (_ ("Senses"), sense_fields, on_brain_changed, editor);
  editor->general = spoor_form_new (_ ("Breed"), general_fields, on_brain_changed, editor);
  gtk_box_append (editor->forms, GTK_WIDGET (editor->senses));
  gtk_box_append (editor->forms, GTK_WIDGET (editor->general));
  g_action_map_add_action_entries (G_ACTION_MAP (editor->base.actions), actions, G_N_ELEMENTS (actions),
                                   editor);
}

static void
show_speed_ups (SpoorBrainEditor *self, const GArray *speed_ups)
{
  GtkWidget *form = gtk_widget_get_first_child (GTK_WIDGET (self->speed_ups));

  for (guint i = 0; i < speed_ups->len || form != NULL; i++, form = gtk_widget_get_next_sibling (form))
    {
      if (form == NULL)
        {
          form = GTK_WIDGET (spoor_form_new (NULL, speed_up_fields, on_speed_up_changed, self));
          g_object_set_data (G_OBJECT (form), "index", GUINT_TO_POINTER (i));
          gtk_box_append (self->speed_ups, form);
        }
      gtk_widget_set_visible (form, i < speed_ups->len);
      if (i < speed_ups->len)
        spoor_form_show (SPOOR_FORM (form), &g_array_index (speed_ups, SpoorSpeedUp, i));
    }
  spoor_panel_enable (&self->base, "speed-up-add", speed_ups->len < SPOOR_MAX_SPEED_UPS);
  spoor_panel_enable (&self->base, "speed-up-remove", speed_ups->len > 0);
}

void
spoor_brain_editor_show_forms (SpoorBrainEditor *editor)
{
  static const gsize need_sight[] = { AT (brain.sight.range), AT (brain.sight.every),
                                      AT (brain.sight.every_tracking), AT (brain.sight.tracks_exit) };
  BrainView view = view_brain (spoor_brain_editor_get_brain (editor));

  spoor_form_show (editor->senses, &view);
  spoor_form_show (editor->general, &view);
  spoor_form_set_visible (editor->senses, AT (angle), view.brain.sight.shape == SPOOR_SIGHT_CONE);
  for (gsize i = 0; i < G_N_ELEMENTS (need_sight); i++)
    spoor_form_set_visible (editor->senses, need_sight[i], view.brain.sight.shape != SPOOR_SIGHT_NONE);
  show_speed_ups (editor, view.brain.speed_ups);
}
