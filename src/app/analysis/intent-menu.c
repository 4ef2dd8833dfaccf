/* The intents that a level may be given. */
#include "app/analysis/intent-list.h"
#include "app/kinds/table.h"
#include "app/widgets/row.h"
#include "app/widgets/spin.h"
#include "base/file-limits.h"

#define USUAL_TURNS 30

typedef struct
{
  SpoorPanel base;
  GtkListBox *rows;
  GtkSpinButton *turns;
  GPtrArray
      *offers; /* the first rows' SpoorIntents. One row follows for the turns, and perhaps one for a place */
} IntentMenu;

static void
add_intent (const SpoorIntent *intent, gpointer session)
{
  g_autoptr (SpoorLevel) level = spoor_level_copy (spoor_session_get_level (session));

  if (level->intents->len == SPOOR_MAX_INTENTS || spoor_level_has_intent (level, intent))
    return;
  g_ptr_array_add (level->intents, spoor_intent_ref (intent));
  spoor_document_commit_level (spoor_session_get_document (session), level, _ ("Add Intent"), NULL);
}

static void
on_place_picked (const char *what, gpointer data)
{
  SpoorPanel *panel = data;
  g_autoptr (SpoorIntent) intent = spoor_intent_new (SPOOR_INTENT_NEEDS, what, 0);

  add_intent (intent, panel->session);
  gtk_widget_activate_action (panel->widget, "verdict.page", "s", "main");
}

static void
on_row_activated (IntentMenu *self, GtkListBoxRow *row)
{
  SpoorSession *session = self->base.session;
  guint index = spoor_row_get_index (row);
  g_autoptr (SpoorIntent) intent = NULL;

  if (index > self->offers->len)
    {
      gtk_widget_activate_action (self->base.widget, "verdict.close", NULL);
      if (!spoor_mode_has_canvas (spoor_session_get_mode (session)))
        spoor_session_set_mode (session, SPOOR_MODE_EDIT);
      spoor_kind_ui_for (spoor_session_get_level (session))->pick_place (session, on_place_picked, self);
      spoor_session_notice (session, _ ("Click the tile that every win must pass; a right click gives up"));
      return;
    }
  gtk_spin_button_update (self->turns);
  intent = index < self->offers->len ? spoor_intent_ref (self->offers->pdata[index])
                                     : spoor_intent_new (SPOOR_INTENT_MIN_TURNS, NULL,
                                                         gtk_spin_button_get_value_as_int (self->turns));
  gtk_widget_activate_action (self->base.widget, "verdict.page", "s", "main");
  add_intent (intent, session);
}

static void
add_turns (GtkText *turns, IntentMenu *self)
{
  on_row_activated (self, gtk_list_box_get_row_at_index (self->rows, (int) self->offers->len));
}

static void
update (SpoorPanel *panel, SpoorChanges changes)
{
  IntentMenu *self = (IntentMenu *) panel;
  const SpoorLevel *level = spoor_session_get_level (panel->session);

  guint count = 0;

  g_clear_pointer (&self->offers, g_ptr_array_unref);
  self->offers = spoor_intents_offer (level);
  spoor_rows_trim (self->rows, 0);
  for (; count < self->offers->len; count++)
    {
      g_autofree char *title = spoor_intent_describe (self->offers->pdata[count], level);

      spoor_rows_set (self->rows, count, &(SpoorRowContent){ NULL, title, .is_activatable = true });
    }
  self->turns = GTK_SPIN_BUTTON (spoor_spin_new (2, SPOOR_MAX_TURNS, 1, 0));
  gtk_spin_button_set_value (self->turns, USUAL_TURNS);
  gtk_editable_set_width_chars (GTK_EDITABLE (self->turns), 3);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (self->turns), 3);
  spoor_widget_set_title (self->turns, _ ("The fewest turns that a win may take"));
  g_signal_connect_after (gtk_editable_get_delegate (GTK_EDITABLE (self->turns)), "activate",
                          G_CALLBACK (add_turns), self);
  spoor_row_set_control (spoor_rows_set (self->rows, count++,
                                         &(SpoorRowContent){ NULL, _ ("Takes at least this many turns"),
                                                             .is_activatable = true }),
                         GTK_WIDGET (self->turns));
  if (spoor_kind_ui_for (level)->pick_place != NULL)
    spoor_rows_set (self->rows, count++,
                    &(SpoorRowContent){ NULL, _ ("Must pass here…"), .is_activatable = true });
  spoor_rows_trim (self->rows, count);
}

static void
init (SpoorPanel *panel)
{
  g_signal_connect_swapped (((IntentMenu *) panel)->rows, "row-activated", G_CALLBACK (on_row_activated),
                            panel);
}

static void
clear (SpoorPanel *panel)
{
  g_clear_pointer (&((IntentMenu *) panel)->offers, g_ptr_array_unref);
}

GtkWidget *
spoor_intent_menu_new (SpoorSession *session)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (IntentMenu, rows), { NULL } };
  static const SpoorPanelType type = { "analysis/intent-menu.ui",
                                       sizeof (IntentMenu),
                                       children,
                                       .watches = SPOOR_CHANGED_LEVEL,
                                       init,
                                       update,
                                       clear };

  return spoor_panel_new (&type, session);
}

void
spoor_intent_menu_take_focus (GtkWidget *menu)
{
  gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (((IntentMenu *) spoor_panel_of (menu))->rows, 0)));
}
