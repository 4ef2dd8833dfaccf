#include "core/pack.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "base/json-parse.h"
#include "base/system/file.h"
#include "core/map-paths.h"

SpoorPack *
spoor_pack_new (void)
{
  SpoorPack *pack = g_atomic_rc_box_new0 (SpoorPack);

  pack->name = g_strdup ("");
  pack->author = g_strdup ("");
  pack->introduction = g_strdup ("");
  pack->ending = g_strdup ("");
  pack->levels = g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_level_unref);
  pack->warnings = g_ptr_array_new_with_free_func (g_free);
  return pack;
}

SpoorPack *
spoor_pack_new_single (SpoorLevel *level)
{
  SpoorPack *pack = spoor_pack_new ();

  pack->is_single_level = true;
  g_ptr_array_add (pack->levels, spoor_level_ref (level));
  return pack;
}

SpoorPack *
spoor_pack_copy (const SpoorPack *pack)
{
  SpoorPack *copy = spoor_pack_new ();

  copy->is_single_level = pack->is_single_level;
  spoor_set_text (&copy->name, pack->name);
  spoor_set_text (&copy->author, pack->author);
  spoor_set_text (&copy->introduction, pack->introduction);
  spoor_set_text (&copy->ending, pack->ending);
  copy->shared = pack->shared != NULL ? spoor_level_ref (pack->shared) : NULL;
  copy->properties = g_strdup (pack->properties);
  copy->unknown = g_strdup (pack->unknown);
  for (guint i = 0; i < pack->levels->len; i++)
    g_ptr_array_add (copy->levels, spoor_level_ref (spoor_pack_get_level (pack, i)));
  return copy;
}

/* `skins` has the pruned form of each skin so far, so that one that is shared stays so. */
static void
prune_art (SpoorLevel *level, GHashTable *skins)
{
  SpoorSkin *skin = level->art->skin;

  if (!g_hash_table_contains (skins, skin))
    {
      spoor_art_prune (spoor_art_edit (&level->art));
      g_hash_table_insert (skins, skin, level->art->skin);
    }
  else
    {
      spoor_art_set_skin (spoor_art_edit (&level->art), NULL);
      spoor_art_prune (level->art);
      spoor_art_set_skin (level->art, g_hash_table_lookup (skins, skin));
    }
  if (level->art->skin == NULL && level->art->sheets->len == 0 && level->art->unknown == NULL)
    g_clear_pointer (&level->art, spoor_art_unref);
}

SpoorPack *
spoor_pack_make_self_contained (const SpoorPack *pack)
{
  SpoorPack *copy = spoor_pack_copy (pack);
  g_autoptr (GHashTable) skins = g_hash_table_new (NULL, NULL);

  copy->is_single_level = false;
  for (guint i = 0; i < copy->levels->len; i++)
    {
      g_autoptr (SpoorLevel) level = spoor_pack_get_level (copy, i);

      copy->levels->pdata[i] = spoor_level_copy (level);
      g_clear_pointer (&spoor_pack_get_level (copy, i)->map_path, g_free);
      if (level->art != NULL)
        prune_art (spoor_pack_get_level (copy, i), skins);
      if (level->kind->embed != NULL)
        level->kind->embed (spoor_pack_get_level (copy, i));
    }
  return copy;
}

SpoorPack *
spoor_pack_ref (SpoorPack *pack)
{
  return g_atomic_rc_box_acquire (pack);
}

static void
clear_pack (gpointer data)
{
  SpoorPack *pack = data;

  g_free (pack->name);
  g_free (pack->author);
  g_free (pack->introduction);
  g_free (pack->ending);
  g_clear_pointer (&pack->shared, spoor_level_unref);
  g_ptr_array_unref (pack->levels);
  g_ptr_array_unref (pack->warnings);
  g_free (pack->properties);
  g_free (pack->unknown);
}

void
spoor_pack_unref (SpoorPack *pack)
{
  g_atomic_rc_box_release_full (pack, clear_pack);
}

bool
spoor_pack_set_shared (SpoorPack *pack, SpoorLevel *shared)
{
  g_autoptr (SpoorLevel) old = pack->shared;
  bool fits = true;

  pack->shared = shared != NULL ? spoor_level_ref (shared) : NULL;
  for (guint i = 0; i < pack->levels->len; i++)
    {
      SpoorLevel *level = spoor_pack_get_level (pack, i);

      if (level->shared == shared || (shared != NULL && shared->kind != level->kind))
        continue;
      pack->levels->pdata[i] = spoor_level_copy (level);
      spoor_level_unref (level);
      level = spoor_pack_get_level (pack, i);
      if (level->shared != NULL && level->shared != old)
        level->kind->unshare (level);
      fits &= level->kind->share (level, shared);
    }
  return fits;
}

SpoorLevel *
spoor_pack_adopt_level (const SpoorPack *pack, SpoorLevel *level)
{
  SpoorLevel *shared = pack->shared != NULL && pack->shared->kind == level->kind ? pack->shared : NULL;
  SpoorLevel *copy;

  if (level->shared == shared)
    return spoor_level_ref (level);
  copy = spoor_level_copy (level);
  if (copy->shared != NULL)
    copy->kind->unshare (copy);
  copy->kind->keep_borrowed (copy, shared);
  copy->kind->share (copy, shared);
  return copy;
}

int
spoor_pack_get_version (const SpoorPack *pack)
{
  int version = pack->shared != NULL || *pack->introduction != '\0' || *pack->ending != '\0' ? 2 : 1;

  for (guint i = 0; i < pack->levels->len && version < SPOOR_FORMAT_VERSION; i++)
    version = spoor_level_get_version (spoor_pack_get_level (pack, i));
  return version;
}

bool
spoor_pack_is_level (const SpoorPack *pack)
{
  return pack->is_single_level && pack->levels->len == 1;
}

const char *
spoor_pack_get_title (const SpoorPack *pack)
{
  if (*pack->name != '\0')
    return pack->name;
  return pack->levels->len == 1 ? spoor_level_get_title (spoor_pack_get_level (pack, 0))
                                : _ ("Untitled Pack");
}

/* The last three are for the kind that shares definitions. */
static const char *const newer_keys[] = { "introduction", "ending", "art", "counters",
                                          "legend",       "brains", NULL };

static void
read_newer_parts (SpoorPack *pack, const SpoorValue *object, const SpoorKind *const *kinds)
{
  SpoorValue introduction = spoor_value_member_since (object, "introduction", 2);
  SpoorValue ending = spoor_value_member_since (object, "ending", 2);

  spoor_set_text (&pack->introduction, spoor_value_text (&introduction, ""));
  spoor_set_text (&pack->ending, spoor_value_text (&ending, ""));
  for (guint i = 0; kinds[i] != NULL && pack->shared == NULL; i++)
    pack->shared = kinds[i]->read_shared != NULL ? kinds[i]->read_shared (object) : NULL;
}

static void
read_level (SpoorPack *pack, const SpoorValue *object, const SpoorKind *const *kinds, SpoorArtFile *art)
{
  SpoorLevel *level = spoor_level_read_within (object, kinds, pack->shared, art);

  if (level != NULL)
    g_ptr_array_add (pack->levels, level);
}

static void
read_pack (SpoorPack *pack,
           const SpoorValue *object,
           SpoorJsonParts *parts,
           const SpoorKind *const *kinds,
           SpoorArtFile *art)
{
  static const char *const keys[] = { "spoor", "kind", "name", "author", "levels", "properties", NULL };
  SpoorValue shared_art;
  SpoorValue levels;

  spoor_read_version (object);
  spoor_set_text (&pack->name, spoor_read_text (object, "name", ""));
  spoor_set_text (&pack->author, spoor_read_text (object, "author", ""));
  read_newer_parts (pack, object, kinds);
  shared_art = spoor_value_member_since (object, "art", 2);
  spoor_art_read_shared (art, &shared_art);
  levels = spoor_value_member (object, "levels");
  if (spoor_value_length (&levels, SPOOR_MAX_LEVELS) == 0)
    spoor_value_fail (&levels, _ ("a pack needs at least one level"));
  for (guint i = 0; i < spoor_value_length (&levels, SPOOR_MAX_LEVELS); i++)
    {
      SpoorValue level = spoor_value_element (&levels, i);
      g_autoptr (JsonNode) part = NULL;

      if (parts != NULL && spoor_value_is_object (&level))
        part = spoor_json_parts_next (parts, &object->log->error);
      level.node = part != NULL ? part : level.node;
      read_level (pack, &level, kinds, art);
    }
  pack->properties = spoor_read_properties (object);
  pack->unknown = spoor_read_unknown_or_newer (object, keys, newer_keys);
}

static bool
is_pack (const SpoorValue *object)
{
  SpoorValue kind = spoor_value_member (object, "kind");

  return spoor_value_holds_text (&kind) && g_ascii_strcasecmp (spoor_value_text (&kind, ""), "pack") == 0;
}

/* `parts` are NULL if the tree is whole. */
static SpoorPack *
read_root (JsonNode *root, SpoorJsonParts *parts, const SpoorKind *const *kinds, GError **error)
{
  g_autoptr (SpoorPack) pack = spoor_pack_new ();
  SpoorReadLog log = { .warnings = pack->warnings };
  SpoorValue object = spoor_value_root (&log, root);
  g_autoptr (SpoorArtFile) art = spoor_art_file_new ();
  g_autoptr (JsonNode) whole = NULL;

  pack->is_single_level = !is_pack (&object);

  /* In a single level, "levels" is an unknown key, which is kept whole. */
  if (pack->is_single_level && parts != NULL && parts->spans->len > 0)
    {
      whole = spoor_json_parse (parts->text, &log.error);
      object.node = whole;
    }
  if (pack->is_single_level)
    read_level (pack, &object, kinds, art);
  else
    read_pack (pack, &object, parts, kinds, art);
  if (log.error == NULL)
    return g_steal_pointer (&pack);
  g_propagate_error (error, log.error);
  return NULL;
}

SpoorPack *
spoor_pack_read (JsonNode *root, const SpoorKind *const *kinds, GError **error)
{
  return read_root (root, NULL, kinds, error);
}

SpoorPack *
spoor_pack_read_bytes (GBytes *bytes, const SpoorKind *const *kinds, GError **error)
{
  g_auto (SpoorJsonParts) parts = { NULL };
  g_autoptr (JsonNode) root = spoor_json_parse_split (bytes, "levels", &parts, error);

  return root != NULL ? read_root (root, &parts, kinds, error) : NULL;
}

static SpoorArtFile *
note_art (const SpoorPack *pack)
{
  SpoorArtFile *art = spoor_art_file_new ();

  for (guint i = 0; i < pack->levels->len; i++)
    spoor_art_file_note (art, spoor_pack_get_level (pack, i)->art);
  return art;
}

bool
spoor_pack_check_art (const SpoorPack *pack, GError **error)
{
  g_autoptr (SpoorArtFile) art = note_art (pack);

  return spoor_art_file_check (art, error);
}

char *
spoor_pack_to_text (const SpoorPack *pack)
{
  g_autoptr (SpoorWriter) writer = NULL;
  g_autoptr (SpoorArtFile) art = NULL;

  if (spoor_pack_is_level (pack))
    return spoor_level_to_text (spoor_pack_get_level (pack, 0));
  writer = spoor_writer_new ();
  art = note_art (pack);
  spoor_writer_set_version (writer, spoor_pack_get_version (pack));
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_LINES);
  spoor_write_int (writer, "spoor", spoor_pack_get_version (pack));
  spoor_write_text (writer, "kind", "pack");
  spoor_write_text (writer, "name", pack->name);
  spoor_write_text (writer, "author", pack->author);
  spoor_write_text_if_any (writer, "introduction", pack->introduction);
  spoor_write_text_if_any (writer, "ending", pack->ending);
  if (pack->shared != NULL)
    pack->shared->kind->write_shared (pack->shared, writer);
  spoor_write_array (writer, "levels", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < pack->levels->len; i++)
    spoor_level_write_within (spoor_pack_get_level (pack, i), pack->shared, art, writer);
  spoor_write_end (writer);
  spoor_write_properties (writer, pack->properties);
  spoor_art_write_shared (art, writer);
  spoor_write_unknown_or_newer (writer, pack->unknown, newer_keys);
  spoor_write_end (writer);
  return spoor_writer_take (writer);
}

GBytes *
spoor_pack_to_bytes (const SpoorPack *pack, const char *path, GError **error)
{
  g_autoptr (SpoorPack) related = spoor_pack_relate (pack, path);
  g_autofree char *text = spoor_pack_to_text (related);
  g_autofree char *name = g_filename_display_name (path);
  gsize length = strlen (text);

  if (pack->levels->len > SPOOR_MAX_LEVELS)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("%s: %u levels are more than the limit of %d"),
                 name, pack->levels->len, SPOOR_MAX_LEVELS);
  else if (length > SPOOR_MAX_FILE_BYTES)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("%s: larger than the limit of %d MiB"), name,
                 SPOOR_MAX_FILE_MIB);
  else if (!spoor_pack_check_art (pack, error) ||
           !spoor_json_check_limits (text, length, error)) /* a pack nests its levels' properties deeper */
    g_prefix_error (error, "%s: ", name);
  else
    return g_bytes_new_take (g_steal_pointer (&text), length);
  return NULL;
}

bool
spoor_pack_save (const SpoorPack *pack, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = spoor_pack_to_bytes (pack, path, error);

  return bytes != NULL &&
         spoor_file_write (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}
