/* JSON text to a json-glib tree, safely. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

/* Checks that UTF-8 text is one JSON value, within the limits, that a tree can hold faithfully. The
 * error gives the line, the column and the cause. */
bool spoor_json_validate (const char *text, gsize length, GError **error);

/* Decodes, validates and parses, refusing a key that stands twice. The caller owns the tree. */
JsonNode *spoor_json_parse (GBytes *bytes, GError **error);
JsonNode *spoor_json_parse_text (const char *text, GError **error);

/* Is offered each element of the top object's lists as soon as it is built. `top` has the members before
 * `key`. An element that it takes is freed at once, and null stands in its place. */
typedef struct
{
  bool (*take) (JsonObject *top, const char *key, guint index, JsonNode *element, gpointer data);
  gpointer data;
} SpoorJsonSink;

JsonNode *spoor_json_parse_into (GBytes *bytes, const SpoorJsonSink *sink, GError **error);

/* Parses UTF-8 text. A list under one of the NULL-terminated `bulk_keys` stays text, brackets and all, and
 * counts as one value: a tree of a million tiles would take forty times the memory. */
JsonNode *
spoor_json_parse_bulky (const char *text, gsize length, const char *const *bulk_keys, GError **error);
