/* New, open, save and close. */
#include "app/exchange/attach.h"
#include "app/settings.h"
#include "app/window-private.h"
#include "core/file.h"
#include "core/run.h"
#include "formats/format.h"
#include "library/kinds.h"
#include "player/bundled.h"
#include "view/dialogs.h"

/* An example opens some way into its first run, where its enemies have something to think about. */
#define EXAMPLE_TURN 15

SpoorWindow *
spoor_window_open_pack (SpoorWindow *window, SpoorPack *pack, const SpoorOrigin *origin)
{
  SpoorDocument *document = spoor_window_get_document (window);

  if (spoor_document_get_path (document) != NULL || spoor_document_is_modified (document))
    {
      window = spoor_window_new (gtk_window_get_application (GTK_WINDOW (window)));
      document = spoor_window_get_document (window);
    }
  else if (window->shown_mode == SPOOR_MODE_PLAY)
    spoor_session_set_mode (window->session, SPOOR_MODE_EDIT);
  spoor_document_reset (document, pack, origin);
  spoor_session_set_mode (window->session, SPOOR_MODE_EDIT);
  gtk_window_present (GTK_WINDOW (window));
  gtk_widget_grab_focus (GTK_WIDGET (window->canvas));
  return window;
}

typedef struct
{
  char *path;
  GBytes *bytes;
  bool is_map; /* of another program */
} Reading;

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->bytes, g_bytes_unref);
  g_free (reading->path);
  g_free (reading);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reading *reading = data;
  GError *error = NULL;
  SpoorPack *pack = NULL;

  reading->bytes = spoor_file_read (reading->path, &error);
  reading->is_map = reading->bytes != NULL && spoor_format_detect (reading->path, reading->bytes) != NULL;
  if (reading->bytes != NULL && !reading->is_map)
    pack = spoor_pack_parse (reading->bytes, &error);
  if (error == NULL)
    g_task_return_pointer (task, pack, (GDestroyNotify) spoor_pack_unref);
  else
    g_task_return_error (task, error);
}

static void
debug_first_run (SpoorWindow *self, guint turn)
{
  const SpoorLevel *level = spoor_session_get_level (self->session);
  const SpoorRun *run = level->runs->len > 0 ? level->runs->pdata[0] : NULL;
  g_autoptr (GArray) moves = run != NULL ? spoor_run_get_moves (run, level) : NULL;

  if (run != NULL)
    spoor_session_debug (self->session, run->name, moves, spoor_run_get_seed (run, level), turn);
}

/* The player saves a game as a bare level with just that run, pinned. */
static bool
is_bug_report (const SpoorPack *pack)
{
  const GPtrArray *runs = spoor_pack_get_level (pack, 0)->runs;

  return spoor_pack_is_level (pack) && runs->len == 1 && ((const SpoorRun *) runs->pdata[0])->pins != NULL;
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  SpoorWindow *self = SPOOR_WINDOW (source);
  const Reading *reading = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = g_filename_display_basename (reading->path);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorPack) pack = g_task_propagate_pointer (G_TASK (result), &error);

  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  if (pack != NULL)
    {
      self = spoor_window_open_pack (self, pack, &(SpoorOrigin){ reading->path, reading->bytes });
      spoor_settings_add_recent (reading->path);
      if (is_bug_report (pack))
        debug_first_run (self, G_MAXUINT);
      if (pack->warnings->len > 0)
        spoor_window_toast (self, pack->warnings->pdata[0], NULL, NULL);
    }
  else if (reading->is_map)
    spoor_exchange_open (self, reading->path);
  else
    spoor_tell (GTK_WIDGET (self), heading, error->message);
}

void
spoor_window_open_file (SpoorWindow *window, const char *path)
{
  g_autoptr (GTask) task = NULL;
  Reading *reading;

  for (GList *link = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (window)));
       link != NULL; link = link->next)
    if (SPOOR_IS_WINDOW (link->data) &&
        g_strcmp0 (spoor_document_get_path (spoor_window_get_document (link->data)), path) == 0)
      {
        gtk_window_present (link->data);
        return;
      }
  reading = g_new0 (Reading, 1);
  reading->path = g_strdup (path);
  task = g_task_new (window, NULL, on_read, NULL);
  g_task_set_task_data (task, reading, free_reading);
  g_task_run_in_thread (task, read_in_thread);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (window), "progress");
}

static void
on_open_chosen (const char *path, gpointer data)
{
  if (path != NULL)
    spoor_window_open_file (data, path);
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const SpoorFileFilter filters[] = {
    { _ ("Levels, Packs and Maps"), "spoor spoorpack tmx tmj json ldtk ldtkl map scen txt layout lay csv" },
    { _ ("All Files"), NULL },
    { NULL }
  };
  const SpoorFileRequest request = { _ ("Open"),
                                     .beside = spoor_document_get_path (spoor_window_get_document (data)),
                                     .filters = filters };

  spoor_choose_file (data, &request, on_open_chosen, data);
}

static void
open_recent (GSimpleAction *action, GVariant *path, gpointer data)
{
  spoor_window_open_file (data, g_variant_get_bytestring (path));
}

static void
new_level (GSimpleAction *action, GVariant *name, gpointer data)
{
  const SpoorTemplate *template = spoor_template_find (g_variant_get_string (name, NULL));
  g_autoptr (SpoorLevel) level = template != NULL ? template->make (template) : NULL;
  g_autoptr (SpoorPack) pack = level != NULL ? spoor_pack_new_single (level) : NULL;

  if (pack != NULL)
    spoor_window_open_pack (data, pack, NULL);
}

static void
open_example (GSimpleAction *action, GVariant *index, gpointer data)
{
  g_autoptr (GPtrArray) examples = spoor_load_bundled_packs ();
  SpoorPack *pack = examples->pdata[MIN (g_variant_get_uint32 (index), examples->len - 1)];

  debug_first_run (spoor_window_open_pack (data, pack, NULL), EXAMPLE_TURN);
}

static void save_as (SpoorWindow *self, bool then_close);

static void
on_save_failure_answered (guint answer, gpointer data)
{
  if (answer == 1)
    save_as (data, false);
}

static void
save_to (SpoorWindow *self, const char *path, bool then_close)
{
  const SpoorAnswer answers[] = { { _ ("_Close") }, { _ ("Save _As…"), SPOOR_ANSWER_SUGGESTED }, { NULL } };
  g_autoptr (GError) error = NULL;
  g_autofree char *body = NULL;

  spoor_editor_finish (spoor_session_get_editor (self->session), true);
  if (spoor_document_save (spoor_window_get_document (self), path, &error))
    {
      spoor_settings_add_recent (spoor_document_get_path (spoor_window_get_document (self)));
      if (then_close)
        gtk_window_close (GTK_WINDOW (self));
      return;
    }
  body = g_strdup_printf (_ ("%s\n\nThe file is as it was, and your edits are still here."), error->message);
  spoor_ask (GTK_WIDGET (self), _ ("Could Not Save"), body, NULL, answers, on_save_failure_answered, self);
}

static const char *
get_extension (SpoorWindow *self)
{
  return spoor_pack_is_level (spoor_document_get_pack (spoor_window_get_document (self))) ? ".spoor"
                                                                                          : ".spoorpack";
}

/* The chooser has asked about replacing the name as typed, so an extension is added only where that is free.
 */
static void
save_to_chosen (SpoorWindow *self, const char *path, bool then_close)
{
  g_autofree char *name = path != NULL ? g_path_get_basename (path) : NULL;
  g_autofree char *completed = path != NULL ? g_strconcat (path, get_extension (self), NULL) : NULL;

  if (path != NULL)
    save_to (self,
             strchr (name, '.') == NULL && !g_file_test (completed, G_FILE_TEST_EXISTS) ? completed : path,
             then_close);
}

static void
on_save_chosen (const char *path, gpointer data)
{
  save_to_chosen (data, path, false);
}

static void
on_last_save_chosen (const char *path, gpointer data)
{
  save_to_chosen (data, path, true);
}

static void
save_as (SpoorWindow *self, bool then_close)
{
  SpoorDocument *document = spoor_window_get_document (self);
  const char *path = spoor_document_get_path (document);
  g_autofree char *name =
      spoor_document_needs_name (document)
          ? spoor_suggest_file_name (spoor_pack_get_title (spoor_document_get_pack (document)),
                                     get_extension (self))
          : g_filename_display_basename (path);
  const SpoorFileFilter filters[] = { { _ ("Levels and Packs"), "spoor spoorpack" }, { NULL } };

  spoor_choose_file (GTK_WIDGET (self), &(SpoorFileRequest){ _ ("Save As"), true, name, path, filters },
                     then_close ? on_last_save_chosen : on_save_chosen, self);
}

void
spoor_window_save (SpoorWindow *window, bool then_close)
{
  SpoorDocument *document = spoor_window_get_document (window);

  if (spoor_document_needs_name (document))
    save_as (window, then_close);
  else
    save_to (window, spoor_document_get_path (document), then_close);
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_window_accept_typing (data);
  spoor_window_save (data, false);
}

static void
activate_save_as (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_window_accept_typing (data);
  save_as (data, false);
}

static gboolean
on_drop (SpoorWindow *self, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (GSList *link = files; link != NULL; link = link->next)
    if (g_file_peek_path (link->data) != NULL)
      spoor_window_open_file (self, g_file_peek_path (link->data));
  return TRUE;
}

static void
list_recent (SpoorWindow *self)
{
  g_auto (GStrv) paths = spoor_settings_list_recent ();

  g_menu_remove_all (self->recent_menu);
  for (char **path = paths; *path != NULL; path++)
    {
      g_autofree char *name = g_filename_display_basename (*path);

      spoor_menu_append (self->recent_menu, name, "win.open-recent", g_variant_new_bytestring (*path));
    }
}

static void
on_session_changed (SpoorWindow *self, SpoorChanges changes)
{
  if (!(changes & SPOOR_CHANGED_MODE))
    return;
  spoor_window_enable_action (self, "save", spoor_session_get_mode (self->session) != SPOOR_MODE_WELCOME);
  spoor_window_enable_action (self, "save-as", spoor_session_get_mode (self->session) != SPOOR_MODE_WELCOME);
}

void
spoor_window_init_files (SpoorWindow *window)
{
  static const GActionEntry actions[] = {
    { "new", new_level, "s" },
    { "open", open_file },
    { "open-recent", open_recent, "ay" },
    { "open-example", open_example, "u" },
    { "save", activate_save },
    { "save-as", activate_save_as },
  };
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  for (const SpoorEditorKind *const *kind = spoor_editor_kinds; *kind != NULL; kind++)
    for (const SpoorTemplate *template = (*kind)->templates; template->name != NULL; template ++)
      spoor_menu_append (window->new_menu, _ (template->title), "win.new",
                         g_variant_new_string (template->name));
  list_recent (window);
  g_signal_connect_object (spoor_settings_get (), "changed::recent-files", G_CALLBACK (list_recent), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (window->session, "changed", G_CALLBACK (on_session_changed), window);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
}
