/* The game's commands as the play view's actions, and those that only a desktop can carry out. */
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

static void
on_report_named (const char *path, gpointer data)
{
  const SpoorGame *game = spoor_play_get_last_game (((SpoorPlayView *) data)->play);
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
  g_autofree char *title =
      g_strdup_printf (_ ("%s, as played"),
                       spoor_level_get_title (spoor_game_get_level (spoor_play_get_last_game (self->play))));
  g_autofree char *name = spoor_suggest_file_name (title, ".spoor");

  spoor_choose_file (GTK_WIDGET (self),
                     &(SpoorFileRequest){ _ ("Save This Game"), true, name, NULL, filters }, on_report_named,
                     self);
}

void
spoor_play_actions_run (SpoorCommand command, gpointer view)
{
  if (command == SPOOR_COMMAND_MUTE)
    toggle_mute (view);
  else if (command == SPOOR_COMMAND_REPORT)
    save_report (view);
  else
    g_signal_emit_by_name (view, spoor_command_get_name (command));
}

static const char *
get_action (SpoorCommand command)
{
  static const char *actions[SPOOR_N_COMMANDS];

  if (actions[command] == NULL)
    {
      g_autofree char *name = g_strconcat ("play.", spoor_command_get_name (command), NULL);

      actions[command] = g_intern_string (name);
    }
  return actions[command];
}

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SpoorPlay *play = SPOOR_PLAY_VIEW (widget)->play;

  for (SpoorCommand command = 0; command < SPOOR_N_COMMANDS; command++)
    if (g_str_equal (get_action (command), name))
      {
        spoor_play_run (play, command);
        if (command < SPOOR_COMMAND_LEAVE && play->phase != SPOOR_PHASE_STOPPED)
          gtk_widget_grab_focus (widget);
      }
}

void
spoor_play_actions_install (GtkWidgetClass *widget_class)
{
  for (SpoorCommand command = 0; command < SPOOR_N_COMMANDS; command++)
    gtk_widget_class_install_action (widget_class, get_action (command), NULL, activate);
}

void
spoor_play_actions_update (SpoorPlayView *self)
{
  const SpoorPlay *play = self->play;

  for (SpoorCommand command = 0; command < SPOOR_N_COMMANDS; command++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), get_action (command),
                                   spoor_play_can_run (play, command));
  gtk_widget_set_visible (self->undo_button, spoor_play_can_run (play, SPOOR_COMMAND_RESTART) &&
                                                 spoor_game_allows_undo (play->game));
  gtk_widget_set_visible (self->retire_button, spoor_play_can_run (play, SPOOR_COMMAND_RETIRE));
  show_mute (self);
}
