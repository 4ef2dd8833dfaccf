/* The one thing that the debugger most has to say about the whole game, over the foot of the canvas. */
#include "app/window/parts.h"

#define PROGRESS_MILLISECONDS 250

typedef struct
{
  SpoorPanel base;
  GtkWidget *bar;
  GtkLabel *label;
  GtkButton *button;
  GtkWidget *dismiss;
  guint timer;
  bool has_waited; /* long enough to say so */
} Banner;

typedef struct
{
  const char *label; /* these two are untranslated */
  const char *tooltip;
  const char *action;
} Offer;

static const Offer go_there = { N_ ("Go There"), N_ ("Go to the first turn that differs"),
                                "banner.go-to-difference" };
static const Offer edit_it = { N_ ("Edit It"), N_ ("Mend the level in Edit mode"), "banner.edit" };
static const Offer stop_replay = { N_ ("Cancel"), N_ ("Stop replaying"), "banner.cancel" };

static void
show (Banner *self, char *text, const Offer *offer)
{
  g_autofree char *owned = text;

  gtk_widget_set_visible (self->bar, text != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->button), offer != NULL);
  gtk_widget_set_visible (self->dismiss, offer == &go_there);
  if (text != NULL)
    gtk_label_set_text (self->label, text);
  if (offer != NULL)
    {
      gtk_button_set_label (self->button, _ (offer->label));
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), _ (offer->tooltip));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button), offer->action);
    }
}

static gboolean
on_progress (gpointer data)
{
  ((Banner *) data)->timer = 0;
  ((Banner *) data)->has_waited = true;
  spoor_panel_refresh (data);
  return G_SOURCE_REMOVE;
}

static void
show_game (Banner *self, const SpoorMoment *moment)
{
  const SpoorKindUi *ui = spoor_kind_ui_for (spoor_session_get_level (self->base.session));
  guint difference = spoor_debugger_get_difference (self->base.debugger);
  SpoorStatus status = moment->state->status;
  Offer explain = { ui->explain_loss_label, N_ ("Go to where it went wrong"), "win.explain-loss" };

  if (spoor_debugger_is_comparing_edit (self->base.debugger) && difference != 0)
    show (self, g_strdup_printf (_ ("Your edit changes the game from turn %u"), difference), &go_there);
  else if (status == SPOOR_STATUS_LOST)
    show (self, g_strdup_printf (_ ("Lost on turn %u"), moment->turn),
          ui->explain_loss != NULL ? &explain : NULL);
  else if (status != SPOOR_STATUS_PLAYING)
    show (self,
          g_strdup_printf (status == SPOOR_STATUS_WON ? _ ("Won on turn %u") : _ ("Finished on turn %u"),
                           moment->turn),
          NULL);
  else
    show (self, NULL, NULL);
}

static void
show_wait (Banner *self)
{
  SpoorDebugger *debugger = self->base.debugger;

  if (!self->has_waited)
    show (self, NULL, NULL);
  else if (spoor_debugger_get_moment (debugger) != NULL)
    show (self, g_strdup_printf (_ ("On the way to turn %u…"), spoor_debugger_get_turn (debugger)),
          &stop_replay);
  else
    show (self, g_strdup_printf (_ ("Replaying… %d%%"), (int) (100 * spoor_debugger_get_progress (debugger))),
          &stop_replay);
  if (self->timer == 0)
    self->timer = g_timeout_add (PROGRESS_MILLISECONDS, on_progress, self);
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  Banner *self = (Banner *) panel;
  const SpoorMoment *moment = spoor_debugger_get_moment (panel->debugger);
  const char *fault = spoor_debugger_get_fault (panel->debugger);

  if (spoor_session_get_mode (panel->session) != SPOOR_MODE_DEBUG)
    show (self, NULL, NULL);
  else if (fault != NULL)
    show (self, g_strdup_printf (_ ("This level cannot run yet: %s"), fault), &edit_it);
  else if (moment != NULL && !spoor_debugger_is_seeking (panel->debugger))
    show_game (self, moment);
  else
    {
      show_wait (self);
      return;
    }
  g_clear_handle_id (&self->timer, g_source_remove);
  self->has_waited = false;
}

static void
clear (SpoorPanel *panel)
{
  g_clear_handle_id (&((Banner *) panel)->timer, g_source_remove);
}

static void
edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_session_set_mode (((SpoorPanel *) data)->session, SPOOR_MODE_EDIT);
}

static void
cancel (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorDebugger *debugger = ((SpoorPanel *) data)->debugger;

  if (spoor_debugger_get_moment (debugger) != NULL)
    spoor_debugger_stop_seeking (debugger);
  else if (spoor_debugger_get_ghost (debugger) != NULL && !spoor_debugger_is_comparing_edit (debugger))
    spoor_debugger_switch_line (debugger, spoor_debugger_get_ghost_line (debugger));
  else
    spoor_debugger_add_line (debugger);
}

static void
go_to_difference (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorDebugger *debugger = ((SpoorPanel *) data)->debugger;

  spoor_debugger_go_to (debugger, spoor_debugger_get_difference (debugger), SPOOR_WHOLE_TURN);
}

static void
dismiss (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_debugger_set_ghost_line (((SpoorPanel *) data)->debugger, SPOOR_NO_LINE);
}

GtkWidget *
spoor_banner_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Banner, bar),
                                              SPOOR_PANEL_CHILD (Banner, label),
                                              SPOOR_PANEL_CHILD (Banner, button),
                                              SPOOR_PANEL_CHILD (Banner, dismiss),
                                              { NULL } };
  static const GActionEntry actions[] = { { "edit", edit },
                                          { "cancel", cancel },
                                          { "go-to-difference", go_to_difference },
                                          { "dismiss", dismiss },
                                          { NULL } };
  static const SpoorPanelType type = { "window/banner.ui",
                                       sizeof (Banner),
                                       children,
                                       "banner",
                                       actions,
                                       SPOOR_CHANGED_DEBUGGER | SPOOR_CHANGED_MODE,
                                       NULL,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}
