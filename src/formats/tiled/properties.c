#include "formats/tiled/tiled.h"

static void
read_property (const SpoorValue *property, JsonObject *properties)
{
  const char *name = spoor_read_text (property, "name", "");
  SpoorValue value = spoor_value_member (property, "value");
  JsonObject *members;

  if (value.node != NULL)
    {
      json_object_set_member (properties, name, json_node_copy (value.node));
      return;
    }

  /* In XML, a class's members are properties of the property. */
  members = json_object_new ();
  spoor_tiled_read_properties (property, &members);
  json_object_set_object_member (properties, name, members);
}

static void
copy_member (JsonObject *from, const char *name, JsonNode *node, gpointer to)
{
  json_object_set_member (to, name, json_node_copy (node));
}

void
spoor_tiled_read_properties (const SpoorValue *owner, JsonObject **properties)
{
  SpoorValue list = spoor_value_member (owner, "properties");

  if (list.node == NULL)
    return;
  if (*properties == NULL)
    *properties = json_object_new ();

  /* Before Tiled 1.2 they were an object. */
  if (JSON_NODE_HOLDS_OBJECT (list.node))
    json_object_foreach_member (json_node_get_object (list.node), copy_member, *properties);
  else
    for (guint i = 0; i < spoor_value_length (&list, G_MAXUINT); i++)
      {
        SpoorValue property = spoor_value_element (&list, i);

        read_property (&property, *properties);
      }
}

const char *
spoor_tiled_read_class (const SpoorValue *owner, const char *fallback)
{
  const char *class = spoor_read_text (owner, "class", "");

  if (*class == '\0')
    class = spoor_read_text (owner, "type", "");
  return *class != '\0' ? class : fallback;
}
