#include "app/application.h"

#include <glib-unix.h>

#include "app/new-window.h"
#include "app/window/window-private.h"
#include "config.h"
#include "view/dialogs.h"
#include "view/style.h"

#define USAGE_STATUS 2

static const struct
{
  const char *action;
  const char *keys[4];
} shortcuts[] = {
  { "app.quit", { "<Control>q" } },
  { "app.new-window", { "<Control><Shift>n" } },
  { "window.close", { "<Control>w" } },
  { "win.new::labyrinth", { "<Control>n" } },
  { "win.open", { "<Control>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.export", { "<Control>e" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.mode::edit", { "F5" } },
  { "win.mode::debug", { "F6" } },
  { "win.mode::play", { "F7" } },
  { "win.show-left", { "F9" } },
  { "win.show-right", { "<Shift>F9" } },
  { "win.show-grid", { "<Control>g" } },
  { "win.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "win.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
  { "win.zoom-fit", { "<Control>0", "<Control>KP_0" } },
  { "win.previous-level", { "<Control>Page_Up" } },
  { "win.next-level", { "<Control>Page_Down" } },
  { "win.rename-level", { "F2" } },
  { "win.show-help-overlay", { "<Control>question" } },
};

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autolist (GObject) windows = g_list_copy_deep (gtk_application_get_windows (application),
                                                   (GCopyFunc) (GCallback) g_object_ref, NULL);

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
new_window (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_window_present (GTK_WINDOW (spoor_window_new (application)));
}

static void
about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  spoor_show_about (GTK_WIDGET (gtk_application_get_active_window (application)), "Spoor");
}

/* Nobody is there to ask about unsaved work, so it stays behind as drafts. */
static gboolean
on_terminated (gpointer application)
{
  for (GList *link = gtk_application_get_windows (application); link != NULL; link = link->next)
    if (SPOOR_IS_WINDOW (link->data))
      spoor_draft_keeper_flush (SPOOR_WINDOW (link->data)->drafts);
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static void
on_startup (GtkApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit },
                                          { "new-window", new_window },
                                          { "about", about } };

  spoor_style_init ();
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (application, shortcuts[i].action, shortcuts[i].keys);
  g_unix_signal_add (SIGTERM, on_terminated, application);
  g_unix_signal_add (SIGINT, on_terminated, application);
  g_unix_signal_add (SIGHUP, on_terminated, application);
}

static SpoorWindow *
present_new_window (GtkApplication *application)
{
  bool is_first = gtk_application_get_windows (application) == NULL;
  SpoorWindow *window = spoor_window_new (application);

  gtk_window_present (GTK_WINDOW (window));
  if (is_first)
    spoor_window_offer_drafts (window);
  return window;
}

static void
on_activate (GtkApplication *application)
{
  present_new_window (application);
}

static void
on_open (GtkApplication *application, GFile **files, int n_files)
{
  GtkWindow *active = gtk_application_get_active_window (application);
  SpoorWindow *window = SPOOR_IS_WINDOW (active) ? SPOOR_WINDOW (active) : present_new_window (application);

  for (int i = 0; i < n_files; i++)
    {
      g_autofree char *uri = g_file_get_uri (files[i]);

      spoor_window_open_file (window,
                              g_file_peek_path (files[i]) != NULL ? g_file_peek_path (files[i]) : uri);
    }
}

static int
on_options (GApplication *application, GVariantDict *options)
{
  g_object_set_data (G_OBJECT (application), "understood", application);
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("spoor %s\n", SPOOR_VERSION);
  return 0;
}

GApplication *
spoor_application_new (void)
{
  GApplication *application = G_APPLICATION (adw_application_new (SPOOR_APP_ID, G_APPLICATION_HANDLES_OPEN));

  g_application_add_main_option (application, "version", 0, 0, G_OPTION_ARG_NONE, _ ("Print the version"),
                                 NULL);
  g_application_set_option_context_parameter_string (application, _ ("[FILE…]"));
  g_application_set_option_context_summary (application, _ ("Edit levels and debug their enemies."));
  g_signal_connect (application, "handle-local-options", G_CALLBACK (on_options), NULL);
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect (application, "open", G_CALLBACK (on_open), NULL);
  return application;
}

int
spoor_application_run (GApplication *application, int argc, char **argv)
{
  int status = g_application_run (application, argc, argv);

  return g_object_get_data (G_OBJECT (application), "understood") != NULL ? status : USAGE_STATUS;
}
