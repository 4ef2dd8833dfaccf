/* Tiled's XML, turned into the tree that its JSON would give. */
#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "formats/tiled/tiled.h"

#define MAX_ELEMENTS 100000
#define MAX_VALUES 600000

typedef struct
{
  JsonNode *root;
  JsonObject *open[SPOOR_MAX_NESTING]; /* what each open element adds to; NULL inside one that is of no use */
  int depth;
  GString *text; /* of the innermost element, or the gids of its <tile>s */
  bool is_in_data;
  guint n_elements;
  guint n_values;
} Parser;

static const char *const number_attributes[] = { "x",          "y",       "width",    "height",
                                                 "gid",        "id",      "firstgid", "tilewidth",
                                                 "tileheight", "offsetx", "offsety",  "rotation",
                                                 "columns",    "margin",  "spacing",  NULL };

/* The elements that become entries of a list in their parent. */
static const struct
{
  const char *element;
  const char *list;
  const char *type;
} entries[] = {
  { "layer", "layers", "tilelayer" },
  { "objectgroup", "layers", "objectgroup" },
  { "imagelayer", "layers", "imagelayer" },
  { "group", "layers", "group" },
  { "tileset", "tilesets" },
  { "tile", "tiles" },
  { "object", "objects" },
  { "chunk", "chunks" },
  { "property", "properties" },
};

static bool
parse_number (const char *text, double *number)
{
  char *end;

  *number = g_ascii_strtod (text, &end);
  return end != text && end[strspn (end, " ")] == '\0' && isfinite (*number);
}

static void
set_attribute (JsonObject *object, const char *key, const char *value, GError **error)
{
  double number;

  if (g_str_equal (key, "visible") || g_str_equal (key, "infinite"))
    json_object_set_boolean_member (object, key, !g_str_equal (value, "0") && !g_str_equal (value, "false"));
  else if (!g_strv_contains (number_attributes, key))
    json_object_set_string_member (object, key, value);
  else if (parse_number (value, &number))
    json_object_set_double_member (object, key, number);
  else
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("%s: expected a number, not “%s”"), key,
                 value);
}

static const char *
find_attribute (const char **keys, const char **values, const char *key, const char *fallback)
{
  for (; *keys != NULL; keys++, values++)
    if (g_str_equal (*keys, key))
      return *values;
  return fallback;
}

static const char *
get_text (JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : "";
}

static JsonObject *
add_entry (JsonObject *parent, const char *list)
{
  JsonNode *node = json_object_get_member (parent, list);
  JsonObject *entry = json_object_new ();

  if (node == NULL || !JSON_NODE_HOLDS_ARRAY (node))
    json_object_set_array_member (parent, list, json_array_new ());
  json_array_add_object_element (json_object_get_array_member (parent, list), entry);
  return entry;
}

static void
add_points (Parser *parser, JsonObject *object, const char *element, const char *text, GError **error)
{
  json_object_set_array_member (object, element, json_array_new ());
  while (*(text += strspn (text, " ")) != '\0' && ++parser->n_elements <= MAX_ELEMENTS)
    {
      char *end;
      double x = g_ascii_strtod (text, &end);
      const char *second = end + 1;
      double y = end != text && *end == ',' ? g_ascii_strtod (second, &end) : NAN;
      JsonObject *point;

      if (!isfinite (x) || !isfinite (y) || end == second)
        {
          g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("points: expected x,y x,y…"));
          return;
        }
      point = add_entry (object, element);
      json_object_set_double_member (point, "x", x);
      json_object_set_double_member (point, "y", y);
      text = end;
    }
}

/* Returns the object that takes the element's attributes and children, or NULL. */
static JsonObject *
open_element (Parser *parser,
              JsonObject *parent,
              const char *element,
              const char **keys,
              const char **values,
              GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if (g_str_equal (element, entries[i].element))
      {
        JsonObject *entry = add_entry (parent, entries[i].list);

        if (entries[i].type != NULL)
          json_object_set_string_member (entry, "type", entries[i].type);
        return entry;
      }
  if (g_str_equal (element, "properties") || g_str_equal (element, "data"))
    return parent;
  if (g_str_equal (element, "image"))
    {
      json_object_set_string_member (parent, "image", find_attribute (keys, values, "source", ""));
      json_object_set_int_member (parent, "imagewidth",
                                  g_ascii_strtoll (find_attribute (keys, values, "width", ""), NULL, 10));
    }
  else if (g_str_equal (element, "polygon") || g_str_equal (element, "polyline"))
    add_points (parser, parent, element, find_attribute (keys, values, "points", ""), error);
  else if (g_strv_contains ((const char *const[]){ "ellipse", "point", "text", NULL }, element))
    json_object_set_boolean_member (parent, element, TRUE);
  return NULL;
}

/* GMarkup is slow over a large layer, so a size past the limit is refused before getting to one. */
static void
check_size (JsonObject *map, GError **error)
{
  double width = json_object_get_double_member_with_default (map, "width", 0);
  double height = json_object_get_double_member_with_default (map, "height", 0);

  if (MAX (width, height) > SPOOR_MAX_SIDE &&
      !json_object_get_boolean_member_with_default (map, "infinite", FALSE))
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                 _ ("the map is %.0f × %.0f; the limit is %d to %d tiles a side"), width, height,
                 SPOOR_MIN_SIDE, SPOOR_MAX_SIDE);
}

static void
start_element (GMarkupParseContext *context,
               const char *element,
               const char **keys,
               const char **values,
               gpointer data,
               GError **error)
{
  Parser *parser = data;
  JsonObject *object = NULL;

  if (parser->depth == SPOOR_MAX_NESTING)
    {
      g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("nested deeper than the limit of %d levels"),
                   SPOOR_MAX_NESTING);
      return;
    }
  if (parser->is_in_data && g_str_equal (element, "tile"))
    {
      g_string_append_c (g_string_append (parser->text, find_attribute (keys, values, "gid", "0")), ',');
      parser->open[parser->depth++] = NULL;
      return;
    }
  if (parser->depth == 0 && parser->root != NULL)
    g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED,
                         _ ("there is more after the end of the map"));
  else if (parser->depth == 0)
    {
      parser->root = json_node_alloc ();
      json_node_take_object (json_node_init (parser->root, JSON_NODE_OBJECT), object = json_object_new ());
      json_object_set_string_member (object, "type", element);
    }
  else if (parser->open[parser->depth - 1] != NULL)
    object = open_element (parser, parser->open[parser->depth - 1], element, keys, values, error);
  for (; object != NULL && *keys != NULL && *error == NULL; keys++, values++, parser->n_values++)
    set_attribute (object, *keys, *values, error);
  if (parser->depth == 0 && *error == NULL)
    check_size (object, error);
  if (*error == NULL && (++parser->n_elements > MAX_ELEMENTS || parser->n_values > MAX_VALUES))
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                 _ ("more than the limit of %d XML elements and points, or %d attributes"), MAX_ELEMENTS,
                 MAX_VALUES);
  parser->is_in_data = g_str_equal (element, "data") || g_str_equal (element, "chunk");
  parser->open[parser->depth++] = object;
  g_string_truncate (parser->text, 0);
}

/* XML has only text, where JSON gives a property the type that it declares. */
static void
finish_property (JsonObject *property, const char *content)
{
  g_autofree char *value =
      g_strdup (json_object_has_member (property, "value") ? get_text (property, "value") : content);
  const char *type = get_text (property, "type");
  gint64 whole;
  double number;

  if (g_str_equal (type, "bool"))
    json_object_set_boolean_member (property, "value", g_str_equal (value, "true"));
  else if ((g_str_equal (type, "int") || g_str_equal (type, "object") || g_str_equal (type, "float")) &&
           g_ascii_string_to_signed (value, 10, -G_MAXINT64, G_MAXINT64, &whole, NULL))
    json_object_set_int_member (property, "value", whole);
  else if (g_str_equal (type, "float") && parse_number (value, &number))
    json_object_set_double_member (property, "value", number);
  else if (!g_str_equal (type, "class"))
    json_object_set_string_member (property, "value", value);
}

static void
end_element (GMarkupParseContext *context, const char *element, gpointer data, GError **error)
{
  Parser *parser = data;
  JsonObject *object = parser->open[--parser->depth];

  if (object == NULL)
    return;
  if (parser->is_in_data)
    json_object_set_string_member (object, "data", parser->text->str);
  else if (g_str_equal (element, "property"))
    finish_property (object, parser->text->str);
  parser->is_in_data = false;
  g_string_truncate (parser->text, 0);
}

static void
add_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  g_string_append_len (((Parser *) data)->text, text, length);
}

static void
add_cdata (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  gsize start = strlen ("<![CDATA[");

  if (length >= start + strlen ("]]>") && memcmp (text, "<![CDATA[", start) == 0)
    add_text (context, text + start, length - start - strlen ("]]>"), data, error);
}

JsonNode *
spoor_tiled_parse_xml (const char *text, gsize length, GError **error)
{
  static const GMarkupParser callbacks = { start_element, end_element, add_text, add_cdata };
  g_autoptr (GString) content = g_string_new (NULL);
  Parser parser = { .text = content };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&callbacks, 0, &parser, NULL);
  g_autoptr (GError) failure = NULL;
  g_autofree char *message = NULL;
  int line;
  int column;

  if (g_markup_parse_context_parse (context, length > 0 ? text : "", length, &failure) &&
      g_markup_parse_context_end_parse (context, &failure) && parser.root != NULL)
    return parser.root;
  g_clear_pointer (&parser.root, json_node_unref);

  /* GMarkup may cut a character in half when it quotes the text. */
  message = g_utf8_make_valid (failure != NULL ? failure->message : _ ("the file is empty"), -1);
  g_markup_parse_context_get_position (context, &line, &column);
  if (failure != NULL && failure->domain == SPOOR_ERROR)
    g_set_error (error, SPOOR_ERROR, failure->code, _ ("line %u, column %u: %s"), (guint) line,
                 (guint) column, message);
  else
    g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, message);
  return NULL;
}
