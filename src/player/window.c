#include "player/window-private.h"

#include "base/system/file.h"
#include "kinds/kinds.h"
#include "player/gamepads.h"
#include "player/menu-buttons.h"
#include "view/dialogs.h"
#include "view/style.h"

G_DEFINE_FINAL_TYPE (SpoorPlayerWindow, spoor_player_window, ADW_TYPE_WINDOW)

static void
load_pack (GTask *task, gpointer source, gpointer path, GCancellable *cancellable)
{
  GError *error = NULL;
  SpoorPack *pack = spoor_pack_load (path, &error);

  if (pack != NULL)
    g_task_return_pointer (task, pack, (GDestroyNotify) spoor_pack_unref);
  else
    g_task_return_error (task, error);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SpoorPack) pack = g_task_propagate_pointer (G_TASK (result), &error);

  if (pack != NULL)
    spoor_player_window_show_pack (data, pack, g_task_get_task_data (G_TASK (result)));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      spoor_player_window_go_back (data);
      spoor_tell (data, _ ("Could Not Open the File"), error->message);
    }
}

static void
on_file_chosen (const char *path, gpointer data)
{
  SpoorPlayerWindow *self = data;
  g_autoptr (GTask) task = NULL;

  if (path == NULL)
    return;
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  spoor_player_window_show (self, SPOOR_SCREEN_LOADING);
  task = g_task_new (NULL, self->loading, on_loaded, self);
  g_task_set_task_data (task, g_strdup (path), g_free);
  g_task_run_in_thread (task, load_pack);
}

static void
open_file (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const SpoorFileFilter filters[] = { { _ ("Spoor packs and levels"), "spoorpack spoor" },
                                      { _ ("All files"), NULL },
                                      { NULL } };

  spoor_choose_file (widget, &(SpoorFileRequest){ _ ("Open a Game"), .filters = filters }, on_file_chosen,
                     widget);
}

static void
on_games_named (const char *path, gpointer data)
{
  SpoorPlayerWindow *self = data;
  g_autofree char *text = spoor_journal_to_text (spoor_progress_file_read_games (self->saved));
  g_autoptr (GError) error = NULL;

  if (path == NULL)
    return;
  if (spoor_file_write (path, text, strlen (text), &error))
    spoor_tell (data, _ ("Games Saved"),
                _ ("Give the file to the game’s designer. It holds your moves, and nothing about you."));
  else
    spoor_tell (data, _ ("Could Not Save the Games"), error->message);
}

static void
save_games (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const SpoorFileFilter filters[] = { { _ ("Played games"), SPOOR_JOURNAL_SUFFIX }, { NULL } };
  g_autofree char *name = spoor_suggest_file_name (spoor_pack_get_title (SPOOR_PLAYER_WINDOW (widget)->pack),
                                                   "." SPOOR_JOURNAL_SUFFIX);

  spoor_choose_file (widget, &(SpoorFileRequest){ _ ("Save My Games"), true, name, NULL, filters },
                     on_games_named, widget);
}

static void
go_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  spoor_player_window_go_back (SPOOR_PLAYER_WINDOW (widget));
}

static void
toggle_full_screen (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_object_set (widget, "fullscreened", !gtk_window_is_fullscreen (GTK_WINDOW (widget)), NULL);
}

static void
show_about (GtkWidget *widget, const char *name, GVariant *parameter)
{
  spoor_show_about (widget, _ ("Spoor Player"));
}

static void
on_game_chosen (SpoorPlayerWindow *self, guint index)
{
  self->bundled_index = index;
  spoor_player_window_show_pack (self, self->bundled->pdata[index], NULL);
}

static void
on_play_clicked (SpoorPlayerWindow *self)
{
  if (self->screen == SPOOR_SCREEN_TITLE)
    spoor_player_window_play (self, spoor_progress_find_next (self->saved->progress));
}

static void
on_levels_clicked (SpoorPlayerWindow *self)
{
  spoor_player_window_show (self, SPOOR_SCREEN_LEVELS);
}

static gboolean
on_pad_button (SpoorPlayerWindow *self, guint pad, SpoorButton button, gboolean is_down)
{
  if (!is_down || self->screen == SPOOR_SCREEN_PLAY || !spoor_widget_is_in_front (GTK_WIDGET (self)))
    return FALSE;
  if (button == SPOOR_BUTTON_BACK)
    spoor_player_window_go_back (self);
  else
    spoor_menu_press (GTK_WIDGET (self->screens),
                      button == SPOOR_BUTTON_PAUSE ? SPOOR_BUTTON_ACTION : button);
  return TRUE;
}

static void
spoor_player_window_dispose (GObject *object)
{
  SpoorPlayerWindow *self = SPOOR_PLAYER_WINDOW (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  G_OBJECT_CLASS (spoor_player_window_parent_class)->dispose (object);
}

static void
spoor_player_window_finalize (GObject *object)
{
  SpoorPlayerWindow *self = SPOOR_PLAYER_WINDOW (object);

  g_clear_pointer (&self->bundled, g_ptr_array_unref);
  g_clear_pointer (&self->pack, spoor_pack_unref);
  g_clear_pointer (&self->saved, spoor_progress_file_free);
  G_OBJECT_CLASS (spoor_player_window_parent_class)->finalize (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "player.open", NULL, open_file);
  gtk_widget_class_install_action (widget_class, "player.save-games", NULL, save_games);
  gtk_widget_class_install_action (widget_class, "player.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "player.full-screen", NULL, toggle_full_screen);
  gtk_widget_class_install_action (widget_class, "player.about", NULL, show_about);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "player.open", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "player.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_ALT_MASK, "player.back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F11, 0, "player.full-screen", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_q, GDK_CONTROL_MASK, "window.close", NULL);
}

static void
spoor_player_window_class_init (SpoorPlayerWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = spoor_player_window_dispose;
  G_OBJECT_CLASS (klass)->finalize = spoor_player_window_finalize;
  install_actions (widget_class);

  g_type_ensure (SPOOR_TYPE_CARD_GRID);
  g_type_ensure (SPOOR_TYPE_PLAY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, SPOOR_UI "player/window.ui");
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, title);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, screens);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, game_grid);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, level_grid);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, cover);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, pack_name);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, pack_author);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, introduction);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, pack_progress);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, play_button);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, levels_button);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, games_button);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayerWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, on_game_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_play_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_levels_clicked);
  gtk_widget_class_bind_template_callback (widget_class, spoor_player_window_play);
  gtk_widget_class_bind_template_callback (widget_class, spoor_player_window_go_back);
  gtk_widget_class_bind_template_callback (widget_class, spoor_player_window_on_level_changed);
}

static void
spoor_player_window_init (SpoorPlayerWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (spoor_gamepads_get (), "button", G_CALLBACK (on_pad_button), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
spoor_player_window_new (GtkApplication *application, SpoorPack *pack, const char *path)
{
  SpoorPlayerWindow *self = g_object_new (SPOOR_TYPE_PLAYER_WINDOW, "application", application, NULL);

  if (pack != NULL)
    spoor_player_window_show_pack (self, pack, path);
  else
    spoor_player_window_show (self, SPOOR_SCREEN_GAMES);
  return GTK_WIDGET (self);
}
