#include "formats/format.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "base/json-parse.h"
#include "base/system/file.h"
#include "base/text.h"

static char
first_character (const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isspace (text[i]))
      return text[i];
  return '\0';
}

static int
count_bytes (const char *text, const char *end, char byte)
{
  int count = 0;

  for (; (text = memchr (text, byte, end - text)) != NULL; text++)
    count++;
  return count;
}

/* Keys may come in any order, so this looks through the whole text, but only at the top object. */
static bool
has_top_key (const char *text, gsize length, const char *key)
{
  gsize key_length = strlen (key);
  int depth = 0;

  if (first_character (text, length) != '{')
    return false;
  for (gsize i = 0; i < length; i++)
    {
      const char *quote = memchr (text + i, '"', length - i);
      gsize start;

      if (quote == NULL)
        break;
      depth += count_bytes (text + i, quote, '{') - count_bytes (text + i, quote, '}');
      start = quote + 1 - text;
      for (i = start; i < length && text[i] != '"'; i++)
        i += text[i] == '\\';
      if (depth == 1 && i < length && i - start == key_length &&
          g_ascii_strncasecmp (text + start, key, key_length) == 0 &&
          first_character (text + i + 1, length - i - 1) == ':')
        return true;
    }
  return false;
}

static bool
starts_with (const char *text, gsize length, const char *pattern)
{
  g_autofree char *head = g_strndup (text, MIN (length, 512));

  return g_regex_match_simple (pattern, head, G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_ANCHORED, 0);
}

static bool
is_tmx (const char *text, gsize length)
{
  return starts_with (text, length, "\\s*<(\\?xml|!--|!DOCTYPE|map\\s)");
}

static bool
is_tmj (const char *text, gsize length)
{
  return has_top_key (text, length, "tilewidth");
}

static bool
is_ldtk (const char *text, gsize length)
{
  return has_top_key (text, length, "jsonVersion") || has_top_key (text, length, "layerInstances");
}

static bool
is_moving_ai (const char *text, gsize length)
{
  return starts_with (text, length, "\\s*type\\s+\\w+\\s+(height|width)\\s");
}

static bool
is_scenario (const char *text, gsize length)
{
  return starts_with (text, length, "\\s*version\\s+[\\d.]+\\s+\\d+\\s+\\S+\\.map\\s");
}

static bool
is_text_maze (const char *text, gsize length)
{
  return false; /* anything could be */
}

static const SpoorFormat tmx = { N_ ("Tiled Map (TMX)"), { "tmx", "xml" }, is_tmx,
                                 spoor_read_tmx,         spoor_write_tmx,  true };
static const SpoorFormat tmj = { N_ ("Tiled Map (JSON)"), { "tmj", "json" }, is_tmj,
                                 spoor_read_tmj,          spoor_write_tmj,   true };
static const SpoorFormat ldtk = { N_ ("LDtk Project"), { "ldtk", "ldtkl" }, is_ldtk, spoor_read_ldtk };
static const SpoorFormat moving_ai = { N_ ("Moving AI Map"), { "map" }, is_moving_ai, spoor_read_moving_ai };
static const SpoorFormat scenario = { N_ ("Moving AI Scenario"),
                                      { "scen" },
                                      is_scenario,
                                      spoor_read_scenario };
static const SpoorFormat text_maze = { N_ ("Text Maze"),
                                       { "txt", "layout", "lay", "csv" },
                                       is_text_maze,
                                       spoor_read_text_maze,
                                       spoor_write_text_maze };

const SpoorFormat *const spoor_formats[] = { &tmx, &tmj, &ldtk, &moving_ai, &scenario, &text_maze, NULL };

static bool
has_extension (const char *path, const char *extension)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL && g_ascii_strcasecmp (dot + 1, extension) == 0;
}

const SpoorFormat *
spoor_format_for_name (const char *path)
{
  for (const SpoorFormat *const *format = spoor_formats; *format != NULL; format++)
    for (const char *const *extension = (*format)->extensions; *extension != NULL; extension++)
      if (has_extension (path, *extension))
        return *format;
  return NULL;
}

const SpoorFormat *
spoor_format_detect (const char *path, GBytes *bytes)
{
  const SpoorFormat *named = spoor_format_for_name (path);
  g_autoptr (GBytes) decoded = NULL;
  const char *text;
  gsize length;

  if (has_extension (path, "spoor") || has_extension (path, "spoorpack"))
    return NULL;
  decoded = spoor_text_decode (bytes, NULL);
  if (decoded == NULL || g_bytes_get_size (decoded) == 0)
    return named;
  text = g_bytes_get_data (decoded, &length);
  if (has_top_key (text, length, "spoor"))
    return NULL;
  for (const SpoorFormat *const *format = spoor_formats; *format != NULL; format++)
    if ((*format)->recognise (text, length))
      return *format;

  /* Many games call a plain grid of letters a .map, and JSON could be anybody's. */
  if (named != NULL && named != &moving_ai && !has_extension (path, "json"))
    return named;
  return first_character (text, length) == '{' || has_extension (path, "json") ? NULL : &text_maze;
}

SpoorSource *
spoor_source_parse (const SpoorFormat *format, const char *path, GBytes *bytes, GError **error)
{
  g_autoptr (SpoorSource) source = spoor_source_new (path);
  g_autoptr (GHashTable) map_layers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *name = g_filename_display_name (path);
  SpoorReader reader = { source, .map_layers = map_layers };
  g_autoptr (GBytes) text = spoor_text_decode (bytes, &reader.log.error);

  if (text != NULL && first_character (g_bytes_get_data (text, NULL), g_bytes_get_size (text)) == '\0')
    spoor_reader_fail (&reader, SPOOR_ERROR_MALFORMED, _ ("the file is empty"));
  else if (text != NULL)
    format->read (&reader, g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  if (spoor_reader_ok (&reader))
    return g_steal_pointer (&source);
  g_propagate_prefixed_error (error, reader.log.error, "%s: ", name);
  return NULL;
}

SpoorSource *
spoor_source_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = spoor_file_read (path, error);
  g_autofree char *name = g_filename_display_name (path);
  const SpoorFormat *format = bytes != NULL ? spoor_format_detect (path, bytes) : NULL;

  if (bytes != NULL && format == NULL)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED,
                 _ ("%s: not a Tiled, LDtk, Moving AI or text map"), name);
  return format != NULL ? spoor_source_parse (format, path, bytes, error) : NULL;
}

/* The picture goes first, so that a failure leaves an old map as it was. */
static bool
write_with_tileset (const char *path,
                    const GString *map,
                    const char *tileset_name,
                    GBytes *tileset,
                    GError **error)
{
  g_autofree char *tileset_path = spoor_resolve_link (path, tileset_name);
  bool existed = g_file_test (tileset_path, G_FILE_TEST_EXISTS);

  if (!spoor_file_write (tileset_path, g_bytes_get_data (tileset, NULL), g_bytes_get_size (tileset), error))
    {
      g_autofree char *name = g_filename_display_name (path);

      g_prefix_error (error, "%s: ", name);
      return false;
    }
  if (spoor_file_write (path, map->str, map->len, error))
    return true;
  if (!existed)
    g_unlink (tileset_path);
  return false;
}

/* Going through the file form means that a new key is exported with no change to any writer. */
static JsonNode *
get_file_form (const SpoorMazeLevel *level, GError **error)
{
  g_autoptr (SpoorMazeLevel) copy = spoor_maze_level (spoor_level_copy (&level->base));
  g_autofree char *text = NULL;

  spoor_grid_clear (&copy->grid);
  text = spoor_level_to_text (&copy->base);
  return spoor_json_parse_text (text, error);
}

bool
spoor_export (const SpoorLevel *level, const char *path, GBytes *tileset, GPtrArray *notes, GError **error)
{
  const SpoorFormat *format = spoor_format_for_name (path);
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *tileset_name = NULL;
  g_autoptr (GString) map = NULL;
  g_autoptr (JsonNode) form = NULL;
  SpoorExport export = { spoor_maze_level (level), .notes = notes };

  if (format == NULL || format->write == NULL || export.level == NULL)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED,
                   export.level == NULL ? _ ("%s: only a maze can be exported as a map")
                                        : _ ("%s: a map’s name must end in .tmx, .tmj or .txt"),
                   name);
      return false;
    }
  form = get_file_form (export.level, error);
  if (form == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return false;
    }
  export.form = json_node_get_object (form);
  export.tileset_name = tileset_name =
      g_strdup_printf ("spoor-tiles-%s.png", spoor_theme_words[export.level->settings.theme]);
  map = format->write (&export);
  if (map->len > SPOOR_MAX_FILE_BYTES)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("%s: larger than the limit of %d MiB"), name,
                   SPOOR_MAX_FILE_MIB);
      return false;
    }
  return format->needs_tileset ? write_with_tileset (path, map, tileset_name, tileset, error)
                               : spoor_file_write (path, map->str, map->len, error);
}
