#include "game/progress.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  char *key;
  bool is_cleared;
  SpoorRecord best;
} Entry;

struct SpoorProgress
{
  guint n_entries;
  Entry *entries; /* one for each level */
};

SpoorProgress *
spoor_progress_new (const SpoorPack *pack)
{
  SpoorProgress *progress = g_new (SpoorProgress, 1);
  g_autoptr (GHashTable) uses = g_hash_table_new (g_str_hash, g_str_equal);

  *progress = (SpoorProgress){ pack->levels->len, g_new0 (Entry, pack->levels->len) };
  for (guint i = 0; i < pack->levels->len; i++)
    {
      char *name = spoor_pack_get_level (pack, i)->name;
      guint use = GPOINTER_TO_UINT (g_hash_table_lookup (uses, name)) + 1;
      g_autofree char *escaped = g_uri_escape_string (name, " ", FALSE);

      /* Levels of one name are told apart by their order. */
      g_hash_table_insert (uses, name, GUINT_TO_POINTER (use));
      progress->entries[i].key = g_strdup_printf ("%s #%u", escaped, use);
    }
  return progress;
}

void
spoor_progress_free (SpoorProgress *progress)
{
  for (guint i = 0; i < progress->n_entries; i++)
    g_free (progress->entries[i].key);
  g_free (progress->entries);
  g_free (progress);
}

const char *
spoor_progress_get_key (const SpoorProgress *progress, guint level)
{
  return progress->entries[level].key;
}

guint
spoor_progress_count_levels (const SpoorProgress *progress)
{
  return progress->n_entries;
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
beats (SpoorRecord record, SpoorRecord other)
{
  return record.score != other.score ? record.score > other.score : record.turns < other.turns;
}

bool
spoor_progress_add (SpoorProgress *progress, guint level, SpoorRecord record)
{
  Entry *entry = &progress->entries[level];

  if (entry->is_cleared && !beats (record, entry->best))
    return false;
  entry->best = record;
  entry->is_cleared = true;
  return true;
}

char *
spoor_progress_describe_level (const SpoorProgress *progress, const SpoorPack *pack, guint level)
{
  const SpoorLevel *played = spoor_pack_get_level (pack, level);
  const SpoorRecord *best = spoor_progress_get_best (progress, level);
  g_autofree char *record =
      best != NULL ? spoor_game_kind_for (played)->describe_record (played, *best) : NULL;

  return best != NULL ? g_strdup_printf (_ ("Best: %s"), record) : g_strdup (_ ("Not cleared yet"));
}

char *
spoor_progress_describe (const SpoorProgress *progress, const SpoorPack *pack)
{
  guint count = pack->levels->len, cleared = spoor_progress_count_cleared (progress);

  if (cleared == 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u level", "%u levels", count), count);
  if (count == 1)
    return spoor_progress_describe_level (progress, pack, 0);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u of %u level cleared", "%u of %u levels cleared", count), cleared,
      count);
}
