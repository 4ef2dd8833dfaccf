#include "formats/import/record.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "base/file-limits.h"
#include "base/json-parse.h"
#include "base/system/file.h"

SpoorImportRecord *
spoor_import_record_new (const SpoorMapping *mapping, const SpoorPack *imported)
{
  SpoorImportRecord *record = g_atomic_rc_box_new0 (SpoorImportRecord);
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  spoor_mapping_write (mapping, writer, NULL);
  record->map_path = g_canonicalize_filename (mapping->source->path, NULL);
  record->choices = spoor_writer_take (writer);
  record->imported = spoor_pack_copy (imported);
  return record;
}

SpoorImportRecord *
spoor_import_record_ref (SpoorImportRecord *record)
{
  return g_atomic_rc_box_acquire (record);
}

static void
clear_record (gpointer data)
{
  SpoorImportRecord *record = data;

  g_free (record->map_path);
  g_free (record->choices);
  g_clear_pointer (&record->imported, spoor_pack_unref);
}

void
spoor_import_record_unref (SpoorImportRecord *record)
{
  g_atomic_rc_box_release_full (record, clear_record);
}

static char *
locate_record (const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_compute_checksum_for_string (G_CHECKSUM_SHA256, whole, -1);

  return g_strdup_printf ("%s/spoor/imports/%.32s.json", g_get_user_state_dir (), name);
}

SpoorImportRecord *
spoor_import_record_load (const char *path)
{
  static const SpoorKind *const kinds[] = { &spoor_maze_kind, NULL };
  g_autofree char *place = locate_record (path);
  g_autoptr (GBytes) bytes = spoor_file_read (place, NULL);
  g_autoptr (JsonNode) root = bytes != NULL ? spoor_json_parse (bytes, NULL) : NULL;
  g_autoptr (SpoorImportRecord) record = g_atomic_rc_box_new0 (SpoorImportRecord);
  SpoorReadLog log = { 0 };
  SpoorValue object = spoor_value_root (&log, root);
  SpoorValue choices = spoor_value_member (&object, "choices");

  record->map_path = g_filename_from_uri (spoor_read_text (&object, "map", ""), NULL, NULL);
  record->choices = choices.node != NULL ? spoor_json_to_text (choices.node) : NULL;
  record->imported = spoor_pack_read (spoor_value_member (&object, "imported").node, kinds, NULL);
  g_clear_error (&log.error);
  return record->map_path != NULL && record->choices != NULL && record->imported != NULL
             ? g_steal_pointer (&record)
             : NULL;
}

bool
spoor_import_record_store (const SpoorImportRecord *record, const char *path, GError **error)
{
  g_autofree char *place = locate_record (path);
  g_autofree char *folder = g_path_get_dirname (place);
  g_autofree char *uri = NULL;
  g_autofree char *imported = NULL;
  g_autofree char *text = NULL;

  if (record == NULL)
    {
      g_unlink (place);
      return true;
    }

  /* A path need not be UTF-8, and a URI needs no escapes in JSON. */
  uri = g_filename_to_uri (record->map_path, NULL, NULL);
  imported = spoor_pack_to_text (record->imported);
  text = g_strdup_printf ("{\"map\": \"%s\",\n\"choices\": %s,\n\"imported\": %s}\n", uri, record->choices,
                          imported);
  g_mkdir_with_parents (folder, 0700);
  return spoor_file_write (place, text, strlen (text), error);
}

void
spoor_import_record_apply (const SpoorImportRecord *record, SpoorMapping *mapping)
{
  g_autoptr (JsonNode) root = spoor_json_parse_text (record->choices, NULL);
  SpoorReadLog log = { 0 };
  SpoorValue choices = spoor_value_root (&log, root);

  spoor_mapping_read (mapping, &choices);
  g_clear_error (&log.error);
}

static int
find_named (const SpoorPack *pack, const char *name)
{
  for (guint i = 0; i < pack->levels->len; i++)
    if (g_str_equal (spoor_pack_get_level (pack, i)->name, name))
      return (int) i;
  return -1;
}

/* Returns where the level at a place in one pack is in another, or -1. */
static int
follow (const SpoorPack *from, guint index, const SpoorPack *to)
{
  int found = find_named (to, spoor_pack_get_level (from, index)->name);
  bool was_renamed = found < 0 && from->levels->len == to->levels->len &&
                     find_named (from, spoor_pack_get_level (to, index)->name) < 0;

  return was_renamed ? (int) index : found;
}

SpoorPack *
spoor_import_record_merge (const SpoorImportRecord *record,
                           const SpoorPack *fresh,
                           const SpoorPack *edited,
                           guint current,
                           GPtrArray *notes)
{
  SpoorPack *merged = spoor_pack_copy (edited);

  for (guint i = 0; i < fresh->levels->len; i++)
    {
      SpoorLevel *after = spoor_pack_get_level (fresh, i);
      int before = follow (fresh, i, record->imported);
      int place = before >= 0 ? follow (record->imported, before, edited) : -1;

      if (before >= 0 && place < 0 && record->imported->levels->len == 1)
        place = (int) current;
      if (before < 0 && merged->levels->len < SPOOR_MAX_LEVELS)
        g_ptr_array_add (merged->levels, spoor_level_ref (after));
      else if (place < 0 || spoor_maze_level (spoor_pack_get_level (edited, place)) == NULL)
        spoor_notes_add (notes, _ ("Left out “%s”, which has no place in the pack."),
                         spoor_level_get_title (after));
      else
        {
          spoor_level_unref (merged->levels->pdata[place]);
          merged->levels->pdata[place] = spoor_import_merge (
              (SpoorMazeLevel *) spoor_pack_get_level (record->imported, before), (SpoorMazeLevel *) after,
              (SpoorMazeLevel *) spoor_pack_get_level (edited, place));
        }
    }
  return merged;
}
