/* One pass over JSON's tokens, for what json-glib would get wrong: it overflows the stack on deep nesting,
 * ignores text after the first value, reads 010 as 8, wraps large integers, cuts a string at \u0000 and loses
 * repeated keys. The grammar is left to it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* These keep the tree of any file quick to build and to drop, and hold a course at its limits. */
#define SPOOR_MAX_JSON_VALUES 900000
#define SPOOR_MAX_JSON_OBJECTS 150000

typedef struct
{
  const char *start;
  const char *end;
  guint n_keys;
} SpoorJsonSpan;

typedef struct
{
  const char *text;
  const char *end;
  const char *const *bulk_keys; /* may be NULL */
  GArray *bulks;                /* gets a SpoorJsonSpan for each list under one of those keys */
  GHashTable *keys;             /* an empty set of owned strings to look for repeated keys, which is slow */
  guint n_keys;                 /* found outside the bulks */

  /* In place of `bulk_keys`: `bulks` gets each object in the root's list of this key. */
  const char *split_key;
} SpoorJsonGuard;

bool spoor_json_guard (SpoorJsonGuard *guard, GError **error);
