/* A level's and an actor's keys as `spoor:` properties, and a game's own properties as Tiled's. */
#include "base/json-parse.h"
#include "formats/tiled/export.h"

/* XML can hold neither control characters nor U+FFFE and U+FFFF. */
bool
spoor_text_is_plain (const char *text)
{
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_iscntrl (g_utf8_get_char (at)) || (g_utf8_get_char (at) | 1) == 0xFFFF)
      return false;
  return true;
}

static JsonObject *
add_property (JsonObject *owner, const char *name, const char *type)
{
  JsonObject *property = spoor_tree_add_entry (owner, "properties");

  json_object_set_string_member (property, "name", name);
  json_object_set_string_member (property, "type", type);
  return property;
}

static JsonObject *
replace_property (JsonObject *owner, const char *name, const char *type)
{
  JsonNode *list = json_object_get_member (owner, "properties");

  for (guint i = list != NULL && JSON_NODE_HOLDS_ARRAY (list)
                     ? json_array_get_length (json_node_get_array (list))
                     : 0;
       i-- > 0;)
    {
      JsonNode *old = json_array_get_element (json_node_get_array (list), i);

      if (JSON_NODE_HOLDS_OBJECT (old) &&
          g_strcmp0 (spoor_properties_get_text (json_node_get_object (old), "name"), name) == 0)
        json_array_remove_element (json_node_get_array (list), i);
    }
  return add_property (owner, name, type);
}

void
spoor_tiled_set_text (JsonObject *owner, const char *name, const char *text)
{
  json_object_set_string_member (replace_property (owner, name, "string"), "value", text);
}

void
spoor_tiled_set_flag (JsonObject *owner, const char *name, bool flag)
{
  json_object_set_boolean_member (replace_property (owner, name, "bool"), "value", flag);
}

void
spoor_tiled_add_reference (JsonObject *owner, const char *name, guint id)
{
  json_object_set_int_member (add_property (owner, name, "object"), "value", id);
}

static void
add_json (JsonObject *owner, const char *name, const char *json)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (const char *at = json; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (g_unichar_iscntrl (character) || (character | 1) == 0xFFFF)
        g_string_append_printf (text, "\\u%04x", character);
      else
        g_string_append_unichar (text, character);
    }
  json_object_set_string_member (add_property (owner, name, "string"), "value", text->str);
}

static bool
is_plain_lines (const char *text)
{
  g_autofree char *joined = g_strdelimit (g_strdup (text), "\n", ' ');

  return spoor_text_is_plain (joined);
}

/* Whether Tiled has a type for a value and for all that is in it. */
static bool
fits (JsonNode *node)
{
  g_autoptr (GList) parts = NULL;
  g_autoptr (GList) names =
      JSON_NODE_HOLDS_OBJECT (node) ? json_object_get_members (json_node_get_object (node)) : NULL;
  bool is_fit = !JSON_NODE_HOLDS_NULL (node);

  if (json_node_get_value_type (node) == G_TYPE_INT64)
    return json_node_get_int (node) >= -G_MAXINT32 && json_node_get_int (node) <= G_MAXINT32;
  if (json_node_get_value_type (node) == G_TYPE_STRING)
    return is_plain_lines (json_node_get_string (node));
  if (JSON_NODE_HOLDS_OBJECT (node) || JSON_NODE_HOLDS_ARRAY (node))
    parts = JSON_NODE_HOLDS_OBJECT (node) ? json_object_get_values (json_node_get_object (node))
                                          : json_array_get_elements (json_node_get_array (node));
  for (const GList *part = parts; part != NULL; part = part->next)
    is_fit = is_fit && fits (part->data);
  for (const GList *name = names; name != NULL; name = name->next)
    is_fit = is_fit && spoor_text_is_plain (name->data);
  return is_fit;
}

static JsonNode *spell_value (JsonNode *node);

static void
spell_item (JsonArray *from, guint index, JsonNode *node, gpointer to)
{
  JsonObject *item = json_object_new ();

  json_object_set_string_member (item, "type", spoor_tree_get_type (node));
  json_object_set_member (item, "value", spell_value (node));
  json_array_add_object_element (to, item);
}

static void
spell_member (JsonObject *from, const char *name, JsonNode *node, gpointer to)
{
  json_object_set_member (to, name, spell_value (node));
}

/* The items of a list have their types beside them. */
static JsonNode *
spell_value (JsonNode *node)
{
  JsonNode *spelt =
      JSON_NODE_HOLDS_VALUE (node) ? json_node_copy (node) : json_node_new (json_node_get_node_type (node));

  if (JSON_NODE_HOLDS_ARRAY (node))
    {
      json_node_take_array (spelt, json_array_new ());
      json_array_foreach_element (json_node_get_array (node), spell_item, json_node_get_array (spelt));
    }
  else if (JSON_NODE_HOLDS_OBJECT (node))
    {
      json_node_take_object (spelt, json_object_new ());
      json_object_foreach_member (json_node_get_object (node), spell_member, json_node_get_object (spelt));
    }
  return spelt;
}

static void
add_value (JsonObject *owner, const char *name, JsonNode *node)
{
  json_object_set_member (add_property (owner, name, spoor_tree_get_type (node)), "value",
                          spell_value (node));
}

static void
add_key (JsonObject *owner, const char *name, JsonNode *node)
{
  GType type = json_node_get_value_type (node);
  g_autofree char *json = NULL;

  if (type == G_TYPE_BOOLEAN || (type == G_TYPE_INT64 && fits (node)) ||
      (type == G_TYPE_STRING && spoor_text_is_plain (json_node_get_string (node)) &&
       strchr (SPOOR_JSON_STARTS, *json_node_get_string (node)) == NULL))
    add_value (owner, name, node);
  else
    {
      json = spoor_json_to_text (node);
      add_json (owner, name, json);
    }
}

/* Spelt just as Tiled spells one, so that it comes back the same. */
static bool
is_colour (JsonNode *node)
{
  const char *text = json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : "";

  return *text == '#' && strlen (text) == strlen ("#aarrggbb") &&
         text[1 + strspn (text + 1, "0123456789abcdef")] == '\0';
}

/* A game's own property is a Tiled property where Tiled can hold it, and importing would not take it for
 * more. What is left stays under `properties`, and so does a list, which Tiled before 1.12 makes empty text
 * of. */
static void
give_back (JsonObject *owner, JsonObject *members)
{
  JsonNode *properties = json_object_get_member (members, "properties");
  JsonObject *own =
      properties != NULL && JSON_NODE_HOLDS_OBJECT (properties) ? json_node_get_object (properties) : NULL;
  g_autoptr (GList) names = own != NULL ? json_object_get_members (own) : NULL;

  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonNode *node = json_object_get_member (own, name->data);

      if (*(const char *) name->data == '\0' || !spoor_text_is_plain (name->data) ||
          g_str_has_prefix (name->data, SPOOR_PROPERTY_PREFIX) || spoor_property_is_read (name->data) ||
          !fits (node))
        continue;
      if (is_colour (node))
        json_object_set_member (add_property (owner, name->data, "color"), "value", json_node_copy (node));
      else
        add_value (owner, name->data, node);
      if (JSON_NODE_HOLDS_VALUE (node))
        json_object_remove_member (own, name->data);
    }
  if (names != NULL && json_object_get_size (own) == 0)
    json_object_remove_member (members, "properties");
}

void
spoor_tiled_export_form (JsonObject *owner, JsonObject *members, const char *unknown)
{
  g_autofree char *other_text = g_strdup_printf ("{%s}", unknown != NULL ? unknown : "");
  g_autoptr (JsonNode) other = spoor_json_parse_text (other_text, NULL);
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  give_back (owner, members);
  json_object_iter_init_ordered (&iter, members);
  while (json_object_iter_next_ordered (&iter, &key, &node))
    {
      g_autofree char *name = g_strconcat (SPOOR_PROPERTY_PREFIX, key, NULL);

      if (!json_object_has_member (json_node_get_object (other), key))
        add_key (owner, g_str_equal (key, "spoor") ? SPOOR_PROPERTY_VERSION : name, node);
    }
  if (unknown != NULL)
    add_json (owner, SPOOR_PROPERTY_OTHER, other_text);
}
