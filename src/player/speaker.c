#include "player/speaker.h"

#include <glib/gstdio.h>

#include "base/system/file.h"

#if HAVE_PULSE
#include <pulse/simple.h>

#define BLOCK_SAMPLES (SPOOR_SAMPLE_RATE / 100)
#define BUFFERED_BLOCKS 5
#define LINGERING_BLOCKS 200
#define RETRY_SECONDS 10

static pa_simple *
open_stream (void)
{
  static const pa_sample_spec format = { PA_SAMPLE_S16NE, SPOOR_SAMPLE_RATE, 1 };
  static const pa_buffer_attr buffer = { G_MAXUINT32, BUFFERED_BLOCKS * BLOCK_SAMPLES * sizeof (gint16),
                                         G_MAXUINT32, G_MAXUINT32, G_MAXUINT32 };

  return pa_simple_new (NULL, "Spoor", PA_STREAM_PLAYBACK, NULL, "Game", &format, NULL, &buffer, NULL);
}

/* Plays until all has been quiet for a while, and returns false if the server was not there to the end. */
static bool
play_spell (GAsyncQueue *requests, SpoorSounds first)
{
  pa_simple *stream = open_stream ();
  SpoorMixer mixer = { 0 };
  bool is_open = stream != NULL;

  spoor_mixer_start (&mixer, first);
  for (int quiet = 0; is_open && quiet < LINGERING_BLOCKS; quiet = mixer.ringing != 0 ? 0 : quiet + 1)
    {
      gint16 samples[BLOCK_SAMPLES];

      for (gpointer request; (request = g_async_queue_try_pop (requests)) != NULL;)
        spoor_mixer_start (&mixer, GPOINTER_TO_UINT (request));
      spoor_mixer_mix (&mixer, samples, BLOCK_SAMPLES);
      is_open = pa_simple_write (stream, samples, sizeof samples, NULL) == 0;
    }
  g_clear_pointer (&stream, pa_simple_free);
  return is_open;
}

static gpointer
serve (gpointer requests)
{
  gint64 next_try = 0;

  while (true)
    {
      SpoorSounds sounds = GPOINTER_TO_UINT (g_async_queue_pop (requests));

      if (g_get_monotonic_time () >= next_try && !play_spell (requests, sounds))
        next_try = g_get_monotonic_time () + RETRY_SECONDS * G_USEC_PER_SEC;
    }
  return NULL;
}
#endif

bool
spoor_speaker_exists (void)
{
  return HAVE_PULSE;
}

void
spoor_speaker_play (SpoorSounds sounds)
{
#if HAVE_PULSE
  static GAsyncQueue *requests;

  if (sounds == 0 || spoor_speaker_is_muted ())
    return;
  if (requests == NULL)
    {
      requests = g_async_queue_new ();
      g_thread_unref (g_thread_new ("speaker", serve, requests));
    }
  g_async_queue_push (requests, GUINT_TO_POINTER (sounds));
#endif
}

/* The file's being there is the setting, which the editor and the player share. */
static char *
get_mute_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "spoor", "muted", NULL);
}

static bool *
get_mute (void)
{
  static bool is_known, is_muted;

  if (!is_known)
    {
      g_autofree char *path = get_mute_path ();

      is_muted = g_file_test (path, G_FILE_TEST_EXISTS);
      is_known = true;
    }
  return &is_muted;
}

bool
spoor_speaker_is_muted (void)
{
  return *get_mute ();
}

void
spoor_speaker_set_muted (bool is_muted)
{
  g_autofree char *path = get_mute_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  /* If it cannot be kept, it still holds for this run. */
  *get_mute () = is_muted;
  if (!is_muted)
    g_unlink (path);
  else if (g_mkdir_with_parents (folder, 0700) == 0)
    spoor_file_write (path, "", 0, NULL);
}
