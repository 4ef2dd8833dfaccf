#include "base/json-reader.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/error.h"
#include "base/json-writer.h"
#include "base/spelling.h"

#define MAX_WARNINGS 100
#define MAX_KEYS 64

static JsonNode *
unless_null (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_NULL (node) ? NULL : node;
}

SpoorValue
spoor_value_root (SpoorReadLog *log, JsonNode *node)
{
  return (SpoorValue){ .log = log, .node = unless_null (node) };
}

static JsonNode *
find_member (JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);
  JsonObjectIter iter;
  const char *name;

  if (node != NULL)
    return node;
  json_object_iter_init_ordered (&iter, object);
  while (json_object_iter_next_ordered (&iter, &name, &node))
    if (g_ascii_strcasecmp (name, key) == 0)
      return node;
  return NULL;
}

SpoorValue
spoor_value_member (const SpoorValue *object, const char *key)
{
  SpoorValue member = { .log = object->log, .parent = object, .key = key };

  if (spoor_value_is_object (object))
    member.node = unless_null (find_member (json_node_get_object (object->node), key));
  return member;
}

SpoorValue
spoor_value_element (const SpoorValue *array, guint index)
{
  SpoorValue element = { .log = array->log, .parent = array, .index = index };

  if (index < spoor_value_length (array, G_MAXUINT))
    element.node = json_array_get_element (json_node_get_array (array->node), index);
  return element;
}

bool
spoor_value_ok (const SpoorValue *value)
{
  return value->log->error == NULL;
}

static void
append_path (GString *text, const SpoorValue *value)
{
  if (value->parent == NULL)
    return;
  append_path (text, value->parent);
  if (value->key == NULL)
    g_string_append_printf (text, "[%u]", value->index);
  else
    g_string_append_printf (text, text->len > 0 ? ".%s" : "%s", value->key);
}

static char *
with_path (const SpoorValue *value, const char *message)
{
  GString *text = g_string_new (NULL);

  append_path (text, value);
  g_string_append_printf (text, text->len > 0 ? ": %s" : "%s", message);
  return g_string_free (text, FALSE);
}

void
spoor_value_fail (const SpoorValue *value, const char *format, ...)
{
  g_autofree char *message = NULL;
  g_autofree char *text = NULL;
  va_list arguments;

  if (!spoor_value_ok (value))
    return;
  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  text = with_path (value, message);
  value->log->error = g_error_new_literal (SPOOR_ERROR, SPOOR_ERROR_MALFORMED, text);
}

bool
spoor_value_require (const SpoorValue *value)
{
  if (value->node == NULL)
    spoor_value_fail (value, _ ("missing"));
  return spoor_value_ok (value);
}

static bool
is_readable (const SpoorValue *value)
{
  return value->node != NULL && spoor_value_ok (value);
}

static bool
holds (const SpoorValue *value, GType type)
{
  return value->node != NULL && JSON_NODE_HOLDS_VALUE (value->node) &&
         json_node_get_value_type (value->node) == type;
}

bool
spoor_value_holds_text (const SpoorValue *value)
{
  return holds (value, G_TYPE_STRING);
}

bool
spoor_value_is_object (const SpoorValue *value)
{
  if (is_readable (value) && !JSON_NODE_HOLDS_OBJECT (value->node))
    spoor_value_fail (value, _ ("expected an object, {…}"));
  return is_readable (value);
}

guint
spoor_value_length (const SpoorValue *array, guint limit)
{
  guint length;

  if (is_readable (array) && !JSON_NODE_HOLDS_ARRAY (array->node))
    spoor_value_fail (array, _ ("expected a list, […]"));
  if (!is_readable (array))
    return 0;
  length = json_array_get_length (json_node_get_array (array->node));
  if (length <= limit)
    return length;
  spoor_value_fail (array, _ ("%u entries are more than the limit of %u"), length, limit);
  array->log->error->code = SPOOR_ERROR_LIMIT;
  return 0;
}

gint64
spoor_value_int (const SpoorValue *value, gint64 min, gint64 max, gint64 fallback)
{
  if (!is_readable (value))
    return fallback;
  if (holds (value, G_TYPE_INT64))
    {
      gint64 number = json_node_get_int (value->node);

      if (number >= min && number <= max)
        return number;
    }
  else if (holds (value, G_TYPE_DOUBLE))
    {
      double number = json_node_get_double (value->node);

      if (number == floor (number) && number >= (double) min && number <= (double) max)
        return (gint64) number;
    }
  spoor_value_fail (value,
                    spoor_value_holds_text (value)
                        ? _ ("expected a whole number from %lld to %lld, without quotes")
                        : _ ("expected a whole number from %lld to %lld"),
                    (long long) min, (long long) max);
  return fallback;
}

double
spoor_value_number (const SpoorValue *value, double min, double max, double fallback)
{
  char low[G_ASCII_DTOSTR_BUF_SIZE];
  char high[G_ASCII_DTOSTR_BUF_SIZE];

  if (!is_readable (value))
    return fallback;
  if (holds (value, G_TYPE_INT64) || holds (value, G_TYPE_DOUBLE))
    {
      double number = json_node_get_double (value->node);

      if (number >= min && number <= max)
        return number;
    }
  spoor_value_fail (value,
                    spoor_value_holds_text (value) ? _ ("expected a number from %s to %s, without quotes")
                                                   : _ ("expected a number from %s to %s"),
                    spoor_format_number (low, min), spoor_format_number (high, max));
  return fallback;
}

bool
spoor_value_bool (const SpoorValue *value, bool fallback)
{
  if (is_readable (value) && !holds (value, G_TYPE_BOOLEAN))
    spoor_value_fail (value, _ ("expected true or false"));
  return is_readable (value) ? json_node_get_boolean (value->node) : fallback;
}

const char *
spoor_value_text (const SpoorValue *value, const char *fallback)
{
  if (is_readable (value) && !holds (value, G_TYPE_STRING))
    spoor_value_fail (value, _ ("expected text in quotes"));
  return is_readable (value) ? json_node_get_string (value->node) : fallback;
}

static int
find_word (const char *word, const char *const *words)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (word, words[i]) == 0)
      return i;
  return -1;
}

int
spoor_value_word (const SpoorValue *value, const char *const *words, int fallback)
{
  g_autofree char *choices = NULL;

  if (!is_readable (value))
    return fallback;
  if (spoor_value_holds_text (value))
    {
      g_autofree char *word = g_strstrip (g_strdup (json_node_get_string (value->node)));
      int index = find_word (word, words);

      if (index >= 0)
        return index;
    }
  choices = g_strjoinv (", ", (char **) words);
  spoor_value_fail (value, _ ("expected one of: %s"), choices);
  return fallback;
}

bool
spoor_value_is_pair (const SpoorValue *value, const char *shape)
{
  bool is_pair;

  if (!is_readable (value))
    return false;
  is_pair =
      JSON_NODE_HOLDS_ARRAY (value->node) && json_array_get_length (json_node_get_array (value->node)) == 2;
  for (guint i = 0; is_pair && i < 2; i++)
    {
      SpoorValue element = spoor_value_element (value, i);

      is_pair = holds (&element, G_TYPE_INT64) || holds (&element, G_TYPE_DOUBLE);
    }
  if (!is_pair)
    spoor_value_fail (value, _ ("expected %s"), shape);
  return is_pair;
}

gint64
spoor_read_int (const SpoorValue *object, const char *key, gint64 min, gint64 max, gint64 fallback)
{
  SpoorValue member = spoor_value_member (object, key);

  return spoor_value_int (&member, min, max, fallback);
}

double
spoor_read_number (const SpoorValue *object, const char *key, double min, double max, double fallback)
{
  SpoorValue member = spoor_value_member (object, key);

  return spoor_value_number (&member, min, max, fallback);
}

bool
spoor_read_bool (const SpoorValue *object, const char *key, bool fallback)
{
  SpoorValue member = spoor_value_member (object, key);

  return spoor_value_bool (&member, fallback);
}

const char *
spoor_read_text (const SpoorValue *object, const char *key, const char *fallback)
{
  SpoorValue member = spoor_value_member (object, key);

  return spoor_value_text (&member, fallback);
}

int
spoor_read_word (const SpoorValue *object, const char *key, const char *const *words, int fallback)
{
  SpoorValue member = spoor_value_member (object, key);

  return spoor_value_word (&member, words, fallback);
}

SpoorMembers
spoor_value_members (const SpoorValue *object, guint limit)
{
  SpoorMembers members = { object };
  guint size;

  if (!spoor_value_is_object (object))
    return members;
  size = json_object_get_size (json_node_get_object (object->node));
  if (size > limit)
    {
      spoor_value_fail (object, _ ("%u entries are more than the limit of %u"), size, limit);
      object->log->error->code = SPOOR_ERROR_LIMIT;
    }
  json_object_iter_init_ordered (&members.iter, json_node_get_object (object->node));
  return members;
}

bool
spoor_members_next (SpoorMembers *members, SpoorValue *member)
{
  *member = (SpoorValue){ members->object->log, .parent = members->object };
  if (!is_readable (members->object) ||
      !json_object_iter_next_ordered (&members->iter, &member->key, &member->node))
    return false;
  member->node = unless_null (member->node);
  return true;
}

static bool
is_older (const SpoorValue *value, int version)
{
  return value->log->version != 0 && value->log->version < version;
}

SpoorValue
spoor_value_member_since (const SpoorValue *object, const char *key, int version)
{
  SpoorValue member = spoor_value_member (object, key);

  if (is_older (object, version))
    member.node = NULL;
  return member;
}

const char *
spoor_read_text_since (const SpoorValue *object, const char *key, int version)
{
  SpoorValue member = spoor_value_member_since (object, key, version);

  return spoor_value_text (&member, NULL);
}

void
spoor_value_need_version (const SpoorValue *value, int version)
{
  if (is_older (value, version))
    spoor_value_fail (value, _ ("this needs format %d, but the file says \"spoor\": %d"), version,
                      value->log->version);
}

char *
spoor_read_properties (const SpoorValue *object)
{
  SpoorValue member = spoor_value_member (object, "properties");

  return spoor_value_is_object (&member) ? spoor_json_to_text (member.node) : NULL;
}

static void
warn_of_key (const SpoorValue *object, const char *key, const char *const *known, const char *const *newer)
{
  g_autofree char *message = NULL;

  if (object->log->warnings == NULL || object->log->warnings->len >= MAX_WARNINGS)
    return;
  if (find_word (key, newer) >= 0)
    message = g_strdup_printf (
        _ ("the key “%s” is kept but has no effect: it belongs to format 2, and the file says \"spoor\": 1"),
        key);
  else
    message = g_strdup_printf (_ ("unknown key “%s” is kept but has no effect; did you mean “%s”?"), key,
                               spoor_nearest_word (key, known));
  g_ptr_array_add (object->log->warnings, with_path (object, message));
}

static char *
read_unknown (const SpoorValue *object, const char *const *known, const char *const *newer)
{
  GString *members = NULL;
  JsonObjectIter iter;
  JsonObject *json;
  const char *key;
  JsonNode *node;

  if (!spoor_value_is_object (object))
    return NULL;
  json = json_node_get_object (object->node);
  json_object_iter_init_ordered (&iter, json);
  while (json_object_iter_next_ordered (&iter, &key, &node))
    {
      int index = find_word (key, known);

      if (index >= 0)
        {
          if (find_member (json, known[index]) != node)
            spoor_value_fail (object, _ ("the key “%s” stands twice"), known[index]);
          continue;
        }
      warn_of_key (object, key, known, newer);
      members = members == NULL ? g_string_new (NULL) : g_string_append (members, ", ");
      spoor_json_append_member (members, key, node);
    }
  return members != NULL ? g_string_free (members, FALSE) : NULL;
}

char *
spoor_read_unknown (const SpoorValue *object, const char *const *known)
{
  return read_unknown (object, known, (const char *const[]){ NULL });
}

char *
spoor_read_unknown_or_newer (const SpoorValue *object, const char *const *known, const char *const *newer)
{
  const char *all[MAX_KEYS + 1] = { NULL };
  guint count = 0;

  if (is_older (object, 2))
    return read_unknown (object, known, newer);
  for (const char *const *key = known; *key != NULL && count < MAX_KEYS; key++)
    all[count++] = *key;
  for (const char *const *key = newer; *key != NULL && count < MAX_KEYS; key++)
    all[count++] = *key;
  return spoor_read_unknown (object, all);
}
