#include <glib/gi18n-lib.h>

#include "base/translation.h"
#include "config.h"
#include "kinds/kinds.h"
#include "player/window.h"
#include "view/style.h"

#define EXIT_BAD_INPUT 2

typedef struct
{
  gboolean wants_version;
  gboolean wants_full_screen;
  GStrv paths;
  SpoorPack *pack;
} Options;

static bool
parse_options (Options *options, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "fullscreen", 0, 0, G_OPTION_ARG_NONE, &options->wants_full_screen, _ ("Start in full screen") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->wants_version, _ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->paths, NULL, _ ("[PACK or LEVEL]") },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  g_option_context_set_summary (
      context, _ ("Plays a Spoor pack or level. With no file, it offers the bundled games."));
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return false;
  if (options->paths == NULL || options->paths[1] == NULL)
    return true;
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("expected one file at most"));
  return false;
}

static void
on_activate (GtkApplication *application, const Options *options)
{
  GtkWidget *window;

  spoor_style_init ();
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_PREFER_DARK);
  window =
      spoor_player_window_new (application, options->pack, options->paths != NULL ? options->paths[0] : NULL);
  if (options->wants_full_screen)
    gtk_window_fullscreen (GTK_WINDOW (window));
  gtk_window_present (GTK_WINDOW (window));
}

static int
fail (const char *message)
{
  g_printerr ("spoor-player: %s\n", message);
  return EXIT_BAD_INPUT;
}

static int
run (Options *options)
{
  g_autoptr (AdwApplication) application = NULL;
  g_autoptr (GError) error = NULL;

  if (options->wants_version)
    {
      g_print ("spoor-player %s\n", SPOOR_VERSION);
      return EXIT_SUCCESS;
    }
  if (options->paths != NULL)
    options->pack = spoor_pack_load (options->paths[0], &error);
  if (error != NULL)
    return fail (error->message);
  if (!gtk_init_check ())
    return fail (_ ("there is no display to open a window on"));
  application = adw_application_new (SPOOR_APP_ID ".Player", G_APPLICATION_NON_UNIQUE);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), options);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  Options options = { 0 };
  int status;

  spoor_translation_init ();
  g_set_prgname ("spoor-player");
  status = parse_options (&options, argc, argv, &error) ? run (&options) : fail (error->message);
  g_clear_pointer (&options.pack, spoor_pack_unref);
  g_strfreev (options.paths);
  return status;
}
