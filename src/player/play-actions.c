/* The play view's commands, which its buttons, keys and gamepads all go through. */
#include "player/play-view-private.h"
#include "player/report.h"
#include "player/speaker.h"
#include "view/dialogs.h"

/* A game on its way into a file. */
typedef struct
{
  SpoorLevel *level;
  guint64 seed;
  GArray *moves;
  char *path;
} Report;

static void
go_on (SpoorPlayView *self)
{
  spoor_play_view_enter (self, spoor_game_is_real_time (self->game) && !spoor_game_is_over (self->game)
                                   ? SPOOR_PHASE_COUNTDOWN
                                   : SPOOR_PHASE_PLAYING);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
proceed (SpoorPlayView *self)
{
  if (self->phase == SPOOR_PHASE_READY || self->phase == SPOOR_PHASE_PAUSED)
    go_on (self);
  else if (self->phase == SPOOR_PHASE_JOINING)
    {
      self->is_seated = true;
      spoor_play_view_enter (self, spoor_play_view_reset (self) ? spoor_play_view_get_opening (self)
                                                                : SPOOR_PHASE_UNFINISHED);
    }
}

static void
pause_game (SpoorPlayView *self)
{
  spoor_play_view_enter (self, SPOOR_PHASE_PAUSED);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
restart (SpoorPlayView *self)
{
  if (spoor_play_view_reset (self))
    go_on (self);
}

static void
undo (SpoorPlayView *self)
{
  spoor_game_undo (self->game);
  self->is_recorded = false;
  go_on (self);
}

static void
retire (SpoorPlayView *self)
{
  self->game->kind->retire (self->game);
  go_on (self);
}

static void
next_level (SpoorPlayView *self)
{
  /* A button acts a moment after its key, so a double press can come after the last level has begun. */
  if (self->level_index + 1 < self->pack->levels->len &&
      (self->phase == SPOOR_PHASE_RESULTS || self->phase == SPOOR_PHASE_UNFINISHED))
    spoor_play_view_go_to_level (self, self->level_index + 1);
}

static void
choose_players (SpoorPlayView *self)
{
  self->is_seated = false;
  self->seats = (SpoorSeats){ self->seats.count };
  spoor_play_view_enter (self, spoor_play_view_reset (self) ? SPOOR_PHASE_JOINING : SPOOR_PHASE_UNFINISHED);
}

static void
leave (SpoorPlayView *self)
{
  g_signal_emit_by_name (self, "leave");
}

static void
debug (SpoorPlayView *self)
{
  g_signal_emit_by_name (self, "debug");
}

static void
show_mute (SpoorPlayView *self)
{
  const char *name = spoor_speaker_is_muted () ? _ ("Unmute") : _ ("Mute");
  const char *icon = spoor_speaker_is_muted () ? "audio-volume-muted-symbolic" : "audio-volume-high-symbolic";

  if (g_strcmp0 (gtk_button_get_icon_name (GTK_BUTTON (self->mute_button)), icon) == 0)
    return;
  gtk_button_set_icon_name (GTK_BUTTON (self->mute_button), icon);
  gtk_widget_set_tooltip_text (self->mute_button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->mute_button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  gtk_widget_set_visible (self->mute_button, spoor_speaker_exists ());
}

static void
toggle_mute (SpoorPlayView *self)
{
  spoor_speaker_set_muted (!spoor_speaker_is_muted ());
  show_mute (self);
}

static void
free_report (gpointer data)
{
  Report *report = data;

  spoor_level_unref (report->level);
  g_array_unref (report->moves);
  g_free (report->path);
  g_free (report);
}

static void
write_report (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Report *report = data;
  GError *error = NULL;

  if (spoor_report_save (report->level, report->seed, report->moves, report->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_report_written (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  bool is_saved = g_task_propagate_boolean (G_TASK (result), &error);

  if (gtk_widget_get_root (GTK_WIDGET (source)) == NULL)
    return;
  if (is_saved)
    spoor_play_view_toast (SPOOR_PLAY_VIEW (source), _ ("Saved. Open it in Spoor to step through the game."));
  else
    spoor_tell (GTK_WIDGET (source), _ ("Could Not Save the Game"), error->message);
}

/* After a restart, the game worth reporting is the one before. */
static const SpoorGame *
find_last_game (SpoorPlayView *self)
{
  return self->game != NULL && spoor_timeline_get_length (self->game->timeline) > 0 ? self->game
                                                                                    : self->previous_game;
}

static void
on_report_named (const char *path, gpointer data)
{
  const SpoorGame *game = find_last_game (data);
  g_autoptr (GTask) task = NULL;
  Report *report;

  if (path == NULL || game == NULL)
    return;
  report = g_new (Report, 1);
  *report =
      (Report){ spoor_level_ref (spoor_game_get_level (game)), spoor_timeline_get_end (game->timeline)->seed,
                g_array_copy ((GArray *) spoor_timeline_get_moves (game->timeline)), g_strdup (path) };
  task = g_task_new (data, NULL, on_report_written, NULL);
  g_task_set_task_data (task, report, free_report);
  g_task_run_in_thread (task, write_report);
}

static void
save_report (SpoorPlayView *self)
{
  const SpoorFileFilter filters[] = { { _ ("Spoor levels"), "spoor" }, { NULL } };

  /* Translators: a file’s name; %s is a level’s. */
  g_autofree char *title = g_strdup_printf (
      _ ("%s, as played"), spoor_level_get_title (spoor_game_get_level (find_last_game (self))));
  g_autofree char *name = spoor_suggest_file_name (title, ".spoor");

  spoor_choose_file (GTK_WIDGET (self),
                     &(SpoorFileRequest){ _ ("Save This Game"), true, name, NULL, filters }, on_report_named,
                     self);
}

static const struct
{
  const char *name;
  void (*run) (SpoorPlayView *self);
} actions[] = {
  { "play.proceed", proceed },
  { "play.pause", pause_game },
  { "play.restart", restart },
  { "play.undo", undo },
  { "play.retire", retire },
  { "play.next", next_level },
  { "play.players", choose_players },
  { "play.leave", leave },
  { "play.mute", toggle_mute },
  { "play.report", save_report },
  { "play.debug", debug },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, name) && SPOOR_PLAY_VIEW (widget)->phase != SPOOR_PHASE_STOPPED)
      actions[i].run (SPOOR_PLAY_VIEW (widget));
}

void
spoor_play_actions_install (GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, 0, "play.mute", NULL);
}

void
spoor_play_actions_update (SpoorPlayView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const SpoorGame *game = self->phase != SPOOR_PHASE_JOINING ? self->game : NULL;
  bool allows_undo = game != NULL && spoor_game_allows_undo (game);
  bool can_retire = game != NULL && !spoor_game_is_over (game) && game->kind->can_retire != NULL &&
                    game->kind->can_retire (game);

  gtk_widget_action_set_enabled (widget, "play.pause",
                                 self->phase == SPOOR_PHASE_PLAYING || self->phase == SPOOR_PHASE_COUNTDOWN);
  gtk_widget_action_set_enabled (widget, "play.restart", game != NULL);
  gtk_widget_action_set_enabled (widget, "play.undo",
                                 allows_undo && spoor_timeline_get_length (game->timeline) > 0);
  gtk_widget_action_set_enabled (widget, "play.retire", can_retire);
  gtk_widget_action_set_enabled (widget, "play.report", find_last_game (self) != NULL);
  gtk_widget_set_visible (self->undo_button, allows_undo);
  gtk_widget_set_visible (self->retire_button, can_retire);
  show_mute (self);
}
