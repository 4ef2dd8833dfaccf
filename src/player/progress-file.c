#include "player/progress-file.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "base/system/file.h"

static char *
find_path (const char *name, const char *author)
{
  g_autofree char *identity = g_strjoin ("\n", name, author, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, identity, -1);
  g_autofree char *base = g_strdup_printf ("%.24s.ini", digest);

  return g_build_filename (g_get_user_data_dir (), "spoor", "progress", base, NULL);
}

/* Takes in a file's records. Returns false if it is there but cannot be read. */
static bool
merge (SpoorProgress *progress, const char *path, GKeyFile *keys)
{
  g_autoptr (GBytes) bytes = spoor_file_read (path, NULL);

  if (bytes == NULL)
    return !g_file_test (path, G_FILE_TEST_EXISTS);
  if (g_bytes_get_size (bytes) > 0 && !g_key_file_load_from_bytes (keys, bytes, G_KEY_FILE_NONE, NULL))
    return false;
  for (guint i = 0; i < spoor_progress_count_levels (progress); i++)
    {
      const char *group = spoor_progress_get_key (progress, i);
      guint64 turns = g_key_file_get_uint64 (keys, group, "turns", NULL);

      if (turns > 0 && turns <= G_MAXUINT)
        spoor_progress_add (progress, i,
                            (SpoorRecord){ g_key_file_get_int64 (keys, group, "score", NULL), turns });
    }
  return true;
}

SpoorProgressFile *
spoor_progress_file_open (const SpoorPack *pack, const char *path)
{
  const SpoorLevel *first = spoor_pack_get_level (pack, 0);
  const char *name = spoor_pack_is_level (pack) ? first->name : pack->name;
  const char *author = spoor_pack_is_level (pack) ? first->author : pack->author;
  SpoorProgressFile *file = g_new0 (SpoorProgressFile, 1);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  file->progress = spoor_progress_new (pack);
  if (*name != '\0' || path == NULL)
    file->path = find_path (name, author);
  else
    {
      g_autofree char *whole = spoor_file_resolve (path);
      g_autofree char *base = g_path_get_basename (path);
      g_autofree char *shared = find_path (base, author);

      /* Spoor 0.1 kept one file for all packs of this file name. Whose its records are cannot be told, so
       * each starts from them, and none adds to them. */
      merge (file->progress, shared, keys);
      file->path = find_path (whole, author);
    }
  merge (file->progress, file->path, keys);
  file->games_path =
      g_strdup_printf ("%.*s" SPOOR_JOURNAL_SUFFIX, (int) (strlen (file->path) - strlen ("ini")), file->path);
  file->journal = spoor_journal_new ();
  return file;
}

void
spoor_progress_file_free (SpoorProgressFile *file)
{
  spoor_progress_free (file->progress);
  g_free (file->path);
  g_free (file->games_path);
  g_ptr_array_unref (file->journal);
  g_free (file);
}

static bool
fail_on_path (const char *path, GError **error)
{
  int code = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", name, g_strerror (code));
  return false;
}

bool
spoor_progress_file_save (SpoorProgressFile *file, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *folder = g_path_get_dirname (file->path);
  g_autofree char *aside = g_strconcat (file->path, ".damaged", NULL);
  g_autofree char *text = NULL;
  gsize length;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_on_path (folder, error);
  /* Reading again keeps what another window has saved, and the records of levels that this export lacks. */
  if (!merge (file->progress, file->path, keys) && g_rename (file->path, aside) != 0)
    return fail_on_path (file->path, error);
  for (guint i = 0; i < spoor_progress_count_levels (file->progress); i++)
    {
      const SpoorRecord *best = spoor_progress_get_best (file->progress, i);

      if (best == NULL)
        continue;
      g_key_file_set_int64 (keys, spoor_progress_get_key (file->progress, i), "score", best->score);
      g_key_file_set_uint64 (keys, spoor_progress_get_key (file->progress, i), "turns", best->turns);
    }
  text = g_key_file_to_data (keys, &length, NULL);
  return spoor_file_write (file->path, text, length, error);
}

const GPtrArray *
spoor_progress_file_read_games (SpoorProgressFile *file)
{
  g_autoptr (GBytes) bytes = spoor_file_read (file->games_path, NULL);
  g_autofree char *aside = g_strconcat (file->games_path, ".damaged", NULL);

  if (bytes != NULL && !spoor_journal_read (file->journal, bytes, NULL))
    g_rename (file->games_path, aside);
  return file->journal;
}

void
spoor_progress_file_keep_game (SpoorProgressFile *file, SpoorPlayedGame *game)
{
  g_autofree char *folder = g_path_get_dirname (file->games_path);
  g_autofree char *text = NULL;

  spoor_progress_file_read_games (file);
  spoor_journal_put (file->journal, game);
  spoor_journal_trim (file->journal);
  text = spoor_journal_to_text (file->journal);
  if (g_mkdir_with_parents (folder, 0700) == 0)
    spoor_file_write (file->games_path, text, strlen (text), NULL);
}
