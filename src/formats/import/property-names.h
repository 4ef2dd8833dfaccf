/* The custom properties through which a map carries what only Spoor knows.
 *
 * On a map, `spoor:KEY` is that key of the level; on an object, that key of the actor. A value that Tiled
 * could not keep exactly as a number, a flag or plain text is JSON in a string. */
#pragma once

#include <json-glib/json-glib.h>

#define SPOOR_PROPERTY_PREFIX "spoor:"
#define SPOOR_PROPERTY_VERSION "spoor:version" /* marks a map that Spoor wrote */
#define SPOOR_PROPERTY_OTHER "spoor:other"     /* the unknown keys, as one object, which keeps their order */
#define SPOOR_PROPERTY_MEANS "spoor:means"     /* on a tile: its meaning, as for --tile */

/* What JSON in a string starts with. */
#define SPOOR_JSON_STARTS "[{\"-0123456789"

/* Returns NULL unless there are properties, and this one is text. */
static inline const char *
spoor_properties_get_text (JsonObject *properties, const char *name)
{
  JsonNode *node = properties != NULL ? json_object_get_member (properties, name) : NULL;

  return node != NULL && json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node)
                                                                          : NULL;
}
