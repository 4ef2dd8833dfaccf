/* JSON text to a json-glib tree, safely. An error gives the line, the column and the cause. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

/* Decodes and parses, refusing a key that stands twice. The caller owns the tree. */
JsonNode *spoor_json_parse (GBytes *bytes, GError **error);
JsonNode *spoor_json_parse_text (const char *text, GError **error);

/* Parses UTF-8 text. A list under one of the NULL-terminated `bulk_keys` stays text, brackets and all, and
 * counts as one value: a tree of a million tiles would take forty times the memory. */
JsonNode *
spoor_json_parse_bulky (const char *text, gsize length, const char *const *bulk_keys, GError **error);

/* Checks that text which Spoor has written is within the limits of what it reads. */
bool spoor_json_check_limits (const char *text, gsize length, GError **error);
