#include "maze/level/level.h"
#include "player/progress.h"

/* The levels' names are split by commas. */
static SpoorProgress *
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
  return spoor_progress_load (pack, path);
}

static void
add (SpoorProgress *progress, guint level, gint64 score, guint turns)
{
  g_autoptr (GError) error = NULL;

  spoor_progress_add (progress, level, (SpoorRecord){ score, turns }, &error);
  g_assert_no_error (error);
}

/* `turns` has a digit for each level: the turns of its best, or 0. */
static void
assert_saved (const char *name, const char *levels, const char *path, const char *turns)
{
  g_autoptr (SpoorProgress) progress = load (name, levels, path);

  for (guint i = 0; turns[i] != '\0'; i++)
    {
      const SpoorRecord *best = spoor_progress_get_best (progress, i);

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
  g_autoptr (SpoorProgress) progress = load ("Pack", "a,b,c", NULL);

  add (progress, 0, 1, 5);
  add (progress, 0, 2, 8);
  add (progress, 0, 2, 7);
  add (progress, 0, 2, 9);
  add (progress, 0, 1, 1);
  assert_saved ("Pack", "a,b,c", NULL, "700");
  g_assert_cmpuint (spoor_progress_find_next (progress), ==, 1);
}

static void
test_new_export (void)
{
  g_autoptr (SpoorProgress) first = load ("Pack", "a,[b]\né,c", "/one/pack.spoorpack");
  g_autoptr (SpoorProgress) second = NULL;

  add (first, 0, 0, 1);
  add (first, 1, 0, 2);
  second = load ("Pack", "new,[b]\né", "/two/other.spoorpack");
  add (second, 0, 0, 3);
  assert_saved ("Pack", "c,[b]\né,new,a", NULL, "0231");
}

static void
test_nameless (void)
{
  g_autoptr (SpoorProgress) progress = load ("", ",,", "/a/one.spoorpack");

  add (progress, 1, 0, 4);
  assert_saved ("", ",,", "/b/one.spoorpack", "040");
  assert_saved ("", ",,", "/a/two.spoorpack", "000");
}

static void
test_two_windows (void)
{
  g_autoptr (SpoorProgress) one = load ("Pack", "a,b", NULL);
  g_autoptr (SpoorProgress) other = load ("Pack", "a,b", NULL);

  add (one, 0, 0, 3);
  add (other, 1, 0, 4);
  add (other, 0, 0, 9);
  assert_saved ("Pack", "a,b", NULL, "34");
}

static void
test_damaged (void)
{
  g_autoptr (SpoorProgress) progress = load ("Pack", "a,b", NULL);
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
  g_autoptr (SpoorProgress) progress = load ("Pack", "a", NULL);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_file_set_contents (obstacle, "", 0, NULL);
  g_assert_false (spoor_progress_add (progress, 0, (SpoorRecord){ 0, 1 }, &error));
  g_assert_true (g_str_has_prefix (error->message, obstacle));
  g_assert_nonnull (spoor_progress_get_best (progress, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/player/progress/most-points-then-fewest-turns-is-best", test_best);
  g_test_add_func ("/player/progress/outlives-a-new-export", test_new_export);
  g_test_add_func ("/player/progress/a-nameless-pack-is-known-by-its-file", test_nameless);
  g_test_add_func ("/player/progress/two-windows-keep-each-others-records", test_two_windows);
  g_test_add_func ("/player/progress/a-damaged-file-is-set-aside", test_damaged);
  g_test_add_func ("/player/progress/a-failed-save-names-the-place", test_unwritable);
  return g_test_run ();
}
