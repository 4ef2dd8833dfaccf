/* Writing files: what is kept, and what is refused. */
#define _DEFAULT_SOURCE
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/error.h"
#include "base/system/file.h"
#include "support/programs.h"

#define N_WRITERS 4
#define N_WRITES 25

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_links_stay_links (void)
{
  g_autofree char *path = spoor_test_file ("a", "old");
  g_autofree char *hard = spoor_test_file ("hard", NULL);
  g_autofree char *soft = spoor_test_file ("soft", NULL);

  g_assert_no_errno (link (path, hard));
  g_assert_no_errno (symlink ("a", soft));
  g_assert_true (spoor_file_write (soft, "new", 3, NULL));
  assert_holds (hard, "new");
  g_assert_true (g_file_test (soft, G_FILE_TEST_IS_SYMLINK));

  g_unlink (path);
  g_assert_true (spoor_file_write (soft, "again", 5, NULL));
  assert_holds (path, "again");
}

static void
test_a_groups_file_keeps_its_owner (void)
{
  g_autofree char *folder = g_strdup ("/tmp/spoor-XXXXXX");
  g_autofree char *path = NULL;
  GStatBuf status;

  if (geteuid () != 0)
    {
      g_test_skip ("only root can stand in for two users");
      return;
    }
  path = g_build_filename (g_mkdtemp_full (folder, 0777), "shared", NULL);
  g_chmod (folder, 0777);
  g_file_set_contents (path, "old", -1, NULL);
  g_assert_no_errno (chown (path, 1234, getegid ()));
  g_chmod (path, 0660);
  g_assert_no_errno (seteuid (65534));
  g_assert_true (spoor_file_write (path, "new", 3, NULL));
  g_assert_no_errno (seteuid (0));

  assert_holds (path, "new");
  g_stat (path, &status);
  g_assert_cmpuint (status.st_uid, ==, 1234);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0660);
  g_unlink (path);
  g_assert_no_errno (g_rmdir (folder));
}

/* A limit on file size stands in for a full disk. */
static void
test_a_failed_write_leaves_what_was_there (void)
{
  g_autofree char *plain = spoor_test_file ("plain", "old");
  g_autofree char *linked = spoor_test_file ("linked", "old");
  g_autofree char *twin = spoor_test_file ("twin", NULL);
  g_autofree char *fresh = spoor_test_file ("fresh", NULL);
  struct rlimit limit;
  bool is_written;

  g_assert_no_errno (link (linked, twin));
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 5, limit.rlim_max });
  is_written = spoor_file_write (plain, "far too long", 12, NULL) ||
               spoor_file_write (linked, "far too long", 12, NULL) ||
               spoor_file_write (fresh, "far too long", 12, NULL);
  setrlimit (RLIMIT_FSIZE, &limit);

  g_assert_false (is_written);
  assert_holds (plain, "old");
  assert_holds (twin, "old");
  g_assert_false (g_file_test (fresh, G_FILE_TEST_EXISTS));
}

static void
test_the_longest_name_can_be_replaced (void)
{
  g_autofree char *name = g_strnfill (255, 'n');
  g_autofree char *path = spoor_test_file (name, NULL);

  g_assert_true (spoor_file_write (path, "old", 3, NULL));
  g_assert_true (spoor_file_write (path, "new", 3, NULL));
  assert_holds (path, "new");
}

static void
test_an_endless_file_is_refused (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (spoor_file_read ("/dev/zero", &error));
  g_assert_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT);
  g_assert_true (g_str_has_prefix (error->message, "/dev/zero: larger than"));
}

static gpointer
lengthen (gpointer path)
{
  for (int written = 0; written < N_WRITES;)
    {
      g_autoptr (GBytes) old = spoor_file_read (path, NULL);
      gsize length = g_bytes_get_size (old) + 1;
      g_autoptr (GBytes) longer = g_bytes_new_take (g_strnfill (length, 'x'), length);
      g_autoptr (GError) error = NULL;

      if (spoor_file_save (path, &(SpoorFileWrite){ longer, true, old }, &error))
        written++;
      else
        g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    }
  return NULL;
}

static void
test_checked_writes_at_once_lose_nothing (void)
{
  g_autofree char *path = spoor_test_file ("tally", "");
  g_autofree char *expected = g_strnfill ((gsize) N_WRITERS * N_WRITES, 'x');
  GThread *writers[N_WRITERS];

  for (int i = 0; i < N_WRITERS; i++)
    writers[i] = g_thread_new ("writer", lengthen, path);
  for (int i = 0; i < N_WRITERS; i++)
    g_thread_join (writers[i]);
  assert_holds (path, expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/base/file/links-stay-links", test_links_stay_links);
  g_test_add_func ("/base/file/a-groups-file-keeps-its-owner", test_a_groups_file_keeps_its_owner);
  g_test_add_func ("/base/file/a-failed-write-leaves-what-was-there",
                   test_a_failed_write_leaves_what_was_there);
  g_test_add_func ("/base/file/the-longest-name-can-be-replaced", test_the_longest_name_can_be_replaced);
  g_test_add_func ("/base/file/an-endless-file-is-refused", test_an_endless_file_is_refused);
  g_test_add_func ("/base/file/checked-writes-at-once-lose-nothing",
                   test_checked_writes_at_once_lose_nothing);
  return g_test_run ();
}
