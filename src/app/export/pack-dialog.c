/* Export: a last look at every level, then one file for the player. */
#include "app/export/dialogs.h"
#include "app/export/pack-row.h"
#include "app/window/dialog.h"
#include "base/system/job.h"
#include "player/window.h"
#include "view/dialogs.h"
#include "web/page.h"

#define EXPORTED "exported-pack"

/* A list view makes this many rows however few are in view, so the first levels are listed a few at a time.
 */
#define ROWS_MADE 200
#define ROWS_AT_A_TIME 12

typedef struct
{
  SpoorPanel base;
  GtkWidget *write;
  GtkEditable *name;
  GtkEditable *author;
  AdwActionRow *form;
  GtkToggleButton *as_page;
  GtkLabel *summary;
  GtkWidget *solve_all;
  GtkWidget *stop;
  GtkListView *list;
  GtkProgressBar *progress;
  GtkStringList *places; /* a row finds its level by its position */
  guint lister;
  GHashTable *bound;          /* the GtkListItems that show a level */
  SpoorPackCheck *pack_check; /* NULL once the dialog has closed */
  guint most_queued;
  SpoorJob job;
} ExportDialog;

/* A pack on its way into a file. */
typedef struct
{
  SpoorPack *pack;
  char *path;
  bool is_page;
  GError *error;
} Delivery;

static void
free_delivery (gpointer data)
{
  Delivery *delivery = data;

  spoor_pack_unref (delivery->pack);
  g_free (delivery->path);
  g_clear_error (&delivery->error);
  g_free (delivery);
}

static gpointer
deliver (gpointer input, GCancellable *cancellable)
{
  const Delivery *order = input;
  Delivery *delivery = g_new0 (Delivery, 1);

  delivery->pack = spoor_pack_make_self_contained (order->pack);
  delivery->path = g_strdup (order->path);
  delivery->is_page = order->is_page;

  /* The checks may not have come this far yet. */
  for (guint i = 0; i < delivery->pack->levels->len; i++)
    if (!spoor_level_can_run (spoor_pack_get_level (delivery->pack, i), &delivery->error))
      {
        g_prefix_error (&delivery->error, _ ("Level %u cannot run: "), i + 1);
        return delivery;
      }
  (delivery->is_page ? spoor_page_save : spoor_pack_save) (delivery->pack, delivery->path, &delivery->error);
  return delivery;
}

static void
on_play_answered (guint answer, gpointer window)
{
  Delivery *delivery = g_object_get_data (window, EXPORTED);
  g_autofree char *uri = g_filename_to_uri (delivery->path, NULL, NULL);

  if (answer == 1 && delivery->is_page)
    gtk_show_uri (window, uri, GDK_CURRENT_TIME);
  else if (answer == 1)
    gtk_window_present (GTK_WINDOW (
        spoor_player_window_new (gtk_window_get_application (window), delivery->pack, delivery->path)));
  g_object_set_data (window, EXPORTED, NULL);
}

static void
offer_to_play (SpoorWindow *window, Delivery *delivery)
{
  const SpoorAnswer answers[] = { { _ ("_Close") },
                                  { delivery->is_page ? _ ("_Open in Browser") : _ ("_Play It"),
                                    SPOOR_ANSWER_SUGGESTED },
                                  { NULL } };
  guint count = delivery->pack->levels->len;
  g_autofree char *name = g_filename_display_basename (delivery->path);
  g_autofree char *body =
      delivery->is_page
          ? g_strdup_printf (_ ("“%s” is the whole game. Send it to a friend, or put it on any web site."),
                             name)
          : g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                          "“%s” holds %u level, and all that the player needs.",
                                          "“%s” holds %u levels, and all that the player needs.", count),
                             name, count);

  g_object_set_data_full (G_OBJECT (window), EXPORTED, delivery, free_delivery);
  spoor_ask (GTK_WIDGET (window), delivery->is_page ? _ ("Web Page Exported") : _ ("Pack Exported"), body,
             NULL, answers, on_play_answered, window);
}

static void show_tally (ExportDialog *self);

static void
on_delivered (gpointer result, gpointer owner)
{
  SpoorPanel *panel = owner;
  SpoorWindow *window = spoor_dialog_get_parent (panel);
  Delivery *delivery = result;

  if (delivery->error == NULL)
    {
      spoor_dialog_close (panel);
      offer_to_play (window, delivery);
      return;
    }
  show_tally (owner);
  spoor_tell (panel->widget, _ ("Could Not Export"), delivery->error->message);
  free_delivery (delivery);
}

/* A pack keeps its new name and author. A bare level's file has no place for them. */
static SpoorPack *
name_pack (ExportDialog *self)
{
  const SpoorPack *old = spoor_document_get_pack (self->base.document);
  SpoorPack *pack = spoor_pack_copy (old);

  spoor_set_text (&pack->name, gtk_editable_get_text (self->name));
  spoor_set_text (&pack->author, gtk_editable_get_text (self->author));
  if (!spoor_pack_is_level (pack) &&
      !(g_str_equal (pack->name, old->name) && g_str_equal (pack->author, old->author)))
    spoor_document_commit_pack (self->base.document, pack,
                                spoor_document_get_level_index (self->base.document), _ ("Rename Pack"),
                                NULL);
  return pack;
}

static void
on_file_chosen (const char *path, gpointer data)
{
  static const SpoorJobType type = { deliver, free_delivery, free_delivery, on_delivered };
  ExportDialog *self = data;
  Delivery *order;

  if (path == NULL)
    return;
  order = g_new0 (Delivery, 1);
  order->pack = name_pack (self);
  order->path = g_strdup (path);
  order->is_page = spoor_page_is_named (path) || gtk_toggle_button_get_active (self->as_page);
  spoor_job_start (&self->job, &type, order, self);
  show_tally (self);
}

static void
write_pack (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ExportDialog *self = data;
  bool is_page = gtk_toggle_button_get_active (self->as_page);
  const SpoorFileFilter filters[] = {
    { is_page ? _ ("Web pages") : _ ("Packs"), is_page ? "html htm" : "spoorpack" }, { NULL }
  };
  const char *title = gtk_editable_get_text (self->name);
  g_autofree char *name = spoor_suggest_file_name (
      *title != '\0' ? title : spoor_pack_get_title (spoor_document_get_pack (self->base.document)),
      is_page ? ".html" : ".spoorpack");

  spoor_choose_file (self->base.widget,
                     &(SpoorFileRequest){ is_page ? _ ("Export Web Page") : _ ("Export Pack"), true, name,
                                          spoor_document_get_path (self->base.document), filters },
                     on_file_chosen, self);
}

static char *
summarise (const ExportDialog *self, const SpoorPackCheckTally *tally)
{
  if (spoor_job_is_running (&self->job))
    return g_strdup (_ ("Writing the pack…"));
  if (tally->checked < tally->levels)
    return g_strdup_printf (_ ("Checking level %u of %u…"), tally->checked + 1, tally->levels);
  if (tally->queued > 0)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Solving %u level…", "Solving %u levels…", tally->queued),
        tally->queued);
  if (tally->unfinished > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u level cannot run, and must be mended first",
                                         "%u levels cannot run, and must be mended first", tally->unfinished),
                            tally->unfinished);
  if (tally->unproven > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u level has no winning run",
                                         "%u levels have no winning run", tally->unproven),
                            tally->unproven);
  if (tally->failing > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u level has a run that fails",
                                         "%u levels have a run that fails", tally->failing),
                            tally->failing);
  return g_strdup (_ ("Every level has a winning run"));
}

static void
show_tally (ExportDialog *self)
{
  SpoorPackCheckTally tally = spoor_pack_check_count (self->pack_check);
  g_autofree char *summary = summarise (self, &tally);
  bool is_checking = tally.checked < tally.levels;
  bool is_free = tally.queued == 0 && !spoor_job_is_running (&self->job);
  bool has_focus = gtk_widget_is_focus (self->solve_all) || gtk_widget_is_focus (self->stop);

  self->most_queued = tally.queued > 0 ? MAX (self->most_queued, tally.queued) : 0;
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (self->solve_all, is_free && !is_checking && tally.solvable > 0);
  gtk_widget_set_visible (self->stop, tally.queued > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), is_checking || tally.queued > 0);
  gtk_progress_bar_set_fraction (self->progress, is_checking
                                                     ? (double) tally.checked / tally.levels
                                                     : 1 - (double) tally.queued / (self->most_queued + 1));
  spoor_panel_enable (&self->base, "write", is_free && tally.unfinished == 0);
  if (has_focus)
    gtk_widget_grab_focus (tally.queued > 0 ? self->stop : self->write);
}

static void
show_item (ExportDialog *self, GtkListItem *item)
{
  guint index = gtk_list_item_get_position (item);

  spoor_export_row_show (gtk_list_item_get_child (item), spoor_pack_check_get_entry (self->pack_check, index),
                         index);
}

static void
on_audited (guint first, guint end, gpointer data)
{
  ExportDialog *self = data;
  GHashTableIter iter;
  gpointer item;

  g_hash_table_iter_init (&iter, self->bound);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    if (gtk_list_item_get_position (item) >= first && gtk_list_item_get_position (item) < end)
      show_item (self, item);
  show_tally (self);
}

static void
set_up_item (SpoorPanel *panel, GtkListItem *item)
{
  gtk_list_item_set_child (item, spoor_export_row_new (panel->session));
}

static void
bind_item (ExportDialog *self, GtkListItem *item)
{
  g_hash_table_add (self->bound, item);
  show_item (self, item);
}

static void
unbind_item (ExportDialog *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

static void
on_level_activated (SpoorPanel *panel, guint index)
{
  spoor_session_set_mode (panel->session, SPOOR_MODE_EDIT);
  spoor_document_select_level (panel->document, index);
  spoor_dialog_close (panel);
}

static void
solve (GSimpleAction *action, GVariant *index, gpointer data)
{
  spoor_pack_check_solve (((ExportDialog *) data)->pack_check, g_variant_get_uint32 (index),
                          g_variant_get_uint32 (index) + 1);
}

static void
solve_all (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  ExportDialog *self = data;

  spoor_pack_check_solve (self->pack_check, 0, spoor_pack_check_count (self->pack_check).levels);
}

static void
stop_solving (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_pack_check_stop_solving (((ExportDialog *) data)->pack_check);
}

static gboolean
list_more (gpointer data)
{
  ExportDialog *self = data;
  guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->places));
  guint rest = spoor_pack_check_count (self->pack_check).levels - listed;
  guint count = listed > ROWS_MADE ? rest : MIN (rest, ROWS_AT_A_TIME);
  g_autofree const char **blanks = g_new0 (const char *, count + 1);

  for (guint i = 0; i < count; i++)
    blanks[i] = "";
  gtk_string_list_splice (self->places, listed, 0, blanks);
  self->lister = count < rest ? g_idle_add (list_more, self) : 0;
  return G_SOURCE_REMOVE;
}

static void
show_form (ExportDialog *self)
{
  g_autoptr (GError) lack = NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (self->as_page), spoor_page_is_available (&lack));
  adw_action_row_set_subtitle (self->form, lack != NULL ? lack->message
                                           : gtk_toggle_button_get_active (self->as_page)
                                               ? _ ("Anyone can play it in a browser, on a phone too")
                                               : _ ("For people who have Spoor Player"));
}

static void
init (SpoorPanel *panel)
{
  ExportDialog *self = (ExportDialog *) panel;
  const SpoorPack *pack = spoor_document_get_pack (panel->document);
  const SpoorLevel *only = spoor_pack_is_level (pack) ? spoor_pack_get_level (pack, 0) : NULL;
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) model = NULL;

  self->places = gtk_string_list_new (NULL);
  model = gtk_no_selection_new (G_LIST_MODEL (self->places));
  self->bound = g_hash_table_new (NULL, NULL);
  self->pack_check = spoor_pack_check_new (panel->document, on_audited, self);
  gtk_editable_set_text (self->name, only != NULL ? only->name : pack->name);
  gtk_editable_set_text (self->author, only != NULL ? only->author : pack->author);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (set_up_item), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_item), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_item), self);
  g_signal_connect_swapped (self->list, "activate", G_CALLBACK (on_level_activated), self);
  g_object_set (self->list, "factory", factory, "model", model, NULL);
  g_signal_connect_swapped (self->as_page, "toggled", G_CALLBACK (show_form), self);
  show_form (self);
  list_more (self);
  show_tally (self);
}

static void
stop (SpoorPanel *panel)
{
  ExportDialog *self = (ExportDialog *) panel;

  g_signal_handlers_disconnect_by_data (gtk_list_view_get_factory (self->list), self);
  g_clear_handle_id (&self->lister, g_source_remove);
  spoor_job_cancel (&self->job);
  g_clear_pointer (&self->pack_check, spoor_pack_check_free);
  g_clear_pointer (&self->bound, g_hash_table_unref);
}

void
spoor_export_dialog_open (SpoorWindow *window)
{
  static const SpoorPanelChild children[] = { SPOOR_PANEL_CHILD (ExportDialog, write),
                                              SPOOR_PANEL_CHILD (ExportDialog, name),
                                              SPOOR_PANEL_CHILD (ExportDialog, author),
                                              SPOOR_PANEL_CHILD (ExportDialog, form),
                                              SPOOR_PANEL_CHILD (ExportDialog, as_page),
                                              SPOOR_PANEL_CHILD (ExportDialog, summary),
                                              SPOOR_PANEL_CHILD (ExportDialog, solve_all),
                                              SPOOR_PANEL_CHILD (ExportDialog, stop),
                                              SPOOR_PANEL_CHILD (ExportDialog, list),
                                              SPOOR_PANEL_CHILD (ExportDialog, progress),
                                              { NULL } };
  static const GActionEntry actions[] = { { "write", write_pack },
                                          { "solve", solve, "u" },
                                          { "solve-all", solve_all },
                                          { "stop", stop_solving },
                                          { NULL } };
  static const SpoorDialogType type = { { "export/pack-dialog.ui", sizeof (ExportDialog), children, "export",
                                          actions, .init = init },
                                        N_ ("Export"),
                                        600,
                                        560,
                                        false,
                                        stop };

  spoor_editor_finish (spoor_session_get_editor (spoor_window_get_session (window)), true);
  gtk_widget_grab_focus (((ExportDialog *) spoor_dialog_open (&type, window))->write);
}
