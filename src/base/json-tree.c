#include "base/json-tree.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/system/file.h"

typedef struct
{
  const char *text;
  const char *at;
  const char *end;
  const char *const *bulk_keys;
  GString *token;
  GError **error;
  const SpoorJsonSink *sink;
} Builder;

static JsonNode *build_value (Builder *builder);
static JsonNode *build_array (Builder *builder, JsonObject *top, const char *key);

bool
spoor_json_is_bulk_key (const char *const *bulk_keys, const char *key, gsize length)
{
  for (; bulk_keys != NULL && *bulk_keys != NULL; bulk_keys++)
    if (strlen (*bulk_keys) == length && memcmp (*bulk_keys, key, length) == 0)
      return true;
  return false;
}

/* The text is valid, so commas and colons say nothing new. */
static char
skip_to_token (Builder *builder)
{
  while ((guint8) *builder->at <= ' ' || *builder->at == ',' || *builder->at == ':')
    builder->at++;
  return *builder->at;
}

static gunichar
take_code_unit (Builder *builder)
{
  gunichar unit = 0;

  for (int i = 0; i < 4; i++)
    unit = unit * 16 + g_ascii_xdigit_value (*builder->at++);
  return unit;
}

static gunichar
take_escape (Builder *builder)
{
  static const char letters[] = "\"\\/bfnrt";
  static const char meanings[] = "\"\\/\b\f\n\r\t";
  char letter = *builder->at++;
  gunichar unit;

  if (letter != 'u')
    return (guint8) meanings[strchr (letters, letter) - letters];
  unit = take_code_unit (builder);
  if (unit < 0xD800 || unit >= 0xDC00)
    return unit;
  builder->at += strlen ("\\u");
  return 0x10000 + ((unit - 0xD800) << 10) + (take_code_unit (builder) - 0xDC00);
}

/* The result is good until the next token is taken. */
static const char *
take_string (Builder *builder)
{
  g_string_truncate (builder->token, 0);
  builder->at++;
  while (true)
    {
      const char *stop = builder->at;

      while (*stop != '"' && *stop != '\\')
        stop++;
      g_string_append_len (builder->token, builder->at, stop - builder->at);
      builder->at = stop + 1;
      if (*stop == '"')
        return builder->token->str;
      g_string_append_unichar (builder->token, take_escape (builder));
    }
}

static JsonNode *
build_scalar (Builder *builder)
{
  const char *start = builder->at;
  const char *word;

  while (builder->at < builder->end && (guint8) *builder->at > ' ' && strchr (",]}", *builder->at) == NULL)
    builder->at++;
  word = g_string_append_len (g_string_truncate (builder->token, 0), start, builder->at - start)->str;
  if (*word == 'n')
    return json_node_init_null (json_node_alloc ());
  if (*word == 't' || *word == 'f')
    return json_node_init_boolean (json_node_alloc (), *word == 't');
  if (strpbrk (word, ".eE") != NULL)
    return json_node_init_double (json_node_alloc (), g_ascii_strtod (word, NULL));
  return json_node_init_int (json_node_alloc (), g_ascii_strtoll (word, NULL, 10));
}

static JsonNode *
build_bulk (Builder *builder)
{
  const char *start = builder->at;
  const char *at = start + 1;

  for (int depth = 1; depth > 0; at++)
    if (*at == '"')
      for (at++; *at != '"'; at++)
        at += *at == '\\';
    else if (*at > '9')
      depth += (*at == '[') - (*at == ']');
  builder->at = at;
  g_string_append_len (g_string_truncate (builder->token, 0), start, at - start);
  return json_node_init_string (json_node_alloc (), builder->token->str);
}

static JsonNode *
build_object (Builder *builder, bool is_top)
{
  g_autoptr (JsonObject) object = json_object_new ();

  for (builder->at++; skip_to_token (builder) != '}';)
    {
      const char *place = builder->at;
      g_autofree char *key = g_strdup (take_string (builder));
      bool is_bulk_key = spoor_json_is_bulk_key (builder->bulk_keys, place + 1, builder->at - place - 2);
      JsonNode *member;

      if (json_object_has_member (object, key))
        {
          g_autofree char *message = g_strdup_printf (_ ("the key “%s” stands twice"), key);

          spoor_text_set_error (builder->error, SPOOR_ERROR_MALFORMED, builder->text, place, message);
          return NULL;
        }
      if (skip_to_token (builder) != '[')
        member = build_value (builder);
      else
        member = is_bulk_key ? build_bulk (builder) : build_array (builder, is_top ? object : NULL, key);
      if (member == NULL)
        return NULL;
      json_object_set_member (object, key, member);
    }
  builder->at++;
  return json_node_init_object (json_node_alloc (), object);
}

/* `top` is NULL but for a member of the top object. */
static JsonNode *
build_array (Builder *builder, JsonObject *top, const char *key)
{
  g_autoptr (JsonArray) array = json_array_new ();

  for (builder->at++; skip_to_token (builder) != ']';)
    {
      JsonNode *element = build_value (builder);

      if (element == NULL)
        return NULL;
      if (top != NULL && builder->sink != NULL &&
          builder->sink->take (top, key, json_array_get_length (array), element, builder->sink->data))
        {
          json_node_unref (element);
          element = json_node_init_null (json_node_alloc ());
        }
      json_array_add_element (array, element);
    }
  builder->at++;
  return json_node_init_array (json_node_alloc (), array);
}

static JsonNode *
build_value (Builder *builder)
{
  switch (skip_to_token (builder))
    {
    case '{':
      return build_object (builder, false);
    case '[':
      return build_array (builder, NULL, NULL);
    case '"':
      return json_node_init_string (json_node_alloc (), take_string (builder));
    default:
      return build_scalar (builder);
    }
}

JsonNode *
spoor_json_build_tree (const char *text,
                       gsize length,
                       const char *const *bulk_keys,
                       const SpoorJsonSink *sink,
                       GError **error)
{
  g_autoptr (GString) token = g_string_new (NULL);
  Builder builder = { text, text, text + length, bulk_keys, token, error, sink };

  return skip_to_token (&builder) == '{' ? build_object (&builder, true) : build_value (&builder);
}
