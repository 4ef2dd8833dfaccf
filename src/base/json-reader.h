/* Typed reading of a JSON tree, with errors that give the path: `enemies[2].at: expected [x, y]`.
 *
 * The first error sticks and later reads return their fallback, so a reader checks once, at its end. Keys
 * and words match in any letter case, and null counts as absent. */
#pragma once

#include <json-glib/json-glib.h>
#include <stdbool.h>

/* What reading one file has found. Start it zeroed; `warnings` may stay NULL. */
typedef struct
{
  GError *error;
  GPtrArray *warnings; /* of owned strings */
  int version;         /* of the format, as the part being read states it; 0 for the newest */
} SpoorReadLog;

/* A place in the tree. It lives on the stack and borrows its parent and its key. */
typedef struct SpoorValue SpoorValue;
struct SpoorValue
{
  SpoorReadLog *log;
  JsonNode *node; /* NULL if absent */
  const SpoorValue *parent;
  const char *key; /* NULL for an array's element */
  guint index;
};

SpoorValue spoor_value_root (SpoorReadLog *log, JsonNode *node);
SpoorValue spoor_value_member (const SpoorValue *object, const char *key);
SpoorValue spoor_value_element (const SpoorValue *array, guint index);

bool spoor_value_ok (const SpoorValue *value);
void spoor_value_fail (const SpoorValue *value, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Returns whether the value is present, and fails if not. */
bool spoor_value_require (const SpoorValue *value);
bool spoor_value_holds_text (const SpoorValue *value);

/* Each of these fails on a value of another type, and returns false, 0 or the fallback for an absent one. */
bool spoor_value_is_object (const SpoorValue *value);
guint spoor_value_length (const SpoorValue *array, guint limit);
gint64 spoor_value_int (const SpoorValue *value, gint64 min, gint64 max, gint64 fallback);
double spoor_value_number (const SpoorValue *value, double min, double max, double fallback);
bool spoor_value_bool (const SpoorValue *value, bool fallback);
const char *spoor_value_text (const SpoorValue *value, const char *fallback);

/* Returns the index of the value in a NULL-terminated list of words. */
int spoor_value_word (const SpoorValue *value, const char *const *words, int fallback);

/* Returns whether the value is an array of two; `shape` is what the error calls it, such as "[x, y]". */
bool spoor_value_is_pair (const SpoorValue *value, const char *shape);

/* The same, for a member of an object. */
gint64 spoor_read_int (const SpoorValue *object, const char *key, gint64 min, gint64 max, gint64 fallback);
double spoor_read_number (const SpoorValue *object, const char *key, double min, double max, double fallback);
bool spoor_read_bool (const SpoorValue *object, const char *key, bool fallback);
const char *spoor_read_text (const SpoorValue *object, const char *key, const char *fallback);
int spoor_read_word (const SpoorValue *object, const char *key, const char *const *words, int fallback);

/* The members of an object whose keys are a designer's own, in the file's order. */
typedef struct
{
  const SpoorValue *object;
  JsonObjectIter iter;
} SpoorMembers;

SpoorMembers spoor_value_members (const SpoorValue *object, guint limit);
bool spoor_members_next (SpoorMembers *members, SpoorValue *member);

/* For a key that came with a version of the format: in an older file it is absent. */
SpoorValue spoor_value_member_since (const SpoorValue *object, const char *key, int version);
const char *spoor_read_text_since (const SpoorValue *object, const char *key, int version);

/* Fails if the file is older than a version that the value needs. */
void spoor_value_need_version (const SpoorValue *value, int version);

/* Returns the object's `properties` as newly allocated JSON text, or NULL. */
char *spoor_read_properties (const SpoorValue *object);

/* Returns the members whose keys are not in a NULL-terminated list, as newly allocated JSON text for
 * spoor_write_unknown(), or NULL. Warns of each, with the nearest known key. */
char *spoor_read_unknown (const SpoorValue *object, const char *const *known);

/* The same, with a second list of the keys that format 2 added. In format 1 they are unknown, and the warning
 * says why. */
char *
spoor_read_unknown_or_newer (const SpoorValue *object, const char *const *known, const char *const *newer);
