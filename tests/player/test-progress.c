#include "maze/level/level.h"
#include "player/progress-file.h"

/* The levels' names are split by commas. */
static SpoorProgressFile *
load (const char *name, const char *levels, const char *path)
{
  g_autoptr (SpoorPack) pack = spoor_pack_new ();
  g_auto (GStrv) names = g_strsplit (levels, ",", -1);

  spoor_set_text (&pack->name, name);
  for (guint i = 0; names[i] != NULL; i++)
    {
      SpoorLevel *level = &spoor_maze_level_new (3, 3, SPOOR_FLOOR)->base;

      spoor_set_text (&level->name, names[i]);
      g_ptr_array_add (pack->levels, level);
    }
  return spoor_progress_file_open (pack, path);
}

static void
add (SpoorProgressFile *progress, guint level, gint64 score, guint turns)
{
  g_autoptr (GError) error = NULL;

  spoor_progress_add (progress->progress, level, (SpoorRecord){ score, turns });
  spoor_progress_file_save (progress, &error);
  g_assert_no_error (error);
}

/* `turns` has a digit for each level: the turns of its best, or 0. */
static void
assert_saved (const char *name, const char *levels, const char *path, const char *turns)
{
  g_autoptr (SpoorProgressFile) progress = load (name, levels, path);

  for (guint i = 0; turns[i] != '\0'; i++)
    {
      const SpoorRecord *best = spoor_progress_get_best (progress->progress, i);

      g_assert_cmpuint (best != NULL ? best->turns : 0, ==, turns[i] - '0');
    }
}

static char *
find_file (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "spoor", "progress", NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  return g_build_filename (folder, g_dir_read_name (dir), NULL);
}

static void
test_best (void)
{
  g_autoptr (SpoorProgressFile) progress = load ("Pack", "a,b,c", NULL);

  add (progress, 0, 1, 5);
  add (progress, 0, 2, 8);
  add (progress, 0, 2, 7);
  add (progress, 0, 2, 9);
  add (progress, 0, 1, 1);
  assert_saved ("Pack", "a,b,c", NULL, "700");
  g_assert_cmpuint (spoor_progress_find_next (progress->progress), ==, 1);
}

static void
test_new_export (void)
{
  g_autoptr (SpoorProgressFile) first = load ("Pack", "a,[b]\né,c", "/one/pack.spoorpack");
  g_autoptr (SpoorProgressFile) second = NULL;

  add (first, 0, 0, 1);
  add (first, 1, 0, 2);
  second = load ("Pack", "new,[b]\né", "/two/other.spoorpack");
  add (second, 0, 0, 3);
  assert_saved ("Pack", "c,[b]\né,new,a", NULL, "0231");
}

static void
test_nameless (void)
{
  g_autoptr (SpoorProgressFile) progress = load ("", ",,", "/a/one.spoorpack");

  add (progress, 1, 0, 4);
  assert_saved ("", ",,", "/a/one.spoorpack", "040");
  assert_saved ("", ",,", "/b/one.spoorpack", "000");
  assert_saved ("", ",,", "/a/two.spoorpack", "000");
}

/* The sample is what Spoor 0.1 stored for a nameless game.spoorpack whose level "One" was won in 2 turns. */
static void
test_stored_before (void)
{
  const char *name = "01d148f1e6b1b9ef4a758946.ini";
  g_autofree char *sample = g_test_build_filename (G_TEST_DIST, "player", "progress-v1", name, NULL);
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "spoor", "progress", NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (SpoorProgressFile) progress = NULL;
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (sample, &text, NULL, NULL));
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (path, text, -1, NULL);
  progress = load ("", "One,Two", "/a/game.spoorpack");
  add (progress, 1, 0, 5);
  assert_saved ("", "One,Two", "/a/game.spoorpack", "25");
  assert_saved ("", "One,Two", "/b/game.spoorpack", "20");
}

static void
test_two_windows (void)
{
  g_autoptr (SpoorProgressFile) one = load ("Pack", "a,b", NULL);
  g_autoptr (SpoorProgressFile) other = load ("Pack", "a,b", NULL);

  add (one, 0, 0, 3);
  add (other, 1, 0, 4);
  add (other, 0, 0, 9);
  assert_saved ("Pack", "a,b", NULL, "34");
}

static void
test_damaged (void)
{
  g_autoptr (SpoorProgressFile) progress = load ("Pack", "a,b", NULL);
  g_autofree char *path = NULL, *aside = NULL, *kept = NULL;

  add (progress, 0, 0, 3);
  path = find_file ();
  aside = g_strconcat (path, ".damaged", NULL);
  g_file_set_contents (path, "rubbish", -1, NULL);
  assert_saved ("Pack", "a,b", NULL, "00");
  add (progress, 1, 0, 4);
  assert_saved ("Pack", "a,b", NULL, "34");
  g_file_get_contents (aside, &kept, NULL, NULL);
  g_assert_cmpstr (kept, ==, "rubbish");
}

static void
test_unwritable (void)
{
  g_autofree char *obstacle = g_build_filename (g_get_user_data_dir (), "spoor", NULL);
  g_autoptr (SpoorProgressFile) progress = load ("Pack", "a", NULL);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_file_set_contents (obstacle, "", 0, NULL);
  spoor_progress_add (progress->progress, 0, (SpoorRecord){ 0, 1 });
  g_assert_false (spoor_progress_file_save (progress, &error));
  g_assert_true (g_str_has_prefix (error->message, obstacle));
  g_assert_nonnull (spoor_progress_get_best (progress->progress, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/player/progress/most-points-then-fewest-turns-is-best", test_best);
  g_test_add_func ("/player/progress/outlives-a-new-export", test_new_export);
  g_test_add_func ("/player/progress/a-nameless-pack-is-known-by-where-its-file-is", test_nameless);
  g_test_add_func ("/player/progress/what-was-stored-by-file-name-is-kept", test_stored_before);
  g_test_add_func ("/player/progress/two-windows-keep-each-others-records", test_two_windows);
  g_test_add_func ("/player/progress/a-damaged-file-is-set-aside", test_damaged);
  g_test_add_func ("/player/progress/a-failed-save-names-the-place", test_unwritable);
  return g_test_run ();
}
