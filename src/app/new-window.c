#include "app/new-window.h"

#include "app/analysis/actions.h"
#include "app/export/actions.h"
#include "app/import/actions.h"
#include "app/window/stage.h"
#include "app/window/window-private.h"

static void
empty_box (GtkBox *box)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL)
    gtk_box_remove (box, gtk_widget_get_first_child (GTK_WIDGET (box)));
}

static void
show_kind (SpoorWindow *self)
{
  const SpoorKindUi *ui = spoor_kind_ui_for (spoor_session_get_level (self->session));

  empty_box (self->edit_tools);
  empty_box (self->debug_tools);
  gtk_box_append (self->edit_tools, spoor_tool_box_new (self->session));
  gtk_box_append (self->edit_tools, ui->new_palette (self->session));
  gtk_box_append (self->debug_tools, spoor_overlay_list_new (self->session));
  if (ui->new_debug_tools != NULL)
    gtk_box_append (self->debug_tools, ui->new_debug_tools (self->session));
  adw_bin_set_child (self->edit_inspector, ui->new_edit_inspector (self->session));
  adw_bin_set_child (self->debug_inspector, ui->new_debug_inspector (self->session));
  adw_bin_set_child (self->timeline, ui->new_timeline (self->session));
}

static void
on_session_changed (SpoorWindow *self, SpoorChanges changes)
{
  if (changes & SPOOR_CHANGED_KIND)
    show_kind (self);
}

static void
add_parts (SpoorWindow *self)
{
  adw_bin_set_child (self->stage, spoor_stage_new (self->session));
  self->canvas = spoor_stage_get_canvas (adw_bin_get_child (self->stage));
  adw_bin_set_child (self->welcome, spoor_welcome_new (self->session));
  adw_bin_set_child (self->level_list, spoor_level_list_new (self->session));
  adw_bin_set_child (self->run_list, spoor_run_list_new (self->session));
  adw_bin_set_child (self->status_bar, spoor_status_bar_new (self->session, self->canvas));
  adw_bin_set_child (self->transport, spoor_transport_new (self->session));
  gtk_box_append (self->debug_slot, spoor_line_list_new (self->session));

  spoor_window_init_focus (self);
  spoor_window_init_files (self);
  spoor_window_init_pictures (self);
  spoor_window_init_saving (self);
  spoor_window_init_recovery (self);
  spoor_window_init_editing (self);
  spoor_window_init_levels (self);
  spoor_window_init_debugging (self);
}

SpoorWindow *
spoor_window_new (GtkApplication *application)
{
  SpoorWindow *self = g_object_new (SPOOR_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GtkWindowGroup) group = gtk_window_group_new ();

  /* So that a dialog blocks only its own window. */
  gtk_window_group_add_window (group, GTK_WINDOW (self));

  self->new_window = spoor_window_new;
  self->import_map = spoor_import_open;
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_session_changed), self);
  add_parts (self);
  spoor_analysis_add_actions (self);
  spoor_import_add_actions (self);
  spoor_export_add_actions (self);
  spoor_session_announce (self->session, SPOOR_CHANGED_KIND | SPOOR_CHANGED_MODE | SPOOR_CHANGED_DOCUMENT);
  return self;
}
