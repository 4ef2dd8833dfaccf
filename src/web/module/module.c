#include "web/module/module.h"

#include <math.h>

#include "kinds/kinds.h"

#define BLOCK_SAMPLES 512

SpoorModule spoor_module;

static void
hear (SpoorNews news, gpointer data)
{
  if (spoor_module.play->phase == SPOOR_PHASE_STOPPED && news != SPOOR_NEWS_GAME)
    return;
  if (news == SPOOR_NEWS_GAME || news == SPOOR_NEWS_WORDS)
    spoor_module_send_level ();
  if (news == SPOOR_NEWS_PHASE || news == SPOOR_NEWS_CARD || news == SPOOR_NEWS_WORDS)
    spoor_module_send_card ();
  if (news != SPOOR_NEWS_GAME)
    spoor_module_send_status ();
  spoor_module_send_text ("wake", "");
}

static void
run (SpoorCommand command, gpointer data)
{
  if (command == SPOOR_COMMAND_SAVE_GAMES)
    spoor_module_send_games ();
  else
    spoor_module_send_text ("command", spoor_command_get_name (command));
}

static void
play_sounds (SpoorSounds sounds, gpointer data)
{
  for (SpoorSound sound = 0; sound < SPOOR_N_SOUNDS; sound++)
    if (sounds >> sound & 1)
      spoor_js_play_sound (sound);
}

static void
announce (const char *text, gpointer data)
{
  spoor_module_send_text ("toast", text);
}

void *
spoor_module_allocate (gsize size)
{
  return g_malloc (size);
}

void
spoor_module_release (void *memory)
{
  g_free (memory);
}

const char *
spoor_module_open (const char *text, double entropy)
{
  static const SpoorFrontEnd front_end = { hear,
                                           run,
                                           play_sounds,
                                           announce,
                                           spoor_module_save_progress,
                                           spoor_module_keep_game,
                                           .lacks = 1U << SPOOR_COMMAND_REPORT };
  static GError *error;
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  spoor_module.pack = spoor_pack_parse (bytes, &error);
  if (spoor_module.pack == NULL)
    return error->message;
  spoor_module.progress = spoor_progress_new (spoor_module.pack);
  spoor_module.journal = spoor_journal_new ();
  spoor_module.play = spoor_play_new (&front_end, NULL, (guint64) entropy);
  spoor_play_set_progress (spoor_module.play, spoor_module.progress);
  spoor_module_send_pictures ();
  return NULL;
}

void
spoor_module_start (guint level)
{
  if (level < spoor_module.pack->levels->len)
    spoor_play_start (spoor_module.play, spoor_module.pack, level,
                      spoor_pack_get_level (spoor_module.pack, level)->seed, NULL);
}

void
spoor_module_stop (void)
{
  spoor_play_stop (spoor_module.play);
  g_clear_pointer (&spoor_module.status, g_free);
}

void
spoor_module_run (const char *command)
{
  /* The title screen has it too. */
  if (g_str_equal (command, spoor_command_get_name (SPOOR_COMMAND_SAVE_GAMES)))
    {
      spoor_module_send_games ();
      return;
    }
  for (SpoorCommand known = 0; known < SPOOR_N_COMMANDS; known++)
    if (g_str_equal (command, spoor_command_get_name (known)))
      spoor_play_run (spoor_module.play, known);
}

void
spoor_module_interrupt (void)
{
  spoor_play_interrupt (spoor_module.play);
}

void
spoor_module_set_manner (bool reduced_motion, bool high_contrast, bool is_touched)
{
  spoor_module.play->reduced_motion = reduced_motion;
  spoor_module.play->high_contrast = high_contrast;
  spoor_module.play->is_touched = is_touched;
  hear (SPOOR_NEWS_WORDS, NULL);
}

bool
spoor_module_advance (double seconds, int width, int height)
{
  bool is_moving;

  if (spoor_module.play->phase == SPOOR_PHASE_STOPPED)
    return false;
  if (spoor_framing_resize (&spoor_module.play->framing, width, height) &&
      spoor_module.play->phase == SPOOR_PHASE_RESULTS)
    {
      spoor_play_advance (spoor_module.play, 0);
      spoor_module_send_card ();
    }
  is_moving = spoor_play_advance (spoor_module.play, seconds);
  spoor_module_send_status ();
  return is_moving;
}

static cairo_t *
open_canvas (SpoorCanvasId canvas, int width, int height, double ratio)
{
  cairo_surface_t *surface =
      spoor_surface_new_for_canvas (canvas, (int) ceil (width * ratio), (int) ceil (height * ratio));
  cairo_t *cr;

  cairo_surface_set_device_scale (surface, ratio, ratio);
  cr = cairo_create (surface);
  cairo_surface_destroy (surface);
  return cr;
}

void
spoor_module_draw (SpoorCanvasId canvas, double ratio)
{
  const SpoorCamera *camera = &spoor_module.play->framing.camera;
  cairo_t *cr = open_canvas (canvas, camera->width, camera->height, ratio);

  spoor_play_draw (spoor_module.play, camera, cr);
  cairo_destroy (cr);
}

void
spoor_module_draw_level (SpoorCanvasId canvas, guint level, int width, int height, double ratio)
{
  SpoorScene scene = spoor_scene_of (spoor_pack_get_level (spoor_module.pack, level), SPOOR_SCENE_PLAY);
  /* It is only looked at, so it has all the detail that the real pixels can show. */
  SpoorCamera camera = spoor_camera_fit (spoor_painter_for (scene.level)->get_size (scene.level),
                                         (int) (width * ratio), (int) (height * ratio), 0);
  cairo_t *cr = open_canvas (canvas, camera.width, camera.height, 1);

  spoor_scene_draw (&scene, &camera, cr);
  cairo_destroy (cr);
}

void
spoor_module_draw_picture (SpoorCanvasId canvas, guint index, guint picture, int size, double ratio)
{
  const SpoorLevel *level = spoor_pack_get_level (spoor_module.pack, index);
  cairo_t *cr = open_canvas (canvas, size, size, ratio);

  if (spoor_game_kind_for (level)->draw_picture != NULL)
    spoor_game_kind_for (level)->draw_picture (level, picture, cr, size);
  cairo_destroy (cr);
}

float *
spoor_module_mix_sound (SpoorSound sound)
{
  GArray *samples = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (float)), 1);
  SpoorMixer mixer = { 0 };
  gint16 block[BLOCK_SAMPLES];

  for (spoor_mixer_start (&mixer, 1U << sound); mixer.ringing != 0;)
    {
      spoor_mixer_mix (&mixer, block, BLOCK_SAMPLES);
      for (guint i = 0; i < BLOCK_SAMPLES; i++)
        g_array_append_vals (samples, &(float){ (float) block[i] / G_MAXINT16 }, 1);
    }
  g_array_index (samples, float, 0) = (float) (samples->len - 1);
  return (void *) g_array_free (samples, FALSE);
}
