/* The play view's frames, and the camera that the game and the user share. Nothing runs while nothing moves.
 */
#include "player/play-view-private.h"

static void
move_canvas (SpoorPlayView *self)
{
  const SpoorFraming *framing = &self->play->framing;
  const SpoorCamera *camera = &framing->camera;

  self->is_moving_camera = true;
  if (self->play->game != NULL)
    spoor_canvas_set_extent (self->canvas, spoor_game_get_extent (self->play->game),
                             spoor_painter_for (spoor_play_get_level (self->play))->natural_scale);
  if (!framing->is_fitted)
    spoor_canvas_look_at (
        self->canvas,
        spoor_camera_to_level (camera, (SpoorPoint){ camera->width / 2.0, camera->height / 2.0 }),
        camera->scale);
  else if (!spoor_canvas_is_fitted (self->canvas))
    spoor_canvas_fit (self->canvas);
  self->is_moving_camera = false;
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpoorPlayView *self = SPOOR_PLAY_VIEW (widget);
  gint64 now = MAX (gdk_frame_clock_get_frame_time (clock), self->frame_time);
  double seconds = (double) (now - self->frame_time) / G_USEC_PER_SEC;
  gboolean has_animations;
  bool is_moving;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &has_animations, NULL);
  self->play->reduced_motion = !has_animations;
  self->frame_time = now;
  is_moving = spoor_play_advance (self->play, seconds);
  move_canvas (self);
  spoor_play_labels_show_gauges (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  if (!is_moving)
    self->tick = 0;
  return is_moving;
}

void
spoor_play_clock_wake (SpoorPlayView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  if (self->tick != 0 || self->play->phase == SPOOR_PHASE_STOPPED)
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
}

static void
on_camera_changed (SpoorPlayView *self)
{
  const SpoorCamera *camera = spoor_canvas_get_camera (self->canvas);
  SpoorFraming *framing = &self->play->framing;
  bool is_resized = camera->width != framing->camera.width || camera->height != framing->camera.height;

  if (self->is_moving_camera)
    return;
  if (is_resized)
    {
      spoor_framing_resize (framing, camera->width, camera->height);
      spoor_play_clock_wake (self);
    }
  if (!is_resized || framing->is_users || framing->is_fitted)
    spoor_framing_place (framing, camera, spoor_canvas_is_fitted (self->canvas));
}

void
spoor_play_clock_init (SpoorPlayView *self)
{
  g_signal_connect_object (self->canvas, "camera-changed", G_CALLBACK (on_camera_changed), self,
                           G_CONNECT_SWAPPED);
}
