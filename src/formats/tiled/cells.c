/* A tile layer's cells, in every encoding. They are unpacked into room of the declared size and never more.
 */
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <zstd.h>

#include "formats/tiled/tiled.h"

#define MAX_CHUNK_PLACE 100000000

typedef enum
{
  COMPRESSION_NONE,
  COMPRESSION_ZLIB,
  COMPRESSION_GZIP,
  COMPRESSION_ZSTD,
} Compression;

typedef struct
{
  bool is_base64;
  Compression compression;
} Encoding;

static Encoding
read_encoding (const SpoorValue *layer)
{
  static const char *const encodings[] = { "csv", "base64", NULL };
  static const char *const compressions[] = { "none", "zlib", "gzip", "zstd", NULL };
  Encoding encoding = { spoor_read_word (layer, "encoding", encodings, 0) == 1 };

  if (*spoor_read_text (layer, "compression", "") != '\0')
    encoding.compression = spoor_read_word (layer, "compression", compressions, COMPRESSION_NONE);
  return encoding;
}

/* Returns whether the data unpacks to exactly `size` bytes. */
static bool
unpack (Compression compression, const guint8 *packed, gsize length, void *bytes, gsize size)
{
  g_autoptr (GZlibDecompressor) zlib = NULL;
  g_autoptr (GError) error = NULL;
  gsize n_read;
  gsize n_written = 0;

  if (length == 0 || size == 0)
    return length == size;
  if (compression == COMPRESSION_NONE)
    {
      memcpy (bytes, packed, MIN (length, size));
      return length == size;
    }
  if (compression == COMPRESSION_ZSTD)
    return ZSTD_decompress (bytes, size, packed, length) == size;
  zlib = g_zlib_decompressor_new (compression == COMPRESSION_GZIP ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                                  : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  return g_converter_convert (G_CONVERTER (zlib), packed, length, bytes, size, G_CONVERTER_INPUT_AT_END,
                              &n_read, &n_written, &error) == G_CONVERTER_FINISHED &&
         n_written == size;
}

static void
decode (const SpoorValue *owner, Encoding encoding, guint32 *cells, gsize count)
{
  SpoorValue data = spoor_value_member (owner, "data");

  if (!spoor_value_require (&data))
    return;
  if (encoding.is_base64 && *spoor_value_text (&data, "") != '[')
    {
      gsize length;
      g_autofree guint8 *packed = g_base64_decode (spoor_value_text (&data, ""), &length);

      if (!unpack (encoding.compression, packed, length, cells, count * sizeof *cells))
        spoor_value_fail (&data, _ ("is damaged, or does not unpack to the %zu cells that its size needs"),
                          count);
      for (gsize i = 0; i < count; i++)
        cells[i] = GUINT32_FROM_LE (cells[i]);
    }
  else
    spoor_value_read_cells (&data, cells, count);
}

static SpoorArea
read_area (const SpoorValue *object, SpoorArea fallback)
{
  SpoorArea area;

  area.x = spoor_read_int (object, "x", -MAX_CHUNK_PLACE, MAX_CHUNK_PLACE, 0);
  area.y = spoor_read_int (object, "y", -MAX_CHUNK_PLACE, MAX_CHUNK_PLACE, 0);
  area.width = spoor_read_int (object, "width", 0, MAX_CHUNK_PLACE, fallback.width);
  area.height = spoor_read_int (object, "height", 0, MAX_CHUNK_PLACE, fallback.height);
  return area;
}

static SpoorArea
measure_chunks (const SpoorValue *chunks)
{
  SpoorArea bounds = { 0 };
  double n_cells = 0;

  for (guint i = 0; i < spoor_value_length (chunks, G_MAXUINT); i++)
    {
      SpoorValue chunk = spoor_value_element (chunks, i);
      SpoorArea area = read_area (&chunk, (SpoorArea){ 0 });

      bounds = i == 0 ? area : spoor_join_areas (bounds, area);
      n_cells += (double) area.width * area.height;
    }
  if (n_cells > (double) bounds.width * bounds.height)
    spoor_value_fail (chunks, _ ("the chunks overlap"));
  return bounds;
}

static void
read_chunks (const SpoorValue *chunks, Encoding encoding, SpoorArea bounds, SpoorSheet *sheet)
{
  for (guint i = 0; i < spoor_value_length (chunks, G_MAXUINT); i++)
    {
      SpoorValue chunk = spoor_value_element (chunks, i);
      SpoorArea area = read_area (&chunk, (SpoorArea){ 0 });
      gsize count = (gsize) area.width * area.height;
      g_autofree guint32 *cells = g_new0 (guint32, count + 1);

      decode (&chunk, encoding, cells, count);
      for (gsize y = 0; count > 0 && y < (gsize) area.height; y++)
        memcpy (&sheet->cells[(area.y - bounds.y + y) * bounds.width + (area.x - bounds.x)],
                &cells[y * area.width], area.width * sizeof *cells);
    }
}

static void
keep_for_art (SpoorTiledReader *tiled, const SpoorTiledLayer *layer, SpoorArea area, SpoorSheet *sheet)
{
  gsize count = (gsize) area.width * area.height;

  sheet->first_art = tiled->reader->map->art->layers->len;
  sheet->is_drawn = spoor_tiled_add_art_layer (tiled, SPOOR_ART_LAYER_TILES, layer) != NULL;
  sheet->n_art = sheet->is_drawn;
  if (sheet->is_drawn)
    g_array_append_vals (tiled->drawn,
                         (&(SpoorTiledCells){ tiled->reader->map->sheets->len - 1, area,
                                              g_memdup2 (sheet->cells, count * sizeof (guint32)) }),
                         1);
  for (gsize i = 0; i < count; i++)
    sheet->cells[i] &= SPOOR_GID_MASK;
}

void
spoor_tiled_read_cells (SpoorTiledReader *tiled, const SpoorValue *value, const SpoorTiledLayer *layer)
{
  SpoorValue chunks = spoor_value_member (value, "chunks");
  Encoding encoding = read_encoding (value);
  SpoorArea area = tiled->is_infinite || chunks.node != NULL ? measure_chunks (&chunks)
                                                             : read_area (value, tiled->reader->map->area);
  SpoorSheet *sheet = spoor_reader_add_sheet (tiled->reader, layer->index, area.width, area.height);

  if (sheet == NULL)
    return;
  sheet->origin = (SpoorPoint){ area.x + layer->offset.x / tiled->tile_size.x,
                                area.y + layer->offset.y / tiled->tile_size.y };
  if (tiled->is_infinite || chunks.node != NULL)
    read_chunks (&chunks, encoding, area, sheet);
  else
    decode (value, encoding, sheet->cells, (gsize) area.width * area.height);
  keep_for_art (tiled, layer, area, sheet);
  spoor_reader_finish_sheet (tiled->reader, sheet);
}
