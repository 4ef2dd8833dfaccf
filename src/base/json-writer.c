#include "base/json-writer.h"

#include <math.h>

#include "base/file-limits.h"
#include "base/json-parse.h"

typedef struct
{
  SpoorLayout layout;
  char close;
  bool has_entries;
} Container;

struct SpoorWriter
{
  GString *text;
  Container open[SPOOR_MAX_NESTING];
  int depth;
  int version;
};

SpoorWriter *
spoor_writer_new (void)
{
  SpoorWriter *writer = g_new0 (SpoorWriter, 1);

  writer->text = g_string_new (NULL);
  writer->version = 1;
  return writer;
}

void
spoor_writer_free (SpoorWriter *writer)
{
  g_string_free (writer->text, TRUE);
  g_free (writer);
}

char *
spoor_writer_take (SpoorWriter *writer)
{
  GString *text = writer->text;

  writer->text = g_string_new (NULL);
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

static void
append_quoted (GString *out, const char *text)
{
  g_string_append_c (out, '"');
  while (true)
    {
      const char *plain = text;

      while ((guint8) *text >= ' ' && *text != '"' && *text != '\\')
        text++;
      g_string_append_len (out, plain, text - plain);
      if (*text == '\0')
        break;
      if (*text == '\n')
        g_string_append (out, "\\n");
      else
        g_string_append_printf (out, (guint8) *text < ' ' ? "\\u%04x" : "\\%c", *text);
      text++;
    }
  g_string_append_c (out, '"');
}

static void
break_line (SpoorWriter *writer)
{
  g_string_append_c (writer->text, '\n');
  for (int i = 0; i < writer->depth; i++)
    g_string_append (writer->text, "  ");
}

static void
begin_entry (SpoorWriter *writer, const char *key)
{
  Container *container;

  if (writer->depth == 0)
    return;
  container = &writer->open[writer->depth - 1];
  if (container->has_entries)
    g_string_append (writer->text, container->layout == SPOOR_LAYOUT_INLINE ? ", " : ",");
  container->has_entries = true;
  if (container->layout == SPOOR_LAYOUT_LINES)
    break_line (writer);
  if (key != NULL)
    {
      append_quoted (writer->text, key);
      g_string_append (writer->text, container->layout == SPOOR_LAYOUT_COMPACT ? ":" : ": ");
    }
}

static void
begin_container (SpoorWriter *writer, const char *key, SpoorLayout layout, const char brackets[2])
{
  g_return_if_fail (writer->depth < SPOOR_MAX_NESTING);

  begin_entry (writer, key);
  if (writer->depth > 0)
    layout = MAX (layout, writer->open[writer->depth - 1].layout);
  g_string_append_c (writer->text, brackets[0]);
  writer->open[writer->depth++] = (Container){ layout, brackets[1], false };
}

void
spoor_write_object (SpoorWriter *writer, const char *key, SpoorLayout layout)
{
  begin_container (writer, key, layout, "{}");
}

void
spoor_write_array (SpoorWriter *writer, const char *key, SpoorLayout layout)
{
  begin_container (writer, key, layout, "[]");
}

void
spoor_write_end (SpoorWriter *writer)
{
  const Container *container;

  g_return_if_fail (writer->depth > 0);

  container = &writer->open[--writer->depth];
  if (container->layout == SPOOR_LAYOUT_LINES && container->has_entries)
    break_line (writer);
  g_string_append_c (writer->text, container->close);
}

static void
write_raw (SpoorWriter *writer, const char *key, const char *json)
{
  begin_entry (writer, key);
  g_string_append (writer->text, json);
}

void
spoor_write_text (SpoorWriter *writer, const char *key, const char *text)
{
  begin_entry (writer, key);
  if (text != NULL)
    append_quoted (writer->text, text);
  else
    g_string_append (writer->text, "null");
}

void
spoor_write_text_if_any (SpoorWriter *writer, const char *key, const char *text)
{
  if (text != NULL && *text != '\0')
    spoor_write_text (writer, key, text);
}

void
spoor_write_int (SpoorWriter *writer, const char *key, gint64 number)
{
  char digits[24];

  g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, number);
  write_raw (writer, key, digits);
}

const char *
spoor_format_number (char buffer[G_ASCII_DTOSTR_BUF_SIZE], double number)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };

  /* Adding zero turns -0 into 0. */
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (buffer, G_ASCII_DTOSTR_BUF_SIZE, formats[i], number + 0.0), NULL) ==
        number)
      break;
  return buffer;
}

void
spoor_write_number (SpoorWriter *writer, const char *key, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  write_raw (writer, key, isfinite (number) ? spoor_format_number (digits, number) : "null");
}

void
spoor_write_bool (SpoorWriter *writer, const char *key, bool value)
{
  write_raw (writer, key, value ? "true" : "false");
}

void
spoor_write_pair (SpoorWriter *writer, const char *key, double first, double second)
{
  spoor_write_array (writer, key, SPOOR_LAYOUT_INLINE);
  spoor_write_number (writer, NULL, first);
  spoor_write_number (writer, NULL, second);
  spoor_write_end (writer);
}

void
spoor_write_properties (SpoorWriter *writer, const char *properties)
{
  if (properties != NULL)
    write_raw (writer, "properties", properties);
}

void
spoor_write_unknown (SpoorWriter *writer, const char *members)
{
  if (members != NULL)
    write_raw (writer, NULL, members);
}

int
spoor_writer_set_version (SpoorWriter *writer, int version)
{
  int old = writer->version;

  writer->version = version;
  return old;
}

void
spoor_write_unknown_or_newer (SpoorWriter *writer, const char *members, const char *const *newer)
{
  g_autofree char *object = members != NULL && writer->version > 1 ? g_strdup_printf ("{%s}", members) : NULL;
  g_autoptr (JsonNode) root = object != NULL ? spoor_json_parse_text (object, NULL) : NULL;
  g_autoptr (GString) text = NULL;
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  if (root == NULL)
    {
      spoor_write_unknown (writer, members);
      return;
    }
  text = g_string_new (NULL);
  json_object_iter_init_ordered (&iter, json_node_get_object (root));
  while (json_object_iter_next_ordered (&iter, &key, &node))
    {
      g_autofree char *lower = g_ascii_strdown (key, -1);
      g_autofree char *kept = g_strconcat (key, g_strv_contains (newer, lower) ? " (format 1)" : "", NULL);

      spoor_json_append_member (g_string_append (text, text->len > 0 ? ", " : ""), kept, node);
    }
  spoor_write_unknown (writer, text->str);
}

static void
append_scalar (GString *text, JsonNode *node)
{
  GType type = json_node_get_value_type (node);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (type == G_TYPE_STRING)
    append_quoted (text, json_node_get_string (node));
  else if (type == G_TYPE_BOOLEAN)
    g_string_append (text, json_node_get_boolean (node) ? "true" : "false");
  else if (type == G_TYPE_INT64)
    g_string_append_printf (text, "%" G_GINT64_FORMAT, json_node_get_int (node));
  else
    {
      /* The designer's engine may tell 2.0 from 2. */
      g_string_append (text, spoor_format_number (digits, json_node_get_double (node)));
      if (strpbrk (digits, ".e") == NULL)
        g_string_append (text, ".0");
    }
}

static void
append_node (GString *text, JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      JsonObjectIter iter;
      const char *key;
      JsonNode *member;

      g_string_append_c (text, '{');
      json_object_iter_init_ordered (&iter, json_node_get_object (node));
      for (guint i = 0; json_object_iter_next_ordered (&iter, &key, &member); i++)
        spoor_json_append_member (g_string_append (text, i > 0 ? ", " : ""), key, member);
      g_string_append_c (text, '}');
    }
  else if (JSON_NODE_HOLDS_ARRAY (node))
    {
      JsonArray *array = json_node_get_array (node);

      g_string_append_c (text, '[');
      for (guint i = 0; i < json_array_get_length (array); i++)
        append_node (g_string_append (text, i > 0 ? ", " : ""), json_array_get_element (array, i));
      g_string_append_c (text, ']');
    }
  else if (JSON_NODE_HOLDS_NULL (node))
    g_string_append (text, "null");
  else
    append_scalar (text, node);
}

void
spoor_json_append_member (GString *text, const char *key, JsonNode *node)
{
  append_quoted (text, key);
  append_node (g_string_append (text, ": "), node);
}

char *
spoor_json_to_text (JsonNode *node)
{
  GString *text = g_string_new (NULL);

  append_node (text, node);
  return g_string_free (text, FALSE);
}
