/* What each screen of the player's window shows, and the ways between them. */
#include "player/window-private.h"

#include "game/title.h"
#include "player/bundled.h"
#include "view/thumbnail.h"

#define COVER_WIDTH 720
#define COVER_HEIGHT 420

static SpoorCard
describe_game (guint index, gpointer data)
{
  const SpoorPack *pack = ((SpoorPlayerWindow *) data)->bundled->pdata[index];
  g_autoptr (SpoorProgressFile) saved = spoor_progress_file_open (pack, NULL);
  const SpoorProgress *progress = saved->progress;

  return (SpoorCard){ spoor_pack_get_level (pack, spoor_progress_find_next (progress)),
                      g_strdup (spoor_pack_get_title (pack)), spoor_progress_describe (progress, pack),
                      spoor_progress_count_cleared (progress) == pack->levels->len };
}

static SpoorCard
describe_level (guint index, gpointer data)
{
  SpoorPlayerWindow *self = data;
  SpoorLevel *level = spoor_pack_get_level (self->pack, index);

  return (SpoorCard){ level, g_strdup_printf ("%u. %s", index + 1, spoor_level_get_title (level)),
                      spoor_progress_describe_level (self->saved->progress, self->pack, index),
                      spoor_progress_get_best (self->saved->progress, index) != NULL };
}

static void
set_title (SpoorPlayerWindow *self, const char *title, const char *subtitle)
{
  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

static void
show_games (SpoorPlayerWindow *self)
{
  if (self->bundled == NULL)
    self->bundled = spoor_load_bundled_packs ();
  set_title (self, _ ("Spoor Player"), "");
  spoor_card_grid_fill (self->game_grid, self->bundled->len, describe_game, self);
  spoor_card_grid_focus (self->game_grid, self->bundled_index);
}

static void
show_title (SpoorPlayerWindow *self)
{
  g_auto (SpoorTitle) title = spoor_title_new (self->pack, self->saved->progress);
  g_autoptr (GdkPaintable) cover =
      spoor_thumbnail_new (spoor_pack_get_level (self->pack, title.next), COVER_WIDTH, COVER_HEIGHT);

  set_title (self, title.name, "");
  gtk_picture_set_paintable (self->cover, cover);
  gtk_label_set_text (self->pack_name, title.name);
  gtk_label_set_text (self->pack_author, title.credit);
  gtk_widget_set_visible (GTK_WIDGET (self->pack_author), *title.credit != '\0');
  gtk_label_set_text (self->introduction, title.introduction);
  gtk_widget_set_visible (gtk_widget_get_ancestor (GTK_WIDGET (self->introduction), GTK_TYPE_SCROLLED_WINDOW),
                          *title.introduction != '\0');
  gtk_label_set_text (self->pack_progress, title.progress);
  gtk_button_set_label (self->play_button, title.play);
  gtk_widget_set_visible (self->games_button, spoor_progress_file_read_games (self->saved)->len > 0);
  gtk_widget_set_visible (self->levels_button, self->pack->levels->len > 1);
  gtk_widget_grab_focus (GTK_WIDGET (self->play_button));
}

static void
show_levels (SpoorPlayerWindow *self)
{
  g_autofree char *progress = spoor_progress_describe (self->saved->progress, self->pack);

  set_title (self, spoor_pack_get_title (self->pack), progress);
  spoor_card_grid_fill (self->level_grid, self->pack->levels->len, describe_level, self);
  spoor_card_grid_focus (self->level_grid, self->level_index);
}

void
spoor_player_window_show (SpoorPlayerWindow *self, SpoorScreen screen)
{
  static const char *const names[] = { "games", "title", "levels", "play", "loading" };

  self->screen = screen;
  if (screen != SPOOR_SCREEN_PLAY)
    spoor_play_view_stop (self->view);
  if (screen != SPOOR_SCREEN_LOADING)
    g_cancellable_cancel (self->loading);
  gtk_stack_set_visible_child_name (self->screens, names[screen]);
  gtk_widget_set_visible (self->back_button, screen != SPOOR_SCREEN_GAMES);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "player.save-games",
                                 screen != SPOOR_SCREEN_GAMES && screen != SPOOR_SCREEN_LOADING);
  gtk_spinner_set_spinning (self->spinner, screen == SPOOR_SCREEN_LOADING);
  if (screen == SPOOR_SCREEN_GAMES)
    show_games (self);
  else if (screen == SPOOR_SCREEN_TITLE)
    show_title (self);
  else if (screen == SPOOR_SCREEN_LEVELS)
    show_levels (self);
}

void
spoor_player_window_show_pack (SpoorPlayerWindow *self, SpoorPack *pack, const char *path)
{
  spoor_play_view_stop (self->view);
  spoor_card_grid_fill (self->level_grid, 0, describe_level, self);
  spoor_pack_ref (pack);
  g_clear_pointer (&self->pack, spoor_pack_unref);
  g_clear_pointer (&self->saved, spoor_progress_file_free);
  self->pack = pack;
  self->saved = spoor_progress_file_open (pack, path);
  if (*pack->name == '\0' && path != NULL && !spoor_pack_is_level (pack))
    {
      g_autofree char *file = g_filename_display_basename (path);

      spoor_set_text (&pack->name, file);
    }
  self->level_index = spoor_progress_find_next (self->saved->progress);
  spoor_play_view_set_progress (self->view, self->saved);
  spoor_player_window_show (self, SPOOR_SCREEN_TITLE);
}

void
spoor_player_window_on_level_changed (SpoorPlayerWindow *self)
{
  g_autofree char *place = NULL;

  self->level_index = spoor_play_view_get_level_index (self->view);
  place = spoor_title_describe_place (self->pack, self->level_index);
  set_title (self, spoor_level_get_title (spoor_pack_get_level (self->pack, self->level_index)), place);
}

void
spoor_player_window_play (SpoorPlayerWindow *self, guint level_index)
{
  spoor_player_window_show (self, SPOOR_SCREEN_PLAY);
  spoor_play_view_start (self->view, self->pack, level_index,
                         spoor_pack_get_level (self->pack, level_index)->seed, NULL);
  spoor_canvas_fit (spoor_play_view_get_canvas (self->view));
  spoor_player_window_on_level_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

void
spoor_player_window_go_back (SpoorPlayerWindow *self)
{
  if (self->screen == SPOOR_SCREEN_PLAY && self->pack->levels->len > 1)
    spoor_player_window_show (self, SPOOR_SCREEN_LEVELS);
  else if (self->screen > SPOOR_SCREEN_TITLE && self->pack != NULL)
    spoor_player_window_show (self, SPOOR_SCREEN_TITLE);
  else if (self->screen != SPOOR_SCREEN_GAMES)
    spoor_player_window_show (self, SPOOR_SCREEN_GAMES);
}
