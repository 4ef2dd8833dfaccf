#include <stdlib.h>

#include "player/speaker.h"

/* Plays for a second, by when all must be over, and returns the peak. */
static int
play (SpoorSounds sounds, GHashTable *heard)
{
  g_autofree gint16 *samples = g_new (gint16, SPOOR_SAMPLE_RATE);
  SpoorMixer mixer = { 0 };
  int peak = 0;

  spoor_mixer_start (&mixer, sounds);
  spoor_mixer_mix (&mixer, samples, SPOOR_SAMPLE_RATE);
  g_assert_cmphex (mixer.ringing, ==, 0);
  g_assert_cmpint (samples[0], ==, 0);
  for (int i = 0; i < SPOOR_SAMPLE_RATE; i++)
    peak = MAX (peak, abs (samples[i]));
  g_assert_true (g_hash_table_add (heard, g_bytes_new (samples, SPOOR_SAMPLE_RATE * sizeof *samples)));
  return peak;
}

static void
test_sounds (void)
{
  g_autoptr (GHashTable) heard =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (SpoorSound sound = 0; sound < SPOOR_N_SOUNDS; sound++)
    g_assert_cmpint (play (1U << sound, heard), >, 1000);
  g_assert_cmpint (play ((1U << SPOOR_N_SOUNDS) - 1, heard), <, G_MAXINT16);
}

static void
test_mute (void)
{
  g_autofree char *path = g_build_filename (g_get_user_config_dir (), "spoor", "muted", NULL);

  g_assert_false (spoor_speaker_is_muted ());
  spoor_speaker_set_muted (true);
  g_assert_true (spoor_speaker_is_muted () && g_file_test (path, G_FILE_TEST_EXISTS));
  spoor_speaker_set_muted (false);
  g_assert_false (spoor_speaker_is_muted () || g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/player/sounds/each-is-short-audible-and-its-own", test_sounds);
  g_test_add_func ("/player/sounds/the-mute-is-kept", test_mute);
  return g_test_run ();
}
