#include "formats/tiled/tree.h"

const SpoorTiledList spoor_tiled_lists[] = {
  { "property", "properties", NULL, "properties" },
  { "item", "value" },
  { "tileset", "tilesets" },
  { "terrain", "terrains", NULL, "terraintypes" },
  { "tile", "tiles" },
  { "frame", "animation", NULL, "animation" },
  { "wangset", "wangsets", NULL, "wangsets" },
  { "wangcolor", "colors" },
  { "wangcornercolor", "cornercolors" },
  { "wangedgecolor", "edgecolors" },
  { "wangtile", "wangtiles" },
  { "layer", "layers", "tilelayer" },
  { "objectgroup", "layers", "objectgroup" },
  { "imagelayer", "layers", "imagelayer" },
  { "group", "layers", "group" },
  { "object", "objects" },
  { "chunk", "chunks" },
  { NULL },
};

JsonObject *
spoor_tree_add_entry (JsonObject *parent, const char *key)
{
  JsonNode *node = json_object_get_member (parent, key);
  JsonObject *entry = json_object_new ();

  if (node == NULL || !JSON_NODE_HOLDS_ARRAY (node))
    json_object_set_array_member (parent, key, json_array_new ());
  json_array_add_object_element (json_object_get_array_member (parent, key), entry);
  return entry;
}

const char *
spoor_tree_get_type (JsonNode *value)
{
  GType type = json_node_get_value_type (value);

  if (JSON_NODE_HOLDS_ARRAY (value) || JSON_NODE_HOLDS_OBJECT (value))
    return JSON_NODE_HOLDS_ARRAY (value) ? "list" : "class";
  return type == G_TYPE_BOOLEAN  ? "bool"
         : type == G_TYPE_INT64  ? "int"
         : type == G_TYPE_DOUBLE ? "float"
                                 : "string";
}
