#include "player/play-view-private.h"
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
spoor_play_view_enter (SpoorPlayView *self, SpoorPhase phase)
{
  bool had_focus = has_focus_within (GTK_WIDGET (self));

  self->phase = phase;
  spoor_play_clock_stop (self);
  if (self->game != NULL && phase != SPOOR_PHASE_COUNTDOWN && phase != SPOOR_PHASE_PLAYING)
    spoor_game_release_buttons (self->game);
  if (phase == SPOOR_PHASE_STOPPED)
    return;
  spoor_play_cards_show_gauges (self);
  spoor_play_cards_show (self);
  if (phase == SPOOR_PHASE_COUNTDOWN)
    spoor_play_clock_count_down (self);
  spoor_play_clock_wake (self);
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
spoor_play_view_toast (SpoorPlayView *self, const char *text)
{
  spoor_toast_show (self->toasts, text, NULL, NULL);
}

guint
spoor_play_view_count_playing (SpoorPlayView *self)
{
  return spoor_level_count_seats (spoor_game_get_level (self->game));
}

static bool
load_game (SpoorPlayView *self, SpoorTimeline *timeline)
{
  SpoorLevel *drawn = spoor_pack_get_level (self->pack, self->level_index);
  guint n_playing = spoor_seats_count_playing (&self->seats);
  bool leaves_some_out = self->progress != NULL && self->is_seated && n_playing < self->seats.count;
  g_autoptr (SpoorLevel) level =
      leaves_some_out ? spoor_game_kind_for (drawn)->keep_seats (drawn, n_playing) : spoor_level_ref (drawn);

  if (self->game != NULL && spoor_timeline_get_length (self->game->timeline) > 0)
    {
      g_clear_pointer (&self->previous_game, spoor_game_free);
      self->previous_game = g_steal_pointer (&self->game);
    }
  g_clear_pointer (&self->game, spoor_game_free);
  if (timeline == NULL)
    timeline = spoor_timeline_new (level, self->seed, NULL);
  self->game = timeline != NULL ? spoor_game_new (timeline) : NULL;
  self->is_recorded = false;
  spoor_canvas_set_level (self->canvas, level);
  spoor_play_cards_show_level (self);
  return self->game != NULL;
}

bool
spoor_play_view_reset (SpoorPlayView *self)
{
  self->framed_width = 0;
  self->has_restarted |= self->game != NULL && spoor_timeline_get_length (self->game->timeline) > 0;
  return load_game (self, NULL);
}

SpoorPhase
spoor_play_view_get_opening (SpoorPlayView *self)
{
  return spoor_game_is_real_time (self->game) && !spoor_game_is_over (self->game) ? SPOOR_PHASE_READY
                                                                                  : SPOOR_PHASE_PLAYING;
}

void
spoor_play_view_start (SpoorPlayView *view,
                       SpoorPack *pack,
                       guint level_index,
                       guint64 seed,
                       SpoorTimeline *timeline)
{
  bool is_under_way = timeline != NULL && spoor_timeline_get_length (timeline) > 0;
  guint n_seats = spoor_level_count_seats (spoor_pack_get_level (pack, level_index));

  if (view->pack == NULL)
    spoor_play_input_watch_gamepads (view);
  spoor_pack_ref (pack);
  g_clear_pointer (&view->pack, spoor_pack_unref);
  view->pack = pack;
  view->level_index = level_index;
  view->seed = seed;
  view->framed_width = 0;
  view->has_zoomed_in = false;
  view->has_restarted = false;
  view->is_seated = n_seats == 1 || is_under_way || (view->is_seated && n_seats == view->seats.count);
  view->seats.count = n_seats;
  if (!view->is_seated)
    view->seats = (SpoorSeats){ n_seats };
  if (!load_game (view, timeline))
    spoor_play_view_enter (view, SPOOR_PHASE_UNFINISHED);
  else
    spoor_play_view_enter (view, view->is_seated ? spoor_play_view_get_opening (view) : SPOOR_PHASE_JOINING);
}

void
spoor_play_view_go_to_level (SpoorPlayView *self, guint index)
{
  spoor_play_view_start (self, self->pack, index, spoor_pack_get_level (self->pack, index)->seed, NULL);
  spoor_canvas_fit (self->canvas);
  g_signal_emit_by_name (self, "level-changed");
}

void
spoor_play_view_stop (SpoorPlayView *view)
{
  spoor_play_view_enter (view, SPOOR_PHASE_STOPPED);
}

guint
spoor_play_view_get_level_index (SpoorPlayView *view)
{
  return view->level_index;
}

guint64
spoor_play_view_get_seed (SpoorPlayView *view)
{
  return view->seed;
}

const GArray *
spoor_play_view_get_moves (SpoorPlayView *view)
{
  return view->game != NULL ? spoor_timeline_get_moves (view->game->timeline) : NULL;
}

const GArray *
spoor_play_view_get_moves_before_restart (SpoorPlayView *view)
{
  return view->has_restarted && view->previous_game != NULL
             ? spoor_timeline_get_moves (view->previous_game->timeline)
             : NULL;
}

SpoorCanvas *
spoor_play_view_get_canvas (SpoorPlayView *view)
{
  return view->canvas;
}

void
spoor_play_view_set_progress (SpoorPlayView *view, SpoorProgress *progress)
{
  view->progress = progress;
  view->is_seated = false;
}

static void
draw (cairo_t *cr, const SpoorCamera *camera, gpointer data)
{
  SpoorPlayView *self = data;
  SpoorScene scene;

  if (self->game != NULL)
    {
      self->game->high_contrast = adw_style_manager_get_high_contrast (adw_style_manager_get_default ());
      self->game->kind->draw (self->game, camera, cr);
    }
  else if (self->pack != NULL)
    {
      scene = spoor_scene_of (spoor_pack_get_level (self->pack, self->level_index), SPOOR_SCENE_PLAY);
      spoor_scene_draw (&scene, camera, cr);
    }
}

static gboolean
spoor_play_view_grab_focus (GtkWidget *widget)
{
  SpoorPlayView *self = SPOOR_PLAY_VIEW (widget);

  if (self->phase >= SPOOR_PHASE_UNFINISHED)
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
    spoor_play_input_interrupt (self);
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
  spoor_play_input_interrupt (self);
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

  g_clear_pointer (&self->game, spoor_game_free);
  g_clear_pointer (&self->previous_game, spoor_game_free);
  g_clear_pointer (&self->pack, spoor_pack_unref);

  g_free (self->record_note);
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
  gtk_widget_class_bind_template_child (widget_class, SpoorPlayView, proceed_button);
}

static void
spoor_play_view_init (SpoorPlayView *self)
{

  gtk_widget_init_template (GTK_WIDGET (self));
  spoor_canvas_set_draw_func (self->canvas, draw, self);
  spoor_play_clock_init (self);
  spoor_play_input_init (self);
}

GtkWidget *
spoor_play_view_new (void)
{
  return g_object_new (SPOOR_TYPE_PLAY_VIEW, NULL);
}
