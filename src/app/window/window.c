/* The window's frame: its header and its modes. app/new-window.c fills it. */
#include "app/window/settings.h"
#include "app/window/stage.h"
#include "app/window/window-private.h"
#include "view/accessible.h"
#include "view/style.h"
#include "view/toast.h"

G_DEFINE_FINAL_TYPE (SpoorWindow, spoor_window, ADW_TYPE_APPLICATION_WINDOW)

static const char *const mode_names[] = { "edit", "debug", "play", "welcome" };

void
spoor_window_enable_action (SpoorWindow *window, const char *name, bool enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name)),
                               enabled);
}

static void
show_title (SpoorWindow *self)
{
  SpoorDocument *document = spoor_window_get_document (self);
  const SpoorPack *pack = spoor_document_get_pack (document);
  const char *path = spoor_document_get_path (document);
  bool is_open = spoor_session_get_mode (self->session) != SPOOR_MODE_WELCOME;
  g_autofree char *file = path != NULL ? g_filename_display_basename (path) : NULL;
  const SpoorLevel *level = spoor_document_get_level (document);
  bool goes_by_file = file != NULL && spoor_pack_is_level (pack) && *level->name == '\0';
  g_autofree char *title = g_strconcat (spoor_document_is_modified (document) ? "• " : "",
                                        goes_by_file ? file : spoor_level_get_title (level), NULL);
  g_autofree char *whole = g_strdup_printf ("%s – Spoor", title);
  g_autofree char *subtitle = NULL;

  if (spoor_pack_is_level (pack))
    subtitle = g_strdup (file != NULL && !goes_by_file ? file : "");
  else
    subtitle = g_strdup_printf (_ ("%s · level %u of %u"),
                                *pack->name == '\0' && file != NULL ? file : spoor_pack_get_title (pack),
                                spoor_document_get_level_index (document) + 1, pack->levels->len);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), *subtitle != '\0');
  gtk_window_set_title (GTK_WINDOW (self), is_open ? whole : "Spoor");
}

static void
show_mode (SpoorWindow *self)
{
  SpoorMode mode = spoor_session_get_mode (self->session);
  SpoorMode old = self->shown_mode;
  bool is_open = mode != SPOOR_MODE_WELCOME;

  /* Until it is shown as the mode, the play view's changes are not the designer's. */
  self->shown_mode = SPOOR_MODE_WELCOME;
  if (old == SPOOR_MODE_PLAY)
    spoor_window_stop_playing (self);
  if (mode == SPOOR_MODE_PLAY)
    spoor_window_start_playing (self);
  self->shown_mode = mode;

  g_simple_action_set_state (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), "mode")),
                             g_variant_new_string (mode_names[mode]));
  spoor_window_enable_action (self, "mode", is_open);
  gtk_widget_set_visible (self->history_box, is_open);
  gtk_widget_set_visible (self->header_tools, is_open);
  gtk_stack_set_visible_child_name (self->header_centre, is_open ? "modes" : "name");
  if (spoor_mode_has_canvas (mode))
    {
      gtk_stack_set_visible_child_name (self->left, mode_names[mode]);
      gtk_stack_set_visible_child_name (self->right, mode_names[mode]);
      gtk_stack_set_visible_child_name (self->bottom, mode_names[mode]);
    }
  gtk_stack_set_visible_child_name (self->pages, mode == SPOOR_MODE_DEBUG ? "edit" : mode_names[mode]);
  if (is_open)
    gtk_widget_grab_focus (mode == SPOOR_MODE_PLAY ? GTK_WIDGET (self->play_view)
                                                   : GTK_WIDGET (self->canvas));
}

static void
on_session_changed (SpoorWindow *self, SpoorChanges changes)
{

  if (changes & SPOOR_CHANGED_MODE)
    show_mode (self);
  if (changes & (SPOOR_CHANGED_DOCUMENT | SPOOR_CHANGED_MODE))
    show_title (self);
  if (changes & (SPOOR_CHANGED_LEVEL | SPOOR_CHANGED_MODE))
    spoor_replay_clear (&self->resumed);

  /* An offer to undo is about one change, and must not undo a later one. */
  if (changes & SPOOR_CHANGED_DOCUMENT)
    spoor_window_withdraw_offer (self, "win.undo");
  if (changes & SPOOR_CHANGED_OVERLAYS)
    {
      g_auto (GStrv) overlays = spoor_session_list_overlays (self->session);

      g_settings_set_strv (spoor_settings_get (), "overlays", (const char *const *) overlays);
    }
}

static void
on_notice (SpoorWindow *self, const char *text)
{
  spoor_window_toast (self, text, NULL, NULL);
}

static void
change_mode (GSimpleAction *action, GVariant *name, gpointer data)
{
  SpoorWindow *self = data;

  spoor_window_accept_typing (self);
  spoor_replay_clear (&self->resumed);
  if (g_str_equal (mode_names[SPOOR_MODE_PLAY], g_variant_get_string (name, NULL)))
    spoor_window_ask_to_play (self);
  for (SpoorMode mode = SPOOR_MODE_EDIT; mode <= SPOOR_MODE_DEBUG; mode++)
    if (g_str_equal (mode_names[mode], g_variant_get_string (name, NULL)))
      spoor_session_set_mode (self->session, mode);
  if (self->shown_mode != SPOOR_MODE_PLAY)
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static SpoorCanvas *
get_shown_canvas (SpoorWindow *self)
{
  return self->shown_mode == SPOOR_MODE_PLAY ? spoor_play_view_get_canvas (self->play_view) : self->canvas;
}

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_canvas_zoom_by (get_shown_canvas (data), G_SQRT2);
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_canvas_zoom_by (get_shown_canvas (data), 1 / G_SQRT2);
}

static void
zoom_fit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  spoor_canvas_fit (get_shown_canvas (data));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (SPOOR_UI "window/shortcuts.ui");
  GtkWindow *shortcuts = GTK_WINDOW (gtk_builder_get_object (builder, "root"));

  gtk_window_set_transient_for (shortcuts, data);
  gtk_window_present (shortcuts);
}

static void
on_left_toggled (SpoorWindow *self)
{
  spoor_window_show_side (self, false);
}

static void
restore_layout (SpoorWindow *self)
{
  static const char *const toggles[] = { "show-left", "show-right", "show-grid" };
  GSettings *settings = spoor_settings_get ();
  g_auto (GStrv) overlays = g_settings_get_strv (settings, "overlays");
  int width;
  int height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "maximized"))
    gtk_window_maximize (GTK_WINDOW (self));
  for (gsize i = 0; i < G_N_ELEMENTS (toggles); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, toggles[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
  g_signal_connect_object (settings, "changed::show-left", G_CALLBACK (on_left_toggled), self,
                           G_CONNECT_SWAPPED);
  spoor_window_show_side (self, false);
  g_settings_bind (settings, "show-right", self->right, "visible", G_SETTINGS_BIND_GET);
  for (char **name = overlays; *name != NULL; name++)
    spoor_session_set_overlay (self->session, *name, true);
}

static void
spoor_window_unmap (GtkWidget *widget)
{
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (widget), &width, &height);
  g_settings_set (spoor_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (spoor_settings_get (), "maximized", gtk_window_is_maximized (GTK_WINDOW (widget)));
  GTK_WIDGET_CLASS (spoor_window_parent_class)->unmap (widget);
}

static void
spoor_window_dispose (GObject *object)
{
  SpoorWindow *self = SPOOR_WINDOW (object);

  g_signal_handlers_disconnect_by_data (self->session, self);
  if (self->watch != NULL)
    spoor_window_abandon_jobs (self);
  spoor_replay_clear (&self->resumed);
  spoor_replay_clear (&self->recorded);
  g_clear_pointer (&self->run_name, g_free);
  spoor_job_abandon (&self->save_job);
  g_clear_pointer (&self->next_save, g_free);
  g_clear_object (&self->watch);
  g_clear_object (&self->drafts);
  G_OBJECT_CLASS (spoor_window_parent_class)->dispose (object);
}

static void
spoor_window_finalize (GObject *object)
{
  g_object_unref (SPOOR_WINDOW (object)->session);
  G_OBJECT_CLASS (spoor_window_parent_class)->finalize (object);
}

static void
spoor_window_class_init (SpoorWindowClass *klass)
{
  static const SpoorPanelChild children[] = {
    SPOOR_PANEL_CHILD (SpoorWindow, toasts),         SPOOR_PANEL_CHILD (SpoorWindow, title),
    SPOOR_PANEL_CHILD (SpoorWindow, subtitle),       SPOOR_PANEL_CHILD (SpoorWindow, history_box),
    SPOOR_PANEL_CHILD (SpoorWindow, undo_button),    SPOOR_PANEL_CHILD (SpoorWindow, redo_button),
    SPOOR_PANEL_CHILD (SpoorWindow, header_centre),  SPOOR_PANEL_CHILD (SpoorWindow, header_slot),
    SPOOR_PANEL_CHILD (SpoorWindow, header_tools),   SPOOR_PANEL_CHILD (SpoorWindow, recent_menu),
    SPOOR_PANEL_CHILD (SpoorWindow, new_menu),       SPOOR_PANEL_CHILD (SpoorWindow, pages),
    SPOOR_PANEL_CHILD (SpoorWindow, welcome),        SPOOR_PANEL_CHILD (SpoorWindow, stage),
    SPOOR_PANEL_CHILD (SpoorWindow, play),           SPOOR_PANEL_CHILD (SpoorWindow, left),
    SPOOR_PANEL_CHILD (SpoorWindow, right),          SPOOR_PANEL_CHILD (SpoorWindow, bottom),
    SPOOR_PANEL_CHILD (SpoorWindow, edit_tools),     SPOOR_PANEL_CHILD (SpoorWindow, debug_tools),
    SPOOR_PANEL_CHILD (SpoorWindow, debug_slot),     SPOOR_PANEL_CHILD (SpoorWindow, debug_column),
    SPOOR_PANEL_CHILD (SpoorWindow, level_list),     SPOOR_PANEL_CHILD (SpoorWindow, run_list),
    SPOOR_PANEL_CHILD (SpoorWindow, edit_inspector), SPOOR_PANEL_CHILD (SpoorWindow, debug_inspector),
    SPOOR_PANEL_CHILD (SpoorWindow, status_bar),     SPOOR_PANEL_CHILD (SpoorWindow, transport),
    SPOOR_PANEL_CHILD (SpoorWindow, timeline),       SPOOR_PANEL_CHILD (SpoorWindow, stage_toasts),
    SPOOR_PANEL_CHILD (SpoorWindow, waits),          SPOOR_PANEL_CHILD (SpoorWindow, side),
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = spoor_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = spoor_window_finalize;
  widget_class->unmap = spoor_window_unmap;
  gtk_widget_class_set_template_from_resource (widget_class, SPOOR_UI "window/window.ui");
  for (gsize i = 0; i < G_N_ELEMENTS (children); i++)
    gtk_widget_class_bind_template_child_full (widget_class, children[i].id, FALSE,
                                               (gssize) children[i].offset);
}

static void
spoor_window_init (SpoorWindow *self)
{
  static const GActionEntry actions[] = {
    { "mode", NULL, "s", "'welcome'", change_mode },
    { "zoom-in", zoom_in },
    { "zoom-out", zoom_out },
    { "zoom-fit", zoom_fit },
    { "show-help-overlay", show_shortcuts },
  };

  self->session = spoor_session_new ();
  self->shown_mode = SPOOR_MODE_WELCOME;
  gtk_widget_init_template (GTK_WIDGET (self));
  spoor_accessible_mend (GTK_WIDGET (self));
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  restore_layout (self);
  g_signal_connect_swapped (self->session, "changed", G_CALLBACK (on_session_changed), self);
  g_signal_connect_swapped (self->session, "notice", G_CALLBACK (on_notice), self);
}

SpoorSession *
spoor_window_get_session (SpoorWindow *window)
{
  return window->session;
}

SpoorScene
spoor_window_get_scene (SpoorWindow *window)
{
  return spoor_stage_get_scene (window->session);
}

void
spoor_window_add (SpoorWindow *window, SpoorSlot slot, GtkWidget *widget)
{
  gtk_box_append (slot == SPOOR_SLOT_HEADER ? window->header_slot
                  : slot == SPOOR_SLOT_SIDE ? window->side
                                            : window->debug_column,
                  widget);
}

void
spoor_window_show_side (SpoorWindow *window, bool is_shown)
{
  if (!is_shown && gtk_widget_get_focus_child (GTK_WIDGET (window->side)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (window->canvas));
  gtk_widget_set_visible (GTK_WIDGET (window->side), is_shown);
  gtk_widget_set_visible (GTK_WIDGET (window->left),
                          !is_shown && g_settings_get_boolean (spoor_settings_get (), "show-left"));
}

void
spoor_window_toast (SpoorWindow *window, const char *text, const char *button, const char *action)
{
  /* Over the canvas, it leaves the timeline in view. */
  spoor_toast_show (window->shown_mode == SPOOR_MODE_DEBUG ? window->stage_toasts : window->toasts, text,
                    button, action);
}

void
spoor_window_withdraw_offer (SpoorWindow *window, const char *action)
{
  spoor_toast_withdraw (window->toasts, action);
  spoor_toast_withdraw (window->stage_toasts, action);
}
