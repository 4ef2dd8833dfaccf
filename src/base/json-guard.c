#include "base/json-guard.h"

#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>
#include <math.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "base/text.h"

typedef struct
{
  SpoorJsonGuard *guard;
  GError **error;
  const char *open[SPOOR_MAX_NESTING + 1]; /* the bracket at each depth, from 1 */
  int depth;
  int bulk_depth; /* of the bulk that the pass is in, or 0 */
  bool is_after_bulk_key;
  bool is_after_split_key; /* it is the root's latest key */
  guint n_keys_before_part;
  guint n_values;
  guint n_objects;
} Pass;

/* Each check returns the end of its token, or NULL from here. */
G_GNUC_PRINTF (4, 5)
static const char *
fail (const Pass *pass, SpoorError code, const char *place, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  spoor_text_set_error (pass->error, (int) code, pass->guard->text, place, message);
  return NULL;
}

#define MALFORMED(pass, place, ...) fail (pass, SPOOR_ERROR_MALFORMED, place, __VA_ARGS__)

static char
peek (const Pass *pass, const char *at)
{
  return at < pass->guard->end ? *at : '\0';
}

static bool
is_at (const Pass *pass, const char *at, const char *word)
{
  return (gsize) (pass->guard->end - at) >= strlen (word) && memcmp (at, word, strlen (word)) == 0;
}

static const char *
skip_space (const Pass *pass, const char *at)
{
  while (at < pass->guard->end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
    at++;
  return at;
}

/* Of the escape \uXXXX at `at`, or 0. */
static int
read_code_unit (const Pass *pass, const char *at)
{
  int unit = 0;

  for (int i = 0; i < 6; i++)
    if (i < 2 ? peek (pass, at + i) != "\\u"[i] : !g_ascii_isxdigit (peek (pass, at + i)))
      return 0;
    else if (i >= 2)
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
  return unit;
}

static const char *
check_escape (const Pass *pass, const char *at)
{
  char letter = peek (pass, at + 1);
  int unit = read_code_unit (pass, at);

  if (letter != '\0' && strchr ("\"\\/bfnrt", letter) != NULL)
    return at + 2;
  if (letter != 'u')
    return MALFORMED (pass, at + 1, _ ("unknown escape; write a backslash as two"));
  if ((unit & 0xFC00) == 0xD800 && (read_code_unit (pass, at + 6) & 0xFC00) == 0xDC00)
    return at + 12;
  return unit > 0 && (unit & 0xF800) != 0xD800
             ? at + 6
             : MALFORMED (pass, at, _ ("this escape is not a character that text can hold"));
}

static const char *
check_string (const Pass *pass, const char *at)
{
  for (at++; at != NULL; at = check_escape (pass, at))
    {
      while (at < pass->guard->end && (guint8) *at >= ' ' && *at != '"' && *at != '\\')
        at++;
      if (peek (pass, at) == '"')
        return at + 1;
      if (peek (pass, at) != '\\')
        return MALFORMED (pass, at,
                          peek (pass, at) == '\t' ? _ ("write a tab inside quotes as \\t")
                                                  : _ ("the closing quote is missing"));
    }
  return NULL;
}

static const char *
check_digits (const Pass *pass, const char *start)
{
  const char *at = start;

  while (g_ascii_isdigit (peek (pass, at)))
    at++;
  return at > start ? at : MALFORMED (pass, at, _ ("expected a digit"));
}

static const char *
check_number (const Pass *pass, const char *start)
{
  const char *digits = start + (*start == '-');
  const char *whole = check_digits (pass, digits);
  const char *at = whole;
  g_autofree char *number = NULL;

  if (at != NULL && *digits == '0' && at > digits + 1)
    return MALFORMED (pass, digits + 1, _ ("a number cannot start with 0"));
  if (at != NULL && peek (pass, at) == '.')
    at = check_digits (pass, at + 1);
  if (at != NULL && (peek (pass, at) | ' ') == 'e')
    at = check_digits (pass, at + 1 + (peek (pass, at + 1) == '+' || peek (pass, at + 1) == '-'));
  if (at == NULL || (at == whole && at - start < 19))
    return at;
  number = g_strndup (start, at - start);
  if (at == whole ? g_ascii_string_to_signed (number, 10, -G_MAXINT64, G_MAXINT64, NULL, NULL)
                  : isfinite (g_ascii_strtod (number, NULL)))
    return at;
  return MALFORMED (pass, start, _ ("this number is too large"));
}

/* Names the usual slips of hand-written JSON. */
static const char *
check_word (const Pass *pass, const char *at)
{
  static const struct
  {
    const char *start;
    const char *slip;
  } words[] = {
    { "true" },
    { "false" },
    { "null" },
    { "/", N_ ("JSON has no comments") },
    { "#", N_ ("JSON has no comments") },
    { "'", N_ ("JSON text stands between straight double quotes") },
    { "\xE2", N_ ("JSON text stands between straight double quotes") },
    { "\xC2\xA0", N_ ("this is a no-break space; type a plain one") },
    { "```", N_ ("remove the ``` lines round the JSON") },
    { "NaN", N_ ("JSON has only finite numbers") },
    { "Infinity", N_ ("JSON has only finite numbers") },
    { "<<<<<<<", N_ ("this is a merge conflict; resolve it first") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (is_at (pass, at, words[i].start))
      return words[i].slip == NULL ? at + strlen (words[i].start)
                                   : MALFORMED (pass, at, "%s", _ (words[i].slip));
  return MALFORMED (pass, at,
                    (guint8) *at < ' ' ? _ ("remove this control character")
                                       : _ ("expected a JSON value, or a key in double quotes"));
}

static const char *
check_key (Pass *pass, const char *start, const char *end)
{
  SpoorJsonGuard *guard = pass->guard;
  g_autofree char *quoted = NULL;
  g_autoptr (JsonNode) decoded = NULL;
  const char *key;

  guard->n_keys++;
  if (pass->depth == 1 && guard->split_key != NULL)
    pass->is_after_split_key =
        (gsize) (end - start) == strlen (guard->split_key) + 2 && is_at (pass, start + 1, guard->split_key);
  if (guard->keys == NULL &&
      (guard->bulk_keys == NULL || peek (pass, skip_space (pass, skip_space (pass, end) + 1)) != '['))
    return end;
  quoted = g_strndup (start, end - start);
  decoded = strchr (quoted, '\\') != NULL ? json_from_string (quoted, NULL) : NULL;
  quoted[end - start - 1] = '\0';
  key = decoded != NULL ? json_node_get_string (decoded) : quoted + 1;
  pass->is_after_bulk_key = guard->bulk_keys != NULL && g_strv_contains (guard->bulk_keys, key);
  if (guard->keys != NULL &&
      !g_hash_table_add (guard->keys, g_strdup_printf ("%p %s", pass->open[pass->depth], key)))
    return MALFORMED (pass, start, _ ("the key “%s” stands twice"), key);
  return end;
}

static bool
is_in_part (const Pass *pass)
{
  return pass->depth == 3 && pass->is_after_split_key && *pass->open[2] == '[' && *pass->open[3] == '{';
}

static const char *
open_bracket (Pass *pass, const char *at)
{
  if (pass->depth == SPOOR_MAX_NESTING)
    return fail (pass, SPOOR_ERROR_LIMIT, at, _ ("nested deeper than the limit of %d levels"),
                 SPOOR_MAX_NESTING);
  if (*at == '{' && pass->bulk_depth == 0 && ++pass->n_objects > SPOOR_MAX_JSON_OBJECTS)
    return fail (pass, SPOOR_ERROR_LIMIT, at, _ ("more than the limit of %d JSON objects"),
                 SPOOR_MAX_JSON_OBJECTS);
  pass->open[++pass->depth] = at;
  if (*at == '[' && pass->is_after_bulk_key)
    pass->bulk_depth = pass->depth;
  if (is_in_part (pass))
    pass->n_keys_before_part = pass->guard->n_keys;
  at = skip_space (pass, at + 1);
  return peek (pass, at) != ','
             ? at
             : MALFORMED (pass, at, _ ("expected a JSON value, or a key in double quotes"));
}

static const char *
close_bracket (Pass *pass, const char *at)
{
  if (pass->depth == 0)
    return MALFORMED (pass, at, _ ("expected a JSON value"));
  if ((*pass->open[pass->depth] == '{') != (*at == '}'))
    return MALFORMED (pass, at, *at == ']' ? _ ("expected a comma or }") : _ ("expected a comma or ]"));
  if (pass->depth == pass->bulk_depth || is_in_part (pass))
    {
      guint n_keys = is_in_part (pass) ? pass->guard->n_keys - pass->n_keys_before_part : 0;

      g_array_append_vals (pass->guard->bulks, &(SpoorJsonSpan){ pass->open[pass->depth], at + 1, n_keys },
                           1);
      pass->guard->n_keys -= n_keys;
      pass->bulk_depth = 0;
    }
  pass->depth--;
  return at + 1;
}

static const char *
check_comma (const Pass *pass, const char *at)
{
  const char *next = skip_space (pass, at + 1);

  if (peek (pass, next) == ']' || peek (pass, next) == '}')
    return MALFORMED (pass, at, _ ("remove the comma after the last entry"));
  return peek (pass, next) != ',' ? next : MALFORMED (pass, next, _ ("expected a JSON value"));
}

static const char *
check_token (Pass *pass, const char *at)
{
  bool is_counted = pass->bulk_depth == 0;
  const char *end;

  if (*at == ',' || *at == ':')
    return *at == ',' ? check_comma (pass, at) : at + 1;
  if (*at == ']' || *at == '}')
    return close_bracket (pass, at);
  if (*at == '[' || *at == '{')
    end = open_bracket (pass, at);
  else if (*at == '-' || g_ascii_isdigit (*at))
    end = check_number (pass, at);
  else
    end = *at == '"' ? check_string (pass, at) : check_word (pass, at);
  pass->is_after_bulk_key = false;
  if (end == NULL || !is_counted)
    return end;
  if (*at == '"' && pass->depth > 0 && peek (pass, skip_space (pass, end)) == ':')
    return check_key (pass, at, end);
  return ++pass->n_values <= SPOOR_MAX_JSON_VALUES
             ? end
             : fail (pass, SPOOR_ERROR_LIMIT, at, _ ("more than the limit of %d JSON values"),
                     SPOOR_MAX_JSON_VALUES);
}

bool
spoor_json_guard (SpoorJsonGuard *guard, GError **error)
{
  Pass pass = { guard, error };
  const char *at = skip_space (&pass, guard->text);

  if (at == guard->end)
    {
      g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("the file is empty"));
      return false;
    }
  do
    {
      at = at < guard->end ? check_token (&pass, at) : MALFORMED (&pass, at, _ ("the text ends too early"));
      if (at == NULL)
        return false;
      at = skip_space (&pass, at);
    }
  while (pass.depth > 0);
  if (at < guard->end)
    MALFORMED (&pass, at,
               is_at (&pass, at, "```") ? _ ("remove the ``` lines round the JSON")
                                        : _ ("there is more text after the end of the JSON"));
  return at == guard->end;
}
