#include "formats/import/properties.h"

#include "base/json-parse.h"
#include "base/json-writer.h"

#define MAX_NAME 32
#define SOLID_NAMES                                                                                          \
  " collides collide collision collidable collider solid issolid blocked blocking iswall impassable gecollide hascollision "
#define PASSABLE_NAMES " walkable iswalkable passable ispassable nocollide nocollision "

bool
spoor_name_is_among (const char *name, const char *names)
{
  char word[MAX_NAME + 3] = " ";
  gsize length = 1;

  for (; *name != '\0' && length <= MAX_NAME; name++)
    if (g_ascii_isalnum (*name) || (guint8) *name >= 0x80)
      word[length++] = g_ascii_tolower (*name);
  word[length] = ' ';
  return strstr (names, word) != NULL;
}

const char *
spoor_properties_find (JsonObject *properties, const char *names)
{
  JsonObjectIter iter;
  const char *name;

  if (properties == NULL)
    return NULL;
  json_object_iter_init_ordered (&iter, properties);
  while (json_object_iter_next_ordered (&iter, &name, NULL))
    if (spoor_name_is_among (name, names))
      return name;
  return NULL;
}

static JsonNode *
get_property (JsonObject *properties, const char *name)
{
  return properties != NULL && name != NULL ? json_object_get_member (properties, name) : NULL;
}

const char *
spoor_properties_get_text (JsonObject *properties, const char *name)
{
  JsonNode *node = get_property (properties, name);

  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node)
                                                                          : NULL;
}

const char *
spoor_properties_find_text (JsonObject *properties, const char *names)
{
  JsonObjectIter iter;
  const char *name;

  if (properties == NULL)
    return NULL;
  json_object_iter_init_ordered (&iter, properties);
  while (json_object_iter_next_ordered (&iter, &name, NULL))
    {
      const char *text = spoor_properties_get_text (properties, name);

      if (text != NULL && *text != '\0' && spoor_name_is_among (name, names))
        return text;
    }
  return NULL;
}

bool
spoor_properties_say (JsonObject *properties, const char *name, bool truth)
{
  JsonNode *node = get_property (properties, name);
  g_autofree char *text = node != NULL && JSON_NODE_HOLDS_VALUE (node) ? spoor_json_to_text (node) : NULL;

  return text != NULL && spoor_name_is_among (text, truth ? " true 1 yes " : " false 0 no ");
}

SpoorSolidity
spoor_properties_get_solidity (JsonObject *properties)
{
  const char *solid = spoor_properties_find (properties, SOLID_NAMES);
  const char *passable = spoor_properties_find (properties, PASSABLE_NAMES);

  if (spoor_properties_say (properties, solid, true))
    return SPOOR_SOLIDITY_SOLID;
  if (spoor_properties_say (properties, solid, false) || spoor_properties_say (properties, passable, true))
    return SPOOR_SOLIDITY_PASSABLE;
  return spoor_properties_say (properties, passable, false) &&
                 !spoor_name_is_among (passable, " nocollide nocollision ")
             ? SPOOR_SOLIDITY_SOLID
             : SPOOR_SOLIDITY_UNSAID;
}

static int
compare_stops (gconstpointer a, gconstpointer b)
{
  double first = g_ascii_strtod (*(char *const *) a + strlen (SPOOR_PROPERTY_STOP), NULL);
  double second = g_ascii_strtod (*(char *const *) b + strlen (SPOOR_PROPERTY_STOP), NULL);

  return (first > second) - (first < second);
}

GPtrArray *
spoor_properties_list_stops (JsonObject *properties)
{
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  JsonObjectIter iter;
  const char *name;

  json_object_iter_init_ordered (&iter, properties);
  while (json_object_iter_next_ordered (&iter, &name, NULL))
    if (g_str_has_prefix (name, SPOOR_PROPERTY_STOP))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_stops);
  return names;
}

bool
spoor_property_is_read (const char *name)
{
  return spoor_name_is_among (name, " brain facing" SPOOR_ROUTE_NAMES);
}

/* Text that only looks like JSON, such as a name typed in Tiled, stays text. */
static JsonNode *
decode (const char *key, JsonNode *node)
{
  const char *text = json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : "";
  bool wants_text =
      g_strv_contains ((const char *const[]){ "name", "author", "hint", "brain", "mode", NULL }, key);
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

  if (!g_str_has_prefix (name, SPOOR_PROPERTY_PREFIX) || g_str_equal (name, SPOOR_PROPERTY_MEANS) ||
      g_str_equal (name, SPOOR_PROPERTY_SHOWS) || g_str_equal (name, SPOOR_PROPERTY_ART))
    return;
  key = g_str_equal (name, SPOOR_PROPERTY_VERSION) ? "spoor" : name + strlen (SPOOR_PROPERTY_PREFIX);
  value = decode (key, node);
  if (g_str_equal (name, SPOOR_PROPERTY_OTHER) && JSON_NODE_HOLDS_OBJECT (value))
    json_object_foreach_member (json_node_get_object (value), copy_member, form);
  else
    copy_member (NULL, key, value, form);
}

/* What an older Tiled makes of a list, or of a class that it does not know. */
static bool
is_hollowed (JsonNode *node)
{
  return JSON_NODE_HOLDS_VALUE (node) ||
         (JSON_NODE_HOLDS_OBJECT (node) && json_object_get_size (json_node_get_object (node)) == 0);
}

/* A list is exported twice, since Tiled before 1.12 makes empty text of it. */
static void
keep_foreign (JsonObject *properties, const char *name, JsonNode *node, gpointer form)
{
  JsonNode *kept = json_object_get_member (form, "properties");

  if (g_str_has_prefix (name, SPOOR_PROPERTY_PREFIX))
    return;
  if (kept == NULL || !JSON_NODE_HOLDS_OBJECT (kept))
    json_object_set_object_member (form, "properties", json_object_new ());
  kept = json_object_get_member (json_object_get_object_member (form, "properties"), name);
  if (kept == NULL || JSON_NODE_HOLDS_VALUE (kept) || !is_hollowed (node))
    copy_member (NULL, name, node, json_object_get_object_member (form, "properties"));
}

/* json-glib counts references without atomics, and other threads may read the source: so its trees are copied
 * through text. */
void
spoor_properties_import (JsonObject *properties, const char *spent, JsonObject *form)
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
    if (!spoor_name_is_among (name, spent))
      spoor_json_append_member (g_string_append (text, text->len > 1 ? "," : ""), name, node);
  own = spoor_json_parse_text (g_string_append_c (text, '}')->str, NULL);
  if (own == NULL)
    return;
  json_object_foreach_member (json_node_get_object (own), set_key, form);
  json_object_foreach_member (json_node_get_object (own), keep_foreign, form);
}
