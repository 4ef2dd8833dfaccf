#include "player/progress.h"

#include <errno.h>
#include <glib/gstdio.h>

#include "base/system/file.h"

typedef struct
{
  char *group; /* in the file */
  bool is_cleared;
  SpoorRecord best;
} Entry;

struct SpoorProgress
{
  char *path;
  guint n_entries;
  Entry *entries; /* one for each level */
};

bool
spoor_record_beats (SpoorRecord record, SpoorRecord other)
{
  return record.score != other.score ? record.score > other.score : record.turns < other.turns;
}

static char *
find_path (const SpoorPack *pack, const char *pack_path)
{
  const SpoorLevel *first = spoor_pack_get_level (pack, 0);
  bool is_level = spoor_pack_is_level (pack);
  const char *name = is_level ? first->name : pack->name;
  g_autofree char *file = g_path_get_basename (pack_path != NULL ? pack_path : "");
  g_autofree char *identity =
      g_strjoin ("\n", *name != '\0' ? name : file, is_level ? first->author : pack->author, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, identity, -1);
  g_autofree char *base = g_strdup_printf ("%.24s.ini", digest);

  return g_build_filename (g_get_user_data_dir (), "spoor", "progress", base, NULL);
}

static void
keep_better (Entry *entry, SpoorRecord record)
{
  if (!entry->is_cleared || spoor_record_beats (record, entry->best))
    entry->best = record;
  entry->is_cleared = true;
}

/* Takes in the file's records. Returns false if it is there but cannot be read. */
static bool
merge_file (SpoorProgress *progress, GKeyFile *file)
{
  g_autoptr (GBytes) bytes = spoor_file_read (progress->path, NULL);

  if (bytes == NULL)
    return !g_file_test (progress->path, G_FILE_TEST_EXISTS);
  if (g_bytes_get_size (bytes) > 0 && !g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, NULL))
    return false;
  for (guint i = 0; i < progress->n_entries; i++)
    {
      const char *group = progress->entries[i].group;
      guint64 turns = g_key_file_get_uint64 (file, group, "turns", NULL);

      if (turns > 0 && turns <= G_MAXUINT)
        keep_better (&progress->entries[i],
                     (SpoorRecord){ g_key_file_get_int64 (file, group, "score", NULL), turns });
    }
  return true;
}

SpoorProgress *
spoor_progress_load (const SpoorPack *pack, const char *path)
{
  SpoorProgress *progress = g_new (SpoorProgress, 1);
  g_autoptr (GHashTable) uses = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  *progress = (SpoorProgress){ find_path (pack, path), pack->levels->len, g_new0 (Entry, pack->levels->len) };
  for (guint i = 0; i < pack->levels->len; i++)
    {
      char *name = spoor_pack_get_level (pack, i)->name;
      guint use = GPOINTER_TO_UINT (g_hash_table_lookup (uses, name)) + 1;
      g_autofree char *escaped = g_uri_escape_string (name, " ", FALSE);

      /* Levels of one name are told apart by their order. */
      g_hash_table_insert (uses, name, GUINT_TO_POINTER (use));
      progress->entries[i].group = g_strdup_printf ("%s #%u", escaped, use);
    }
  merge_file (progress, file);
  return progress;
}

void
spoor_progress_free (SpoorProgress *progress)
{
  for (guint i = 0; i < progress->n_entries; i++)
    g_free (progress->entries[i].group);
  g_free (progress->entries);
  g_free (progress->path);
  g_free (progress);
}

const SpoorRecord *
spoor_progress_get_best (const SpoorProgress *progress, guint level)
{
  return progress->entries[level].is_cleared ? &progress->entries[level].best : NULL;
}

guint
spoor_progress_count_cleared (const SpoorProgress *progress)
{
  guint count = 0;

  for (guint i = 0; i < progress->n_entries; i++)
    count += progress->entries[i].is_cleared;
  return count;
}

guint
spoor_progress_find_next (const SpoorProgress *progress)
{
  for (guint i = 0; i < progress->n_entries; i++)
    if (!progress->entries[i].is_cleared)
      return i;
  return 0;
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
spoor_progress_add (SpoorProgress *progress, guint level, SpoorRecord record, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *folder = g_path_get_dirname (progress->path);
  g_autofree char *aside = g_strconcat (progress->path, ".damaged", NULL);
  g_autofree char *text = NULL;
  gsize length;

  keep_better (&progress->entries[level], record);
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return fail_on_path (folder, error);

  /* Reading again keeps what another window has saved, and the records of levels that this export lacks. */
  if (!merge_file (progress, file) && g_rename (progress->path, aside) != 0)
    return fail_on_path (progress->path, error);
  for (const Entry *entry = progress->entries; entry < progress->entries + progress->n_entries; entry++)
    if (entry->is_cleared)
      {
        g_key_file_set_int64 (file, entry->group, "score", entry->best.score);
        g_key_file_set_uint64 (file, entry->group, "turns", entry->best.turns);
      }
  text = g_key_file_to_data (file, &length, NULL);
  return spoor_file_write (progress->path, text, length, error);
}
