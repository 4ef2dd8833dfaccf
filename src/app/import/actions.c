/* A window's link to the map that its document was imported from. */
#include "app/import/actions.h"

#include "app/import/dialog.h"
#include "app/import/map-watch.h"
#include "app/widgets/panel.h"
#include "base/system/job.h"
#include "core/map-paths.h"
#include "view/dialogs.h"

#define MAX_LISTED 200

typedef struct
{
  SpoorWindow *window;
  SpoorDocument *document;
  GtkWidget *button;
  SpoorJob job;
  SpoorMapWatch *watch;

  /* An update on its way: the path by which the levels know the map, and what that gives now. */
  char *map_path;
  SpoorPack *fresh;
  guint n_guesses;
} Link;

typedef struct
{
  SpoorPanel base;
  GtkLabel *list;
} Conflicts;

static Link *
get_link (SpoorWindow *window)
{
  return g_object_get_data (G_OBJECT (window), "import-link");
}

static void
free_link (gpointer data)
{
  Link *self = data;

  g_clear_pointer (&self->watch, spoor_map_watch_free);
  g_clear_pointer (&self->fresh, spoor_pack_unref);
  g_free (self->map_path);
  g_free (self);
}

static void
on_unrealize (Link *self)
{
  spoor_job_cancel (&self->job);
  g_clear_pointer (&self->watch, spoor_map_watch_free);
}

static void
show_link (bool differs, bool is_news, gpointer data)
{
  static const char *const actions[] = { "import-again", "import-choices" };
  Link *self = data;
  const char *path = spoor_document_find_map (self->document);
  g_autofree char *name = g_filename_display_basename (path != NULL ? path : "");
  g_autofree char *news = g_strdup_printf (_ ("“%s” has changed"), name);
  g_autofree char *tooltip =
      g_strdup_printf (differs ? _ ("Take In the Changes of “%s”, Keeping Your Own")
                               : _ ("Import “%s” Again, Keeping the Enemies and Brains"),
                       name);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->window), actions[i])), path != NULL);
  gtk_widget_set_visible (self->button, path != NULL);
  gtk_widget_set_tooltip_text (self->button, tooltip);
  (differs ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->button, "suggested-action");
  if (differs && is_news)
    spoor_window_toast (self->window, news, _ ("_Take In the Changes"), "win.import-again");
}

static void
open_import (SpoorWindow *window, const SpoorImporter *importer)
{
  spoor_window_open_pack (window, importer->pack, &(SpoorOrigin){ .is_unsaved = true });
}

static char *
join_lines (const GPtrArray *lines, const char *mark, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (lines->len, MAX_LISTED); i++)
    g_string_append_printf (text, "%s%s%s", i > 0 ? separator : "", mark, (const char *) lines->pdata[i]);
  if (lines->len > MAX_LISTED)
    g_string_append_printf (text, "%s%s", separator, _ ("There are more notes than can be listed."));
  return g_string_free (text, FALSE);
}

static void
commit (Link *self, SpoorPack *merged, const GPtrArray *notes)
{
  g_autofree char *name = g_filename_display_basename (spoor_pack_find_map (self->fresh, 0));
  g_autofree char *left_out = join_lines (notes, "", "\n");
  g_autofree char *done =
      self->n_guesses == 0
          ? g_strdup_printf (_ ("Imported “%s” again"), name)
          : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                          "Imported “%s” again, guessing at %u new kind of tile or object",
                                          "Imported “%s” again, guessing at %u new kinds of tile or object",
                                          self->n_guesses),
                             name, self->n_guesses);

  spoor_document_commit_pack (self->document, merged, spoor_document_get_level_index (self->document),
                              _ ("Import Again"), NULL);
  if (notes->len > 0)
    spoor_tell (GTK_WIDGET (self->window), done, left_out);
  else
    spoor_window_toast (self->window, done, _ ("_Review"), "win.import-choices");
  g_clear_pointer (&self->fresh, spoor_pack_unref);
}

static void update (Link *self, bool is_settled, bool prefers_map);

static void
on_conflicts_answered (guint answer, gpointer window)
{
  if (answer > 0 && get_link (window)->fresh != NULL)
    update (get_link (window), true, answer == 1);
}

static void
ask_about (Link *self, const GPtrArray *conflicts)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (Conflicts, list), { NULL } };
  static const SpoorPanelType type = { "import/conflicts.ui", sizeof (Conflicts), children };
  const SpoorAnswer answers[] = {
    { _ ("_Cancel") }, { _ ("Take the _Map’s") }, { _ ("_Keep Mine"), SPOOR_ANSWER_SUGGESTED }, { NULL }
  };
  GtkWidget *panel = spoor_panel_new (&type, spoor_window_get_session (self->window));
  g_autofree char *text = join_lines (conflicts, "• ", "\n");

  gtk_label_set_text (((Conflicts *) spoor_panel_of (panel))->list, text);
  spoor_ask (GTK_WIDGET (self->window), _ ("Changed Here and in the Map"),
             _ ("Choose which side wins for these. All other changes of both sides are kept."), panel,
             answers, on_conflicts_answered, self->window);
}

static void
update (Link *self, bool is_settled, bool prefers_map)
{
  g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorPack) merged = NULL;

  spoor_editor_finish (spoor_session_get_editor (spoor_window_get_session (self->window)), true);
  merged = spoor_pack_update (spoor_document_get_pack (self->document), self->map_path, self->fresh,
                              &(SpoorUpdate){ prefers_map, conflicts, notes }, &error);
  if (merged == NULL)
    spoor_tell (GTK_WIDGET (self->window), _ ("Could Not Import Again"), error->message);
  else if (conflicts->len > 0 && !is_settled)
    ask_about (self, conflicts);
  else
    commit (self, merged, notes);
}

static void
take_in (SpoorWindow *window, const SpoorImporter *importer)
{
  Link *self = get_link (window);

  g_clear_pointer (&self->fresh, spoor_pack_unref);
  self->fresh = spoor_pack_ref (importer->pack);
  self->n_guesses = importer->is_remembered ? spoor_mapping_count_new_guesses (importer->mapping) : 0;
  update (self, false, false);
}

static void
on_map_located (const char *path, gpointer window)
{
  if (path != NULL)
    spoor_import_dialog_show (window, path, get_link (window)->map_path, take_in);
}

static void
on_failure_answered (guint answer, gpointer window)
{
  if (answer == 1)
    spoor_choose_file (window,
                       &(SpoorFileRequest){ _ ("Choose the Map"), .beside = get_link (window)->map_path },
                       on_map_located, window);
}

static void
on_read_again (gpointer result, gpointer owner)
{
  const SpoorAnswer answers[] = { { _ ("_Close") }, { _ ("Choose the _Map…") }, { NULL } };
  const SpoorImporter *importer = result;
  Link *self = owner;

  if (importer->pack == NULL)
    spoor_ask (GTK_WIDGET (self->window), _ ("Could Not Import Again"), importer->error->message, NULL,
               answers, on_failure_answered, self->window);
  else
    take_in (self->window, importer);
}

static void
import_again (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const SpoorJobType job = { spoor_importer_run, spoor_importer_free, NULL, on_read_again };
  Link *self = data;

  spoor_set_text (&self->map_path, spoor_document_find_map (self->document));
  spoor_job_start (
      &self->job, &job,
      spoor_importer_new_for_path (self->map_path, spoor_document_get_pack (self->document), self->map_path),
      self);
  spoor_window_show_job (self->window, &self->job, _ ("Importing the map again…"));
}

static void
import_choices (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Link *self = data;

  spoor_set_text (&self->map_path, spoor_document_find_map (self->document));
  on_map_located (self->map_path, self->window);
}

void
spoor_import_open (SpoorWindow *window, const char *path)
{
  g_autofree char *whole = spoor_map_path_new (path);

  if (g_strcmp0 (spoor_document_find_map (get_link (window)->document), whole) == 0)
    import_choices (NULL, NULL, get_link (window));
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
  self->watch = spoor_map_watch_new (self->document, show_link, self);
  g_object_set_data_full (G_OBJECT (window), "import-link", self, free_link);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  self->button = spoor_panel_new (&button, spoor_window_get_session (window));
  spoor_window_add (window, SPOOR_SLOT_HEADER, self->button);
  show_link (false, false, self);
  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (on_unrealize), self);
}
