/* The commands on a pack's levels. */
#include "app/widgets/ask-text.h"
#include "app/window/window-private.h"
#include "edit/pack-edits.h"
#include "view/dialogs.h"

static guint
get_index (SpoorWindow *self)
{
  return spoor_document_get_level_index (spoor_window_get_document (self));
}

static void
report (SpoorWindow *self, const GError *error)
{
  if (error != NULL)
    spoor_tell (GTK_WIDGET (self), _ ("Could Not Add the Level"), error->message);
}

static void
add_level (GSimpleAction *action, GVariant *name, gpointer data)
{
  const SpoorTemplate *template = spoor_template_find (g_variant_get_string (name, NULL));

  g_autoptr (GError) error = NULL;

  spoor_window_accept_typing (data);
  if (template != NULL)
    spoor_document_add_template (spoor_window_get_document (data), template, &error);
  report (data, error);
}

static void
add_pack (SpoorWindow *self, SpoorPack *pack, const SpoorOrigin *origin)
{
  g_autoptr (GError) error = NULL;

  /* Play mode holds on to the pack that it started with. */
  if (self->shown_mode == SPOOR_MODE_PLAY)
    spoor_session_set_mode (self->session, SPOOR_MODE_EDIT);
  spoor_document_add_levels (spoor_window_get_document (self), pack->levels, &error);
  report (self, error);
}

static void
on_file_chosen (const char *path, gpointer data)
{
  if (path != NULL)
    spoor_window_read_pack (data, path, add_pack);
}

static void
add_from_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const SpoorFileFilter filters[] = { { _ ("Levels and Packs"), "spoor spoorpack" }, { NULL } };

  spoor_choose_file (
      data,
      &(SpoorFileRequest){ _ ("Add Levels"),
                           .beside = spoor_document_get_path (spoor_window_get_document (data)),
                           .filters = filters },
      on_file_chosen, data);
}

static void
duplicate_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GError) error = NULL;

  spoor_window_accept_typing (data);
  spoor_document_duplicate_level (spoor_window_get_document (data), &error);
  report (data, error);
}

static void
on_name_entered (const char *name, gpointer document)
{
  spoor_document_rename_level (document, name);
}

static void
rename_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorDocument *document = spoor_window_get_document (data);

  spoor_ask_text (data, _ ("Rename Level"), NULL, spoor_document_get_level (document)->name, _ ("_Rename"),
                  on_name_entered, document);
}

static void
delete_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpoorDocument *document = spoor_window_get_document (data);
  g_autofree char *text =
      g_strdup_printf (_ ("“%s” was deleted"), spoor_level_get_title (spoor_document_get_level (document)));

  spoor_document_delete_level (document);
  spoor_window_toast (data, text, _ ("_Undo"), "win.undo");
}

static void
move_up (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_document_move_level (spoor_window_get_document (data), get_index (data), get_index (data) - 1);
}

static void
move_down (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_document_move_level (spoor_window_get_document (data), get_index (data), get_index (data) + 1);
}

static void
previous_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_window_accept_typing (data);
  spoor_document_select_level (spoor_window_get_document (data), get_index (data) - 1);
}

static void
next_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_window_accept_typing (data);
  spoor_document_select_level (spoor_window_get_document (data), get_index (data) + 1);
}

static void
on_session_changed (SpoorWindow *self, SpoorChanges changes)
{
  SpoorMode mode = spoor_session_get_mode (self->session);
  bool is_working = spoor_mode_has_canvas (mode);
  bool has_previous = is_working && get_index (self) > 0;
  bool has_next = is_working && get_index (self) + 1 <
                                    spoor_document_get_pack (spoor_window_get_document (self))->levels->len;

  if (!(changes & (SPOOR_CHANGED_DOCUMENT | SPOOR_CHANGED_MODE)))
    return;
  spoor_window_enable_action (self, "rename-level", is_working);
  spoor_window_enable_action (self, "delete-level", has_previous || has_next);
  spoor_window_enable_action (self, "move-level-up", has_previous);
  spoor_window_enable_action (self, "move-level-down", has_next);
  spoor_window_enable_action (self, "previous-level", has_previous);
  spoor_window_enable_action (self, "next-level", has_next);
}

void
spoor_window_init_levels (SpoorWindow *window)
{
  static const GActionEntry actions[] = {
    { "add-level", add_level, "s" },        { "add-from-file", add_from_file },
    { "duplicate-level", duplicate_level }, { "rename-level", rename_level },
    { "delete-level", delete_level },       { "move-level-up", move_up },
    { "move-level-down", move_down },       { "previous-level", previous_level },
    { "next-level", next_level },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_swapped (window->session, "changed", G_CALLBACK (on_session_changed), window);
}
