/* A window's link to the map that its document was imported from. */
#include "app/import/actions.h"

#include "app/import/dialog.h"
#include "app/widgets/panel.h"
#include "base/system/job.h"
#include "view/dialogs.h"

typedef struct
{
  SpoorWindow *window;
  SpoorDocument *document;
  GtkWidget *button;
  SpoorJob job;
  SpoorImportRecord *record; /* NULL if the document was not imported */

  /* The records of the packs on either side of each update, so that undoing one brings the old record back.
   */
  GHashTable *records;

  /* As they were when the document last changed. */
  SpoorPack *pack;
  char *path;
  bool is_stored; /* under that path */
} Link;

static Link *
get_link (SpoorWindow *window)
{
  return g_object_get_data (G_OBJECT (window), "import-link");
}

static void
free_link (gpointer data)
{
  Link *self = data;

  g_clear_pointer (&self->record, spoor_import_record_unref);
  g_clear_pointer (&self->pack, spoor_pack_unref);
  g_hash_table_unref (self->records);
  g_free (self->path);
  g_free (self);
}

static void
set_record (Link *self, SpoorImportRecord *record)
{
  static const char *const actions[] = { "import-again", "import-choices" };
  g_autoptr (SpoorImportRecord) old = self->record;

  self->record = record != NULL ? spoor_import_record_ref (record) : NULL;
  self->is_stored &= record == old;
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), actions[i])),
        record != NULL);
  gtk_widget_set_visible (self->button, record != NULL);
  if (record != NULL)
    {
      g_autofree char *name = g_filename_display_basename (record->map_path);
      g_autofree char *tooltip =
          g_strdup_printf (_ ("Import “%s” Again, Keeping the Enemies and Brains"), name);

      gtk_widget_set_tooltip_text (self->button, tooltip);
    }
}

static void
store (Link *self, const SpoorImportRecord *record, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (!spoor_import_record_store (record, path, &error))
    spoor_session_notice (spoor_window_get_session (self->window),
                          _ ("The import’s choices could not be remembered: %s"), error->message);
}

static void
on_document_changed (SpoorWindow *window)
{
  Link *self = get_link (window);
  SpoorPack *pack = spoor_document_get_pack (self->document);
  const char *path = spoor_document_get_path (self->document);
  bool is_renamed = g_strcmp0 (path, self->path) != 0;

  if (is_renamed && pack != self->pack)
    {
      g_autoptr (SpoorImportRecord) stored = path != NULL ? spoor_import_record_load (path) : NULL;

      set_record (self, stored);
      self->is_stored = true;
    }
  else if (is_renamed)
    self->is_stored = false;
  else if (g_hash_table_contains (self->records, pack))
    set_record (self, g_hash_table_lookup (self->records, pack));
  g_clear_pointer (&self->pack, spoor_pack_unref);
  self->pack = spoor_pack_ref (pack);
  spoor_set_text (&self->path, path);
  if (self->is_stored || path == NULL || spoor_document_is_modified (self->document))
    return;
  store (self, self->record, path);
  self->is_stored = true;
}

static void
open_import (SpoorWindow *window, const SpoorImporter *importer)
{
  Link *self =
      get_link (spoor_window_open_pack (window, importer->pack, &(SpoorOrigin){ .is_unsaved = true }));

  set_record (self, importer->made);
  store (self, importer->made, importer->made->map_path);
}

/* Returns a sentence on what has no place in the pack, or NULL. */
static char *
update (Link *self, const SpoorImporter *importer)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  guint index = spoor_document_get_level_index (self->document);
  g_autoptr (SpoorPack) merged = NULL;

  spoor_editor_finish (spoor_session_get_editor (spoor_window_get_session (self->window)), true);
  merged = spoor_import_record_merge (self->record, importer->pack, self->pack, index, notes);
  g_hash_table_replace (self->records, spoor_pack_ref (self->pack), spoor_import_record_ref (self->record));
  g_hash_table_replace (self->records, spoor_pack_ref (merged), spoor_import_record_ref (importer->made));
  spoor_document_commit_pack (self->document, merged, index, _ ("Import Again"), NULL);
  store (self, importer->made, importer->made->map_path);
  g_ptr_array_add (notes, NULL);
  return notes->len > 1 ? g_strjoinv (" ", (char **) notes->pdata) : NULL;
}

static void
update_as_chosen (SpoorWindow *window, const SpoorImporter *importer)
{
  g_autofree char *left_out = update (get_link (window), importer);

  if (left_out != NULL)
    spoor_window_toast (window, left_out, NULL, NULL);
}

static void
on_map_located (const char *path, gpointer window)
{
  if (path != NULL)
    spoor_import_dialog_show (window, path, get_link (window)->record, update_as_chosen);
}

static void
on_failure_answered (guint answer, gpointer window)
{
  if (answer == 1)
    spoor_choose_file (
        window, &(SpoorFileRequest){ _ ("Choose the Map"), .beside = get_link (window)->record->map_path },
        on_map_located, window);
}

static guint
count_guesses (const SpoorMapping *mapping)
{
  guint count = 0;

  for (guint i = 0; i < mapping->source->symbols->len; i++)
    count += !mapping->symbols[i].is_chosen;
  return count;
}

static void
on_read_again (gpointer result, gpointer owner)
{
  const SpoorAnswer answers[] = { { _ ("_Close") }, { _ ("Choose the _Map…") }, { NULL } };
  const SpoorImporter *importer = result;
  Link *self = owner;
  g_autofree char *name = g_filename_display_basename (importer->path);
  g_autofree char *news = NULL;
  guint n_guesses;

  if (importer->pack == NULL)
    {
      spoor_ask (GTK_WIDGET (self->window), _ ("Could Not Import Again"), importer->error->message, NULL,
                 answers, on_failure_answered, self->window);
      return;
    }
  news = update (self, importer);
  n_guesses = count_guesses (importer->mapping);
  if (news == NULL && n_guesses > 0)
    news = g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Imported “%s” again, guessing at %u new kind of tile or object",
                     "Imported “%s” again, guessing at %u new kinds of tile or object", n_guesses),
        name, n_guesses);
  else if (news == NULL)
    news = g_strdup_printf (_ ("Imported “%s” again"), name);
  spoor_window_toast (self->window, news, _ ("_Review"), "win.import-choices");
}

static void
import_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const SpoorJobType job = { spoor_importer_run, spoor_importer_free, NULL, on_read_again };
  Link *self = data;

  spoor_job_start (&self->job, &job,
                   spoor_importer_new_for_path (self->record->map_path, self->record, false), self);
  spoor_window_show_job (self->window, &self->job, _ ("Importing the map again…"));
}

static void
import_choices (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const Link *self = data;

  on_map_located (self->record->map_path, self->window);
}

void
spoor_import_open (SpoorWindow *window, const char *path)
{
  const SpoorImportRecord *record = get_link (window)->record;
  g_autofree char *whole = g_canonicalize_filename (path, NULL);

  if (record != NULL && g_str_equal (record->map_path, whole))
    on_map_located (whole, window);
  else
    spoor_import_dialog_show (window, whole, NULL, open_import);
}

void
spoor_import_add_actions (SpoorWindow *window)
{
  static const GActionEntry actions[] = { { "import-again", import_again },
                                          { "import-choices", import_choices } };
  static const SpoorPanelType button = { "import/import-again.ui", sizeof (SpoorPanel) };
  Link *self = g_new0 (Link, 1);

  self->window = window;
  self->document = spoor_session_get_document (spoor_window_get_session (window));
  self->pack = spoor_pack_ref (spoor_document_get_pack (self->document));
  self->records = g_hash_table_new_full (NULL, NULL, (GDestroyNotify) spoor_pack_unref,
                                         (GDestroyNotify) spoor_import_record_unref);
  g_object_set_data_full (G_OBJECT (window), "import-link", self, free_link);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  self->button = spoor_panel_new (&button, spoor_window_get_session (window));
  spoor_window_add (window, SPOOR_SLOT_HEADER, self->button);
  set_record (self, NULL);
  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_document_changed), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (spoor_job_cancel), &self->job);
}
