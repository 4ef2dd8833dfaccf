#include "view/dialogs.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "config.h"

#define MAX_NAME_CHARACTERS 60

typedef struct
{
  SpoorFileChosen chosen;
  SpoorAnswered answered;
  gpointer data;
} Callback;

static GtkWindow *
get_window (GtkWidget *widget)
{
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

static void
connect_response (gpointer dialog, GCallback handler, Callback callback)
{
  g_object_set_data_full (dialog, "callback", g_memdup2 (&callback, sizeof callback), g_free);
  g_signal_connect (dialog, "response", handler, g_object_get_data (dialog, "callback"));
}

static void
on_file_chosen (GtkFileChooser *chooser, int response, const Callback *callback)
{
  g_autoptr (GtkNativeDialog) dialog = g_object_ref (GTK_NATIVE_DIALOG (chooser));
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_autofree char *path = file != NULL ? g_file_get_path (file) : NULL;

  g_object_set_data (G_OBJECT (gtk_native_dialog_get_transient_for (dialog)), "file-chooser", NULL);
  callback->chosen (path, callback->data);
}

static void
add_filter (GtkFileChooser *chooser, const SpoorFileFilter *wanted)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) suffixes = g_strsplit (wanted->suffixes != NULL ? wanted->suffixes : "", " ", -1);

  gtk_file_filter_set_name (filter, wanted->name);
  if (wanted->suffixes == NULL)
    gtk_file_filter_add_pattern (filter, "*");
  for (char **suffix = suffixes; *suffix != NULL; suffix++)
    gtk_file_filter_add_suffix (filter, *suffix);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
spoor_choose_file (GtkWidget *parent, const SpoorFileRequest *request, SpoorFileChosen chosen, gpointer data)
{
  GtkFileChooserAction action =
      request->is_saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (request->title, get_window (parent), action, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);

  for (const SpoorFileFilter *filter = request->filters; filter != NULL && filter->name != NULL; filter++)
    add_filter (chooser, filter);
  if (request->beside != NULL)
    {
      g_autofree char *path = g_path_get_dirname (request->beside);
      g_autoptr (GFile) folder = g_file_new_for_path (path);

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        gtk_file_chooser_set_current_folder (chooser, folder, NULL);
    }
  if (request->is_saving && request->name != NULL)
    gtk_file_chooser_set_current_name (chooser, request->name);

  /* Nothing else keeps a native dialog alive. */
  g_object_set_data_full (G_OBJECT (get_window (parent)), "file-chooser", dialog, g_object_unref);
  connect_response (dialog, G_CALLBACK (on_file_chosen), (Callback){ .chosen = chosen, .data = data });
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

static void
on_answered (AdwMessageDialog *dialog, const char *response, Callback *callback)
{
  SpoorAnswered answered = callback->answered;

  callback->answered = NULL;

  /* The answer may destroy the parent, and GTK would then leave this dialog pointing at it. */
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), FALSE);
  if (answered != NULL)
    answered (response[0] - '0', callback->data);
}

void
spoor_ask (GtkWidget *parent,
           const char *heading,
           const char *body,
           GtkWidget *extra,
           const SpoorAnswer *answers,
           SpoorAnswered answered,
           gpointer data)
{
  static const AdwResponseAppearance looks[] = { ADW_RESPONSE_DEFAULT, ADW_RESPONSE_SUGGESTED,
                                                 ADW_RESPONSE_DESTRUCTIVE };
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (get_window (parent), heading, body));

  for (guint i = 0; answers[i].label != NULL; i++)
    {
      const char id[] = { (char) ('0' + i), '\0' };

      adw_message_dialog_add_response (dialog, id, answers[i].label);
      adw_message_dialog_set_response_appearance (dialog, id, looks[answers[i].style]);
      if (i == 0 || answers[i].style == SPOOR_ANSWER_SUGGESTED)
        adw_message_dialog_set_default_response (dialog, id);
    }
  adw_message_dialog_set_close_response (dialog, "0");
  adw_message_dialog_set_extra_child (dialog, extra);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  connect_response (dialog, G_CALLBACK (on_answered), (Callback){ .answered = answered, .data = data });
  gtk_window_present (GTK_WINDOW (dialog));
  if (extra != NULL && !gtk_widget_grab_focus (extra))
    gtk_widget_child_focus (extra, GTK_DIR_TAB_FORWARD);
}

void
spoor_tell (GtkWidget *parent, const char *heading, const char *body)
{
  spoor_ask (parent, heading, body, NULL, (const SpoorAnswer[]){ { _ ("_Close") }, { NULL } }, NULL, NULL);
}

void
spoor_show_about (GtkWidget *parent, const char *program)
{
  adw_show_about_window (get_window (parent), "application-name", program, "application-icon", SPOOR_APP_ID,
                         "version", SPOOR_VERSION, "developer-name", _ ("The Spoor contributors"), "comments",
                         _ ("Draw a maze or a course, and see why every enemy did what it did."),
                         "license-type", GTK_LICENSE_MIT_X11, NULL);
}

char *
spoor_suggest_file_name (const char *title, const char *extension)
{
  g_autofree char *name = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_NAME_CHARACTERS));

  g_strstrip (g_strdelimit (name, "/\\\n\r\t", ' '));
  return g_strconcat (name + strspn (name, ".~"), extension, NULL);
}

char *
spoor_complete_file_name (const char *path, const char *extension)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *completed = g_strconcat (path, extension, NULL);

  return g_strdup (strchr (name, '.') == NULL && !g_file_test (completed, G_FILE_TEST_EXISTS) ? completed
                                                                                              : path);
}
