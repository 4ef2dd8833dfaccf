/* Tiled's XML, as the tree that its JSON would give. libxml2 reads no other file for it, and no entity of its
 * own. */
#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <math.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "formats/tiled/tiled.h"
#include "formats/tiled/tree.h"

#define MAX_ELEMENTS 100000
#define MAX_VALUES 600000
#define MAX_ATTRIBUTES 10000 /* of one element: libxml2 compares each with all before it */

/* What libxml2 hands over for each attribute. */
typedef struct
{
  const char *name;
  const char *prefix;
  const char *space;
  const char *value;
  const char *end;
} Attribute;

typedef struct
{
  xmlParserCtxt *context;
  JsonNode *root;
  JsonObject *open[SPOOR_MAX_NESTING]; /* what each open element adds to; NULL inside one that is of no use */
  int depth;
  GString *text; /* of the innermost element, or the gids of its <tile>s */
  bool is_in_data;
  guint n_elements;
  guint n_values;
  guint n_skipped; /* blank lines before the start */
  GError *error;
} Parser;

static const char *const number_attributes[] = {
  "x",          "y",        "width",       "height",   "gid",       "id",        "firstgid", "tilewidth",
  "tileheight", "offsetx",  "offsety",     "rotation", "columns",   "margin",    "spacing",  "opacity",
  "tileid",     "duration", "probability", "tile",     "parallaxx", "parallaxy", NULL
};
static const char *const flag_attributes[] = { "visible", "infinite", "repeatx", "repeaty", NULL };
static const char *const wrappers[] = { "properties", "data", "animation", "wangsets", "terraintypes", NULL };

static void fail (Parser *parser, int code, const char *format, ...) G_GNUC_PRINTF (3, 4);

static void
set_error (Parser *parser, int code, int line, int column, const char *message)
{
  if (parser->error == NULL)
    g_set_error (&parser->error, SPOOR_ERROR, code, _ ("line %u, column %u: %s"),
                 MAX (line, 1) + parser->n_skipped, (guint) MAX (column, 1), message);
}

static void
fail (Parser *parser, int code, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  set_error (parser, code, xmlSAX2GetLineNumber (parser->context), xmlSAX2GetColumnNumber (parser->context),
             message);
}

static void
on_error (void *data, const xmlError *error)
{
  g_autofree char *message = NULL;

  if (error->level != XML_ERR_FATAL)
    return;
  message = g_utf8_make_valid (error->message != NULL ? error->message : "", -1);
  set_error (data, SPOOR_ERROR_MALFORMED, error->line, error->int2,
             g_strchomp (g_strdelimit (message, "\n", ' ')));
}

static bool
parse_number (const char *text, double *number)
{
  char *end;

  *number = g_ascii_strtod (text, &end);
  return end != text && end[strspn (end, " ")] == '\0' && isfinite (*number);
}

/* Before Tiled 1.5, a wangid was one number in hexadecimal, with a digit for each place from the right. */
static JsonArray *
parse_colours (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 8);
  JsonArray *colours = json_array_new ();

  for (int i = 0; g_str_has_prefix (text, "0x") && i < 8; i++)
    json_array_add_int_element (colours, (gint64) (g_ascii_strtoull (text, NULL, 16) >> 4 * i & 0xF));
  for (char **part = parts; !g_str_has_prefix (text, "0x") && *part != NULL; part++)
    json_array_add_int_element (colours, **part != '\0' ? g_ascii_strtoll (*part, NULL, 10) : -1);
  return colours;
}

static void
set_attribute (Parser *parser, JsonObject *object, const char *key, const char *value)
{
  double number;

  if (g_strv_contains (flag_attributes, key))
    json_object_set_boolean_member (object, key, !g_str_equal (value, "0") && !g_str_equal (value, "false"));
  else if (g_str_equal (key, "wangid") || g_str_equal (key, "terrain"))
    json_object_set_array_member (object, key, parse_colours (value));
  else if (!g_strv_contains (number_attributes, key))
    json_object_set_string_member (object, key, value);
  else if (parse_number (value, &number))
    json_object_set_double_member (object, key, number);
  else
    fail (parser, SPOOR_ERROR_MALFORMED, _ ("%s: expected a number, not “%s”"), key, value);
}

/* Returns an empty string if there is none. */
static char *
find_attribute (const Attribute *attributes, int count, const char *name)
{
  for (int i = 0; i < count; i++)
    if (g_str_equal (attributes[i].name, name))
      return g_strndup (attributes[i].value, attributes[i].end - attributes[i].value);
  return g_strdup ("");
}

static void
add_points (Parser *parser, JsonObject *object, const char *element, const char *text)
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
          fail (parser, SPOOR_ERROR_MALFORMED, _ ("points: expected x,y x,y…"));
          return;
        }
      point = spoor_tree_add_entry (object, element);
      json_object_set_double_member (point, "x", x);
      json_object_set_double_member (point, "y", y);
      text = end;
    }
}

static void
add_image (JsonObject *parent, const Attribute *attributes, int count)
{
  g_autofree char *source = find_attribute (attributes, count, "source");
  g_autofree char *width = find_attribute (attributes, count, "width");
  g_autofree char *height = find_attribute (attributes, count, "height");
  g_autofree char *transparent = find_attribute (attributes, count, "trans");

  json_object_set_string_member (parent, "image", source);
  json_object_set_int_member (parent, "imagewidth", g_ascii_strtoll (width, NULL, 10));
  json_object_set_int_member (parent, "imageheight", g_ascii_strtoll (height, NULL, 10));
  json_object_set_string_member (parent, "transparentcolor", transparent);
}

/* Returns the object that takes the element's attributes and children, or NULL. */
static JsonObject *
open_element (Parser *parser, JsonObject *parent, const char *element, const Attribute *attributes, int count)
{
  bool is_in_tile = parser->depth > 1 && json_object_has_member (parent, "id") &&
                    !json_object_has_member (parent, "name") &&
                    g_strcmp0 (spoor_properties_get_text (parent, "type"), "group") != 0;

  if (g_str_equal (element, "tileoffset") || (is_in_tile && g_str_equal (element, "objectgroup")))
    {
      json_object_set_object_member (parent, element, json_object_new ());
      return json_object_get_object_member (parent, element);
    }
  for (const SpoorTiledList *list = spoor_tiled_lists; list->element != NULL; list++)
    if (g_str_equal (element, list->element))
      {
        JsonObject *entry = spoor_tree_add_entry (parent, list->key);

        if (list->type != NULL)
          json_object_set_string_member (entry, "type", list->type);
        return entry;
      }
  if (g_strv_contains (wrappers, element))
    return parent;
  if (g_str_equal (element, "image"))
    add_image (parent, attributes, count);
  else if (g_str_equal (element, "polygon") || g_str_equal (element, "polyline"))
    {
      g_autofree char *points = find_attribute (attributes, count, "points");

      add_points (parser, parent, element, points);
    }
  else if (g_strv_contains ((const char *const[]){ "ellipse", "capsule", "point", "text", NULL }, element))
    json_object_set_boolean_member (parent, element, TRUE);
  return NULL;
}

/* A size past the limit is refused before getting to its layers. */
static void
check_size (Parser *parser, JsonObject *map)
{
  double width = json_object_get_double_member_with_default (map, "width", 0);
  double height = json_object_get_double_member_with_default (map, "height", 0);

  if (MAX (width, height) > SPOOR_MAX_SIDE &&
      !json_object_get_boolean_member_with_default (map, "infinite", FALSE))
    fail (parser, SPOOR_ERROR_LIMIT, _ ("the map is %.0f × %.0f; the limit is %d to %d tiles a side"), width,
          height, SPOOR_MIN_SIDE, SPOOR_MAX_SIDE);
}

static void
add_element (Parser *parser, const char *element, const Attribute *attributes, int count)
{
  JsonObject *object = NULL;

  if (parser->is_in_data && g_str_equal (element, "tile"))
    {
      g_autofree char *gid = find_attribute (attributes, count, "gid");

      g_string_append_c (g_string_append (parser->text, *gid != '\0' ? gid : "0"), ',');
      parser->open[parser->depth++] = NULL;
      return;
    }
  if (parser->depth == 0)
    {
      parser->root = json_node_new (JSON_NODE_OBJECT);
      json_node_take_object (parser->root, object = json_object_new ());
      json_object_set_string_member (object, "type", element);
    }
  else if (parser->open[parser->depth - 1] != NULL)
    object = open_element (parser, parser->open[parser->depth - 1], element, attributes, count);
  for (int i = 0; object != NULL && i < count; i++, parser->n_values++)
    {
      g_autofree char *value = g_strndup (attributes[i].value, attributes[i].end - attributes[i].value);

      set_attribute (parser, object, attributes[i].name, value);
    }
  if (parser->depth == 0)
    check_size (parser, object);
  if (++parser->n_elements > MAX_ELEMENTS || parser->n_values > MAX_VALUES)
    fail (parser, SPOOR_ERROR_LIMIT,
          _ ("more than the limit of %d XML elements and points, or %d attributes"), MAX_ELEMENTS,
          MAX_VALUES);
  parser->is_in_data = g_str_equal (element, "data") || g_str_equal (element, "chunk");
  parser->open[parser->depth++] = object;
  g_string_truncate (parser->text, 0);
}

static Parser *
get_parser (void *context)
{
  return ((xmlParserCtxt *) context)->_private;
}

static void
on_start (void *context,
          const xmlChar *element,
          const xmlChar *prefix,
          const xmlChar *space,
          int n_spaces,
          const xmlChar **spaces,
          int count,
          int n_defaulted,
          const xmlChar **attributes)
{
  Parser *parser = get_parser (context);

  if (parser->depth == SPOOR_MAX_NESTING)
    fail (parser, SPOOR_ERROR_LIMIT, _ ("nested deeper than the limit of %d levels"), SPOOR_MAX_NESTING);
  if (parser->error == NULL)
    add_element (parser, (const char *) element, (const Attribute *) attributes, count);
  if (parser->error != NULL)
    xmlStopParser (context);
}

/* XML has only text, where JSON gives a property the type that it declares. */
static void
finish_property (JsonObject *property, const char *content)
{
  const char *given = spoor_properties_get_text (property, "value");
  g_autofree char *value = g_strdup (given != NULL ? given : content);
  const char *type = spoor_properties_get_text (property, "type");
  gint64 whole;
  double number;

  if (type == NULL)
    json_object_set_string_member (property, "type", type = "string");
  if (g_str_equal (type, "bool"))
    json_object_set_boolean_member (property, "value", g_str_equal (value, "true"));
  else if ((g_str_equal (type, "int") || g_str_equal (type, "object")) &&
           g_ascii_string_to_signed (value, 10, -G_MAXINT64, G_MAXINT64, &whole, NULL))
    json_object_set_int_member (property, "value", whole);
  else if (g_str_equal (type, "float") && parse_number (value, &number))
    json_object_set_double_member (property, "value", number);
  else if (g_str_equal (type, "class"))
    {
      JsonObject *members = json_object_new ();

      spoor_tiled_copy_properties (json_object_get_member (property, "properties"), members);
      json_object_set_object_member (property, "value", members);
      json_object_remove_member (property, "properties");
    }
  else if (!g_str_equal (type, "list"))
    json_object_set_string_member (property, "value", value);
  else if (given != NULL || !json_object_has_member (property, "value"))
    json_object_set_array_member (property, "value", json_array_new ());
}

static void
on_end (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *space)
{
  Parser *parser = get_parser (context);
  JsonObject *object = parser->error == NULL ? parser->open[--parser->depth] : NULL;

  if (object == NULL)
    return;
  if (parser->is_in_data)
    json_object_set_string_member (object, "data", parser->text->str);
  else if (g_str_equal ((const char *) name, "property") || g_str_equal ((const char *) name, "item"))
    finish_property (object, parser->text->str);
  parser->is_in_data = false;
  g_string_truncate (parser->text, 0);
}

static void
on_text (void *context, const xmlChar *text, int length)
{
  g_string_append_len (get_parser (context)->text, (const char *) text, length);
}

static void
on_entity (void *context,
           const xmlChar *name,
           int type,
           const xmlChar *public_id,
           const xmlChar *system_id,
           xmlChar *content)
{
  fail (get_parser (context), SPOOR_ERROR_UNSUPPORTED,
        _ ("the file declares the XML entity “%s”, which no Tiled map does"), (const char *) name);
  xmlStopParser (context);
}

static bool
has_crowded_element (const char *text, const char *end)
{
  for (const char *tag = text, *next; tag < end; tag = next + 1)
    {
      guint count = 0;

      next = memchr (tag, '<', end - tag);
      next = next != NULL ? next : end;
      for (const char *sign = tag;
           next - tag > MAX_ATTRIBUTES && (sign = memchr (sign, '=', next - sign)) != NULL; sign++)
        if (++count > MAX_ATTRIBUTES)
          return true;
    }
  return false;
}

JsonNode *
spoor_tiled_parse_xml (const char *bytes, gsize length, GError **error)
{
  static const xmlSAXHandler handler = { .initialized = XML_SAX2_MAGIC,
                                         .startElementNs = on_start,
                                         .endElementNs = on_end,
                                         .characters = on_text,
                                         .ignorableWhitespace = on_text,
                                         .cdataBlock = on_text,
                                         .entityDecl = on_entity };
  static gsize is_ready;
  g_autoptr (GString) content = g_string_new (NULL);
  Parser parser = { .text = content };

  if (g_once_init_enter (&is_ready))
    {
      xmlInitParser ();
      g_once_init_leave (&is_ready, 1);
    }

  /* XML allows nothing before its declaration, but pasting puts it there. */
  for (; length > 1 && g_ascii_isspace (*bytes) && bytes[1] != '\0'; bytes++, length--)
    parser.n_skipped += *bytes == '\n';
  parser.context = xmlNewParserCtxt ();
  *parser.context->sax = handler;
  parser.context->_private = &parser;
  xmlSetStructuredErrorFunc (&parser, (xmlStructuredErrorFunc) (GCallback) on_error);
  if (has_crowded_element (bytes, bytes + length))
    g_set_error (&parser.error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                 _ ("an element has more than the limit of %d attributes"), MAX_ATTRIBUTES);
  else
    xmlFreeDoc (xmlCtxtReadMemory (parser.context, length > 0 ? bytes : "", (int) length, NULL, NULL,
                                   XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_HUGE));
  xmlSetStructuredErrorFunc (NULL, NULL);
  xmlFreeParserCtxt (parser.context);
  if (parser.root == NULL)
    set_error (&parser, SPOOR_ERROR_MALFORMED, 1, 1, _ ("the file is empty"));
  if (parser.error == NULL)
    return parser.root;
  g_clear_pointer (&parser.root, json_node_unref);
  g_propagate_error (error, parser.error);
  return NULL;
}
