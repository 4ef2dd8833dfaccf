/* ASCII, UTF-8 and the encodings that GLib has for text. The C library's locale is always "C". */
#include <errno.h>
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <wctype.h>

#define IN(c, first, last) ((c) >= (first) && (c) <= (last))
#define IS_LETTER(c) IN ((c) | 32, 'a', 'z')
#define CLASSES(c)                                                                                           \
  ((IN (c, '0', '9') ? G_ASCII_ALNUM | G_ASCII_DIGIT | G_ASCII_XDIGIT : 0) |                                 \
   (IS_LETTER (c) ? G_ASCII_ALNUM | G_ASCII_ALPHA | ((c) &32 ? G_ASCII_LOWER : G_ASCII_UPPER) : 0) |         \
   (IN ((c) | 32, 'a', 'f') ? G_ASCII_XDIGIT : 0) | (IN (c, ' ', '~') ? G_ASCII_PRINT : G_ASCII_CNTRL) |     \
   (IN (c, '!', '~') ? G_ASCII_GRAPH | (IS_LETTER (c) || IN (c, '0', '9') ? 0 : G_ASCII_PUNCT) : 0) |        \
   ((c) == ' ' || (IN (c, '\t', '\r') && (c) != '\v') ? G_ASCII_SPACE : 0))
#define SKIP(c)                                                                                              \
  (1 + IN (c, 0xC0, 0xFD) + IN (c, 0xE0, 0xFD) + IN (c, 0xF0, 0xFD) + IN (c, 0xF8, 0xFD) + IN (c, 0xFC, 0xFD))
#define TIMES_4(F, c) F (c), F ((c) + 1), F ((c) + 2), F ((c) + 3)
#define TIMES_16(F, c) TIMES_4 (F, c), TIMES_4 (F, (c) + 4), TIMES_4 (F, (c) + 8), TIMES_4 (F, (c) + 12)
#define TIMES_64(F, c) TIMES_16 (F, c), TIMES_16 (F, (c) + 16), TIMES_16 (F, (c) + 32), TIMES_16 (F, (c) + 48)

static const guint16 classes[256] = { TIMES_64 (CLASSES, 0), TIMES_64 (CLASSES, 64) };
static const char skips[256] = { TIMES_64 (SKIP, 0), TIMES_64 (SKIP, 64), TIMES_64 (SKIP, 128),
                                 TIMES_64 (SKIP, 192) };
static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const guint16 *const g_ascii_table = classes;
const char *const g_utf8_skip = skips;

char
g_ascii_tolower (char c)
{
  return (char) (g_ascii_isupper (c) ? c | 32 : c);
}

char
g_ascii_toupper (char c)
{
  return (char) (g_ascii_islower (c) ? c & ~32 : c);
}

int
g_ascii_xdigit_value (char c)
{
  return g_ascii_isdigit (c) ? c - '0' : g_ascii_isxdigit (c) ? (c | 32) - 'a' + 10 : -1;
}

int
g_ascii_strncasecmp (const char *a, const char *b, gsize length)
{
  for (; length > 0; a++, b++, length--)
    if (*a == '\0' || g_ascii_tolower (*a) != g_ascii_tolower (*b))
      return (guchar) g_ascii_tolower (*a) - (guchar) g_ascii_tolower (*b);
  return 0;
}

int
g_ascii_strcasecmp (const char *a, const char *b)
{
  return g_ascii_strncasecmp (a, b, G_MAXSIZE);
}

char *
g_ascii_strdown (const char *text, gssize length)
{
  char *copy = length < 0 ? g_strdup (text) : g_strndup (text, length);

  for (char *c = copy; *c != '\0'; c++)
    *c = g_ascii_tolower (*c);
  return copy;
}

double
g_ascii_strtod (const char *text, char **end)
{
  errno = 0;
  return strtod (text, end);
}

gint64
g_ascii_strtoll (const char *text, char **end, guint base)
{
  return strtoll (text, end, (int) base);
}

guint64
g_ascii_strtoull (const char *text, char **end, guint base)
{
  return strtoull (text, end, (int) base);
}

gboolean
g_ascii_string_to_signed (const char *text,
                          guint base,
                          gint64 min,
                          gint64 max,
                          gint64 *result,
                          GError **error)
{
  char *end;
  gint64 number;

  errno = 0;
  number = g_ascii_strtoll (text, &end, base);
  if (errno != 0 || end == text || *end != '\0' || g_ascii_isspace (*text) || number < min || number > max)
    {
      g_set_error_literal (error, g_quark_from_static_string ("number"), 0, text);
      return FALSE;
    }
  if (result != NULL)
    *result = number;
  return TRUE;
}

char *
g_ascii_formatd (char *buffer, int size, const char *format, double number)
{
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
  snprintf (buffer, size, format, number);
  return buffer;
}

gunichar
g_utf8_get_char (const char *text)
{
  int length = (guchar) g_utf8_skip[(guchar) *text];
  gunichar c = (guchar) *text & (length > 1 ? 0x7F >> length : 0xFF);

  for (int i = 1; i < length; i++)
    c = c << 6 | (text[i] & 0x3F);
  return c;
}

int
g_unichar_to_utf8 (gunichar c, char *out)
{
  int length = 1 + (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);

  for (int i = length - 1; i > 0 && out != NULL; i--, c >>= 6)
    out[i] = (char) (0x80 | (c & 0x3F));
  if (out != NULL)
    *out = (char) (length > 1 ? 0xF00 >> length | c : c);
  return length;
}

gunichar
g_unichar_totitle (gunichar c)
{
  return towupper (c);
}

/* Returns the length of the character, or 0 if it is malformed or a zero. */
static gsize
measure (const char *text, gsize room)
{
  gsize length = (guchar) g_utf8_skip[(guchar) *text];
  gunichar c;

  if (length > room)
    return 0;
  for (gsize i = 1; i < length; i++)
    if ((text[i] & 0xC0) != 0x80)
      return 0;
  c = g_utf8_get_char (text);
  return c != 0 && c <= 0x10FFFF && !IN (c, 0xD800, 0xDFFF) && (gsize) g_unichar_to_utf8 (c, NULL) == length
             ? length
             : 0;
}

gboolean
g_utf8_validate_len (const char *text, gsize length, const char **end)
{
  gsize done = 0;

  for (gsize step; done < length && (step = measure (text + done, length - done)) > 0;)
    done += step;
  if (end != NULL)
    *end = text + done;
  return done == length;
}

char *
g_utf8_make_valid (const char *text, gssize length)
{
  GString *valid = g_string_new (NULL);
  const char *stop = text + (length < 0 ? strlen (text) : (gsize) length);

  for (const char *end; !g_utf8_validate_len (text, stop - text, &end); text = end + 1)
    g_string_append (g_string_append_len (valid, text, end - text), "\xEF\xBF\xBD");
  return g_string_free (g_string_append_len (valid, text, stop - text), FALSE);
}

glong
g_utf8_strlen (const char *text, gssize most)
{
  glong count = 0;

  for (const char *c = text; (most < 0 || c < text + most) && *c != '\0'; c = g_utf8_next_char (c))
    count += most < 0 || g_utf8_next_char (c) <= text + most;
  return count;
}

char *
g_utf8_offset_to_pointer (const char *text, glong offset)
{
  for (; offset > 0; offset--)
    text = g_utf8_next_char (text);
  return (char *) text;
}

char *
g_utf8_substring (const char *text, glong start, glong end)
{
  const char *first = g_utf8_offset_to_pointer (text, start);

  return end < 0 ? g_strdup (first) : g_strndup (first, g_utf8_offset_to_pointer (text, end) - first);
}

/* All that reaches a page is UTF-8 already. */
char *
g_convert (const char *text,
           gssize length,
           const char *to,
           const char *from,
           gsize *n_read,
           gsize *n_written,
           GError **error)
{
  g_set_error_literal (error, g_quark_from_static_string ("convert"), 0, from);
  return NULL;
}

char *
g_uri_escape_string (const char *text, const char *allowed, gboolean allows_utf8)
{
  GString *escaped = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (g_ascii_isalnum (*text) || strchr ("-._~", *text) != NULL ||
        (allowed != NULL && strchr (allowed, *text) != NULL) || (allows_utf8 && *text & 0x80))
      g_string_append_c (escaped, *text);
    else
      g_string_append_printf (escaped, "%%%02X", (guchar) *text);
  return g_string_free (escaped, FALSE);
}

guchar *
g_base64_decode (const char *text, gsize *length)
{
  guchar *data = g_malloc (strlen (text) / 4 * 3 + 3);
  guint8 values[256] = { 0 }; /* one more than each */
  guint bits = 0, n_bits = 0;

  for (int i = 0; i < 64; i++)
    values[(guchar) base64[i]] = i + 1;
  for (*length = 0; *text != '\0'; text++)
    if (values[(guchar) *text] > 0)
      {
        bits = bits << 6 | (values[(guchar) *text] - 1);
        n_bits += 6;
        if (n_bits >= 8)
          data[(*length)++] = bits >> (n_bits -= 8);
      }
  return data;
}

char *
g_base64_encode (const guchar *data, gsize length)
{
  char *text = g_malloc0 ((length + 2) / 3 * 4 + 1);

  for (gsize i = 0; i < length; i += 3)
    {
      guint bits =
          data[i] << 16 | (i + 1 < length ? data[i + 1] << 8 : 0) | (i + 2 < length ? data[i + 2] : 0);

      for (gsize j = 0; j < 4; j++)
        text[i / 3 * 4 + j] = (char) (i + j <= length ? base64[bits >> (18 - 6 * j) & 63] : '=');
    }
  return text;
}
