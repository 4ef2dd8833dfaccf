#include "formats/tiled/tiled.h"

static JsonNode *copy_value (JsonNode *value, const char *type);

static void
copy_member (JsonObject *from, const char *name, JsonNode *node, gpointer to)
{
  json_object_set_member (to, name, copy_value (node, NULL));
}

/* Each item of a list has its type beside its value, as a property has. */
static void
copy_item (JsonArray *from, guint index, JsonNode *item, gpointer to)
{
  JsonObject *typed = JSON_NODE_HOLDS_OBJECT (item) ? json_node_get_object (item) : NULL;
  const char *type = spoor_properties_get_text (typed, "type");

  json_array_add_element (to, type != NULL && json_object_has_member (typed, "value")
                                  ? copy_value (json_object_get_member (typed, "value"), type)
                                  : copy_value (item, NULL));
}

static JsonNode *
copy_value (JsonNode *value, const char *type)
{
  JsonNode *copy;

  if (g_strcmp0 (type, "float") == 0 && json_node_get_value_type (value) == G_TYPE_INT64)
    return json_node_init_double (json_node_alloc (), (double) json_node_get_int (value));
  if (!JSON_NODE_HOLDS_ARRAY (value) && !JSON_NODE_HOLDS_OBJECT (value))
    return json_node_copy (value);
  copy = json_node_new (json_node_get_node_type (value));
  if (JSON_NODE_HOLDS_ARRAY (value))
    {
      json_node_take_array (copy, json_array_new ());
      json_array_foreach_element (json_node_get_array (value), copy_item, json_node_get_array (copy));
    }
  else
    {
      json_node_take_object (copy, json_object_new ());
      json_object_foreach_member (json_node_get_object (value), copy_member, json_node_get_object (copy));
    }
  return copy;
}

static void
copy_property (JsonArray *list, guint index, JsonNode *node, gpointer to)
{
  JsonObject *property = JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL;
  const char *name = spoor_properties_get_text (property, "name");

  if (name != NULL && json_object_has_member (property, "value"))
    json_object_set_member (to, name,
                            copy_value (json_object_get_member (property, "value"),
                                        spoor_properties_get_text (property, "type")));
}

/* Before Tiled 1.2 they were an object. */
void
spoor_tiled_copy_properties (JsonNode *list, JsonObject *properties)
{
  if (list != NULL && JSON_NODE_HOLDS_OBJECT (list))
    json_object_foreach_member (json_node_get_object (list), copy_member, properties);
  else if (list != NULL && JSON_NODE_HOLDS_ARRAY (list))
    json_array_foreach_element (json_node_get_array (list), copy_property, properties);
}

void
spoor_tiled_read_properties (const SpoorValue *owner, JsonObject **properties)
{
  SpoorValue list = spoor_value_member (owner, "properties");

  if (list.node == NULL ||
      (!JSON_NODE_HOLDS_OBJECT (list.node) && spoor_value_length (&list, G_MAXUINT) == 0))
    return;
  if (*properties == NULL)
    *properties = json_object_new ();
  spoor_tiled_copy_properties (list.node, *properties);
}

bool
spoor_tiled_is_reference (JsonObject *property)
{
  JsonNode *value = property != NULL ? json_object_get_member (property, "value") : NULL;
  JsonArray *items = value != NULL && JSON_NODE_HOLDS_ARRAY (value) ? json_node_get_array (value) : NULL;
  JsonNode *first =
      items != NULL && json_array_get_length (items) > 0 ? json_array_get_element (items, 0) : NULL;

  if (first != NULL && JSON_NODE_HOLDS_OBJECT (first))
    property = json_node_get_object (first);
  return g_strcmp0 (spoor_properties_get_text (property, "type"), "object") == 0;
}

const char *
spoor_tiled_read_class (const SpoorValue *owner, const char *fallback)
{
  const char *class = spoor_read_text (owner, "class", "");

  if (*class == '\0')
    class = spoor_read_text (owner, "type", "");
  return *class != '\0' ? class : fallback;
}
