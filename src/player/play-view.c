#include "player/play-view-private.h"
#include "player/speaker.h"
#include "player/worker.h"
#include "view/style.h"
#include "view/toast.h"

G_DEFINE_FINAL_TYPE (SpoorPlayView, spoor_play_view, GTK_TYPE_WIDGET)

static bool
has_focus_within (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, widget);
}

void
spoor_play_view_toast (SpoorPlayView *self, const char *text)
{
  spoor_toast_show (self->toasts, text, NULL, NULL);
}

static void
show_phase (SpoorPlayView *self)
{
  bool had_focus = has_focus_within (GTK_WIDGET (self));

  if (self->play->phase == SPOOR_PHASE_STOPPED)
    {
      spoor_play_clock_stop (self);
      return;
    }
  spoor_play_labels_show_gauges (self);
  spoor_play_labels_show_card (self);
  spoor_play_clock_wake (self);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
hear (SpoorNews news, gpointer data)
{
  SpoorPlayView *self = data;

  switch (news)
    {
    case SPOOR_NEWS_GAME:
      self->is_moving_camera = true;
      spoor_canvas_set_level (self->canvas, spoor_play_get_level (self->play));
      self->is_moving_camera = false;
      spoor_play_labels_show_level (self);
      break;
    case SPOOR_NEWS_NEXT_LEVEL:
      spoor_canvas_fit (self->canvas);
      g_signal_emit_by_name (self, "level-changed");
      break;
    case SPOOR_NEWS_WORDS:
      spoor_play_labels_show_level (self);
      G_GNUC_FALLTHROUGH;
    case SPOOR_NEWS_CARD:
      spoor_play_labels_show_card (self);
      break;
    case SPOOR_NEWS_PHASE:
      show_phase (self);
      break;
    case SPOOR_NEWS_INPUT:
      spoor_play_clock_wake (self);
      spoor_play_actions_update (self);
      break;
    }
}

static void
play_sounds (SpoorSounds sounds, gpointer data)
{
  spoor_speaker_play (sounds);
}

static void
announce (const char *text, gpointer data)
{
  spoor_play_view_toast (data, text);
}

static bool
save_progress (gpointer data, GError **error)
{
  return spoor_progress_file_save (((SpoorPlayView *) data)->progress, error);
}

static void
keep_game (SpoorPlayedGame *game, gpointer data)
{
  spoor_progress_file_keep_game (((SpoorPlayView *) data)->progress, game);
}

/* The player's window has the command to save the games. */
static const SpoorFrontEnd front_end = { hear,
                                         spoor_play_actions_run,
                                         play_sounds,
                                         announce,
                                         save_progress,
                                         keep_game,
                                         &spoor_job_worker,
                                         1U << SPOOR_COMMAND_SAVE_GAMES };

void
spoor_play_view_start (SpoorPlayView *view,
                       SpoorPack *pack,
                       guint level_index,
                       guint64 seed,
                       SpoorTimeline *timeline)
{
  if (view->play->pack == NULL)
    spoor_play_events_watch_gamepads (view);
  spoor_play_start (view->play, pack, level_index, seed, timeline);
}

void
spoor_play_view_stop (SpoorPlayView *view)
{
  spoor_play_stop (view->play);
}

guint
spoor_play_view_get_level_index (SpoorPlayView *view)
{
  return view->play->level_index;
}

guint64
spoor_play_view_get_seed (SpoorPlayView *view)
{
  return view->play->seed;
}

const GArray *
spoor_play_view_get_moves (SpoorPlayView *view)
{
  return view->play->game != NULL ? spoor_timeline_get_moves (view->play->game->timeline) : NULL;
}

const GArray *
spoor_play_view_get_moves_before_restart (SpoorPlayView *view)
{
  return view->play->has_restarted && view->play->previous_game != NULL
             ? spoor_timeline_get_moves (view->play->previous_game->timeline)
             : NULL;
}

SpoorCanvas *
spoor_play_view_get_canvas (SpoorPlayView *view)
{
  return view->canvas;
}

void
spoor_play_view_set_progress (SpoorPlayView *view, SpoorProgressFile *progress)
{
  view->progress = progress;
  spoor_play_set_progress (view->play, progress->progress);
}

static void
draw (cairo_t *cr, const SpoorCamera *camera, gpointer data)
{
  SpoorPlayView *self = data;

  self->play->high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
  spoor_play_draw (self->play, camera, cr);
}

static gboolean
spoor_play_view_grab_focus (GtkWidget *widget)
{
  SpoorPlayView *self = SPOOR_PLAY_VIEW (widget);

  if (self->play->phase >= SPOOR_PHASE_UNFINISHED)
    for (GtkWidget *button = gtk_widget_get_first_child (self->card_buttons); button != NULL;
         button = gtk_widget_get_next_sibling (button))
      if (gtk_widget_get_visible (button))
        return gtk_widget_grab_focus (button);
  return gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
on_active_changed (SpoorPlayView *self)
{
  if (!gtk_window_is_active (GTK_WINDOW (self->watched_root)))
    spoor_play_events_interrupt (self);
}

static void
spoor_play_view_map (GtkWidget *widget)
{
  SpoorPlayView *self = SPOOR_PLAY_VIEW (widget);

  GTK_WIDGET_CLASS (spoor_play_view_parent_class)->map (widget);
  self->watched_root = gtk_widget_get_root (widget);
  g_signal_connect_swapped (self->watched_root, "notify::is-active", G_CALLBACK (on_active_changed), self);
}

static void
spoor_play_view_unmap (GtkWidget *widget)
{
  SpoorPlayView *self = SPOOR_PLAY_VIEW (widget);

  g_signal_handlers_disconnect_by_func (self->watched_root, on_active_changed, self);
  GTK_WIDGET_CLASS (spoor_play_view_parent_class)->unmap (widget);
  spoor_play_events_interrupt (self);
}

static void
spoor_play_view_dispose (GObject *object)
{
  SpoorPlayView *self = SPOOR_PLAY_VIEW (object);

  if (self->toasts != NULL)
    spoor_play_view_stop (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), SPOOR_TYPE_PLAY_VIEW);
  G_OBJECT_CLASS (spoor_play_view_parent_class)->dispose (object);
}

static void
spoor_play_view_finalize (GObject *object)
{
  SpoorPlayView *self = SPOOR_PLAY_VIEW (object);

  spoor_play_free (self->play);
  G_OBJECT_CLASS (spoor_play_view_parent_class)->finalize (object);
}

static void
spoor_play_view_class_init (SpoorPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = spoor_play_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = spoor_play_view_finalize;
  widget_class->grab_focus = spoor_play_view_grab_focus;
  widget_class->map = spoor_play_view_map;
  widget_class->unmap = spoor_play_view_unmap;
  g_signal_new ("level-changed", SPOOR_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("leave", SPOOR_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("debug", SPOOR_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  spoor_play_actions_install (widget_class);

  g_type_ensure (SPOOR_TYPE_CANVAS);
  g_type_ensure (SPOOR_TYPE_SCOREBOARD);
  gtk_widget_class_set_css_name (widget_class, "playview");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, SPOOR_UI "player/play-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, toasts);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, canvas);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, goal);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, hint);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, controls);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, countdown);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, undo_button);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, retire_button);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, mute_button);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, card);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, card_heading);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, card_body);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, card_note);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, card_seats);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, card_buttons);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, card_clamp);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, card_box);
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, restart_button);
}

static void
spoor_play_view_init (SpoorPlayView *self)
{

  self->play = spoor_play_new (&front_end, self, (guint64) g_random_int () << 32 | g_random_int ());
  gtk_widget_init_template (GTK_WIDGET (self));
  spoor_canvas_set_draw_func (self->canvas, draw, self);
  spoor_play_clock_init (self);
  spoor_play_labels_init (self);
  spoor_play_events_init (self);
}

GtkWidget *
spoor_play_view_new (void)
{
  return g_object_new (SPOOR_TYPE_PLAY_VIEW, NULL);
}
