/* Never losing work: asking before closing, drafts after a crash, and files that change on disk. */
#include "app/window/window-private.h"
#include "view/dialogs.h"

enum
{
  CLOSE_CANCEL,
  CLOSE_DISCARD,
  CLOSE_SAVE
};
enum
{
  DRAFT_LATER,
  DRAFT_DISCARD,
  DRAFT_RECOVER
};

static void
close_for_good (SpoorWindow *self)
{
  spoor_draft_keeper_discard (self->drafts);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_close_answered (guint answer, gpointer data)
{
  g_object_set_data (data, "is-asking", NULL);
  if (answer == CLOSE_DISCARD)
    close_for_good (data);
  else if (answer == CLOSE_SAVE)
    spoor_window_save (data, true);
}

static gboolean
on_close_request (SpoorWindow *self)
{
  const SpoorAnswer answers[] = { { _ ("_Cancel") },
                                  { _ ("_Discard"), SPOOR_ANSWER_DESTRUCTIVE },
                                  { _ ("_Save"), SPOOR_ANSWER_SUGGESTED },
                                  { NULL } };
  SpoorDocument *document = spoor_window_get_document (self);
  const char *path = spoor_document_get_path (document);
  g_autofree char *file = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autofree char *body = NULL;

  spoor_window_accept_typing (self);
  spoor_editor_finish (spoor_session_get_editor (self->session), true);
  self->closes_after_save = spoor_document_is_saving (document);
  if (self->closes_after_save)
    return GDK_EVENT_STOP;
  if (!spoor_document_is_modified (document))
    {
      spoor_draft_keeper_discard (self->drafts);
      return GDK_EVENT_PROPAGATE;
    }
  if (g_object_get_data (G_OBJECT (self), "is-asking") != NULL)
    return GDK_EVENT_STOP;
  g_object_set_data (G_OBJECT (self), "is-asking", self);
  body = g_strdup_printf (_ ("“%s” has changes that are not saved. If you discard them, they are lost."),
                          file != NULL ? file : spoor_pack_get_title (spoor_document_get_pack (document)));
  spoor_ask (GTK_WIDGET (self), _ ("Save Changes?"), body, NULL, answers, on_close_answered, self);
  return GDK_EVENT_STOP;
}

static void offer_next_draft (SpoorWindow *self);

/* The draft that is being asked about. */
static const SpoorDraft *
get_draft (SpoorWindow *self)
{
  const GPtrArray *drafts = g_object_get_data (G_OBJECT (self), "drafts");

  return drafts->len > 0 ? drafts->pdata[0] : NULL;
}

static void
pass_draft (SpoorWindow *self)
{
  g_ptr_array_remove_index (g_object_get_data (G_OBJECT (self), "drafts"), 0);
  offer_next_draft (self);
}

static void
delete_draft (SpoorWindow *self)
{
  spoor_draft_delete (get_draft (self));
  pass_draft (self);
}

static void
recover (SpoorWindow *self, SpoorPack *pack, const SpoorOrigin *origin)
{
  const SpoorDraft *draft = get_draft (self);

  spoor_draft_keeper_adopt (
      spoor_window_open_pack (self, pack, &(SpoorOrigin){ draft->origin, draft->base, true })->drafts, draft);
  pass_draft (self);
}

static void
on_draft_answered (guint answer, gpointer window)
{
  if (answer == DRAFT_DISCARD)
    delete_draft (window);
  else if (answer == DRAFT_RECOVER)
    spoor_window_read_pack (window, get_draft (window)->file, recover);
}

static void
offer_next_draft (SpoorWindow *self)
{
  const SpoorAnswer answers[] = { { _ ("_Later") },
                                  { _ ("_Discard"), SPOOR_ANSWER_DESTRUCTIVE },
                                  { _ ("_Recover"), SPOOR_ANSWER_SUGGESTED },
                                  { NULL } };
  const SpoorDraft *draft = get_draft (self);
  g_autofree char *time = draft != NULL ? g_date_time_format (draft->time, "%x %R") : NULL;
  g_autofree char *body = NULL;

  if (draft == NULL)
    return;
  body = g_strdup_printf (
      draft->has_origin_changed
          ? _ ("Spoor ended before “%s” was saved. A draft from %s was kept, but the file has changed since. Saving the draft will ask before it replaces the file.")
          : _ ("Spoor ended before “%s” was saved. A draft from %s was kept."),
      draft->title, time);
  spoor_ask (GTK_WIDGET (self), _ ("Recover Unsaved Work?"), body, NULL, answers, on_draft_answered, self);
}

void
spoor_window_offer_drafts (SpoorWindow *window)
{
  g_object_set_data_full (G_OBJECT (window), "drafts", spoor_drafts_list (),
                          (GDestroyNotify) g_ptr_array_unref);
  offer_next_draft (window);
}

static void
on_draft_failed (SpoorWindow *self, const char *message)
{
  g_autofree char *text = g_strdup_printf (_ ("No draft could be kept: %s"), message);

  spoor_window_toast (self, text, _ ("_Save"), "win.save");
}

static void
on_reloaded (SpoorWindow *self)
{
  spoor_window_toast (self, _ ("The file changed on disk and was reloaded"), _ ("_Undo"), "win.undo");
}

static void
on_conflict_answered (guint answer, gpointer data)
{
  spoor_file_watch_resolve (SPOOR_WINDOW (data)->watch, answer == 1);
}

static void
on_conflict (SpoorWindow *self)
{
  const SpoorAnswer answers[] = { { _ ("_Keep My Edits") },
                                  { _ ("_Reload"), SPOOR_ANSWER_DESTRUCTIVE },
                                  { NULL } };
  g_autofree char *name =
      g_filename_display_basename (spoor_document_get_path (spoor_window_get_document (self)));
  g_autofree char *body = g_strdup_printf (
      _ ("Another program changed “%s”, and you have edits that are not saved. Reloading can be undone."),
      name);

  spoor_ask (GTK_WIDGET (self), _ ("File Changed on Disk"), body, NULL, answers, on_conflict_answered, self);
}

static void
on_unreadable (SpoorWindow *self, const char *message)
{
  g_autofree char *text = g_strdup_printf (_ ("The file on disk cannot be read any more: %s"), message);

  spoor_window_toast (self, text, _ ("_Save"), "win.save");
}

void
spoor_window_init_recovery (SpoorWindow *window)
{
  window->drafts = spoor_draft_keeper_new (spoor_window_get_document (window));
  window->watch = spoor_file_watch_new (spoor_window_get_document (window));
  g_signal_connect_swapped (window->drafts, "failed", G_CALLBACK (on_draft_failed), window);
  g_signal_connect_swapped (window->watch, "reloaded", G_CALLBACK (on_reloaded), window);
  g_signal_connect_swapped (window->watch, "conflict", G_CALLBACK (on_conflict), window);
  g_signal_connect_swapped (window->watch, "unreadable", G_CALLBACK (on_unreadable), window);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
}
