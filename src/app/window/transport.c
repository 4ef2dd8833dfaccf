/* The debugger's buttons, and where in the game it is. */
#include "app/window/parts.h"

typedef struct
{
  SpoorPanel base;
  GtkToggleButton *play;
  GtkLabel *position;
  GtkLabel *detail;
} Transport;

static void
on_toggled (GtkToggleButton *play)
{
  gtk_button_set_icon_name (GTK_BUTTON (play), gtk_toggle_button_get_active (play)
                                                   ? "media-playback-pause-symbolic"
                                                   : "media-playback-start-symbolic");
}

static void
init (SpoorPanel *panel)
{
  g_signal_connect (((Transport *) panel)->play, "notify::active", G_CALLBACK (on_toggled), NULL);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  const Transport *self = (Transport *) panel;
  const SpoorKindUi *ui = spoor_kind_ui_for (spoor_session_get_level (panel->session));
  const SpoorMoment *moment = spoor_debugger_get_moment (panel->debugger);
  g_autofree char *position = NULL;
  g_autofree char *detail = NULL;

  if (moment != NULL && ui->describe_position != NULL)
    position = ui->describe_position (panel->session, moment, &detail);
  gtk_label_set_text (self->position, position != NULL ? position : "");
  gtk_label_set_text (self->detail, detail != NULL ? detail : "");
}

GtkWidget *
spoor_transport_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Transport, play),
                                              SPOOR_PANEL_CHILD (Transport, position),
                                              SPOOR_PANEL_CHILD (Transport, detail),
                                              { NULL } };
  static const SpoorPanelType type = {
    "window/transport.ui", sizeof (Transport), children, .watches = SPOOR_CHANGED_DEBUGGER, init, update
  };

  return spoor_panel_new (&type, session);
}
