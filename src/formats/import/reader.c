#include "formats/import/reader.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "base/system/file.h"
#include "base/text.h"

#define MAX_CELLS (SPOOR_MAX_FILE_BYTES / sizeof (guint32))
#define CACHE_SIZE 1024

static void
release_picture (gpointer image)
{
  if (image != NULL)
    spoor_image_unref (image);
}

void
spoor_reader_init (SpoorReader *reader, SpoorSource *source)
{
  *reader = (SpoorReader){ source };
  reader->map_layers = g_hash_table_new (g_str_hash, g_str_equal);
  reader->sorts = g_array_new (FALSE, FALSE, sizeof (SpoorSymbol));
  reader->words = g_ptr_array_new ();
  reader->word_values = g_hash_table_new (g_str_hash, g_str_equal);
  reader->pictures = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, release_picture);
}

static void
finish_map (SpoorReader *reader)
{
  if (reader->map == NULL || !spoor_reader_ok (reader))
    return;
  spoor_reader_finish_objects (reader);
  for (guint i = 0; i < reader->source->symbols->len; i++)
    {
      SpoorSymbol *symbol = spoor_source_get_symbol (reader->source, i);

      symbol->most = MAX (symbol->most, symbol->count - symbol->n_before);
      symbol->n_before = symbol->count;
    }
}

void
spoor_reader_finish (SpoorReader *reader)
{
  finish_map (reader);
  for (guint i = 0; i < reader->source->symbols->len; i++)
    {
      SpoorSymbol *symbol = spoor_source_get_symbol (reader->source, i);

      symbol->is_pictured = g_hash_table_lookup (reader->pictures, symbol->image) != NULL &&
                            !spoor_source_get_layer (reader->source, symbol->layer)->is_hidden;
    }
  g_hash_table_unref (reader->map_layers);
  g_array_unref (reader->sorts);
  g_ptr_array_unref (reader->words);
  g_hash_table_unref (reader->word_values);
  g_hash_table_unref (reader->pictures);
}

bool
spoor_reader_fail (SpoorReader *reader, int code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  if (spoor_reader_ok (reader))
    reader->log.error = g_error_new_valist (SPOOR_ERROR, code, format, arguments);
  va_end (arguments);
  return false;
}

const char *
spoor_reader_keep (SpoorReader *reader, const char *text)
{
  return text != NULL ? g_string_chunk_insert_const (reader->source->strings, text) : "";
}

char *
spoor_resolve_link (const char *from, const char *link)
{
  g_autofree char *folder = g_path_get_dirname (from);
  g_autofree char *portable = g_strdelimit (g_strdup (link), "\\", '/');

  return g_path_is_absolute (portable) ? g_steal_pointer (&portable)
                                       : g_build_filename (folder, portable, NULL);
}

GBytes *
spoor_reader_load_bytes (SpoorReader *reader, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  GBytes *bytes = NULL;

  g_ptr_array_add (reader->source->files, g_strdup (path));

  /* A map must not be able to make Spoor wait on a pipe or a device. */
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("%s: not an ordinary file"), name);
  else if (reader->source->n_linked_bytes > SPOOR_MAX_FILE_BYTES)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                 _ ("%s: the linked files together pass the limit of %d MiB"), name, SPOOR_MAX_FILE_MIB);
  else
    bytes = spoor_file_read (path, error);
  if (bytes != NULL)
    reader->source->n_linked_bytes += g_bytes_get_size (bytes);
  return bytes;
}

GBytes *
spoor_reader_load_link (SpoorReader *reader, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = spoor_reader_load_bytes (reader, path, error);
  GBytes *text = bytes != NULL ? spoor_text_decode (bytes, error) : NULL;

  if (bytes != NULL && text == NULL)
    g_prefix_error (error, "%s: ", name);
  return text;
}

static void
clear_sheet (gpointer data)
{
  g_free (((SpoorSheet *) data)->cells);
}

bool
spoor_reader_add_map (SpoorReader *reader, const char *name)
{
  finish_map (reader);
  if (reader->source->maps->len == SPOOR_MAX_LEVELS)
    spoor_reader_fail (reader, SPOOR_ERROR_LIMIT, _ ("more than the limit of %d levels"), SPOOR_MAX_LEVELS);
  if (!spoor_reader_ok (reader))
    return false;
  reader->map = g_new0 (SpoorMap, 1);
  reader->map->name = spoor_reader_keep (reader, name);
  reader->map->id = "";
  reader->map->sheets = g_array_new (FALSE, FALSE, sizeof (SpoorSheet));
  g_array_set_clear_func (reader->map->sheets, clear_sheet);
  reader->map->objects = g_array_new (FALSE, FALSE, sizeof (SpoorObject));
  g_array_set_clear_func (reader->map->objects, spoor_object_clear);
  g_ptr_array_add (reader->source->maps, reader->map);
  g_hash_table_remove_all (reader->map_layers);
  return true;
}

bool
spoor_reader_set_size (SpoorReader *reader, gint64 width, gint64 height)
{
  if (MIN (width, height) < SPOOR_MIN_SIDE || MAX (width, height) > SPOOR_MAX_SIDE)
    return spoor_reader_fail (reader, SPOOR_ERROR_LIMIT,
                              _ ("the map is %lld × %lld; the limit is %d to %d tiles a side"),
                              (long long) width, (long long) height, SPOOR_MIN_SIDE, SPOOR_MAX_SIDE);
  reader->map->area.width = (int) width;
  reader->map->area.height = (int) height;
  reader->source->n_tiles += width * height;
  if (reader->source->n_tiles > SPOOR_MAX_FILE_BYTES)
    spoor_reader_fail (reader, SPOOR_ERROR_LIMIT, _ ("the levels together pass the limit of %d MiB"),
                       SPOOR_MAX_FILE_MIB);
  return spoor_reader_ok (reader);
}

int
spoor_reader_add_layer (SpoorReader *reader, const char *name, SpoorLayerType type)
{
  GArray *layers = reader->source->layers;
  g_autofree char *unique = g_strdup (name);
  SpoorLayer layer = { .class = "", .type = type };
  int index = spoor_source_find_layer (reader->source, unique);

  for (int number = 2; g_hash_table_contains (reader->map_layers, unique) ||
                       (index >= 0 && spoor_source_get_layer (reader->source, index)->type != type);
       number++)
    {
      g_free (unique);
      unique = g_strdup_printf ("%s (%d)", name, number);
      index = g_hash_table_contains (reader->map_layers, unique)
                  ? -1
                  : spoor_source_find_layer (reader->source, unique);
    }
  if (index < 0 && layers->len == SPOOR_MAX_LAYERS)
    spoor_reader_fail (reader, SPOOR_ERROR_LIMIT, _ ("more than the limit of %d layers"), SPOOR_MAX_LAYERS);
  if (!spoor_reader_ok (reader))
    return -1;
  layer.name = spoor_reader_keep (reader, unique);
  g_hash_table_add (reader->map_layers, (gpointer) layer.name);
  if (index >= 0)
    return index;
  layer.symbols = g_array_new (FALSE, FALSE, sizeof (guint));
  layer.symbols_by_id = g_hash_table_new (g_str_hash, g_str_equal);
  g_array_append_val (layers, layer);
  return (int) layers->len - 1;
}

SpoorSheet *
spoor_reader_add_sheet (SpoorReader *reader, int layer, gint64 width, gint64 height)
{
  SpoorSheet sheet = { layer, (int) width, (int) height, .scale = 1 };

  if (MAX (width, height) > (gint64) MAX_CELLS || (reader->source->n_cells += width * height) > MAX_CELLS)
    spoor_reader_fail (reader, SPOOR_ERROR_LIMIT, _ ("unpacked, the layers pass the limit of %d MiB"),
                       SPOOR_MAX_FILE_MIB);
  if (!spoor_reader_ok (reader))
    return NULL;
  sheet.cells = g_new0 (guint32, width * height + 1);
  g_array_append_val (reader->map->sheets, sheet);
  return &g_array_index (reader->map->sheets, SpoorSheet, reader->map->sheets->len - 1);
}

int
spoor_reader_add_symbol (SpoorReader *reader, const SpoorSymbol *wanted)
{
  SpoorLayer *layer = spoor_source_get_layer (reader->source, wanted->layer);
  SpoorSymbol symbol = *wanted;
  guint count = reader->source->symbols->len;
  int found = spoor_layer_find_symbol (layer, symbol.id);

  if (found >= 0)
    return found;
  if (count == SPOOR_MAX_SYMBOLS)
    {
      spoor_reader_fail (reader, SPOOR_ERROR_LIMIT,
                         _ ("more than the limit of %d different tiles and objects"), SPOOR_MAX_SYMBOLS);
      return -1;
    }
  symbol.id = spoor_reader_keep (reader, symbol.id);
  g_array_append_val (reader->source->symbols, symbol);
  g_array_append_val (layer->symbols, count);
  g_hash_table_insert (layer->symbols_by_id, (gpointer) symbol.id, GUINT_TO_POINTER (count + 1));
  return (int) count;
}

static int
add_cell_symbol (SpoorReader *reader, guint layer, guint32 value, GHashTable *known)
{
  int index = GPOINTER_TO_INT (g_hash_table_lookup (known, GUINT_TO_POINTER (value))) - 1;
  SpoorSymbol symbol = { layer, value, SPOOR_SYMBOL_BLANK };
  char id[16] = "";

  if (index >= 0)
    return index;
  symbol.id = id;
  if (spoor_source_get_layer (reader->source, layer)->type != SPOOR_LAYER_LETTERS)
    g_snprintf (id, sizeof id, "%u", value);
  else if (value < SPOOR_FIRST_WORD)
    g_unichar_to_utf8 (value, id);
  else
    symbol.id = reader->words->pdata[value - SPOOR_FIRST_WORD];
  index = spoor_reader_add_symbol (reader, &symbol);
  g_hash_table_insert (known, GUINT_TO_POINTER (value), GINT_TO_POINTER (index + 1));
  return index;
}

static int
compare_values (gconstpointer a, gconstpointer b, gpointer source)
{
  guint32 first = spoor_source_get_symbol (source, *(const guint *) a)->value;
  guint32 second = spoor_source_get_symbol (source, *(const guint *) b)->value;

  return (first > second) - (first < second);
}

void
spoor_reader_finish_sheet (SpoorReader *reader, SpoorSheet *sheet)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  SpoorLayer *layer = spoor_source_get_layer (reader->source, sheet->layer);
  gsize count = (gsize) sheet->width * sheet->height;
  guint n_symbols = layer->symbols->len;
  struct
  {
    guint32 value;
    int symbol;
  } recent[CACHE_SIZE] = { 0 };

  for (gsize i = 0; i < count && spoor_reader_ok (reader); i++)
    {
      guint32 value = sheet->cells[i];
      guint slot = value % CACHE_SIZE;

      if (value == 0)
        continue;
      if (recent[slot].value != value)
        {
          recent[slot].value = value;
          recent[slot].symbol = add_cell_symbol (reader, sheet->layer, value, known);
          if (recent[slot].symbol < 0)
            return;
        }
      sheet->cells[i] = recent[slot].symbol + 1;
      spoor_source_get_symbol (reader->source, recent[slot].symbol)->count++;
      layer->n_filled++;
    }
  layer->n_cells += count;
  if (layer->symbols->len > n_symbols)
    g_array_sort_with_data (layer->symbols, compare_values, reader->source);
}

static const char *
skip_space (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

void
spoor_value_read_cells (const SpoorValue *value, guint32 *cells, gsize count)
{
  const char *text = skip_space (spoor_value_text (value, ""));
  gsize found = 0;

  for (text = skip_space (text + (*text == '[')); *text != '\0' && *text != ']' && found <= count; found++)
    {
      const char *start = text;
      guint64 number = 0;

      while (g_ascii_isdigit (*text) && number <= G_MAXUINT32)
        number = number * 10 + (*text++ - '0');
      if (*text == '.')
        text += 1 + strspn (text + 1, "0");
      if (text == start || number > G_MAXUINT32 || (*text != ',' && *text != ']' && (guint8) *text > ' '))
        {
          spoor_value_fail (value, _ ("cell %zu: expected a whole number from 0 to %u"), found + 1,
                            G_MAXUINT32);
          return;
        }
      if (found < count)
        cells[found] = (guint32) number;
      text = skip_space (text);
      text = skip_space (text + (*text == ','));
    }
  if (found < count)
    spoor_value_fail (value, _ ("has %zu cells, but its size needs %zu"), found, count);
  else if (found > count)
    spoor_value_fail (value, _ ("has more than the %zu cells that its size needs"), count);
}
