/* json-glib's parser overflows the stack on deep nesting, ignores text after the first value, wraps large
 * integers, cuts strings at \u0000 and loses repeated keys. So the grammar and the limits are checked here,
 * before anything is allocated, and json-tree.c builds the tree. */
#include "base/json-parse.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "base/json-tree.h"
#include "base/system/file.h"

typedef struct
{
  const char *text;
  const char *at;
  const char *end;
  GError **error;
  const char *const *bulk_keys;
  bool is_bulk; /* inside a list that will stay text */
  guint n_values;
  guint n_objects;
} Scanner;

static bool scan_value (Scanner *scanner, int depth);

static char
peek (const Scanner *scanner)
{
  return scanner->at < scanner->end ? *scanner->at : '\0';
}

static bool
is_at (const Scanner *scanner, const char *word)
{
  return (gsize) (scanner->end - scanner->at) >= strlen (word) &&
         memcmp (scanner->at, word, strlen (word)) == 0;
}

static bool
accept (Scanner *scanner, char c)
{
  if (peek (scanner) != c)
    return false;
  scanner->at++;
  return true;
}

static void
skip_space (Scanner *scanner)
{
  while (peek (scanner) == ' ' || peek (scanner) == '\n' || peek (scanner) == '\r' || peek (scanner) == '\t')
    scanner->at++;
}

static bool
fail (Scanner *scanner, const char *message)
{
  spoor_text_set_error (scanner->error, SPOOR_ERROR_MALFORMED, scanner->text, scanner->at, message);
  return false;
}

static bool
fail_limit (Scanner *scanner, char *message)
{
  spoor_text_set_error (scanner->error, SPOOR_ERROR_LIMIT, scanner->text, scanner->at, message);
  g_free (message);
  return false;
}

/* Names the usual slips of hand-written JSON, and otherwise what should have stood here. */
static bool
fail_expecting (Scanner *scanner, const char *message)
{
  if (scanner->at == scanner->end)
    return fail (scanner, _ ("the text ends too early"));
  if (peek (scanner) == '/' || peek (scanner) == '#')
    return fail (scanner, _ ("JSON has no comments"));
  if (peek (scanner) == '\'' || peek (scanner) == '\xE2')
    return fail (scanner, _ ("JSON text stands between straight double quotes"));
  if (is_at (scanner, "\xC2\xA0"))
    return fail (scanner, _ ("this is a no-break space; type a plain one"));
  if (is_at (scanner, "```"))
    return fail (scanner, _ ("remove the ``` lines round the JSON"));
  if (is_at (scanner, "NaN") || is_at (scanner, "Infinity"))
    return fail (scanner, _ ("JSON has only finite numbers"));
  if (is_at (scanner, "<<<<<<<"))
    return fail (scanner, _ ("this is a merge conflict; resolve it first"));
  if ((guint8) peek (scanner) < ' ')
    return fail (scanner, _ ("remove this control character"));
  return fail (scanner, message);
}

static int
scan_code_unit (Scanner *scanner)
{
  int unit = 0;

  for (int i = 0; i < 4; i++, scanner->at++)
    {
      if (!g_ascii_isxdigit (peek (scanner)))
        return -1;
      unit = unit * 16 + g_ascii_xdigit_value (peek (scanner));
    }
  return unit;
}

static bool
scan_escape (Scanner *scanner)
{
  int unit;

  if (!accept (scanner, 'u'))
    {
      if (peek (scanner) == '\0' || strchr ("\"\\/bfnrt", peek (scanner)) == NULL)
        return fail (scanner, _ ("unknown escape; write a backslash as two"));
      scanner->at++;
      return true;
    }
  unit = scan_code_unit (scanner);
  if (unit >= 0xD800 && unit < 0xDC00 && accept (scanner, '\\') && accept (scanner, 'u'))
    {
      int low = scan_code_unit (scanner);

      if (low >= 0xDC00 && low < 0xE000)
        return true;
    }
  return (unit > 0 && (unit < 0xD800 || unit >= 0xE000)) ||
         fail (scanner, _ ("this escape is not a character that text can hold"));
}

static void
skip_plain_text (Scanner *scanner)
{
  const char *at = scanner->at;

  while (at < scanner->end && (guint8) *at >= ' ' && *at != '"' && *at != '\\')
    at++;
  scanner->at = at;
}

static bool
scan_string (Scanner *scanner)
{
  for (scanner->at++; skip_plain_text (scanner), !accept (scanner, '"');)
    {
      if ((guint8) peek (scanner) < ' ')
        return fail (scanner, peek (scanner) == '\t' ? _ ("write a tab inside quotes as \\t")
                                                     : _ ("the closing quote is missing"));
      if (*scanner->at++ == '\\' && !scan_escape (scanner))
        return false;
    }
  return true;
}

static bool
scan_digits (Scanner *scanner)
{
  const char *start = scanner->at;

  while (g_ascii_isdigit (peek (scanner)))
    scanner->at++;
  return scanner->at > start || fail (scanner, _ ("expected a digit"));
}

static bool
scan_number (Scanner *scanner)
{
  const char *start = scanner->at;
  g_autofree char *number = NULL;
  bool has_exponent;
  bool whole = true;

  accept (scanner, '-');
  if (!accept (scanner, '0') && !scan_digits (scanner))
    return false;
  if (g_ascii_isdigit (peek (scanner)))
    return fail (scanner, _ ("a number cannot start with 0"));
  if (accept (scanner, '.'))
    {
      whole = false;
      if (!scan_digits (scanner))
        return false;
    }
  has_exponent = accept (scanner, 'e') || accept (scanner, 'E');
  if (has_exponent)
    {
      whole = false;
      if (!accept (scanner, '+'))
        accept (scanner, '-');
      if (!scan_digits (scanner))
        return false;
    }
  if (!has_exponent && scanner->at - start < 19)
    return true;

  number = g_strndup (start, scanner->at - start);
  if (whole ? g_ascii_string_to_signed (number, 10, -G_MAXINT64, G_MAXINT64, NULL, NULL)
            : isfinite (g_ascii_strtod (number, NULL)))
    return true;
  scanner->at = start;
  return fail (scanner, _ ("this number is too large"));
}

static bool
scan_word (Scanner *scanner, const char *word)
{
  if (!is_at (scanner, word))
    return false;
  scanner->at += strlen (word);
  return true;
}

static bool
scan_member (Scanner *scanner, int depth)
{
  const char *key = scanner->at + 1;
  bool was_bulk = scanner->is_bulk;
  bool is_bulk_key;
  bool is_valid;

  if (peek (scanner) != '"')
    return fail_expecting (scanner, _ ("expected a key in double quotes"));
  if (!scan_string (scanner))
    return false;
  is_bulk_key = spoor_json_is_bulk_key (scanner->bulk_keys, key, scanner->at - 1 - key);
  skip_space (scanner);
  if (!accept (scanner, ':'))
    return fail_expecting (scanner, _ ("expected a colon"));
  skip_space (scanner);
  scanner->is_bulk |= is_bulk_key && peek (scanner) == '[';
  is_valid = scan_value (scanner, depth);
  scanner->is_bulk = was_bulk;
  return is_valid;
}

/* The bulk of a map is one short number after another. This passes over them, up to the last comma. */
static void
skip_small_numbers (Scanner *scanner)
{
  const char *start = scanner->at;

  for (const char *at = start; at + 1 < scanner->end; at++)
    if (*at == ',' && at > start && g_ascii_isdigit (at[1]))
      scanner->at = start = at + 1;
    else if (!g_ascii_isdigit (*at) || at - start > 9 || (at > start && *start == '0'))
      return;
}

static bool
scan_container (Scanner *scanner, char close, int depth)
{
  if (depth > SPOOR_MAX_NESTING)
    return fail_limit (scanner,
                       g_strdup_printf (_ ("nested deeper than the limit of %d levels"), SPOOR_MAX_NESTING));
  if (close == '}' && !scanner->is_bulk && ++scanner->n_objects > SPOOR_MAX_JSON_OBJECTS)
    return fail_limit (
        scanner, g_strdup_printf (_ ("more than the limit of %d JSON objects"), SPOOR_MAX_JSON_OBJECTS));
  scanner->at++;
  skip_space (scanner);
  if (accept (scanner, close))
    return true;
  while (true)
    {
      const char *comma;

      if (scanner->is_bulk && close == ']')
        skip_small_numbers (scanner);

      if (!(close == '}' ? scan_member (scanner, depth) : scan_value (scanner, depth)))
        return false;
      skip_space (scanner);
      if (accept (scanner, close))
        return true;
      comma = scanner->at;
      if (!accept (scanner, ','))
        return fail_expecting (scanner,
                               close == '}' ? _ ("expected a comma or }") : _ ("expected a comma or ]"));
      skip_space (scanner);
      if (peek (scanner) == close)
        {
          scanner->at = comma;
          return fail (scanner, _ ("remove the comma after the last entry"));
        }
    }
}

static bool
scan_value (Scanner *scanner, int depth)
{
  if (!scanner->is_bulk && ++scanner->n_values > SPOOR_MAX_JSON_VALUES)
    return fail_limit (scanner,
                       g_strdup_printf (_ ("more than the limit of %d JSON values"), SPOOR_MAX_JSON_VALUES));
  if (peek (scanner) == '{' || peek (scanner) == '[')
    return scan_container (scanner, peek (scanner) == '{' ? '}' : ']', depth + 1);
  if (peek (scanner) == '"')
    return scan_string (scanner);
  if (peek (scanner) == '-' || g_ascii_isdigit (peek (scanner)))
    return scan_number (scanner);
  return scan_word (scanner, "true") || scan_word (scanner, "false") || scan_word (scanner, "null") ||
         fail_expecting (scanner, _ ("expected a JSON value"));
}

static bool
scan (const char *text, gsize length, const char *const *bulk_keys, GError **error)
{
  Scanner scanner = { text, text, text + length, error, bulk_keys };

  skip_space (&scanner);
  if (scanner.at == scanner.end)
    {
      g_set_error_literal (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("the file is empty"));
      return false;
    }
  if (!scan_value (&scanner, 0))
    return false;
  skip_space (&scanner);
  return scanner.at == scanner.end ||
         fail_expecting (&scanner, _ ("there is more text after the end of the JSON"));
}

bool
spoor_json_validate (const char *text, gsize length, GError **error)
{
  return scan (text, length, NULL, error);
}

static JsonNode *
parse (const char *text,
       gsize length,
       const char *const *bulk_keys,
       const SpoorJsonSink *sink,
       GError **error)
{
  return scan (length > 0 ? text : "", length, bulk_keys, error)
             ? spoor_json_build_tree (text, length, bulk_keys, sink, error)
             : NULL;
}

JsonNode *
spoor_json_parse_bulky (const char *text, gsize length, const char *const *bulk_keys, GError **error)
{
  return parse (text, length, bulk_keys, NULL, error);
}

JsonNode *
spoor_json_parse_into (GBytes *bytes, const SpoorJsonSink *sink, GError **error)
{
  g_autoptr (GBytes) decoded = spoor_text_decode (bytes, error);
  gsize length = 0;
  const char *text = decoded != NULL ? g_bytes_get_data (decoded, &length) : NULL;

  return decoded != NULL ? parse (text, length, NULL, sink, error) : NULL;
}

JsonNode *
spoor_json_parse (GBytes *bytes, GError **error)
{
  return spoor_json_parse_into (bytes, NULL, error);
}

JsonNode *
spoor_json_parse_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return spoor_json_parse (bytes, error);
}
