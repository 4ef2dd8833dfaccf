#include "formats/link/baseline.h"

#include <glib/gi18n-lib.h>

#include "art/file.h"
#include "base/error.h"
#include "base/file-limits.h"
#include "base/json-parse.h"
#include "core/map-paths.h"
#include "maze/level/level-file.h"
#include "maze/level/link.h"

#define PIECE 65536

static SpoorBaseline *
new_empty (void)
{
  SpoorBaseline *baseline = g_new0 (SpoorBaseline, 1);

  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    baseline->ids[type] = g_ptr_array_new_with_free_func (g_free);
  baseline->roll = g_array_new (FALSE, FALSE, sizeof (guint32));
  return baseline;
}

static char *
digest_art (const SpoorArt *art)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();
  g_autofree char *text = NULL;

  if (art == NULL)
    return g_strdup ("");
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_art_write (NULL, art, writer);
  spoor_write_end (writer);
  text = spoor_writer_take (writer);
  return g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);
}

SpoorBaseline *
spoor_baseline_new (const SpoorMazeLevel *level)
{
  SpoorBaseline *baseline = new_empty ();

  baseline->art = digest_art (level->base.art);
  baseline->level = (SpoorMazeLevel *) spoor_level_copy (&level->base);
  g_clear_pointer (&baseline->level->base.art, spoor_art_unref);
  g_clear_pointer (&baseline->level->base.map_path, g_free);
  return baseline;
}

void
spoor_baseline_free (SpoorBaseline *baseline)
{
  g_clear_pointer (&baseline->level, spoor_maze_level_unref);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    g_ptr_array_unref (baseline->ids[type]);
  g_array_unref (baseline->roll);
  g_free (baseline->art);
  g_free (baseline);
}

GArray *
spoor_source_call_roll (const SpoorSource *source)
{
  GArray *roll = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint i = 0; i < source->maps->len; i++)
    {
      const SpoorMap *map = spoor_source_get_map (source, i);
      const SpoorSheet *sheet = *map->id == '\0' && source->maps->len > 1 && map->sheets->len > 0
                                    ? spoor_map_get_sheet (map, 0)
                                    : NULL;
      guint32 hash = g_str_hash (map->id);

      for (gsize cell = 0; sheet != NULL && cell < (gsize) sheet->width * sheet->height; cell++)
        hash = hash * 31 + (sheet->cells[cell] != 0
                                ? g_str_hash (spoor_source_get_symbol (source, sheet->cells[cell] - 1)->id)
                                : 0);
      g_array_append_val (roll, hash);
    }
  return roll;
}

/* Returns NULL if the bytes are damaged, or unpack to more than a file may hold. */
static GByteArray *
convert (gpointer converter, const void *data, gsize length)
{
  g_autoptr (GInputStream) memory = g_memory_input_stream_new_from_data (data, (gssize) length, NULL);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (memory, converter);
  g_autoptr (GByteArray) result = g_byte_array_new ();
  g_autofree guint8 *piece = g_malloc (PIECE);
  gssize count;

  while ((count = g_input_stream_read (stream, piece, PIECE, NULL, NULL)) > 0 &&
         result->len <= SPOOR_MAX_FILE_BYTES)
    g_byte_array_append (result, piece, count);
  return count == 0 ? g_steal_pointer (&result) : NULL;
}

char *
spoor_baseline_pack (const SpoorBaseline *baseline)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 3);
  g_autoptr (GByteArray) packed = NULL;
  g_autofree char *text = NULL;

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_COMPACT);
  spoor_write_int (writer, "x", baseline->origin.x);
  spoor_write_int (writer, "y", baseline->origin.y);
  spoor_write_text (writer, "art", baseline->art);
  spoor_write_int (writer, "place", baseline->place);
  spoor_write_bool (writer, "has_ids", baseline->has_ids);
  spoor_write_array (writer, "roll", SPOOR_LAYOUT_COMPACT);
  for (guint i = 0; i < baseline->roll->len; i++)
    spoor_write_int (writer, NULL, g_array_index (baseline->roll, guint32, i));
  spoor_write_end (writer);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    {
      spoor_write_array (writer, spoor_actor_keys[type], SPOOR_LAYOUT_COMPACT);
      for (guint i = 0; i < baseline->ids[type]->len; i++)
        spoor_write_text (writer, NULL, baseline->ids[type]->pdata[i]);
      spoor_write_end (writer);
    }
  spoor_write_array (writer, "levels", SPOOR_LAYOUT_COMPACT);
  spoor_level_write (&baseline->level->base, writer);
  spoor_write_end (writer);
  spoor_write_end (writer);
  text = spoor_writer_take (writer);
  packed = convert (zlib, text, strlen (text));
  return packed != NULL ? g_base64_encode (packed->data, packed->len) : g_strdup ("");
}

void
spoor_baseline_link (const SpoorBaseline *baseline, const SpoorMapping *mapping, SpoorMazeLevel *level)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();
  g_autofree char *packed = spoor_baseline_pack (baseline);
  g_autofree char *path = spoor_map_path_new (mapping->source->path);
  g_autofree char *choices = NULL;

  spoor_mapping_write (mapping, baseline->place, writer, NULL);
  choices = g_strchomp (spoor_writer_take (writer));
  spoor_maze_set_link (level, path, choices, packed);
  for (SpoorActorType type = 0; type < SPOOR_N_ACTOR_TYPES; type++)
    for (guint i = 0; i < spoor_maze_count_actors (level, type); i++)
      spoor_maze_edit_actor (level, type, i)->origin = i + 1;
}

static void
set_damaged (const SpoorMazeLevel *level, GError **error)
{
  g_set_error (
      error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED,
      _ ("“%s” has a damaged record of its last import, so the map’s changes cannot be told from yours"),
      spoor_level_get_title (&level->base));
}

char *
spoor_baseline_unpack_text (const SpoorMazeLevel *level, GError **error)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  gsize length;
  g_autofree guint8 *packed = g_base64_decode (level->link.baseline, &length);
  GByteArray *text = length > 0 ? convert (zlib, packed, length) : NULL;

  if (text != NULL)
    return (char *) g_byte_array_free (g_byte_array_append (text, (const guint8 *) "", 1), FALSE);
  set_damaged (level, error);
  return NULL;
}

static void
read_baseline (SpoorBaseline *baseline, const SpoorValue *object)
{
  static const SpoorKind *const kinds[] = { &spoor_maze_kind, NULL };
  SpoorValue roll = spoor_value_member (object, "roll");
  SpoorValue levels = spoor_value_member (object, "levels");
  SpoorValue level = spoor_value_root (
      object->log, spoor_value_length (&levels, 1) == 1 ? spoor_value_element (&levels, 0).node : NULL);

  baseline->origin.x = spoor_read_int (object, "x", -G_MAXINT / 2, G_MAXINT / 2, 0);
  baseline->origin.y = spoor_read_int (object, "y", -G_MAXINT / 2, G_MAXINT / 2, 0);
  baseline->art = g_strdup (spoor_read_text (object, "art", ""));
  baseline->has_ids = spoor_read_bool (object, "has_ids", false);
  for (guint i = 0; i < spoor_value_length (&roll, SPOOR_MAX_LEVELS); i++)
    {
      SpoorValue entry = spoor_value_element (&roll, i);

      g_array_append_vals (baseline->roll, &(guint32){ spoor_value_int (&entry, 0, G_MAXUINT32, 0) }, 1);
    }
  baseline->place = spoor_read_int (object, "place", 0, (gint64) baseline->roll->len - 1, 0);
  baseline->level = baseline->roll->len > 0 ? (SpoorMazeLevel *) spoor_level_read (&level, kinds) : NULL;
  for (SpoorActorType type = 0; baseline->level != NULL && type < SPOOR_N_ACTOR_TYPES; type++)
    {
      SpoorValue ids = spoor_value_member (object, spoor_actor_keys[type]);

      for (guint i = 0; i < spoor_maze_count_actors (baseline->level, type); i++)
        {
          SpoorValue id = i < spoor_value_length (&ids, G_MAXUINT) ? spoor_value_element (&ids, i)
                                                                   : spoor_value_root (object->log, NULL);

          g_ptr_array_add (baseline->ids[type], g_strdup (spoor_value_text (&id, "")));
        }
    }
}

SpoorBaseline *
spoor_baseline_unpack (const SpoorMazeLevel *level, GError **error)
{
  g_autofree char *text = spoor_baseline_unpack_text (level, NULL);
  g_autoptr (JsonNode) root =
      text != NULL && g_utf8_validate (text, -1, NULL) ? spoor_json_parse_text (text, NULL) : NULL;
  g_autoptr (SpoorBaseline) baseline = new_empty ();
  SpoorReadLog log = { 0 };
  SpoorValue object = spoor_value_root (&log, root);

  read_baseline (baseline, &object);
  if (log.error == NULL && baseline->level != NULL)
    return g_steal_pointer (&baseline);
  g_clear_error (&log.error);
  set_damaged (level, error);
  return NULL;
}
