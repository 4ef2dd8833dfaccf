#include "formats/format.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/system/file.h"
#include "base/text.h"

#define MAX_SEARCHED (1 << 18)

static char
first_character (const char *text, gsize length)
{
  for (gsize i = 0; i < length; i++)
    if (!g_ascii_isspace (text[i]))
      return text[i];
  return '\0';
}

static bool
is_blank (const char *text, gsize length)
{
  while (length > 0 && g_ascii_isspace (text[length - 1]))
    length--;
  return length == 0;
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

  return g_regex_match_simple (pattern, head,
                               G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_DOTALL | G_REGEX_ANCHORED, 0);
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

/* Formats that are known and not read. Each is told by a key of its top object, or else by how it starts. */
static const struct
{
  const char *name;
  const char *key;
  const char *start;
} others[] = {
  { "Ogmo Editor", "ogmoVersion" },
  { "Ogmo Editor", NULL, "\\s*{.*\"_eid\"\\s*:" },
  { "Ogmo Editor", NULL, "\\s*(<\\?xml[^>]*>\\s*)?<(level\\s[^>]*width|project[\\s>].*OgmoVersion)" },
  { "Pyxel Edit", "tileswide" },
  { "Sprite Fusion", "mapWidth" },
  { "RPG Maker", "tilesetId" },
  { "GameMaker", "resourceType" },
  { "Tiled World", "onlyShowAdjacentMaps" },
  { "Tiled World", NULL, "\\s*{\\s*\"maps\"\\s*:\\s*\\[\\s*{\\s*\"fileName\"" },
  { "Flare", NULL, "\\s*\\[header\\]\\s+width=" },
  { "Defold", NULL, "\\s*tile_set: \"" },
  { "Tiled Project", "automappingRulesFile" },
  { "Tiled Lua", NULL, "\\s*return\\s*{\\s*version\\s*=" },
  { "Godot", NULL, "\\s*\\[gd_(scene|resource)\\s" },
  { "Unity", NULL, "%YAML[^%]*%TAG !u!" },
  { "PICO-8", NULL, "pico-8 cartridge" },
  { "Sokoban SLC", NULL, "\\s*(<\\?xml[^>]*>\\s*)?<SokobanLevels" },
  { "tIDE", NULL, "\\s*(<\\?xml[^>]*>\\s*)?<Map\\s+Id=" },
  { "SVG", NULL, "\\s*(<\\?xml[^>]*>\\s*)?(<!DOCTYPE )?<?svg\\s" },
  { "Quake", NULL, "(\\s*//[^\\n]*\\n)*\\s*{\\s*\"(classname|mapversion)\"\\s+\"" },
  { "Doom WAD", NULL, "[IP]WAD" },
  { "JPEG", NULL, "\\xFF\\xD8\\xFF" },
  { "GIF", NULL, "GIF8[79]a" },
  { "BMP", NULL, "BM.{0,4}$" },
  { "Netpbm", NULL, "P[1-6]\\s+(#[^\\n]*\\s+)*\\d+\\s+\\d+\\s" },
  { "XPM", NULL, "/\\* XPM \\*/" },
  { "ZIP", NULL, "PK\\x03\\x04" },
};

static const char *
name_other (const char *text, gsize length)
{
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    if (others[i].key != NULL ? has_top_key (text, MIN (length, MAX_SEARCHED), others[i].key)
                              : starts_with (text, length, others[i].start))
      return others[i].name;
  return NULL;
}

static void
refuse_other (SpoorReader *reader, const char *bytes, gsize length)
{
  g_autoptr (GBytes) raw = g_bytes_new_static (bytes, length);
  g_autoptr (GBytes) text = spoor_text_decode (raw, NULL);

  bytes = g_bytes_get_data (text != NULL ? text : raw, &length);
  spoor_reader_fail (
      reader, SPOOR_ERROR_UNSUPPORTED,
      _ ("this is a file of the format “%s”, which Spoor does not read; it reads Tiled, LDtk, Moving AI, text and black-and-white PNG maps"),
      name_other (bytes, length));
}

static const SpoorFormat other = { .read = refuse_other, .reads_bytes = true };
static const SpoorFormat png = { .read = spoor_read_png, .reads_bytes = true };
static const SpoorFormat tmx = {
  N_ ("Tiled Map (TMX)"), { "tmx", "xml" }, is_tmx, spoor_read_tmx, spoor_write_tmx, true, true
};
static const SpoorFormat tmj = { N_ ("Tiled Map (JSON)"), { "tmj", "json" }, is_tmj,
                                 spoor_read_tmj,          spoor_write_tmj,   true };
static const SpoorFormat ldtk = { N_ ("LDtk Project"), { "ldtk", "ldtkl" }, is_ldtk, spoor_read_ldtk };
static const SpoorFormat moving_ai = { N_ ("Moving AI Map"), { "map" }, is_moving_ai, spoor_read_moving_ai };
static const SpoorFormat scenario = { N_ ("Moving AI Scenario"),
                                      { "scen" },
                                      is_scenario,
                                      spoor_read_scenario };
static const SpoorFormat text_maze = { N_ ("Text Maze"),
                                       { "txt", "layout", "lay", "csv", "xsb", "sok" },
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
  if (g_bytes_get_size (bytes) > 4 && memcmp (g_bytes_get_data (bytes, NULL), "\x89PNG", 4) == 0)
    return &png;
  decoded = spoor_text_decode (bytes, NULL);
  text = g_bytes_get_data (decoded != NULL ? decoded : bytes, &length);
  if (length == 0)
    return named;
  if (has_top_key (text, length, "spoor"))
    return NULL;
  if (name_other (text, length) != NULL)
    return &other;
  if (decoded == NULL)
    return is_tmx (text, length) ? &tmx : named;
  for (const SpoorFormat *const *format = spoor_formats; *format != NULL; format++)
    if ((*format)->recognise (text, length))
      return *format;

  /* Many games call a plain grid of letters a .map, and JSON could be anybody's. */
  if (named != NULL && named != &moving_ai && !has_extension (path, "json"))
    return named;
  if (starts_with (text, length, "\\s*\\[\\s*\\["))
    return &text_maze;
  return first_character (text, length) == '{' || has_extension (path, "json") ? NULL : &text_maze;
}

static SpoorSource *
parse (const SpoorFormat *format, const char *path, GBytes *bytes, const GPtrArray *spares, GError **error)
{
  g_autoptr (SpoorSource) source = spoor_source_new (path);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) text = NULL;
  SpoorReader reader;

  spoor_reader_init (&reader, source);
  reader.spares = spares;
  text = format->reads_bytes ? g_bytes_ref (bytes) : spoor_text_decode (bytes, &reader.log.error);
  if (text != NULL && is_blank (g_bytes_get_data (text, NULL), g_bytes_get_size (text)))
    spoor_reader_fail (&reader, SPOOR_ERROR_MALFORMED, _ ("the file is empty"));
  else if (text != NULL)
    format->read (&reader, g_bytes_get_data (text, NULL), g_bytes_get_size (text));
  spoor_reader_finish (&reader);
  if (spoor_reader_ok (&reader))
    return g_steal_pointer (&source);
  g_propagate_prefixed_error (error, reader.log.error, "%s: ", name);
  return NULL;
}

SpoorSource *
spoor_source_parse (const SpoorFormat *format, const char *path, GBytes *bytes, GError **error)
{
  return parse (format, path, bytes, NULL, error);
}

SpoorSource *
spoor_source_load (const char *path, GError **error)
{
  return spoor_source_load_with_spares (path, NULL, error);
}

SpoorSource *
spoor_source_load_with_spares (const char *path, const GPtrArray *spares, GError **error)
{
  g_autoptr (GBytes) bytes = spoor_file_read (path, error);
  g_autofree char *name = g_filename_display_name (path);
  const SpoorFormat *format = bytes != NULL ? spoor_format_detect (path, bytes) : NULL;

  if (bytes != NULL && format == NULL)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_UNSUPPORTED,
                 _ ("%s: not a Tiled, LDtk, Moving AI or text map"), name);
  return format != NULL ? parse (format, path, bytes, spares, error) : NULL;
}
