/* New and open. */
#include "app/window/settings.h"
#include "app/window/window-private.h"
#include "base/system/file.h"
#include "core/journal.h"
#include "core/run.h"
#include "formats/format.h"
#include "kinds/kinds.h"
#include "player/bundled.h"
#include "view/dialogs.h"

/* An example opens some way into its first run, where its enemies have something to think about. */
#define EXAMPLE_TURN 15

SpoorWindow *
spoor_window_open_pack (SpoorWindow *window, SpoorPack *pack, const SpoorOrigin *origin)
{
  SpoorDocument *document = spoor_window_get_document (window);

  if (spoor_document_get_path (document) != NULL || spoor_document_is_modified (document) ||
      spoor_document_is_saving (document))
    {
      window = window->new_window (gtk_window_get_application (GTK_WINDOW (window)));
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

SpoorWindow *
spoor_window_open_apart (SpoorWindow *window, SpoorPack *pack)
{
  return spoor_window_open_pack (window->new_window (gtk_window_get_application (GTK_WINDOW (window))), pack,
                                 NULL);
}

typedef struct
{
  char *path;
  GBytes *bytes;
  SpoorPack *pack;
  GError *error;
  bool is_map; /* of another program */
  SpoorPackRead read;
} Reading;

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->bytes, g_bytes_unref);
  g_clear_pointer (&reading->pack, spoor_pack_unref);
  g_clear_error (&reading->error);
  g_free (reading->path);
  g_free (reading);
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

static bool
present_if_open (SpoorWindow *self, const char *path)
{
  for (GList *link = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       link != NULL; link = link->next)
    if (SPOOR_IS_WINDOW (link->data) &&
        g_strcmp0 (spoor_document_get_path (spoor_window_get_document (link->data)), path) == 0)
      {
        gtk_window_present (link->data);
        return true;
      }
  return false;
}

static void
show_opened (SpoorWindow *self, SpoorPack *pack, const SpoorOrigin *origin)
{
  if (present_if_open (self, origin->path))
    return;
  self = spoor_window_open_pack (self, pack, origin);
  spoor_settings_add_recent (origin->path);
  if (is_bug_report (pack))
    debug_first_run (self, G_MAXUINT);
  if (pack->warnings->len > 0)
    spoor_window_toast (self, pack->warnings->pdata[0], NULL, NULL);
}

static gpointer
read_file (gpointer input, GCancellable *cancellable)
{
  Reading *reading = input;

  reading->bytes = spoor_file_read (reading->path, &reading->error);
  if (reading->bytes == NULL || g_cancellable_is_cancelled (cancellable))
    return reading;
  reading->is_map =
      reading->read == show_opened && spoor_format_detect (reading->path, reading->bytes) != NULL;
  if (!reading->is_map)
    reading->pack = spoor_pack_parse (reading->bytes, &reading->error);
  return reading;
}

static void
on_read (gpointer result, gpointer window)
{
  const Reading *reading = result;
  g_autofree char *name = g_filename_display_basename (reading->path);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  if (reading->pack != NULL)
    reading->read (window, reading->pack, &(SpoorOrigin){ reading->path, reading->bytes });
  else if (reading->is_map)
    SPOOR_WINDOW (window)->import_map (window, reading->path);
  else
    spoor_tell (window, heading, reading->error->message);
}

void
spoor_window_read_pack (SpoorWindow *window, const char *path, SpoorPackRead read)
{
  static const SpoorJobType type = { read_file, free_reading, NULL, on_read };
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”…"), name);
  Reading reading = { g_strdup (path), .read = read };

  spoor_window_run_job (window, title, &type, g_memdup2 (&reading, sizeof reading));
}

void
spoor_window_open_file (SpoorWindow *window, const char *path)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  if (g_str_has_suffix (lower, "." SPOOR_JOURNAL_SUFFIX))
    g_action_group_activate_action (G_ACTION_GROUP (window), "add-games", g_variant_new_bytestring (path));
  else if (!present_if_open (window, path))
    spoor_window_read_pack (window, path, show_opened);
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
    { _ ("Levels, Packs and Maps"),
      "spoor spoorpack tmx tmj json ldtk ldtkl map scen txt layout lay csv png" },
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

static gboolean
on_drop (SpoorWindow *self, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (GSList *link = files; link != NULL; link = link->next)
    if (g_file_peek_path (link->data) != NULL &&
        !spoor_window_take_picture (self, g_file_peek_path (link->data)))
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

void
spoor_window_init_files (SpoorWindow *window)
{
  static const GActionEntry actions[] = {
    { "new", new_level, "s" },
    { "open", open_file },
    { "open-recent", open_recent, "ay" },
    { "open-example", open_example, "u" },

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

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), window);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (drop));
}
