/* The second half of parsing, for json-parse.c alone: text that it has found valid becomes a tree. */
#pragma once

#include "base/json-parse.h"

/* These keep the tree of any file quick to build and to drop, and hold a course at its limits. */
#define SPOOR_MAX_JSON_VALUES 900000
#define SPOOR_MAX_JSON_OBJECTS 150000

/* `key` is spelled as in the text, without its quotes. `bulk_keys` may be NULL. */
bool spoor_json_is_bulk_key (const char *const *bulk_keys, const char *key, gsize length);

/* Fails only on a key that stands twice in one object. `sink` may be NULL. */
JsonNode *spoor_json_build_tree (const char *text,
                                 gsize length,
                                 const char *const *bulk_keys,
                                 const SpoorJsonSink *sink,
                                 GError **error);
