/* Undo, the clipboard, and the commands on the selection. */
#include "app/window/window-private.h"
#include "base/file-limits.h"

#define CLIP_TYPE "application/x-spoor-clip"

static const struct
{
  const char *name;
  SpoorEditCommand command;
} commands[] = {
  { "select-all", SPOOR_EDIT_SELECT_ALL }, { "delete", SPOOR_EDIT_DELETE },
  { "duplicate", SPOOR_EDIT_DUPLICATE },   { "flip-x", SPOOR_EDIT_FLIP_X },
  { "flip-y", SPOOR_EDIT_FLIP_Y },         { "rotate", SPOOR_EDIT_ROTATE },
};

static SpoorEditor *
get_editor (SpoorWindow *self)
{
  return spoor_session_get_editor (self->session);
}

/* In the middle of a gesture, undo takes back that gesture. */
static void
undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (get_editor (data)->draft != NULL)
    spoor_editor_finish (get_editor (data), false);
  else
    spoor_document_undo (spoor_window_get_document (data));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_document_redo (spoor_window_get_document (data));
}

static void
run_command (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, g_action_get_name (G_ACTION (action))))
      spoor_editor_run (get_editor (data), commands[i].command);
}

static void
copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autofree char *plain = NULL;
  char *whole = spoor_editor_copy (get_editor (data), &plain);
  g_autoptr (GdkContentProvider) content = NULL;
  g_autoptr (GBytes) bytes = NULL;
  GdkContentProvider *forms[2];

  if (whole == NULL)
    return;
  bytes = g_bytes_new_take (whole, strlen (whole));
  forms[0] = gdk_content_provider_new_for_bytes (CLIP_TYPE, bytes);
  forms[1] = gdk_content_provider_new_typed (G_TYPE_STRING, plain != NULL ? plain : whole);
  content = gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms));
  gdk_clipboard_set_content (gtk_widget_get_clipboard (data), content);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  copy (action, parameter, data);
  spoor_editor_run (get_editor (data), SPOOR_EDIT_DELETE);
}

static void
on_clipboard_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (SpoorSession) session = data;
  GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM (stream);
  g_autoptr (GError) error = NULL;
  gssize length = g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error);
  g_autofree char *text = NULL;

  if (length == 0 || (gsize) MAX (length, 0) > SPOOR_MAX_FILE_BYTES)
    spoor_session_notice (session, _ ("The clipboard holds nothing to paste"));
  else if (length > 0 && spoor_session_get_mode (session) == SPOOR_MODE_EDIT)
    {
      text = g_utf8_make_valid (g_memory_output_stream_get_data (memory), length);
      spoor_editor_paste (spoor_session_get_editor (session), text, &error);
    }
  if (error != NULL)
    spoor_session_notice (session, _ ("Cannot paste: %s"), error->message);
}

static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SpoorSession) session = data;
  g_autoptr (GInputStream) input = gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  if (input != NULL)
    g_output_stream_splice_async (memory, input, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE, G_PRIORITY_DEFAULT,
                                  NULL, on_clipboard_read, g_steal_pointer (&session));
  else
    spoor_session_notice (session, _ ("The clipboard holds nothing to paste"));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *types[] = { CLIP_TYPE, "text/plain;charset=utf-8", "text/plain", NULL };

  gdk_clipboard_read_async (gtk_widget_get_clipboard (data), types, G_PRIORITY_DEFAULT, NULL,
                            on_clipboard_opened, g_object_ref (SPOOR_WINDOW (data)->session));
}

static void
show_history (SpoorWindow *self)
{
  const char *undo_label = spoor_document_get_undo_label (spoor_window_get_document (self));
  const char *redo_label = spoor_document_get_redo_label (spoor_window_get_document (self));
  g_autofree char *undo_tip =
      undo_label != NULL ? g_strdup_printf (_ ("Undo: %s"), undo_label) : g_strdup (_ ("Undo"));
  g_autofree char *redo_tip =
      redo_label != NULL ? g_strdup_printf (_ ("Redo: %s"), redo_label) : g_strdup (_ ("Redo"));
  bool is_playing = spoor_session_get_mode (self->session) == SPOOR_MODE_PLAY;

  spoor_window_enable_action (self, "undo", undo_label != NULL && !is_playing);
  spoor_window_enable_action (self, "redo", redo_label != NULL && !is_playing);
  gtk_widget_set_tooltip_text (self->undo_button, undo_tip);
  gtk_widget_set_tooltip_text (self->redo_button, redo_tip);
}

static void
on_session_changed (SpoorWindow *self, SpoorChanges changes)
{
  bool is_editing = spoor_session_get_mode (self->session) == SPOOR_MODE_EDIT;
  bool has_selection = is_editing && get_editor (self)->kind->has_selection (get_editor (self));

  if (changes & (SPOOR_CHANGED_DOCUMENT | SPOOR_CHANGED_MODE))
    show_history (self);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    spoor_window_enable_action (self, commands[i].name,
                                commands[i].command == SPOOR_EDIT_SELECT_ALL ? is_editing : has_selection);
  spoor_window_enable_action (self, "cut", has_selection);
  spoor_window_enable_action (self, "copy", has_selection);
  spoor_window_enable_action (self, "paste", is_editing);
}

void
spoor_window_init_editing (SpoorWindow *window)
{
  static const GActionEntry actions[] = {
    { "undo", undo }, { "redo", redo }, { "cut", cut }, { "copy", copy }, { "paste", paste }
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (window), &(GActionEntry){ commands[i].name, run_command },
                                     1, window);
  g_signal_connect_swapped (window->session, "changed", G_CALLBACK (on_session_changed), window);
}
