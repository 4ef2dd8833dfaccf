/* The aimed shot in numbers. */
#include "app/course/parts.h"
#include "app/widgets/form.h"

typedef struct
{
  SpoorPanel base;
  GtkLabel *title;
  GtkWidget *buttons;
  SpoorForm *form;
} AimPanel;

static const SpoorFormField fields[] = {
  { SPOOR_FORM_NUMBER, offsetof (SpoorShot, y), N_ ("Start y"),
    N_ ("Where in the start area the shuttle is placed (Page Up, Page Down)"), 0, SPOOR_MAX_COURSE_SIDE },
  { SPOOR_FORM_NUMBER, offsetof (SpoorShot, heading), N_ ("Heading"),
    N_ ("Degrees: 0 is right and 90 is down (Up, Down)"), -360, 360, .step = 0.5 },
  { SPOOR_FORM_NUMBER, offsetof (SpoorShot, speed), N_ ("Speed"), N_ ("Pixels a second (Left, Right)"), 1,
    SPOOR_MAX_SHOT_SPEED, .step = 5 },
  { 0 },
};

static void
on_changed (SpoorForm *form, const SpoorFormField *field, gpointer data)
{
  SpoorAimer *aimer = spoor_session_get_aimer (((SpoorPanel *) data)->session);
  SpoorShot shot = aimer->shot;

  if (aimer->from == NULL)
    return;
  spoor_form_store (form, field, &shot);
  spoor_plot_view_set_playing (((SpoorPanel *) data)->session, false);
  spoor_aimer_set (aimer, shot);
}

static void
fire (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_aimer_fire (spoor_session_get_aimer (((SpoorPanel *) data)->session));
  spoor_plot_view_set_playing (((SpoorPanel *) data)->session, true);
}

static void
go_on (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorAimer *aimer = spoor_session_get_aimer (((SpoorPanel *) data)->session);

  spoor_aimer_take_up (aimer);
  spoor_aimer_set (aimer, aimer->shot);
}

static void
init (SpoorPanel *panel)
{
  AimPanel *self = (AimPanel *) panel;

  self->form = spoor_form_new (NULL, fields, on_changed, self);
  gtk_box_append (GTK_BOX (panel->widget), GTK_WIDGET (self->form));
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  AimPanel *self = (AimPanel *) panel;
  const SpoorAimer *aimer = spoor_session_get_aimer (panel->session);
  const SpoorMoment *moment = spoor_debugger_get_moment (panel->debugger);
  bool is_debugging = aimer->mode == SPOOR_MODE_DEBUG;
  g_autofree char *title = NULL;

  gtk_widget_set_sensitive (panel->widget, aimer->from != NULL);
  gtk_widget_set_visible (self->buttons, is_debugging);
  if (aimer->from == NULL)
    return;
  title = g_strdup_printf (_ ("Aim of Shot %u"), aimer->from->turn + 1);
  gtk_label_set_text (self->title, is_debugging ? title : _ ("Aim"));
  spoor_panel_enable (panel, "go-on",
                      moment != NULL && moment->turn > 0 &&
                          (aimer->is_retry || (aimer->shot.places && !aimer->is_aimed)) &&
                          moment->step == SPOOR_WHOLE_TURN && moment->state->status == SPOOR_STATUS_PLAYING);
  spoor_form_set_visible (self->form, offsetof (SpoorShot, y), aimer->shot.places);
  spoor_form_show (self->form, &aimer->shot);
}

GtkWidget *
spoor_aim_panel_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (AimPanel, title),
                                              SPOOR_PANEL_CHILD (AimPanel, buttons),
                                              { NULL } };
  static const GActionEntry actions[] = { { "fire", fire }, { "go-on", go_on }, { NULL } };
  static const SpoorPanelType type = { "course/aim.ui", sizeof (AimPanel),  children, "aim",
                                       actions,         SPOOR_CHANGED_SHOT, init,     update };

  return spoor_panel_new (&type, session);
}
