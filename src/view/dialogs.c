#include "view/dialogs.h"

#include <adwaita.h>
#include <glib/gi18n-lib.h>

#include "config.h"

#define MAX_NAME_CHARACTERS 60
#define MIN_HEADING_WIDTH 100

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

static bool
has_suffix (const char *path, const char *suffixes)
{
  g_auto (GStrv) list = g_strsplit (suffixes, " ", -1);
  g_autofree char *ending = g_ascii_strdown (strrchr (path, '.') != NULL ? strrchr (path, '.') + 1 : "/", -1);

  return g_strv_contains ((const char *const *) list, ending);
}

static void
on_replace_answered (guint answer, gpointer window)
{
  g_autofree Callback *callback = g_object_steal_data (window, "replace-callback");
  g_autofree char *path = g_object_steal_data (window, "replace-path");

  callback->chosen (answer == 1 ? path : NULL, callback->data);
}

/* The chooser has asked only about the name as it was typed. */
static void
ask_to_replace (GtkWindow *window, const char *path, const Callback *callback)
{
  const SpoorAnswer answers[] = { { _ ("_Cancel") }, { _ ("_Replace"), SPOOR_ANSWER_DESTRUCTIVE }, { NULL } };
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s”?"), name);

  g_object_set_data_full (G_OBJECT (window), "replace-callback", g_memdup2 (callback, sizeof *callback),
                          g_free);
  g_object_set_data_full (G_OBJECT (window), "replace-path", g_strdup (path), g_free);
  spoor_ask (GTK_WIDGET (window), heading,
             _ ("A file of this name is already there. If you replace it, what it holds is lost."), NULL,
             answers, on_replace_answered, window);
}

static void
on_file_chosen (GtkFileChooser *chooser, int response, const Callback *callback)
{
  g_autoptr (GtkNativeDialog) dialog = g_object_ref (GTK_NATIVE_DIALOG (chooser));
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_autofree char *typed = file != NULL ? g_file_get_path (file) : NULL;
  GtkWindow *window = gtk_native_dialog_get_transient_for (dialog);
  const char *suffixes = g_object_get_data (G_OBJECT (dialog), "suffixes");
  g_autofree char *completed =
      typed != NULL && suffixes != NULL && !has_suffix (typed, suffixes)
          ? g_strdup_printf ("%s.%.*s", typed, (int) strcspn (suffixes, " "), suffixes)
          : NULL;

  g_object_set_data (G_OBJECT (window), "file-chooser", NULL);
  if (completed != NULL && g_file_test (completed, G_FILE_TEST_EXISTS))
    ask_to_replace (window, completed, callback);
  else
    callback->chosen (completed != NULL ? completed : typed, callback->data);
}

/* Those that a name to save under may end in, with the one to add first; or NULL if any name will do. */
static char *
list_suffixes (const SpoorFileRequest *request)
{
  const char *suggested = request->name != NULL ? strrchr (request->name, '.') : NULL;
  const char *extension = request->extension != NULL ? request->extension : suggested;

  if (!request->is_saving || extension == NULL)
    return NULL;
  return g_strjoin (" ", extension + 1, (suggested != NULL ? suggested : extension) + 1, request->others,
                    NULL);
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

  g_object_set_data_full (G_OBJECT (dialog), "suffixes", list_suffixes (request), g_free);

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

/* libadwaita 1.7 measures a heading that cannot shrink for less than its width, and GTK warns at every
 * dialog. */
static void
let_heading_shrink (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && gtk_widget_has_css_class (widget, "title-2") &&
      !gtk_label_get_wrap (GTK_LABEL (widget)))
    {
      gtk_label_set_ellipsize (GTK_LABEL (widget), PANGO_ELLIPSIZE_END);
      gtk_widget_set_size_request (gtk_widget_get_parent (widget), MIN_HEADING_WIDTH, -1);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    let_heading_shrink (child);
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
  let_heading_shrink (GTK_WIDGET (dialog));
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
