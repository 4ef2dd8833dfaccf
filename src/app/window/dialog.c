#include "app/window/dialog.h"

SpoorPanel *
spoor_dialog_open (const SpoorDialogType *type, SpoorWindow *parent)
{
  GtkWidget *content = spoor_panel_new (&type->panel, spoor_window_get_session (parent));
  GtkEventController *keys = gtk_shortcut_controller_new ();
  GtkWindow *dialog =
      g_object_new (ADW_TYPE_WINDOW, "title", _ (type->title), "content", content, "transient-for", parent,
                    "destroy-with-parent", TRUE, "modal", !type->is_lasting, "hide-on-close",
                    type->is_lasting, "default-width", type->width, "default-height", type->height, NULL);

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  g_signal_connect_swapped (content, "unrealize", G_CALLBACK (type->stop), spoor_panel_of (content));
  gtk_window_present (dialog);
  return spoor_panel_of (content);
}

SpoorWindow *
spoor_dialog_get_parent (const SpoorPanel *panel)
{
  return SPOOR_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (gtk_widget_get_root (panel->widget))));
}

void
spoor_dialog_close (SpoorPanel *panel)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (panel->widget)));
}
