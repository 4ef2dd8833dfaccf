/* Tiled's JSON spelling. */
#include "base/json-writer.h"
#include "formats/tiled/tree.h"

static void write_node (SpoorWriter *writer, const char *key, JsonNode *node, bool is_small);

static void
write_cells (SpoorWriter *writer, const char *data)
{
  spoor_write_array (writer, "data", SPOOR_LAYOUT_LINES);
  while (*data != '\0')
    {
      gsize length = strcspn (data, "\n");
      bool is_last = data[length] == '\0';
      g_autofree char *row = g_strndup (data, length - !is_last);

      spoor_write_unknown (writer, row);
      data += length + !is_last;
    }
  spoor_write_end (writer);
}

static void
write_object (SpoorWriter *writer, const char *key, JsonObject *object, bool is_small)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  spoor_write_object (writer, key, is_small ? SPOOR_LAYOUT_INLINE : SPOOR_LAYOUT_LINES);
  for (json_object_iter_init_ordered (&iter, object); json_object_iter_next_ordered (&iter, &name, &node);)
    if (!is_small && g_str_equal (name, "data") && json_node_get_value_type (node) == G_TYPE_STRING)
      write_cells (writer, json_node_get_string (node));
    else
      write_node (writer, name, node,
                  is_small || !g_strv_contains (
                                  (const char *const[]){ "layers", "tilesets", "objects", NULL }, name));
  spoor_write_end (writer);
}

static void
write_node (SpoorWriter *writer, const char *key, JsonNode *node, bool is_small)
{
  GType type = json_node_get_value_type (node);

  if (JSON_NODE_HOLDS_OBJECT (node))
    write_object (writer, key, json_node_get_object (node), is_small);
  else if (JSON_NODE_HOLDS_ARRAY (node))
    {
      spoor_write_array (writer, key, SPOOR_LAYOUT_LINES);
      for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
        write_node (writer, NULL, json_array_get_element (json_node_get_array (node), i), is_small);
      spoor_write_end (writer);
    }
  else if (type == G_TYPE_BOOLEAN)
    spoor_write_bool (writer, key, json_node_get_boolean (node));
  else if (type == G_TYPE_INT64)
    spoor_write_int (writer, key, json_node_get_int (node));
  else if (type == G_TYPE_DOUBLE)
    spoor_write_number (writer, key, json_node_get_double (node));
  else
    spoor_write_text (writer, key, type == G_TYPE_STRING ? json_node_get_string (node) : NULL);
}

GString *
spoor_tree_to_tmj (JsonObject *map)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();
  g_autofree char *text = NULL;

  write_object (writer, NULL, map, false);
  text = spoor_writer_take (writer);
  return g_string_new (text);
}
