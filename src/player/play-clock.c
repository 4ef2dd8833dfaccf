/* Time in the play view: frames, the camera and the countdown. Nothing here runs while nothing moves. */
#include "player/follow.h"
#include "player/play-view-private.h"
#include "player/speaker.h"

#define COUNT_FROM 3
#define COUNT_MILLISECONDS 550

/* A longer gap between frames is a machine that slept, and is not played through. */
#define LONGEST_FRAME 1.0

/* A followed level is shown this much larger than natural. */
#define FOLLOW_ZOOM 1.25

static void
look_through (SpoorPlayView *self, const SpoorCamera *camera)
{
  spoor_canvas_look_at (
      self->canvas, spoor_camera_to_level (camera, (SpoorPoint){ camera->width / 2.0, camera->height / 2.0 }),
      camera->scale);
}

/* Chooses between showing the whole level and following, unless the user has placed the camera. */
static void
frame_level (SpoorPlayView *self, SpoorPoint extent, double natural_scale)
{
  SpoorCamera camera = *spoor_canvas_get_camera (self->canvas);

  self->framed_width = camera.width;
  self->framed_height = camera.height;
  if (self->game->kind->get_interest == NULL ||
      (!spoor_canvas_is_fitted (self->canvas) && !self->has_zoomed_in))
    return;
  spoor_canvas_fit (self->canvas);
  self->has_zoomed_in = false;
  if (spoor_canvas_get_camera (self->canvas)->scale >= self->game->kind->smallest_scale)
    return;
  camera.scale = FOLLOW_ZOOM * natural_scale;
  camera = spoor_follow_jump (camera, extent, self->game->kind->get_interest (self->game));
  look_through (self, &camera);
  self->follow_scale = camera.scale;
  self->has_zoomed_in = true;
}

static bool
move_camera (SpoorPlayView *self, double seconds)
{
  const SpoorGameKind *kind = self->game->kind;
  const SpoorLevel *level = spoor_game_get_level (self->game);
  const SpoorPainter *painter = spoor_painter_for (level);
  SpoorPoint extent = kind->get_extent != NULL ? kind->get_extent (self->game) : painter->get_size (level);
  SpoorCamera camera = *spoor_canvas_get_camera (self->canvas);

  spoor_canvas_set_extent (self->canvas, extent, painter->natural_scale);
  if (camera.width == 0 || camera.height == 0)
    return false;
  if (camera.width != self->framed_width || camera.height != self->framed_height)
    frame_level (self, extent, painter->natural_scale);
  camera = *spoor_canvas_get_camera (self->canvas);
  if (kind->get_interest == NULL || spoor_canvas_is_fitted (self->canvas) ||
      !spoor_follow_ease (&camera, extent, kind->get_interest (self->game), self->follow_scale,
                          self->game->reduced_motion ? G_MAXINT : seconds))
    return false;
  look_through (self, &camera);
  return true;
}

static bool
advance_game (SpoorPlayView *self, double seconds)
{
  bool is_moving = self->game->kind->advance (self->game, seconds);

  spoor_speaker_play (self->game->sounds);
  self->game->sounds = 0;
  spoor_play_cards_record (self);
  spoor_play_cards_show_gauges (self);
  return is_moving;
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpoorPlayView *self = SPOOR_PLAY_VIEW (widget);
  gint64 now = MAX (gdk_frame_clock_get_frame_time (clock), self->frame_time);
  double seconds = MIN ((double) (now - self->frame_time) / G_USEC_PER_SEC, LONGEST_FRAME);
  gboolean has_animations;
  bool is_moving;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &has_animations, NULL);
  self->game->reduced_motion = !has_animations;
  self->frame_time = now;
  is_moving = self->phase == SPOOR_PHASE_PLAYING && advance_game (self, seconds);
  self->is_moving_camera = true;
  is_moving |= move_camera (self, seconds);
  self->is_moving_camera = false;
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  if (is_moving)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  if (self->phase == SPOOR_PHASE_PLAYING && spoor_game_is_over (self->game))
    spoor_play_view_enter (self, SPOOR_PHASE_RESULTS);
  return G_SOURCE_REMOVE;
}

void
spoor_play_clock_wake (SpoorPlayView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  if (self->tick != 0 || self->game == NULL || self->phase == SPOOR_PHASE_STOPPED)
    return;
  self->frame_time = g_get_monotonic_time ();
  self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

void
spoor_play_clock_stop (SpoorPlayView *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  g_clear_handle_id (&self->countdown_source, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self->countdown), FALSE);
}

static void
on_count (gpointer data)
{
  SpoorPlayView *self = data;
  g_autofree char *text = g_strdup_printf ("%d", --self->count);

  self->countdown_source = 0;
  spoor_speaker_play (1U << (self->count > 0 ? SPOOR_SOUND_COUNT : SPOOR_SOUND_GO));
  if (self->count == 0)
    {
      spoor_play_view_enter (self, SPOOR_PHASE_PLAYING);
      return;
    }
  gtk_label_set_text (self->countdown, text);
  gtk_widget_set_visible (GTK_WIDGET (self->countdown), TRUE);
  self->countdown_source = g_timeout_add_once (COUNT_MILLISECONDS, on_count, self);
}

void
spoor_play_clock_count_down (SpoorPlayView *self)
{
  self->count = COUNT_FROM + 1;
  on_count (self);
}

static void
on_camera_changed (SpoorPlayView *self)
{
  const SpoorCamera *camera = spoor_canvas_get_camera (self->canvas);
  bool is_resized = camera->width != self->framed_width || camera->height != self->framed_height;

  if (self->is_moving_camera)
    return;
  if (!is_resized || !self->has_zoomed_in)
    {
      self->follow_scale = camera->scale;
      self->has_zoomed_in = false;
    }
  if (is_resized)
    spoor_play_clock_wake (self);
}

void
spoor_play_clock_init (SpoorPlayView *self)
{
  g_signal_connect_object (self->canvas, "camera-changed", G_CALLBACK (on_camera_changed), self,
                           G_CONNECT_SWAPPED);
}
