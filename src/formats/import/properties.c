#include "base/json-parse.h"
#include "formats/import/import-private.h"
#include "formats/import/property-names.h"

/* Text that only looks like JSON, such as a name typed in Tiled, stays text. */
static JsonNode *
decode (const char *key, JsonNode *node)
{
  const char *text = json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : "";
  bool wants_text = g_strv_contains ((const char *const[]){ "name", "author", "hint", "brain", NULL }, key);
  JsonNode *decoded = *text != '\0' && strchr (wants_text ? "\"" : SPOOR_JSON_STARTS, *text) != NULL
                          ? spoor_json_parse_text (text, NULL)
                          : NULL;

  return decoded != NULL ? decoded : json_node_copy (node);
}

static void
copy_member (JsonObject *from, const char *key, JsonNode *node, gpointer to)
{
  json_object_set_member (to, key, json_node_copy (node));
}

static void
set_key (JsonObject *properties, const char *name, JsonNode *node, gpointer form)
{
  g_autoptr (JsonNode) value = NULL;
  const char *key;

  if (!g_str_has_prefix (name, SPOOR_PROPERTY_PREFIX))
    return;
  key = g_str_equal (name, SPOOR_PROPERTY_VERSION) ? "spoor" : name + strlen (SPOOR_PROPERTY_PREFIX);
  value = decode (key, node);
  if (g_str_equal (name, SPOOR_PROPERTY_OTHER) && JSON_NODE_HOLDS_OBJECT (value))
    json_object_foreach_member (json_node_get_object (value), copy_member, form);
  else
    copy_member (NULL, key, value, form);
}

static void
keep_foreign (JsonObject *properties, const char *name, JsonNode *node, gpointer form)
{
  JsonNode *kept = json_object_get_member (form, "properties");

  if (g_str_has_prefix (name, SPOOR_PROPERTY_PREFIX))
    return;
  if (kept == NULL || !JSON_NODE_HOLDS_OBJECT (kept))
    json_object_set_object_member (form, "properties", json_object_new ());
  copy_member (NULL, name, node, json_object_get_object_member (form, "properties"));
}

/* json-glib counts references without atomics, and other threads may read the source: so its trees are copied
 * through text. */
void
spoor_import_properties (JsonObject *properties, JsonObject *form)
{
  g_autoptr (JsonNode) own = NULL;
  g_autoptr (GString) text = NULL;
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  if (properties == NULL)
    return;
  text = g_string_new ("{");
  json_object_iter_init_ordered (&iter, properties);
  while (json_object_iter_next_ordered (&iter, &name, &node))
    spoor_json_append_member (g_string_append (text, text->len > 1 ? "," : ""), name, node);
  own = spoor_json_parse_text (g_string_append_c (text, '}')->str, NULL);
  if (own == NULL)
    return;
  json_object_foreach_member (json_node_get_object (own), set_key, form);
  json_object_foreach_member (json_node_get_object (own), keep_foreign, form);
}
