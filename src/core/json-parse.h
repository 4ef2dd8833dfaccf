/* JSON text to a json-glib tree, safely. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

/* Checks that UTF-8 text is one JSON value that json-glib will read faithfully and without crashing. The
 * error gives the line, the column and the cause. */
bool spoor_json_validate (const char *text, gsize length, GError **error);

/* Decodes, validates and parses. The caller owns the tree. */
JsonNode *spoor_json_parse (GBytes *bytes, GError **error);
JsonNode *spoor_json_parse_text (const char *text, GError **error);
