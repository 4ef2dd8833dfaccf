#include "base/json-parse.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/json-guard.h"
#include "base/text.h"

/* The text with each bulk emptied. */
static char *
cut_bulks (const SpoorJsonGuard *guard, SpoorJsonSpan span)
{
  GString *text = g_string_new (NULL);
  const char *at = span.start;

  for (guint i = 0; i < guard->bulks->len; i++)
    {
      SpoorJsonSpan bulk = g_array_index (guard->bulks, SpoorJsonSpan, i);

      g_string_append_len (text, at, bulk.start + 1 - at);
      at = bulk.end - 1;
    }
  return g_string_free (g_string_append_len (text, at, span.end - at), FALSE);
}

/* Puts the bulks back as text, and returns how many keys the tree has. */
static guint
restore_bulks (const SpoorJsonGuard *guard, JsonNode *node, guint *n_restored)
{
  guint n_keys = 0;
  JsonObjectIter iter;
  const char *key;
  JsonNode *member;

  if (JSON_NODE_HOLDS_ARRAY (node))
    for (guint i = 0, n = json_array_get_length (json_node_get_array (node)); i < n; i++)
      n_keys += restore_bulks (guard, json_array_get_element (json_node_get_array (node), i), n_restored);
  if (!JSON_NODE_HOLDS_OBJECT (node))
    return n_keys;
  json_object_iter_init_ordered (&iter, json_node_get_object (node));
  for (; json_object_iter_next_ordered (&iter, &key, &member); n_keys++)
    if (guard->bulk_keys != NULL && *n_restored < guard->bulks->len && JSON_NODE_HOLDS_ARRAY (member) &&
        g_strv_contains (guard->bulk_keys, key))
      {
        SpoorJsonSpan bulk = g_array_index (guard->bulks, SpoorJsonSpan, (*n_restored)++);
        g_autofree char *text = g_strndup (bulk.start, bulk.end - bulk.start);

        /* A node that changes its type would go on pointing at its old content. */
        json_node_set_array (member, NULL);
        json_node_init_string (member, text);
      }
    else
      n_keys += restore_bulks (guard, member, n_restored);
  return n_keys;
}

/* json-glib gives the place only in its message, "<data>:LINE:BYTES: …", as the end of the last token that it
 * took. */
static gsize
find_fault (const char *text, const GError *failure)
{
  const char *numbers = strchr (failure->message, ':');
  const char *at = text;
  char *rest = NULL;
  gint64 line = numbers != NULL ? g_ascii_strtoll (numbers + 1, &rest, 10) : 1;
  gsize column = rest != NULL && *rest == ':' ? g_ascii_strtoull (rest + 1, NULL, 10) : 0;

  for (; line > 1 && strchr (at, '\n') != NULL; line--)
    at = strchr (at, '\n') + 1;
  at += MIN (column, strlen (at));
  if (failure->code == JSON_PARSER_ERROR_PARSE)
    return at - text - (at > text);
  return at + strspn (at, " \t\r\n") - text;
}

static void
explain_failure (const SpoorJsonGuard *guard, const char *place, const GError *failure, GError **error)
{
  const char *cause = _ ("expected a JSON value");

  for (guint i = 0; i < guard->bulks->len; i++)
    {
      SpoorJsonSpan bulk = g_array_index (guard->bulks, SpoorJsonSpan, i);

      if (bulk.start < place)
        place += bulk.end - bulk.start - strlen ("[]");
    }
  if (failure->code == JSON_PARSER_ERROR_MISSING_COMMA)
    cause = _ ("expected a comma");
  else if (failure->code == JSON_PARSER_ERROR_MISSING_COLON)
    cause = _ ("expected a colon");
  else if (failure->code == JSON_PARSER_ERROR_INVALID_BAREWORD)
    cause = _ ("expected a comma, or a key in double quotes");
  spoor_text_set_error (error, SPOOR_ERROR_MALFORMED, guard->text, place, cause);
}

/* Of a span of text that has passed the guard. */
static JsonNode *
build_tree (SpoorJsonGuard *guard, SpoorJsonSpan span, GError **error)
{
  g_autofree char *lean = cut_bulks (guard, span);
  g_autoptr (GError) failure = NULL;
  g_autoptr (JsonNode) root = json_from_string (lean, &failure);

  if (failure != NULL)
    explain_failure (guard, span.start + find_fault (lean, failure), failure, error);
  if (root == NULL || restore_bulks (guard, root, &(guint){ 0 }) == span.n_keys)
    return g_steal_pointer (&root);

  /* The tree has fewer keys than the text. */
  guard->keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  spoor_json_guard (guard, error);
  g_hash_table_unref (guard->keys);
  return NULL;
}

static JsonNode *
parse (SpoorJsonGuard *guard, GError **error)
{
  return spoor_json_guard (guard, error)
             ? build_tree (guard, (SpoorJsonSpan){ guard->text, guard->end, guard->n_keys }, error)
             : NULL;
}

JsonNode *
spoor_json_parse_bulky (const char *text, gsize length, const char *const *bulk_keys, GError **error)
{
  const char *start = length > 0 ? text : "";
  g_autoptr (GArray) bulks = g_array_new (FALSE, FALSE, sizeof (SpoorJsonSpan));

  return parse (&(SpoorJsonGuard){ start, start + length, bulk_keys, bulks }, error);
}

JsonNode *
spoor_json_parse_split (GBytes *bytes, const char *key, SpoorJsonParts *parts, GError **error)
{
  gsize length;
  const char *text;

  *parts = (SpoorJsonParts){ spoor_text_decode (bytes, error),
                             g_array_new (FALSE, FALSE, sizeof (SpoorJsonSpan)) };
  if (parts->text == NULL)
    return NULL;
  length = g_bytes_get_size (parts->text);
  text = length > 0 ? g_bytes_get_data (parts->text, NULL) : "";
  return parse (&(SpoorJsonGuard){ text, text + length, .bulks = parts->spans, .split_key = key }, error);
}

JsonNode *
spoor_json_parts_next (SpoorJsonParts *parts, GError **error)
{
  const char *text = g_bytes_get_data (parts->text, NULL);
  g_autoptr (GArray) bulks = g_array_new (FALSE, FALSE, sizeof (SpoorJsonSpan));
  SpoorJsonGuard guard = { text, text + g_bytes_get_size (parts->text), .bulks = bulks };

  if (parts->n_taken == parts->spans->len)
    return NULL;
  return build_tree (&guard, g_array_index (parts->spans, SpoorJsonSpan, parts->n_taken++), error);
}

void
spoor_json_parts_clear (SpoorJsonParts *parts)
{
  g_clear_pointer (&parts->text, g_bytes_unref);
  g_clear_pointer (&parts->spans, g_array_unref);
}

JsonNode *
spoor_json_parse (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) text = spoor_text_decode (bytes, error);

  return text != NULL
             ? spoor_json_parse_bulky (g_bytes_get_data (text, NULL), g_bytes_get_size (text), NULL, error)
             : NULL;
}

JsonNode *
spoor_json_parse_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return spoor_json_parse (bytes, error);
}

bool
spoor_json_check_limits (const char *text, gsize length, GError **error)
{
  return spoor_json_guard (&(SpoorJsonGuard){ text, text + length }, error);
}
