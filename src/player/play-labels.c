/* Puts the game's words into the play view's widgets. */
#include "player/play-view-private.h"

#define CARD_WIDTH 460

static void
set_text (GtkLabel *label, const char *text)
{
  if (g_strcmp0 (gtk_label_get_text (label), text != NULL ? text : "") != 0)
    gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
spoor_play_labels_init (SpoorPlayView *self)
{
  for (SpoorCommand command = 0; command < SPOOR_N_COMMANDS; command++)
    {
      GtkWidget *button = gtk_button_new_with_label (spoor_command_get_label (command));
      g_autofree char *action = g_strconcat ("play.", spoor_command_get_name (command), NULL);

      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
      gtk_widget_add_css_class (button, "pill");
      if (command > SPOOR_COMMAND_DEBUG)
        gtk_widget_add_css_class (button, "flat");
      gtk_box_append (GTK_BOX (self->card_buttons), button);
    }
}

static void
set_purpose (SpoorPlayView *self, GtkWidget *button, SpoorCommand command)
{
  g_autofree char *purpose = spoor_play_describe_command (self->play, command);

  gtk_widget_set_tooltip_text (button, purpose);
}

void
spoor_play_labels_show_level (SpoorPlayView *self)
{
  g_autofree char *goal = spoor_play_describe_goal (self->play);
  g_autofree char *controls = spoor_play_describe_controls (self->play);
  SpoorCommand command = 0;

  set_text (self->goal, goal);
  set_text (self->hint, spoor_play_get_level (self->play)->hint);
  set_text (self->controls, controls);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->controls), controls);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->canvas), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, goal,
                                  -1);
  set_purpose (self, self->undo_button, SPOOR_COMMAND_UNDO);
  set_purpose (self, self->restart_button, SPOOR_COMMAND_RESTART);
  for (GtkWidget *button = gtk_widget_get_first_child (self->card_buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    set_purpose (self, button, command++);
}

void
spoor_play_labels_show_gauges (SpoorPlayView *self)
{
  const SpoorPlay *play = self->play;
  g_autoptr (GArray) gauges = play->game != NULL ? spoor_game_list_gauges (play->game) : NULL;
  g_autofree char *count = play->count > 0 ? g_strdup_printf ("%d", play->count) : NULL;

  spoor_scoreboard_show (self->scoreboard, spoor_play_get_level (play), gauges);
  set_text (self->countdown, count);
  spoor_play_actions_update (self);
}

static void
place_card (SpoorPlayView *self, SpoorCardPlace place)
{
  int width = place == SPOOR_PLACE_MIDDLE ? CARD_WIDTH : SPOOR_SIDE_CARD_WIDTH;

  adw_clamp_set_maximum_size (self->card_clamp, width);
  adw_clamp_set_tightening_threshold (self->card_clamp, width);
  gtk_widget_set_halign (GTK_WIDGET (self->card_clamp), place == SPOOR_PLACE_LEFT    ? GTK_ALIGN_START
                                                        : place == SPOOR_PLACE_RIGHT ? GTK_ALIGN_END
                                                                                     : GTK_ALIGN_FILL);
  gtk_widget_set_valign (self->card_box, place == SPOOR_PLACE_TOP      ? GTK_ALIGN_START
                                         : place == SPOOR_PLACE_BOTTOM ? GTK_ALIGN_END
                                                                       : GTK_ALIGN_CENTER);
  if (place == SPOOR_PLACE_MIDDLE)
    gtk_widget_add_css_class (self->card, "veil");
  else
    gtk_widget_remove_css_class (self->card, "veil");
}

void
spoor_play_labels_show_card (SpoorPlayView *self)
{
  g_auto (SpoorPlayCard) card = spoor_play_get_card (self->play);
  guint bit = 1;

  gtk_widget_set_visible (self->card, card.heading != NULL);
  if (card.heading == NULL)
    return;
  place_card (self, card.place);
  set_text (self->card_heading, card.heading);
  set_text (self->card_body, card.body);
  set_text (self->card_note, card.note);
  spoor_scoreboard_show (self->card_seats, spoor_play_get_level (self->play), card.seats);
  gtk_widget_set_visible (GTK_WIDGET (self->card_seats), card.seats != NULL);
  if (card.proceed != NULL)
    gtk_button_set_label (GTK_BUTTON (gtk_widget_get_first_child (self->card_buttons)), card.proceed);
  for (GtkWidget *button = gtk_widget_get_first_child (self->card_buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button), bit <<= 1)
    {
      gtk_widget_set_visible (button, (card.offers & bit) != 0);
      if ((card.offers & (2 * bit - 1)) == bit)
        gtk_widget_add_css_class (button, "suggested-action");
      else
        gtk_widget_remove_css_class (button, "suggested-action");
    }
}
