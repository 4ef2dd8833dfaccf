/* Saving, drafts and files that change on disk: no work is ever lost. */
#define _DEFAULT_SOURCE
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#include <utime.h>

#include "base/system/file.h"
#include "edit/drafts.h"
#include "edit/file-watch.h"
#include "kinds/kinds.h"
#include "support/programs.h"
#include "support/sessions.h"

#define LEVEL(row) "{\"spoor\": 1, \"tiles\": [\"" row "\", \"...\", \"...\"]}"

static SpoorTestSession *
open_file (const char *path)
{
  SpoorSession *session = spoor_session_new ();
  g_autoptr (GBytes) bytes = spoor_file_read (path, NULL);
  g_autoptr (SpoorPack) pack = spoor_pack_parse (bytes, NULL);

  spoor_document_reset (spoor_session_get_document (session), pack, &(SpoorOrigin){ path, bytes });
  return session;
}

static guint
count_files (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autoptr (GDir) folder = g_dir_open (parent, 0, NULL);
  guint count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static guint
count_drafts (void)
{
  g_autoptr (GPtrArray) drafts = spoor_drafts_list ();

  return drafts->len;
}

static void
count_signal (guint *count)
{
  (*count)++;
}

static void
test_saving_in_an_odd_folder_makes_that_one_file (void)
{
  g_autoptr (SpoorTestSession) session = spoor_test_session (spoor_test_maze ("P.. ... ...", NULL));
  g_autofree char *folder = spoor_test_file ("Arbeitsfläche/迷路 1", NULL);
  g_autofree char *path = g_build_filename (folder, "100% #1 & more.spoor", NULL);
  g_autoptr (SpoorTestSession) reopened = NULL;

  g_mkdir_with_parents (folder, 0700);
  for (int i = 0; i < 2; i++)
    g_assert_true (spoor_test_save (spoor_session_get_document (session), path, NULL));
  g_assert_cmpuint (count_files (path), ==, 1);
  g_assert_cmpuint (count_files (folder), ==, 1);
  reopened = open_file (path);
  spoor_assert_rows (reopened, "P.. ... ...");
}

/* A limit on file size stands in for a full disk: the write fails part of the way through. */
static void
test_a_failed_save_says_why_and_keeps_the_file_and_the_edits (void)
{
  g_autofree char *path = spoor_test_file ("full.spoor", LEVEL ("..."));
  g_autoptr (SpoorTestSession) session = open_file (path);
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;
  struct rlimit limit;
  bool is_saved;

  spoor_test_drag (session, "brush", 0, 0, 2, 0);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 20, limit.rlim_max });
  is_saved = spoor_test_save (spoor_session_get_document (session), path, &error);
  setrlimit (RLIMIT_FSIZE, &limit);

  g_assert_false (is_saved);
  spoor_assert_contains (error->message, "full.spoor");
  spoor_assert_contains (error->message, "too large");
  g_file_get_contents (path, &kept, NULL, NULL);
  g_assert_cmpstr (kept, ==, LEVEL ("..."));
  g_assert_cmpuint (count_files (path), ==, 1);
  g_assert_true (spoor_document_is_modified (spoor_session_get_document (session)));
  spoor_assert_rows (session, "### ... ...");
}

static void
test_an_edit_during_a_save_is_left_unsaved (void)
{
  g_autofree char *path = spoor_test_file ("busy.spoor", LEVEL ("..."));
  g_autoptr (SpoorTestSession) session = open_file (path), reopened = NULL;
  SpoorDocument *document = spoor_session_get_document (session);
  SpoorSave *save;

  spoor_test_drag (session, "brush", 0, 0, 2, 0);
  save = spoor_save_begin (document, path, false);
  spoor_test_drag (session, "brush", 0, 2, 2, 2);
  spoor_save_write (save, NULL);
  g_assert_true (spoor_save_end (save, NULL));
  g_assert_true (spoor_document_is_modified (document));
  reopened = open_file (path);
  spoor_assert_rows (reopened, "### ... ...");
  spoor_document_undo (document);
  g_assert_false (spoor_document_is_modified (document));
}

static void
test_a_cancelled_save_changes_nothing (void)
{
  g_autofree char *path = spoor_test_file ("kept.spoor", LEVEL ("..."));
  g_autofree char *other = spoor_test_file ("other.spoor", NULL);
  g_autoptr (SpoorTestSession) session = open_file (path);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  SpoorDocument *document = spoor_session_get_document (session);
  SpoorSave *save;

  spoor_test_drag (session, "brush", 0, 0, 2, 0);
  save = spoor_save_begin (document, other, false);
  g_cancellable_cancel (cancellable);
  spoor_save_write (save, cancellable);
  g_assert_false (spoor_save_end (save, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpuint (count_files (path), ==, 1);
  g_assert_cmpstr (spoor_document_get_path (document), ==, path);
  g_assert_true (spoor_document_is_modified (document));
}

/* Root may write anywhere, so it saves as nobody. */
static void
test_saving_in_a_read_only_folder_says_why (void)
{
  g_autofree char *folder = g_strdup ("/tmp/spoor-XXXXXX");
  g_autofree char *path = g_build_filename (g_mkdtemp (folder), "locked.spoor", NULL);
  g_autoptr (SpoorTestSession) session = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *kept = NULL;
  uid_t user = geteuid ();
  bool is_saved;

  g_file_set_contents (path, LEVEL ("..."), -1, NULL);
  session = open_file (path);
  spoor_test_drag (session, "brush", 0, 0, 2, 0);
  g_chmod (path, 0444);
  g_chmod (folder, 0555);
  g_assert_no_errno (seteuid (user == 0 ? 65534 : user));
  is_saved = spoor_test_save (spoor_session_get_document (session), path, &error);
  g_assert_no_errno (seteuid (user));
  g_chmod (folder, 0700);
  g_file_get_contents (path, &kept, NULL, NULL);
  g_unlink (path);

  g_assert_no_errno (g_rmdir (folder));
  g_assert_false (is_saved);
  spoor_assert_contains (error->message, "locked.spoor");
  spoor_assert_contains (error->message, "Permission denied");
  g_assert_cmpstr (kept, ==, LEVEL ("..."));
  g_assert_true (spoor_document_is_modified (spoor_session_get_document (session)));
}

static void
test_a_draft_is_offered_only_once_its_editor_is_gone (void)
{
  g_autofree char *path = spoor_test_file ("迷路 1.spoor", LEVEL ("..."));
  g_autoptr (SpoorTestSession) session = open_file (path);
  SpoorDraftKeeper *keeper = spoor_draft_keeper_new (spoor_session_get_document (session));
  g_autoptr (SpoorTestSession) recovered = NULL;
  g_autoptr (GPtrArray) drafts = NULL;
  const SpoorDraft *draft;

  spoor_test_drag (session, "brush", 0, 0, 2, 0);
  spoor_draft_keeper_flush (keeper);
  g_assert_cmpuint (count_drafts (), ==, 0);
  g_object_unref (keeper);

  drafts = spoor_drafts_list ();
  g_assert_cmpuint (drafts->len, ==, 1);
  draft = drafts->pdata[0];
  g_assert_cmpstr (draft->origin, ==, path);
  g_assert_true (g_str_has_prefix (draft->file, g_get_user_state_dir ()));
  recovered = open_file (draft->file);
  spoor_assert_rows (recovered, "### ... ...");
  spoor_draft_delete (draft);
  g_assert_cmpuint (count_drafts (), ==, 0);
}

static void
test_saving_removes_the_draft (void)
{
  g_autofree char *path = spoor_test_file ("a.spoor", LEVEL ("..."));
  g_autoptr (SpoorTestSession) session = open_file (path);
  SpoorDraftKeeper *keeper = spoor_draft_keeper_new (spoor_session_get_document (session));

  spoor_test_drag (session, "brush", 0, 0, 2, 0);
  spoor_draft_keeper_flush (keeper);
  spoor_test_save (spoor_session_get_document (session), path, NULL);
  g_object_unref (keeper);
  g_assert_cmpuint (count_drafts (), ==, 0);
}

static void
test_a_changed_file_reloads_without_edits_and_asks_with_them (void)
{
  g_autofree char *path = spoor_test_file ("a.spoor", LEVEL ("..."));
  g_autoptr (SpoorTestSession) session = open_file (path);
  SpoorDocument *document = spoor_session_get_document (session);
  g_autoptr (SpoorFileWatch) watch = spoor_file_watch_new (document);
  guint reloads = 0, conflicts = 0, faults = 0;

  g_signal_connect_swapped (watch, "reloaded", G_CALLBACK (count_signal), &reloads);
  g_signal_connect_swapped (watch, "conflict", G_CALLBACK (count_signal), &conflicts);
  g_signal_connect_swapped (watch, "unreadable", G_CALLBACK (count_signal), &faults);

  g_file_set_contents (path, LEVEL ("*.."), -1, NULL);
  spoor_test_await (reloads == 1);
  spoor_assert_rows (session, "*.. ... ...");

  spoor_test_drag (session, "brush", 2, 2, 2, 2);
  g_file_set_contents (path, LEVEL ("**."), -1, NULL);
  spoor_test_await (conflicts == 1);
  spoor_assert_rows (session, "*.. ... ..#");
  spoor_file_watch_resolve (watch, true);
  spoor_assert_rows (session, "**. ... ...");

  g_file_set_contents (path, "{ half a fi", -1, NULL);
  spoor_test_await (faults == 1);
  g_assert_true (spoor_document_is_modified (document));
  spoor_document_undo (document);
  spoor_assert_rows (session, "*.. ... ..#");
}

static void
assert_save_is_refused (SpoorDocument *document, const char *path)
{
  g_autoptr (GBytes) before = spoor_file_read (path, NULL);
  g_autoptr (GBytes) after = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_false (spoor_test_save (document, path, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  after = spoor_file_read (path, NULL);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_saving_over_an_unnoticed_change_takes_a_second_word (void)
{
  g_autofree char *path = spoor_test_file ("a.spoor", LEVEL ("..."));
  g_autoptr (SpoorTestSession) session = open_file (path);
  SpoorDocument *document = spoor_session_get_document (session);
  SpoorSave *save;

  spoor_test_drag (session, "brush", 0, 0, 2, 0);
  g_file_set_contents (path, LEVEL ("*.."), -1, NULL);
  assert_save_is_refused (document, path);
  save = spoor_save_begin (document, path, true);
  spoor_save_write (save, NULL);
  g_assert_true (spoor_save_end (save, NULL));
  g_assert_true (spoor_test_save (document, path, NULL));
}

static void
test_a_draft_knows_whether_its_file_has_changed (void)
{
  g_autofree char *path = spoor_test_file ("a.spoor", LEVEL ("..."));
  g_autoptr (SpoorTestSession) session = open_file (path);
  SpoorDocument *document = spoor_session_get_document (session);
  SpoorDraftKeeper *keeper = spoor_draft_keeper_new (document);

  spoor_test_drag (session, "brush", 0, 0, 2, 0);
  spoor_draft_keeper_flush (keeper);
  g_object_unref (keeper);
  for (int is_changed = 1; is_changed >= 0; is_changed--)
    {
      g_autoptr (GPtrArray) drafts = NULL;
      g_autoptr (SpoorPack) pack = NULL;
      const SpoorDraft *draft;

      g_file_set_contents (path, is_changed ? LEVEL ("*..") : LEVEL ("..."), -1, NULL);
      drafts = spoor_drafts_list ();
      draft = drafts->pdata[0];
      pack = spoor_pack_load (draft->file, NULL);
      g_assert_cmpint (draft->has_origin_changed, ==, is_changed);
      spoor_document_reset (document, pack, &(SpoorOrigin){ draft->origin, draft->base, true });
      if (is_changed)
        assert_save_is_refused (document, path);
      else
        g_assert_true (spoor_test_save (document, path, NULL));
      if (!is_changed)
        spoor_draft_delete (draft);
    }
}

static void
test_a_draft_of_the_first_release_is_judged_by_its_age (void)
{
  g_autofree char *path = spoor_test_file ("a.spoor", LEVEL ("..."));
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "spoor", "drafts", NULL);
  g_autofree char *file = g_build_filename (folder, "old.spoorpack", NULL);
  g_autofree char *about_path = g_build_filename (folder, "old.about", NULL);
  g_autofree char *about = g_strdup_printf ("[Draft]\nTitle=Cellar\nOrigin=%s\n", path);

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (file, LEVEL ("###"), -1, NULL);
  g_file_set_contents (about_path, about, -1, NULL);
  g_utime (file, &(struct utimbuf){ 2000, 2000 });
  for (time_t changed = 1000; changed <= 3000; changed += 2000)
    {
      g_autoptr (GPtrArray) drafts = NULL;
      const SpoorDraft *draft;

      g_utime (path, &(struct utimbuf){ changed, changed });
      drafts = spoor_drafts_list ();
      draft = drafts->pdata[0];
      g_assert_cmpstr (draft->title, ==, "Cellar");
      g_assert_cmpstr (draft->origin, ==, path);
      g_assert_cmpint (draft->has_origin_changed, ==, changed > 2000);
      if (changed > 2000)
        spoor_draft_delete (draft);
    }
}

static void
test_a_file_opened_through_a_link_reloads_wherever_that_leads (void)
{
  g_autofree char *first = spoor_test_file ("first.spoor", LEVEL ("..."));
  g_autofree char *second = spoor_test_file ("second.spoor", LEVEL ("**."));
  g_autofree char *path = spoor_test_file ("link.spoor", NULL);
  g_autoptr (SpoorTestSession) session = symlink (first, path) == 0 ? open_file (path) : NULL;
  g_autoptr (SpoorFileWatch) watch = spoor_file_watch_new (spoor_session_get_document (session));
  guint reloads = 0;

  g_signal_connect_swapped (watch, "reloaded", G_CALLBACK (count_signal), &reloads);
  g_file_set_contents (first, LEVEL ("*.."), -1, NULL);
  spoor_test_await (reloads == 1);
  spoor_assert_rows (session, "*.. ... ...");

  g_unlink (path);
  g_assert_no_errno (symlink (second, path));
  spoor_test_await (reloads == 2);
  g_file_set_contents (second, LEVEL ("***"), -1, NULL);
  spoor_test_await (reloads == 3);
  spoor_assert_rows (session, "*** ... ...");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/edit/safety/saving-in-an-odd-folder-makes-that-one-file",
                   test_saving_in_an_odd_folder_makes_that_one_file);
  g_test_add_func ("/edit/safety/a-failed-save-says-why-and-keeps-the-file-and-the-edits",
                   test_a_failed_save_says_why_and_keeps_the_file_and_the_edits);
  g_test_add_func ("/edit/safety/a-draft-is-offered-only-once-its-editor-is-gone",
                   test_a_draft_is_offered_only_once_its_editor_is_gone);
  g_test_add_func ("/edit/safety/saving-removes-the-draft", test_saving_removes_the_draft);
  g_test_add_func ("/edit/safety/a-changed-file-reloads-without-edits-and-asks-with-them",
                   test_a_changed_file_reloads_without_edits_and_asks_with_them);
  g_test_add_func ("/edit/safety/saving-in-a-read-only-folder-says-why",
                   test_saving_in_a_read_only_folder_says_why);
  g_test_add_func ("/edit/safety/an-edit-during-a-save-is-left-unsaved",
                   test_an_edit_during_a_save_is_left_unsaved);
  g_test_add_func ("/edit/safety/a-cancelled-save-changes-nothing", test_a_cancelled_save_changes_nothing);
  g_test_add_func ("/edit/safety/saving-over-an-unnoticed-change-takes-a-second-word",
                   test_saving_over_an_unnoticed_change_takes_a_second_word);
  g_test_add_func ("/edit/safety/a-draft-knows-whether-its-file-has-changed",
                   test_a_draft_knows_whether_its_file_has_changed);
  g_test_add_func ("/edit/safety/a-draft-of-the-first-release-is-judged-by-its-age",
                   test_a_draft_of_the_first_release_is_judged_by_its_age);
  g_test_add_func ("/edit/safety/a-file-opened-through-a-link-reloads-wherever-that-leads",
                   test_a_file_opened_through_a_link_reloads_wherever_that_leads);
  return g_test_run ();
}
