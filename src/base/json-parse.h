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

typedef struct
{
  GBytes *text;
  GArray *spans;
  guint n_taken;
} SpoorJsonParts;

/* Like spoor_json_parse, but each object in the root's list `key` is left empty, to be parsed in its turn: a
 * long pack's whole tree would take several times the file's size. Clear `parts` after a failure too. */
JsonNode *spoor_json_parse_split (GBytes *bytes, const char *key, SpoorJsonParts *parts, GError **error);

/* Returns NULL after the last, or with an error. */
JsonNode *spoor_json_parts_next (SpoorJsonParts *parts, GError **error);
void spoor_json_parts_clear (SpoorJsonParts *parts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpoorJsonParts, spoor_json_parts_clear)

/* Checks that text which Spoor has written is within the limits of what it reads. */
bool spoor_json_check_limits (const char *text, gsize length, GError **error);
