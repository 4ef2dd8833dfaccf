/* Saving, which goes on in the background while the designer does. */
#include "app/window/settings.h"
#include "app/window/window-private.h"
#include "view/dialogs.h"

static void save_as (SpoorWindow *self, bool then_close);
static void save_to (SpoorWindow *self, const char *path, bool then_close);

static void
on_save_failure_answered (guint answer, gpointer data)
{
  if (answer == 1)
    save_as (data, false);
}

static gpointer
write_save (gpointer save, GCancellable *cancellable)
{
  spoor_save_write (save, cancellable);
  return save;
}

static void
report_failure (SpoorWindow *self, const GError *error)
{
  const SpoorAnswer answers[] = { { _ ("_Close") }, { _ ("Save _As…"), SPOOR_ANSWER_SUGGESTED }, { NULL } };
  g_autofree char *body =
      g_strdup_printf (_ ("%s\n\nThe file is as it was, and your edits are still here."), error->message);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    spoor_ask (GTK_WIDGET (self), _ ("Could Not Save"), body, NULL, answers, on_save_failure_answered, self);
}

static void
on_change_answered (guint answer, gpointer data)
{
  SpoorWindow *self = data;

  if (answer == 1)
    save_as (self, false);
  else if (answer == 2)
    {
      self->overwrites = true;
      save_to (self, spoor_document_get_path (spoor_window_get_document (self)), false);
    }
}

static void
report_change (SpoorWindow *self)
{
  const SpoorAnswer answers[] = { { _ ("_Cancel") },
                                  { _ ("Save _As…"), SPOOR_ANSWER_SUGGESTED },
                                  { _ ("_Replace"), SPOOR_ANSWER_DESTRUCTIVE },
                                  { NULL } };
  g_autofree char *name =
      g_filename_display_basename (spoor_document_get_path (spoor_window_get_document (self)));
  g_autofree char *body = g_strdup_printf (
      _ ("“%s” has changed since your edits began. If you replace it, those changes are lost."), name);

  spoor_ask (GTK_WIDGET (self), _ ("Replace the Changed File?"), body, NULL, answers, on_change_answered,
             self);
}

static void
on_written (gpointer save, gpointer owner)
{
  g_autoptr (SpoorWindow) self = owner;
  g_autofree char *next = g_steal_pointer (&self->next_save);
  bool then_close = self->closes_after_save, saves_again = self->saves_again;
  g_autoptr (GError) error = NULL;

  self->closes_after_save = self->saves_again = false;
  if (spoor_save_end (save, &error))
    spoor_settings_add_recent (spoor_document_get_path (spoor_window_get_document (self)));
  if (gtk_window_get_application (GTK_WINDOW (self)) == NULL)
    return;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    report_change (self);
  else if (error != NULL)
    report_failure (self, error);
  else if (next != NULL)
    save_to (self, next, then_close);
  else if (saves_again)
    spoor_window_save (self, then_close);
  else if (then_close)
    gtk_window_close (GTK_WINDOW (self));
}

static void
save_to (SpoorWindow *self, const char *path, bool then_close)
{
  static const SpoorJobType type = { write_save, .done = on_written, .always_ends = true };
  SpoorDocument *document = spoor_window_get_document (self);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *title = g_strdup_printf (_ ("Saving “%s”…"), name);

  self->closes_after_save |= then_close;
  if (spoor_document_is_saving (document))
    {
      spoor_set_text (&self->next_save, path);
      return;
    }
  spoor_editor_finish (spoor_session_get_editor (self->session), true);
  spoor_job_start (&self->save_job, &type, spoor_save_begin (document, path, self->overwrites),
                   g_object_ref (self));
  self->overwrites = false;
  if (!spoor_job_await (&self->save_job, SPOOR_JOB_PATIENCE))
    spoor_window_show_job (self, &self->save_job, title);
}

static const char *
get_extension (SpoorWindow *self)
{
  return spoor_pack_is_level (spoor_document_get_pack (spoor_window_get_document (self))) ? ".spoor"
                                                                                          : ".spoorpack";
}

static void
on_save_chosen (const char *path, gpointer data)
{
  if (path != NULL)
    save_to (data, path, false);
}

static void
on_last_save_chosen (const char *path, gpointer data)
{
  if (path != NULL)
    save_to (data, path, true);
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

  spoor_choose_file (GTK_WIDGET (self),
                     &(SpoorFileRequest){ _ ("Save As"), true, name, path, filters, get_extension (self),
                                          "spoor spoorpack" },
                     then_close ? on_last_save_chosen : on_save_chosen, self);
}

void
spoor_window_save (SpoorWindow *window, bool then_close)
{
  SpoorDocument *document = spoor_window_get_document (window);

  if (spoor_document_is_saving (document))
    {
      window->saves_again = true;
      window->closes_after_save |= then_close;
    }
  else if (spoor_document_needs_name (document))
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

static void
on_session_changed (SpoorWindow *self, SpoorChanges changes)
{
  if (!(changes & SPOOR_CHANGED_MODE))
    return;
  spoor_window_enable_action (self, "save", spoor_session_get_mode (self->session) != SPOOR_MODE_WELCOME);
  spoor_window_enable_action (self, "save-as", spoor_session_get_mode (self->session) != SPOOR_MODE_WELCOME);
}

void
spoor_window_init_saving (SpoorWindow *window)
{
  static const GActionEntry actions[] = { { "save", activate_save }, { "save-as", activate_save_as } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_swapped (window->session, "changed", G_CALLBACK (on_session_changed), window);
}
