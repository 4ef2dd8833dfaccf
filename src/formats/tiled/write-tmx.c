/* Tiled's XML spelling. */
#include "base/json-writer.h"
#include "formats/import/properties.h"
#include "formats/tiled/tree.h"

typedef struct
{
  GString *text;
  int depth;
  bool is_in_tag;
} Xml;

/* The members that are elements, though JSON has them as plain values. */
static const char *const marks[] = { "ellipse", "point", "capsule", NULL };
static const char *const parts[] = { "data", "image", "imagewidth", "imageheight", "transparentcolor", NULL };

static void write_element (Xml *xml, const char *element, JsonObject *object, bool has_type);

static void
open_element (Xml *xml, const char *element)
{
  g_string_append_printf (xml->text, "%s%*s<%s", xml->is_in_tag ? ">\n" : "", xml->depth++, "", element);
  xml->is_in_tag = true;
}

static void
close_element (Xml *xml, const char *element)
{
  xml->depth--;
  if (xml->is_in_tag)
    g_string_append (xml->text, "/>\n");
  else
    g_string_append_printf (xml->text, "%*s</%s>\n", xml->depth, "", element);
  xml->is_in_tag = false;
}

/* XML reads a line's end in an attribute as a space, and cannot hold other control characters at all. */
static void
append_text (GString *text, const char *value)
{
  for (; *value != '\0'; value = g_utf8_next_char (value))
    {
      gunichar character = g_utf8_get_char (value);

      if (character == '"')
        g_string_append (text, "&quot;");
      else if (character < 0x80 && strchr ("&<>\n\r\t", (char) character) != NULL)
        g_string_append_printf (text, "&#%u;", character);
      else
        g_string_append_unichar (text, character < ' ' || (character | 1) == 0xFFFF ? 0xFFFD : character);
    }
}

static void
append_value (GString *text, JsonNode *node, bool spells_flags)
{
  GType type = node != NULL ? json_node_get_value_type (node) : G_TYPE_INVALID;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (type == G_TYPE_STRING)
    append_text (text, json_node_get_string (node));
  else if (type == G_TYPE_BOOLEAN)
    g_string_append (text, json_node_get_boolean (node) ? (spells_flags ? "true" : "1")
                                                        : (spells_flags ? "false" : "0"));
  else if (type == G_TYPE_INT64 || type == G_TYPE_DOUBLE)
    g_string_append (text, spoor_format_number (digits, json_node_get_double (node)));
}

/* A list is numbers between commas, or points between spaces. */
static void
write_attribute (Xml *xml, const char *name, JsonNode *node)
{
  JsonArray *list = node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  if (node == NULL || *name == '\0' || name[strspn (name, "abcdefghijklmnopqrstuvwxyz")] != '\0')
    return;
  g_string_append_printf (xml->text, " %s=\"", name);
  append_value (xml->text, node, g_str_equal (name, "value"));
  for (guint i = 0; list != NULL && i < json_array_get_length (list); i++)
    {
      JsonNode *entry = json_array_get_element (list, i);
      JsonObject *point = JSON_NODE_HOLDS_OBJECT (entry) ? json_node_get_object (entry) : NULL;

      g_string_append (xml->text, i == 0 ? "" : point != NULL ? " " : ",");
      if (point != NULL || json_node_get_value_type (entry) != G_TYPE_INT64 || json_node_get_int (entry) >= 0)
        append_value (xml->text, point != NULL ? json_object_get_member (point, "x") : entry, false);
      if (point != NULL)
        append_value (g_string_append_c (xml->text, ','), json_object_get_member (point, "y"), false);
    }
  g_string_append_c (xml->text, '"');
}

/* A class's members, and an old map's properties, are an object. */
static void
write_members (Xml *xml, JsonObject *members)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  open_element (xml, "properties");
  for (json_object_iter_init_ordered (&iter, members); json_object_iter_next_ordered (&iter, &name, &node);)
    {
      g_autoptr (JsonObject) property = json_object_new ();

      json_object_set_string_member (property, "name", name);
      json_object_set_string_member (property, "type", spoor_tree_get_type (node));
      json_object_set_member (property, "value", json_node_copy (node));
      write_element (xml, "property", property, true);
    }
  close_element (xml, "properties");
}

static const SpoorTiledList *
find_list (const char *key, JsonObject *entry)
{
  for (const SpoorTiledList *list = spoor_tiled_lists; list->element != NULL; list++)
    if (g_str_equal (list->key, key) &&
        (list->type == NULL || entry == NULL ||
         g_strcmp0 (list->type, spoor_properties_get_text (entry, "type")) == 0))
      return list;
  return NULL;
}

static void
write_list (Xml *xml, const SpoorTiledList *list, JsonArray *entries)
{
  if (list->wrapper != NULL)
    open_element (xml, list->wrapper);
  for (guint i = 0; i < json_array_get_length (entries); i++)
    {
      JsonNode *entry = json_array_get_element (entries, i);
      const SpoorTiledList *sort =
          JSON_NODE_HOLDS_OBJECT (entry) ? find_list (list->key, json_node_get_object (entry)) : NULL;

      if (sort != NULL)
        write_element (xml, sort->element, json_node_get_object (entry), sort->type == NULL);
    }
  if (list->wrapper != NULL)
    close_element (xml, list->wrapper);
}

static void
write_image (Xml *xml, JsonObject *owner)
{
  const char *transparent = spoor_properties_get_text (owner, "transparentcolor");

  open_element (xml, "image");
  write_attribute (xml, "source", json_object_get_member (owner, "image"));
  if (transparent != NULL)
    {
      append_text (g_string_append (xml->text, " trans=\""), transparent + (*transparent == '#'));
      g_string_append_c (xml->text, '"');
    }
  write_attribute (xml, "width", json_object_get_member (owner, "imagewidth"));
  write_attribute (xml, "height", json_object_get_member (owner, "imageheight"));
  close_element (xml, "image");
}

static void
write_member (Xml *xml, const char *name, JsonNode *node)
{
  if (JSON_NODE_HOLDS_OBJECT (node) && (g_str_equal (name, "value") || g_str_equal (name, "properties")))
    write_members (xml, json_node_get_object (node));
  else if (JSON_NODE_HOLDS_OBJECT (node) &&
           (g_str_equal (name, "tileoffset") || g_str_equal (name, "objectgroup")))
    write_element (xml, name, json_node_get_object (node), false);
  else if (g_str_equal (name, "polygon") || g_str_equal (name, "polyline") ||
           (g_strv_contains (marks, name) && json_node_get_value_type (node) == G_TYPE_BOOLEAN &&
            json_node_get_boolean (node)))
    {
      open_element (xml, name);
      write_attribute (xml, "points", JSON_NODE_HOLDS_ARRAY (node) ? node : NULL);
      close_element (xml, name);
    }
}

static void
write_element (Xml *xml, const char *element, JsonObject *object, bool has_type)
{
  const char *data = g_str_equal (element, "layer") ? spoor_properties_get_text (object, "data") : NULL;
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  open_element (xml, element);
  for (json_object_iter_init_ordered (&iter, object); json_object_iter_next_ordered (&iter, &name, &node);)
    if ((JSON_NODE_HOLDS_VALUE (node) || g_str_equal (name, "wangid") || g_str_equal (name, "terrain")) &&
        !g_strv_contains (marks, name) && !g_strv_contains (parts, name) &&
        (has_type || !g_str_equal (name, "type")))
      write_attribute (xml, name, node);
  for (json_object_iter_init_ordered (&iter, object); json_object_iter_next_ordered (&iter, &name, &node);)
    write_member (xml, name, node);
  if (json_object_has_member (object, "image"))
    write_image (xml, object);
  for (const SpoorTiledList *list = spoor_tiled_lists; list->element != NULL; list++)
    if (list == find_list (list->key, NULL) && (node = json_object_get_member (object, list->key)) != NULL &&
        JSON_NODE_HOLDS_ARRAY (node))
      write_list (xml, list, json_node_get_array (node));
  if (data != NULL)
    {
      open_element (xml, "data");
      g_string_append_c (g_string_append (g_string_append (xml->text, " encoding=\"csv\">\n"), data), '\n');
      xml->is_in_tag = false;
      close_element (xml, "data");
    }
  close_element (xml, element);
}

GString *
spoor_tree_to_tmx (JsonObject *map)
{
  Xml xml = { g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n") };

  write_element (&xml, "map", map, false);
  return xml.text;
}
