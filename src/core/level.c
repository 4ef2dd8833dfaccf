#include "core/level.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "core/problem.h"
#include "core/run.h"

void
spoor_set_text (char **field, const char *text)
{
  g_autofree char *old = *field;

  *field = g_strdup (text);
}

SpoorLevel *
spoor_level_alloc (const SpoorKind *kind)
{
  SpoorLevel *level = g_atomic_rc_box_alloc0 (kind->level_size);

  level->kind = kind;
  level->name = g_strdup ("");
  level->author = g_strdup ("");
  level->hint = g_strdup ("");
  level->objective = g_strdup ("");
  level->runs = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_run_unref);
  level->intents = spoor_intents_new ();
  return level;
}

SpoorLevel *
spoor_level_ref (SpoorLevel *level)
{
  return g_atomic_rc_box_acquire (level);
}

static void
clear_level (gpointer data)
{
  SpoorLevel *level = data;

  level->kind->clear (level);
  g_free (level->name);
  g_free (level->author);
  g_free (level->hint);
  g_free (level->objective);
  g_clear_pointer (&level->shared, spoor_level_unref);
  g_ptr_array_unref (level->runs);
  g_ptr_array_unref (level->intents);
  g_free (level->map_path);
  g_clear_pointer (&level->art, spoor_art_unref);
  g_free (level->properties);
  g_free (level->unknown);
}

void
spoor_level_unref (SpoorLevel *level)
{
  g_atomic_rc_box_release_full (level, clear_level);
}

SpoorLevel *
spoor_level_copy (const SpoorLevel *level)
{
  SpoorLevel *copy = spoor_level_alloc (level->kind);

  spoor_set_text (&copy->name, level->name);
  spoor_set_text (&copy->author, level->author);
  spoor_set_text (&copy->hint, level->hint);
  spoor_set_text (&copy->objective, level->objective);
  copy->shared = level->shared != NULL ? spoor_level_ref (level->shared) : NULL;
  copy->seed = level->seed;
  copy->art = level->art != NULL ? spoor_art_ref (level->art) : NULL;
  copy->properties = g_strdup (level->properties);
  copy->unknown = g_strdup (level->unknown);
  for (guint i = 0; i < level->runs->len; i++)
    g_ptr_array_add (copy->runs, spoor_run_ref (level->runs->pdata[i]));
  for (guint i = 0; i < level->intents->len; i++)
    g_ptr_array_add (copy->intents, spoor_intent_ref (level->intents->pdata[i]));
  copy->map_path = g_strdup (level->map_path);
  level->kind->copy (copy, level);
  return copy;
}

void
spoor_read_version (const SpoorValue *object)
{
  SpoorValue version = spoor_value_member (object, "spoor");

  if (version.node == NULL)
    spoor_value_fail (&version, _ ("missing, so this is not a Spoor level or pack"));
  else if (spoor_value_int (&version, 1, G_MAXINT, 1) > SPOOR_FORMAT_VERSION)
    {
      spoor_value_fail (&version, _ ("made by a newer Spoor; this one reads version %d"),
                        SPOOR_FORMAT_VERSION);
      object->log->error->code = SPOOR_ERROR_UNSUPPORTED;
    }
  object->log->version = spoor_value_int (&version, 1, G_MAXINT, 1);
}

static const SpoorKind *
read_kind (const SpoorValue *object, const SpoorKind *const *kinds)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; kinds[i] != NULL; i++)
    g_ptr_array_add (names, (gpointer) kinds[i]->name);
  g_ptr_array_add (names, NULL);
  return kinds[spoor_read_word (object, "kind", (const char *const *) names->pdata, 0)];
}

/* Returns a NULL-terminated array of the keys of two such lists, the second of which may be NULL. */
static GPtrArray *
join_keys (const char *const *shared, const char *const *own)
{
  GPtrArray *keys = g_ptr_array_new ();

  for (gsize i = 0; shared[i] != NULL; i++)
    g_ptr_array_add (keys, (gpointer) shared[i]);
  for (gsize i = 0; own != NULL && own[i] != NULL; i++)
    g_ptr_array_add (keys, (gpointer) own[i]);
  g_ptr_array_add (keys, NULL);
  return keys;
}

static GPtrArray *
list_newer_keys (const SpoorKind *kind)
{
  return join_keys ((const char *const[]){ "objective", "art", "intents", NULL }, kind->newer_keys);
}

static char *
read_unknown (const SpoorValue *object, const SpoorKind *kind)
{
  static const char *const shared[] = { "spoor", "kind", "name",       "author", "hint",
                                        "seed",  "runs", "properties", NULL };
  g_autoptr (GPtrArray) keys = join_keys (shared, kind->keys);
  g_autoptr (GPtrArray) newer = list_newer_keys (kind);

  return spoor_read_unknown_or_newer (object, (const char *const *) keys->pdata,
                                      (const char *const *) newer->pdata);
}

SpoorLevel *
spoor_level_read (const SpoorValue *object, const SpoorKind *const *kinds)
{
  g_autoptr (SpoorArtFile) art = spoor_art_file_new ();

  return spoor_level_read_within (object, kinds, NULL, art);
}

SpoorLevel *
spoor_level_read_within (const SpoorValue *object,
                         const SpoorKind *const *kinds,
                         SpoorLevel *shared,
                         SpoorArtFile *art)
{
  g_autoptr (SpoorLevel) level = NULL;
  int outer_version = object->log->version;
  SpoorValue objective;
  SpoorValue own_art;
  SpoorValue runs;

  /* A level inside a pack may leave the version to the pack. */
  if (object->parent == NULL || spoor_value_member (object, "spoor").node != NULL)
    spoor_read_version (object);
  level = spoor_level_alloc (read_kind (object, kinds));
  spoor_set_text (&level->name, spoor_read_text (object, "name", ""));
  spoor_set_text (&level->author, spoor_read_text (object, "author", ""));
  spoor_set_text (&level->hint, spoor_read_text (object, "hint", ""));
  level->seed = spoor_read_int (object, "seed", 0, SPOOR_MAX_SEED, 0);
  objective = spoor_value_member_since (object, "objective", 2);
  spoor_set_text (&level->objective, spoor_value_text (&objective, ""));
  if (shared != NULL && shared->kind == level->kind)
    level->shared = spoor_level_ref (shared);
  level->kind->read (level, object);
  own_art = spoor_value_member_since (object, "art", 2);
  level->art = spoor_art_read (art, &own_art);

  runs = spoor_value_member (object, "runs");
  for (guint i = 0; i < spoor_value_length (&runs, SPOOR_MAX_RUNS); i++)
    {
      SpoorValue run = spoor_value_element (&runs, i);

      g_ptr_array_add (level->runs, spoor_run_read (&run, level->kind));
    }
  spoor_intents_read (level->intents, object);
  level->properties = spoor_read_properties (object);
  level->unknown = read_unknown (object, level->kind);
  object->log->version = outer_version;
  return spoor_value_ok (object) ? g_steal_pointer (&level) : NULL;
}

int
spoor_level_get_version (const SpoorLevel *level)
{
  if (*level->objective != '\0' || level->art != NULL || level->intents->len > 0)
    return 2;
  return level->kind->get_version != NULL ? level->kind->get_version (level) : 1;
}

static void
write_level (const SpoorLevel *level, const SpoorArtFile *art, SpoorWriter *writer)
{
  g_autoptr (GPtrArray) newer = list_newer_keys (level->kind);
  int version = spoor_art_file_has_skin (art) ? 2 : spoor_level_get_version (level);
  int outer_version = spoor_writer_set_version (writer, version);

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_LINES);
  spoor_write_int (writer, "spoor", version);
  spoor_write_text (writer, "kind", level->kind->name);
  spoor_write_text_if_any (writer, "name", level->name);
  spoor_write_text_if_any (writer, "author", level->author);
  spoor_write_text_if_any (writer, "hint", level->hint);
  spoor_write_text_if_any (writer, "objective", level->objective);
  if (level->seed != 0)
    spoor_write_int (writer, "seed", (gint64) level->seed);
  level->kind->write (level, writer);
  spoor_intents_write (level->intents, writer);
  if (level->runs->len > 0)
    {
      spoor_write_array (writer, "runs", SPOOR_LAYOUT_LINES);
      for (guint i = 0; i < level->runs->len; i++)
        spoor_run_write (level->runs->pdata[i], level->kind, writer);
      spoor_write_end (writer);
    }
  spoor_write_properties (writer, level->properties);
  spoor_art_write (art, level->art, writer);
  spoor_write_unknown_or_newer (writer, level->unknown, (const char *const *) newer->pdata);
  spoor_write_end (writer);
  spoor_writer_set_version (writer, outer_version);
}

void
spoor_level_write_within (const SpoorLevel *level,
                          const SpoorLevel *shared,
                          const SpoorArtFile *art,
                          SpoorWriter *writer)
{
  g_autoptr (SpoorLevel) whole =
      level->shared != NULL && level->shared != shared ? spoor_level_copy (level) : NULL;

  if (whole != NULL)
    whole->kind->unshare (whole);
  write_level (whole != NULL ? whole : level, art, writer);
}

void
spoor_level_write (const SpoorLevel *level, SpoorWriter *writer)
{
  spoor_level_write_within (level, NULL, NULL, writer);
}

char *
spoor_level_to_text (const SpoorLevel *level)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  spoor_level_write (level, writer);
  return spoor_writer_take (writer);
}

GPtrArray *
spoor_level_find_faults (const SpoorLevel *level)
{
  GPtrArray *problems = spoor_problems_new ();

  level->kind->find_faults (level, problems);
  return problems;
}

bool
spoor_level_can_run (const SpoorLevel *level, GError **error)
{
  g_autoptr (GPtrArray) faults = spoor_level_find_faults (level);

  if (faults->len > 0)
    g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_UNFINISHED,
                         ((SpoorProblem *) faults->pdata[0])->message);
  return faults->len == 0;
}

const char *
spoor_level_get_title (const SpoorLevel *level)
{
  return *level->name != '\0' ? level->name : _ ("Untitled Level");
}
