/* json-glib's tree, read only, and a parser for text whose tokens base/json-guard.c has passed. */
#include <json-glib/json-glib.h>
#include <stdbool.h>

/* An array and an object are the node that holds them. */
struct _JsonNode
{
  JsonNodeType type;
  GType value_type;
  char *key; /* in its object */
  char *text;
  gint64 whole;
  double number;
  GPtrArray *children;
};

typedef struct
{
  const JsonNode *object;
  guint next;
} Iter;

static void
skip_space (const char **at)
{
  *at += strspn (*at, " \t\r\n");
}

static bool
take (const char **at, const char *token)
{
  skip_space (at);
  if (!g_str_has_prefix (*at, token))
    return false;
  *at += strlen (token);
  return true;
}

static gunichar
take_hex (const char **at)
{
  gunichar c = 0;

  for (int i = 0; i < 4 && g_ascii_isxdigit (**at); i++)
    c = c << 4 | g_ascii_xdigit_value (*(*at)++);
  return c;
}

static void
take_escape (const char **at, GString *text)
{
  static const char letters[] = "bfnrt", meanings[] = "\b\f\n\r\t";
  gunichar c = (guchar) * (*at)++;
  char utf8[6];

  if (c == 'u')
    c = take_hex (at);
  else if (strchr (letters, (int) c) != NULL)
    c = (guchar) meanings[strchr (letters, (int) c) - letters];
  if (c >> 10 == 0xD800 >> 10 && take (at, "\\u"))
    c = 0x10000 + ((c & 0x3FF) << 10 | (take_hex (at) & 0x3FF));
  g_string_append_len (text, utf8, g_unichar_to_utf8 (c, utf8));
}

static char *
take_string (const char **at)
{
  GString *text;

  if (!take (at, "\""))
    return NULL;
  for (text = g_string_new (NULL);; take_escape (at, text))
    {
      gsize length = strcspn (*at, "\"\\");

      g_string_append_len (text, *at, (gssize) length);
      *at += length;
      if (**at != '\\' || (*at)[1] == '\0')
        return g_string_free (text, !take (at, "\""));
      ++*at;
    }
}

static bool
take_number (const char **at, JsonNode *node)
{
  const char *start = *at;
  char *end;

  node->number = g_ascii_strtod (start, &end);
  node->value_type = start + strspn (start, "-0123456789") < end ? G_TYPE_DOUBLE : G_TYPE_INT64;
  node->whole = node->value_type == G_TYPE_INT64 ? g_ascii_strtoll (start, NULL, 10)
                                                 : (gint64) CLAMP (node->number, -9e18, 9e18);
  *at = end;
  return end > start;
}

static bool take_value (const char **at, JsonNode *node);

static bool
take_children (const char **at, JsonNode *node, JsonNodeType type, const char *closer)
{
  node->type = type;
  node->children = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
  if (take (at, closer))
    return true;
  do
    {
      JsonNode *child = json_node_alloc ();

      g_ptr_array_add (node->children, child);
      if (type == JSON_NODE_OBJECT && ((child->key = take_string (at)) == NULL || !take (at, ":")))
        return false;
      if (!take_value (at, child))
        return false;
    }
  while (take (at, ","));
  return take (at, closer);
}

static bool
take_value (const char **at, JsonNode *node)
{
  if (take (at, "null"))
    return true;
  if (take (at, "{"))
    return take_children (at, node, JSON_NODE_OBJECT, "}");
  if (take (at, "["))
    return take_children (at, node, JSON_NODE_ARRAY, "]");
  node->type = JSON_NODE_VALUE;
  node->value_type = **at == '"' ? G_TYPE_STRING : G_TYPE_BOOLEAN;
  if (**at == '"')
    return (node->text = take_string (at)) != NULL;
  node->whole = take (at, "true");
  return node->whole || take (at, "false") || take_number (at, node);
}

JsonNode *
json_from_string (const char *text, GError **error)
{
  g_autoptr (JsonNode) root = json_node_alloc ();

  if (take_value (&text, root))
    return g_steal_pointer (&root);
  g_set_error_literal (error, g_quark_from_static_string ("json"), JSON_PARSER_ERROR_PARSE, "malformed");
  return NULL;
}

JsonNode *
json_node_alloc (void)
{
  return g_atomic_rc_box_dup (sizeof (JsonNode), &(JsonNode){ JSON_NODE_NULL });
}

JsonNode *
json_node_ref (JsonNode *node)
{
  return g_atomic_rc_box_acquire (node);
}

static void
clear_node (gpointer data)
{
  JsonNode *node = data;

  g_free (node->key);
  g_free (node->text);
  g_clear_pointer (&node->children, g_ptr_array_unref);
}

void
json_node_unref (JsonNode *node)
{
  g_atomic_rc_box_release_full (node, clear_node);
}

void
json_node_set_array (JsonNode *node, JsonArray *array)
{
  g_clear_pointer (&node->children, g_ptr_array_unref);
  node->children = array != NULL ? g_ptr_array_ref (((JsonNode *) array)->children) : NULL;
}

JsonNode *
json_node_init_object (JsonNode *node, JsonObject *object)
{
  node->type = JSON_NODE_OBJECT;
  json_node_set_array (node, (JsonArray *) object);
  return node;
}

JsonNode *
json_node_init_string (JsonNode *node, const char *text)
{
  g_free (node->text);
  node->type = JSON_NODE_VALUE;
  node->value_type = G_TYPE_STRING;
  node->text = g_strdup (text);
  return node;
}

JsonNodeType
json_node_get_node_type (JsonNode *node)
{
  return node->type;
}

GType
json_node_get_value_type (JsonNode *node)
{
  return node->value_type;
}

gboolean
json_node_get_boolean (JsonNode *node)
{
  return node->whole != 0;
}

gint64
json_node_get_int (JsonNode *node)
{
  return node->whole;
}

double
json_node_get_double (JsonNode *node)
{
  return node->number;
}

const char *
json_node_get_string (JsonNode *node)
{
  return node->text;
}

JsonArray *
json_node_get_array (JsonNode *node)
{
  return (JsonArray *) node;
}

JsonObject *
json_node_get_object (JsonNode *node)
{
  return (JsonObject *) node;
}

guint
json_array_get_length (JsonArray *array)
{
  return ((JsonNode *) array)->children->len;
}

JsonNode *
json_array_get_element (JsonArray *array, guint index)
{
  return ((JsonNode *) array)->children->pdata[index];
}

guint
json_object_get_size (JsonObject *object)
{
  return ((JsonNode *) object)->children->len;
}

JsonNode *
json_object_get_member (JsonObject *object, const char *key)
{
  const GPtrArray *children = ((JsonNode *) object)->children;

  for (guint i = 0; i < children->len; i++)
    if (g_str_equal (((JsonNode *) children->pdata[i])->key, key))
      return children->pdata[i];
  return NULL;
}

void
json_object_iter_init_ordered (JsonObjectIter *iter, JsonObject *object)
{
  memcpy (iter, &(Iter){ (JsonNode *) object }, sizeof (Iter));
}

gboolean
json_object_iter_next_ordered (JsonObjectIter *any, const char **key, JsonNode **member)
{
  Iter *iter = (Iter *) any;
  JsonNode *child =
      iter->next < iter->object->children->len ? iter->object->children->pdata[iter->next++] : NULL;

  if (child != NULL && key != NULL)
    *key = child->key;
  if (child != NULL && member != NULL)
    *member = child;
  return child != NULL;
}
